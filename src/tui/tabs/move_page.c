/* A move: where it comes in a combo, what it does, and how it is told. */
#include "tui/tabs/tabs.h"

#include "report/view/stance_view.h"
#include "tui/draw.h"

enum {
    PREVIEW_ROW = 10,
    VALUE_X = 10,
};

/* label, field, row, the label's column, the value's column, width, rows */
// clang-format off
static const FieldPlace places[] = {
    {"Name", F_NAME, 0, 0, 10, 32, 1},
    {"Stance", F_MOVE_STANCE, 0, 44, 52, 24, 1},

    {"Step", F_MOVE_STEP, 3, 2, 10, 12, 1},
    {"Weight", F_MOVE_WEIGHT, 3, 24, 32, 5, 1},
    {"Edge", F_MOVE_EDGE, 3, 44, 52, 12, 1},
    {"After", F_MOVE_AFTER, 4, 2, 10, 66, 1},

    {"Attack", F_MOVE_ATTACK, 7, 2, 10, 5, 1},
    {"Share %", F_MOVE_SHARE, 7, 24, 32, 5, 1},
    {"Effect", F_MOVE_EFFECT, 7, 44, 52, 12, 1},

    {"Words", F_MOVE_WORDS, 9, 0, 10, 66, 1},
    {"Notes", F_NOTES, 13, 0, 10, 66, 3},
};
// clang-format on

static void draw_extras(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    static const char *const actors[] = {NULL, "The guard"};
    draw_run(ui, field_page_area(page, area, 2, 0, PAGE_WIDTH), "When it comes", TONE_STRONG);
    draw_run(ui, field_page_area(page, area, 6, 0, PAGE_WIDTH), "What it does", TONE_STRONG);
    const Record *move = draft_record(draft);
    const char *words = text_or(record_text(move, F_MOVE_WORDS), MOVE_PLAIN_WORDS);
    for (int i = 0; !draft->problems[F_MOVE_WORDS] && i < (int)COUNT_OF(actors); i++) {
        draw_text(
            ui, field_page_area(page, area, PREVIEW_ROW + i, VALUE_X, PAGE_WIDTH - VALUE_X),
            view_move_sentence(ui->work->arena, actors[i], words, record_text(move, F_MOVE_EDGE)),
            TONE_CALM);
    }
}

const PageLayout move_page = {places, COUNT_OF(places), draw_extras};
