/* The pages of a location and of an exit, and the descriptions that most kinds share. */
#include "tui/tabs/tabs.h"

#include "model/store.h"
#include "model/world/exit.h"
#include "model/world/item.h"
#include "tui/draw.h"

enum {
    OVERVIEW_ROW = 6,
    OVERVIEW_X = 12,
    OVERVIEW_ROWS = 3,
    THIS_SIDE_ROW = 8,
};

/* label, field, row, the label's column, the value's column, width, rows */
static const FieldPlace location_places[] = {
    {"Name", F_NAME, 0, 0, 12, 64, 1},
    {"Zone", F_ZONE, 1, 0, 12, 36, 1},
    {"Alignment", F_ALIGNMENT, 1, 56, 66, 10, 1},
    {"Summary", F_SHORT_DESC, 2, 0, 12, 64, 1},
    {"Outdoors", F_OUTDOORS, 4, 0, 12, 3, 1},
    {"Dark", F_DARK, 4, 22, 27, 3, 1},
    {"Difficult", F_DIFFICULT, 4, 36, 46, 3, 1},
    {"Unstable", F_UNSTABLE, 4, 56, 66, 3, 1},
};

static const FieldPlace exit_places[] = {
    {"Door", F_DOOR, 1, 2, 12, 3, 1},           {"Locked", F_LOCKED, 2, 2, 12, 3, 1},
    {"Open", F_OPEN, 2, 36, 42, 3, 1},          {"Key", F_KEY, 3, 2, 12, 40, 1},
    {"Lock DC", F_LOCK_DC, 3, 54, 63, 4, 1},    {"Trap", F_TRAP, 4, 2, 12, 40, 1},
    {"Trap DC", F_TRAP_DC, 4, 54, 63, 4, 1},    {"CR", F_TRAP_CR, 4, 69, 72, 4, 1},
    {"Trap is", F_TRAP_STATE, 5, 2, 12, 12, 1}, {"Opening", F_OPENING, 6, 2, 12, 12, 1},
    {"Group", F_GROUP, 6, 36, 42, 10, 1},       {"Minutes", F_MINUTES, 6, 54, 63, 7, 1},
    {"Hidden", F_HIDDEN, 9, 2, 12, 3, 1},       {"DC to find", F_HIDDEN_DC, 9, 31, 42, 4, 1},
    {"Ward", F_WARD, 10, 2, 12, 64, 1},         {"Summary", F_SHORT_DESC, 11, 2, 12, 64, 1},
};

static const FieldPlace description_places[] = {
    {"Summary", F_SHORT_DESC, 0, 0, 12, 64, 1},
    {"Description", F_LONG_DESC, 1, 0, 12, 64, 5},
    {"For the GM", F_INFO_TEXT, 6, 0, 12, 64, 5},
    {"Notes", F_NOTES, 11, 0, 12, 64, 4},
};

static void add_counted(Buffer *names, int count, const char *name)
{
    buffer_separate(names, "; ");
    if (count > 1) {
        buffer_format(names, "%s ", text_thousands(names->arena, count));
    }
    buffer_add(names, name);
}

static const char *exits_in_words(Ui *ui, int64_t location)
{
    Buffer words = {.arena = ui->work->arena};
    RecordList exits;
    ui_check(ui,
             store_load_where(ui->work, KIND_EXIT, "t.location_id = ?1", ARG_ID(location), &exits));
    for (size_t i = 0; i < exits.count; i++) {
        buffer_separate(&words, "; ");
        buffer_format(&words, "%s to %s", record_text(exits.items[i], F_DIRECTION),
                      record_text(exits.items[i], F_TO));
    }
    return words.bytes;
}

static const char *people_in_words(Arena *arena, const Roster *roster)
{
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < roster->occupants.count; i++) {
        const Occupant *occupant = roster->occupants.items[i];
        if (!roster_has_left(roster, occupant)) {
            add_counted(&words, occupant->count, record_name(occupant->record));
        }
    }
    return words.bytes;
}

static const char *items_in_words(Arena *arena, const Stock *stock)
{
    Buffer words = {.arena = arena};
    StockRows rows = stock_rows(arena, stock);
    for (size_t i = 0; i < rows.count; i++) {
        const Record *item = rows.items[i].stack->item;
        if (!rows.items[i].gone && rows.items[i].depth == 0) {
            add_counted(&words, record_int(item, F_QUANTITY), item_title(arena, item));
        }
    }
    return words.bytes;
}

/* What the other tabs hold, at a glance. */
static void draw_overview(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    Arena *arena = ui->work->arena;
    const char *const parts[][2] = {
        {"Exits", exits_in_words(ui, draft->change.id)},
        {"Characters", people_in_words(arena, &draft->plan.roster)},
        {"Items", items_in_words(arena, &draft->plan.stock)},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        int row = OVERVIEW_ROW + (int)i * OVERVIEW_ROWS;
        Area text = field_page_area(page, area, row, OVERVIEW_X, PAGE_WIDTH - OVERVIEW_X);
        text.height = text.height ? min_int(OVERVIEW_ROWS, area.y + area.height - text.y) : 0;
        draw_run(ui, field_page_area(page, area, row, 0, OVERVIEW_X), parts[i][0], TONE_DIM);
        draw_wrapped(ui, text, text_or(parts[i][1], "none"), TONE_DIM);
    }
}

static void draw_sides(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    const Record *exit = draft_record(draft);
    Record *back = NULL;
    ui_check(ui, exit_way_back(ui->work, exit, &back));
    draw_run(ui, field_page_area(page, area, 0, 0, PAGE_WIDTH),
             back ? "Both ways" : "There is no way back", TONE_STRONG);
    draw_run(ui, field_page_area(page, area, THIS_SIDE_ROW, 0, PAGE_WIDTH),
             text_format(ui->work->arena, "Only from %s", record_text(exit, F_FROM)), TONE_STRONG);
}

const PageLayout location_page = {location_places, COUNT_OF(location_places), draw_overview};
const PageLayout exit_page = {exit_places, COUNT_OF(exit_places), draw_sides};
const PageLayout description_page = {description_places, COUNT_OF(description_places), NULL};
