/* Each kind of step has a colour, and also a mark and a word, so that it reads without colour. */
#include "tui/form/inventory_tab.h"

#include "base/unicode.h"
#include "model/item.h"
#include "report/record_view.h"
#include "rules/measure.h"
#include "tui/draw.h"
#include "tui/form/inventory_rows.h"

#include <string.h>

enum {
    MARK_WIDTH = 2,
    NAME_WIDTH_LEAST = 8,
    COLUMN_COUNT = 6,
};

static const Run step_looks[STEP_TYPE_COUNT] = {
    [STEP_ADD] = {"+", TONE_GOOD},       [STEP_NEW] = {"+", TONE_GOOD},
    [STEP_DROP] = {"-", TONE_BAD},       [STEP_EQUIP] = {"*", TONE_NOTICE},
    [STEP_UNEQUIP] = {"*", TONE_NOTICE}, [STEP_TRADE] = {">", TONE_DIRE},
    [STEP_PUT] = {"v", TONE_CALM},
};

typedef struct {
    Column all[COLUMN_COUNT];
} Columns;

/* "add, equip" for a stack that several steps touched. */
static const char *staged_words(Arena *arena, const Draft *draft, const InventoryRow *row)
{
    if (row->step < 0) {
        return "";
    }
    Buffer words = {.arena = arena};
    const Outcome *outcomes = draft->stock.outcomes.items;
    for (int step = 0; step < row->step; step++) {
        if (outcomes[step].stack == row->stack->handle) {
            StepType type = draft->steps.items[step].type;
            buffer_format(&words, "%s, ", step_names[type == STEP_NEW ? STEP_ADD : type]);
        }
    }
    buffer_add(&words, row->displaced ? step_names[STEP_UNEQUIP] : outcomes[row->step].note);
    return buffer_text(&words);
}

typedef struct {
    const char *all[COLUMN_COUNT];
} Cells;

static Cells cells_of(Arena *arena, const Draft *draft, const InventoryRow *row)
{
    const Record *item = row->stack->item;
    return (Cells){{
        text_format(arena, "%*s%s", 2 * row->depth, "", item_title(arena, item)),
        value_plain(arena, item->values[F_QUANTITY]),
        weight_format(arena, item_weight(item)),
        money_format(arena, item_value_cp(item)),
        slot_label(arena, record_text(item, F_SLOT)),
        staged_words(arena, draft, row),
    }};
}

/* The names get all the room that the other columns do not need. */
static Columns columns_for(Arena *arena, const Draft *draft, InventoryRows rows, int width)
{
    Columns columns = {{{"Item", false, 0},
                        {"Qty", true, 3},
                        {"lb", true, 2},
                        {"Value", true, 5},
                        {"Slot", false, 4},
                        {"Staged", false, 6}}};
    for (size_t i = 0; i < rows.count; i++) {
        Cells cells = rows.items[i].stack ? cells_of(arena, draft, &rows.items[i]) : (Cells){{0}};
        for (size_t j = 1; j < COLUMN_COUNT && cells.all[j]; j++) {
            int needed = min_int(unicode_width(cells.all[j]), width / 4);
            columns.all[j].width = max_int(columns.all[j].width, needed);
        }
    }
    return columns;
}

static void draw_row(Ui *ui, const Draft *draft, const Columns *columns, const InventoryRow *row,
                     Area area, Style selection)
{
    Arena *arena = ui->work->arena;
    if (!row->stack) {
        draw_text(ui, area,
                  text_format(arena, "! %s: can no longer be done", inventory_row_name(draft, row)),
                  TONE_BAD | STYLE_BOLD | selection);
        return;
    }
    Run look = {"", row->gone ? TONE_DIM : TONE_PLAIN};
    if (row->step >= 0) {
        look = step_looks[draft->steps.items[row->step].type];
    }
    Cells cells = cells_of(arena, draft, row);
    draw_text(ui, area, look.text, look.tone | STYLE_BOLD | selection);
    draw_cells(ui, area_span(area, MARK_WIDTH, area.width), columns->all, COLUMN_COUNT, cells.all,
               look.tone | selection);
}

/* Whole words and figures read better than ones that are cut short. */
static const char *whole_parts(Arena *arena, const char *text, const char *separator, int width)
{
    const char *end = text;
    const char *limit = text + unicode_fitting(text, width);
    for (const char *at = strstr(text, separator); at && at <= limit;
         at = strstr(at + 1, separator)) {
        end = at;
    }
    return *limit && end > text ? text_slice(arena, text, end) : text;
}

/* The numbers matter more than the whole of a name. */
static void draw_preview(Ui *ui, const Draft *draft, Area area)
{
    Arena *arena = ui->work->arena;
    Person *const *people = draft->stock.people.items;
    TextList changes = {0};
    int name_width = 0;
    int change_width = 0;
    for (int i = 0; i < area.height; i++) {
        LIST_PUSH(arena, &changes,
                  view_change(arena, &people[i]->before, people[i]->character->record));
        name_width = max_int(name_width, unicode_width(record_name(&people[i]->before)));
        change_width = max_int(change_width, unicode_width(changes.items[i]));
    }
    name_width = min_int(name_width, max_int(NAME_WIDTH_LEAST, area.width - change_width - 2));
    for (int i = 0; i < area.height; i++) {
        const Record *after = people[i]->character->record;
        Area row = area_row(area, i);
        draw_text(ui, area_span(row, 0, name_width),
                  whole_parts(arena, record_name(after), " ", name_width), TONE_STRONG);
        Area rest = area_span(row, name_width + 2, row.width);
        draw_text(ui, rest, whole_parts(arena, changes.items[i], "  ", rest.width),
                  tone_of_word(record_text(after, F_LOAD)));
    }
}

void inventory_tab_draw(Ui *ui, InventoryTab *tab, const Draft *draft, Area area)
{
    InventoryRows rows = inventory_rows(ui->work->arena, draft);
    Columns columns = columns_for(ui->work->arena, draft, rows, area.width);
    int people = min_int((int)draft->stock.people.count, area.height / 2);
    Area list = {area.x, area.y + 1, area.width, area.height - people - 2};
    draw_header_row(ui, area_span(area_row(area, 0), MARK_WIDTH, area.width), columns.all,
                    COLUMN_COUNT);

    list_cursor_fit(&tab->cursor, rows.count, list.height);
    for (int i = tab->cursor.top; i < list_cursor_end(&tab->cursor, rows.count); i++) {
        draw_row(ui, draft, &columns, &rows.items[i], list_cursor_row(ui, &tab->cursor, list, i),
                 i == tab->cursor.selected ? STYLE_REVERSE : 0);
    }
    if (rows.count == 0) {
        draw_text(ui, area_row(list, 0), "  Nothing yet. Press a to add something.", TONE_DIM);
    }
    list_cursor_draw_marks(ui, &tab->cursor, list, rows.count);

    Area between = area_row(area, area.height - people - 1);
    if (tab->search.active) {
        search_bar_draw(ui, &tab->search, between);
    } else if (draft->keep_totals) {
        draw_text(ui, between,
                  "The typed numbers are held: they include this gear. k changes that.",
                  TONE_NOTICE);
    }
    draw_preview(ui, draft, (Area){area.x, between.y + 1, area.width, people});
}

const char *inventory_tab_note(Arena *arena, const InventoryTab *tab, const Draft *draft,
                               Tone *tone)
{
    InventoryRows rows = inventory_rows(arena, draft);
    *tone = TONE_CALM;
    if (rows.count == 0) {
        return NULL;
    }
    const InventoryRow *row = &rows.items[clamp_int(tab->cursor.selected, 0, (int)rows.count - 1)];
    if (row->step >= 0) {
        const Outcome *outcome = &draft->stock.outcomes.items[row->step];
        *tone = outcome->problem ? TONE_BAD : TONE_CALM;
        return text_format(
            arena, "%s. u unstages it.",
            text_or(outcome->problem, text_format(arena, "Staged: %s", outcome->text)));
    }
    return item_caption(arena, row->stack->item);
}
