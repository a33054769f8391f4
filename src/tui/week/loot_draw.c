#include "tui/week/loot_table.h"

#include "model/world/item.h"
#include "report/view/change_text.h"
#include "report/view/plight_text.h"
#include "rules/measure.h"
#include "tui/frame.h"

enum {
    PARTY_NAME_WIDTH = 16
};

static const Column columns[] = {{"Item", false, 0},
                                 {"Qty", true, 4},
                                 {"Value", true, 9},
                                 {"From", false, 12},
                                 {"Fate", false, 0}};

static Tone tone_of(const LootRow *row)
{
    if (row->stack->destroyed && !row->is_shared) {
        return TONE_COOL;
    }
    if (row->is_shared || row->unclaimed < row->quantity) {
        return TONE_GOOD;
    }
    return *row->remarks ? TONE_NOTICE : TONE_PLAIN;
}

static void draw_row(Ui *ui, const LootRow *row, Area area, Style selection)
{
    Arena *arena = ui->work->arena;
    const Record *item = row->stack->item;
    const char *cells[] = {
        text_format(arena, "%*s%s", 2 * row->depth, "", item_title(arena, item)),
        text_thousands(arena, row->quantity),
        money_format(arena, item_value_of_cp(item, row->quantity)),
        record_name(row->source),
        *row->fate ? row->fate : row->remarks,
    };
    draw_cells(ui, area, columns, COUNT_OF(columns), cells, tone_of(row) | selection);
}

static const char *note_of(Arena *arena, const LootRow *row)
{
    Buffer note = {.arena = arena};
    const char *plight =
        row->source->kind == KIND_CHARACTER ? gravest_condition(arena, row->source) : NULL;
    buffer_format(&note, "%s %s", plight ? "On" : "At", record_name(row->source));
    buffer_format(&note, "%s%s. ", plight ? ", " : "", text_or(plight, ""));
    if (*row->fate) {
        buffer_format(&note, "%s. ", text_capitalize(arena, row->fate));
    } else if (row->sale_cp.type != VALUE_NULL) {
        buffer_format(&note, "Sells for %s. ", money_format(arena, row->sale_cp.number));
    }
    buffer_add(&note, item_caption(arena, row->stack->item));
    return buffer_text(&note);
}

static Frame frame_of(Arena *arena, const LootTable *table)
{
    size_t steps = table->loot.steps.count;
    const LootRow *row = loot_selected(table);
    const char *staged =
        steps ? text_format(arena, " · unsaved: %s", text_counted(arena, (int64_t)steps, "step"))
              : "";
    return (Frame){text_format(arena, "Loot · %s%s", text_or(table->plan.title, ""), staged),
                   tone_of_kind(KIND_ITEM), row ? note_of(arena, row) : NULL, TONE_CALM};
}

static void draw_shares(Ui *ui, const LootTable *table, Area area)
{
    Arena *arena = ui->work->arena;
    const LootPlan *plan = &table->plan;
    draw_text(ui, area_row(area, 0),
              text_format(arena, "%s%s", loot_summary(arena, plan),
                          table->loot.exchanges ? ", exchanged" : ""),
              TONE_STRONG);
    for (size_t i = 0; i < plan->party_size; i++) {
        const Person *member = plan->stock.people.items[i];
        const Record *after = member->character->record;
        Area row = area_row(area, (int)i + 1);
        draw_text(ui, area_span(row, 0, PARTY_NAME_WIDTH), record_name(after), TONE_PLAIN);
        draw_text(ui, area_span(row, PARTY_NAME_WIDTH + 1, row.width),
                  view_purse_change(arena, &member->before, after),
                  tone_of_word(record_text(after, F_LOAD)));
    }
}

void loot_draw(Ui *ui, void *state)
{
    LootTable *table = state;
    const LootPlan *plan = &table->plan;
    ListCursor *cursor = &table->cursor;
    Area inside = draw_frame(ui, frame_of(ui->work->arena, table));
    int below = min_int((int)plan->party_size + 1, inside.height / 2);
    Area list = {inside.x, inside.y + 1, inside.width, inside.height - below - 2};
    draw_header_row(ui, area_row(inside, 0), columns, COUNT_OF(columns));
    list_cursor_fit(cursor, plan->rows.count, list.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, plan->rows.count); i++) {
        draw_row(ui, &plan->rows.items[i], list_cursor_row(ui, cursor, list, i),
                 i == cursor->selected ? STYLE_REVERSE : 0);
    }
    if (plan->rows.count == 0) {
        draw_wrapped(ui, list, "There is nothing to take.", TONE_DIM);
    }
    list_cursor_draw_marks(ui, cursor, list, plan->rows.count);
    Area between = area_row(inside, inside.height - below - 1);
    if (table->search.active) {
        search_bar_draw(ui, &table->search, between);
    } else if (plan->stock.unlisted > 0) {
        draw_text(ui, between,
                  "More lies here, and is listed once this is taken. All its coins are counted.",
                  TONE_DIM);
    }
    draw_shares(ui, table, area_below(inside, inside.height - below));
}
