#include "tui/week/encounter_bench.h"

#include "model/field_value.h"
#include "model/store.h"
#include "report/view/encounter_view.h"
#include "rules/rating.h"
#include "tui/frame.h"
#include "tui/list/record_page.h"

enum {
    LABEL_WIDTH = 11,
    MEMBERS_TOP = 3,
    MEMBER_ROWS_LEAST = 2,
};

static Area labelled(Ui *ui, Area area, int row, const char *label)
{
    Area line = area_row(area, row);
    draw_run(ui, line, label, TONE_DIM);
    return area_span(line, LABEL_WIDTH, line.width);
}

static void draw_brief(Ui *ui, const EncounterBench *bench, Area area)
{
    Arena *arena = ui->work->arena;
    const char *difficulty = difficulty_names[bench->brief.difficulty];
    Area rest =
        draw_run(ui, labelled(ui, area, 0, "Wanted"), text_format(arena, "◂ %s ▸", difficulty),
                 tone_of_word(difficulty) | STYLE_BOLD);
    if (bench->proposal.scale.has_party) {
        rest = draw_run(ui, rest, text_format(arena, " for APL %d", bench->proposal.scale.apl),
                        TONE_PLAIN);
    }
    if (bench->brief.pinned) {
        draw_text(ui, rest, text_format(arena, ", around %s", bench->pinned_name), TONE_PLAIN);
    }
    Buffer filters = {.arena = arena};
    for (size_t i = 0; i < bench->brief.filters.count; i++) {
        Assignment filter = bench->brief.filters.items[i];
        buffer_separate(&filters, ", ");
        buffer_format(&filters, "%s %s", fields[filter.field].key, filter.text);
    }
    draw_text(ui, labelled(ui, area, 1, "From"), text_or(filters.bytes, "the whole bestiary"),
              TONE_PLAIN);
}

/* Returns the selected one's record, or NULL. */
static const Record *draw_members(Ui *ui, EncounterBench *bench, Area area)
{
    static const Column columns[] = {{"Count", true, 5}, {"Monster", false, 0}, {"CR", true, 3},
                                     {"XP", true, 9},    {"hp", true, 4},       {"AC", true, 3}};
    Arena *arena = ui->work->arena;
    const Band *band = &bench->proposal.band;
    const Record *selected = NULL;
    Area rows = area_below(area, 1);
    draw_header_row(ui, area_row(area, 0), columns, COUNT_OF(columns));
    list_cursor_fit(&bench->cursor, (size_t)band->kinds, band->kinds);
    for (int i = 0; i < band->kinds; i++) {
        BandMember member = band->members[i];
        Record *monster = NULL;
        if (!ui_check(ui, store_load(ui->work, KIND_MONSTER, member.monster->id, &monster))) {
            continue;
        }
        const char *cells[] = {text_thousands(arena, member.count),
                               record_name(monster),
                               record_format(arena, monster, F_CR),
                               text_thousands(arena, member.count * member.monster->xp),
                               record_format(arena, monster, F_MAX_HP),
                               record_format(arena, monster, F_AC)};
        bool is_selected = i == bench->cursor.selected;
        draw_cells(ui, list_cursor_row(ui, &bench->cursor, rows, i), columns, COUNT_OF(columns),
                   cells, is_selected ? STYLE_REVERSE : TONE_PLAIN);
        selected = is_selected ? monster : selected;
    }
    return selected;
}

void encounter_bench_draw(Ui *ui, void *state)
{
    EncounterBench *bench = state;
    Arena *arena = ui->work->arena;
    const Band *band = &bench->proposal.band;
    Area inside = draw_frame(
        ui, (Frame){"Generate an encounter", TONE_BAD, bench->danger, bench->danger_tone});
    draw_brief(ui, bench, inside);
    if (band->kinds == 0) {
        draw_wrapped(ui, area_below(inside, MEMBERS_TOP), bench->problem, TONE_BAD);
        return;
    }
    RatingScale scale;
    if (ui_check(ui, encounter_scale(ui->work, &scale))) {
        EncounterRating rating = encounter_rate(scale, band_xp(band));
        draw_text(ui, labelled(ui, inside, 2, "Rolled"),
                  text_format(arena, "%s: %s", band_shape(band), view_rating(arena, rating)),
                  tone_of_word(rating.difficulty) | STYLE_BOLD);
    }
    const Record *selected = draw_members(ui, bench, area_below(inside, MEMBERS_TOP));
    if (selected) {
        int taken = MEMBERS_TOP + 1 + max_int(MEMBER_ROWS_LEAST, band->kinds) + 1;
        record_page_preview(ui, area_below(inside, taken), selected);
    }
}
