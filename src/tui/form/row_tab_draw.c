/* Each kind of step has a colour, and also a mark and a word, so that it reads without colour. */
#include "tui/form/row_tab.h"

#include "base/unicode.h"
#include "tui/draw.h"

#include <string.h>

enum {
    MARK_WIDTH = 2,
    NAME_WIDTH_LEAST = 8,
};

typedef struct {
    const char *mark;
    Tone tone;
    const char *word; /* where the step's name will not do */
} Look;

static const Look looks[STEP_TYPE_COUNT] = {
    [STEP_ADD] = {"+", TONE_GOOD, NULL},         [STEP_NEW] = {"+", TONE_GOOD, "add"},
    [STEP_DROP] = {"-", TONE_BAD, NULL},         [STEP_EQUIP] = {"*", TONE_NOTICE, NULL},
    [STEP_UNEQUIP] = {"*", TONE_NOTICE, NULL},   [STEP_TRADE] = {">", TONE_DIRE, NULL},
    [STEP_PUT] = {"v", TONE_CALM, NULL},         [STEP_MOVE] = {">", TONE_DIRE, NULL},
    [STEP_DESTROY] = {"x", TONE_BAD, NULL},      [STEP_IDENTIFY] = {"*", TONE_NOTICE, NULL},
    [STEP_BUY] = {"+", TONE_GOOD, NULL},         [STEP_SELL] = {"$", TONE_COOL, NULL},
    [STEP_PAY] = {"-", TONE_BAD, NULL},          [STEP_EARN] = {"+", TONE_GOOD, NULL},
    [STEP_BRING] = {"+", TONE_GOOD, "add"},      [STEP_SPAWN] = {"+", TONE_GOOD, "add"},
    [STEP_SEND] = {">", TONE_DIRE, "move"},      [STEP_REGROUP] = {"*", TONE_NOTICE, NULL},
    [STEP_DELETE] = {"x", TONE_BAD, NULL},       [STEP_LEVEL_UP] = {"+", TONE_GOOD, "up"},
    [STEP_LEVEL_DOWN] = {"-", TONE_BAD, "down"}, [STEP_HIT_DICE] = {"*", TONE_NOTICE, "hp"},
    [STEP_FAVOR] = {"*", TONE_NOTICE, NULL},
};

static Look look_of(const Step *step)
{
    bool to_nowhere = (step->type == STEP_MOVE || step->type == STEP_SEND) && step->target == 0;
    StepType type = to_nowhere ? STEP_DROP : step->type;
    Look look = looks[type];
    look.word = text_or(look.word, step_names[type]);
    return look;
}

/* "add, equip" for a row that several steps touched. */
static const char *staged_words(Arena *arena, const Draft *draft, const TabRow *row)
{
    if (row->step < 0) {
        return "";
    }
    Buffer words = {.arena = arena};
    const Step *steps = draft->change.steps.items;
    const Outcome *outcomes = draft->plan.outcomes;
    StepFamily family = step_family(steps[row->step].type);
    for (int i = 0; i < row->step; i++) {
        if (outcomes[i].subject == row->subject && step_family(steps[i].type) == family) {
            buffer_format(&words, "%s, ", look_of(&steps[i]).word);
        }
    }
    bool displaced = outcomes[row->step].subject != row->subject;
    const char *pushed_out = family == STEPS_ON_ITEMS ? step_names[STEP_UNEQUIP] : "stop favoring";
    buffer_add(&words, displaced ? pushed_out : outcomes[row->step].note);
    return buffer_text(&words);
}

typedef struct {
    Column all[ROW_CELLS_MAX];
    size_t count;
} Columns;

/* Adds the column of staged words. Names get all the room that the other columns do not need. */
static Columns fit_columns(Arena *arena, const RowSource *source, const Draft *draft, Rows rows,
                           int width)
{
    Columns columns = {.count = source->column_count};
    memcpy(columns.all, source->columns, columns.count * sizeof(Column));
    if (source->family) {
        columns.all[columns.count++] = (Column){"Staged", false, 6};
    }
    for (size_t i = 0; i < rows.count; i++) {
        TabRow *row = &rows.items[i];
        if (row->failed || row->is_remark) {
            continue;
        }
        row->cells[source->column_count] = staged_words(arena, draft, row);
        for (size_t j = 0; j < columns.count; j++) {
            Column *column = &columns.all[j];
            int needed = min_int(unicode_width(text_or(row->cells[j], "")), width / 4);
            column->width = column->width ? max_int(column->width, needed) : 0;
        }
    }
    return columns;
}

static void draw_row(Ui *ui, const Draft *draft, const Columns *columns, const TabRow *row,
                     Area area, Style selection)
{
    if (row->failed) {
        draw_text(ui, area,
                  text_format(ui->work->arena, "! %s: can no longer be done", row->cells[0]),
                  TONE_BAD | STYLE_BOLD | selection);
        return;
    }
    Look look = {"", row->gone ? TONE_DIM : row->tone, NULL};
    if (row->step >= 0) {
        look = look_of(&draft->change.steps.items[row->step]);
    }
    draw_text(ui, area, look.mark, look.tone | STYLE_BOLD | selection);
    Area rest = area_span(area, MARK_WIDTH, area.width);
    if (row->is_remark) {
        draw_text(ui, rest, row->cells[0], look.tone | selection);
    } else {
        draw_cells(ui, rest, columns->all, columns->count, row->cells, look.tone | selection);
    }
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

/* The numbers matter more than the whole of a name. A total without a name takes the whole row. */
static void draw_totals(Ui *ui, const Total *totals, Area area)
{
    Arena *arena = ui->work->arena;
    int name_width = 0;
    int text_width = 0;
    for (int i = 0; i < area.height; i++) {
        if (totals[i].name) {
            name_width = max_int(name_width, unicode_width(totals[i].name));
            text_width = max_int(text_width, unicode_width(totals[i].text));
        }
    }
    name_width = min_int(name_width, max_int(NAME_WIDTH_LEAST, area.width - text_width - 2));
    for (int i = 0; i < area.height; i++) {
        Area row = area_row(area, i);
        if (totals[i].name) {
            draw_text(ui, area_span(row, 0, name_width),
                      whole_parts(arena, totals[i].name, " ", name_width), TONE_STRONG);
            row = area_span(row, name_width + 2, row.width);
        }
        draw_text(ui, row, whole_parts(arena, totals[i].text, "  ", row.width), totals[i].tone);
    }
}

void row_tab_draw(Ui *ui, RowTab *tab, const RowSource *source, Rows rows, const Draft *draft,
                  Area area)
{
    Totals totals = {0};
    ui_check(ui, !source->totals || source->totals(ui->work, draft, &totals));
    Columns columns = fit_columns(ui->work->arena, source, draft, rows, area.width);
    int below = min_int((int)totals.count, area.height / 2);
    Area list = {area.x, area.y + 1, area.width, area.height - below - 2};
    draw_header_row(ui, area_span(area_row(area, 0), MARK_WIDTH, area.width), columns.all,
                    columns.count);
    list_cursor_fit(&tab->cursor, rows.count, list.height);
    for (int i = tab->cursor.top; i < list_cursor_end(&tab->cursor, rows.count); i++) {
        draw_row(ui, draft, &columns, &rows.items[i], list_cursor_row(ui, &tab->cursor, list, i),
                 i == tab->cursor.selected ? STYLE_REVERSE : 0);
    }
    if (rows.count == 0) {
        draw_wrapped(ui, area_span(list, MARK_WIDTH, list.width), source->empty, TONE_DIM);
    }
    list_cursor_draw_marks(ui, &tab->cursor, list, rows.count);
    Area between = area_row(area, area.height - below - 1);
    if (tab->search.active) {
        search_bar_draw(ui, &tab->search, between);
    }
    draw_totals(ui, totals.items, (Area){area.x, between.y + 1, area.width, below});
}
