#include "tui/widget/picker.h"

#include "base/unicode.h"
#include "tui/draw.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/search_bar.h"

#include <string.h>

enum {
    NOTE_ROWS = 2,
    WIDEST = 110,
};

typedef struct {
    const PickerSource *source;
    Arena *arena; /* of `found` */
    ValueList found;
    SearchBar search;
    ListCursor cursor;
    bool accepted;
} Picker;

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_OPEN,
         {PRESS_ENTER},
         false,
         "Enter",
         "choose",
         "Choose the row; typing narrows the list"},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Choose nothing"},
        {0},
    };
    (void)state;
    return bindings;
}

static void find(Ui *ui, Picker *picker)
{
    arena_reset(picker->arena);
    Work work = {.db = ui->work->db, .arena = picker->arena, .error = ui->work->error};
    const PickerSource *source = picker->source;
    picker->found = (ValueList){0};
    ui_check(ui, source->find(&work, source->context, text_input_text(&picker->search.input),
                              &picker->found));
    picker->cursor.selected = 0;
}

/* Returns the selected row's note. */
static const char *draw_rows(Ui *ui, Picker *picker, Area area)
{
    const PickerSource *source = picker->source;
    ListCursor *cursor = &picker->cursor;
    const char *note = NULL;
    list_cursor_fit(cursor, picker->found.count, area.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, picker->found.count); i++) {
        PickerRow row = {.cells = {"(gone)"}};
        source->describe(ui->work, source->context, picker->found.items[i], &row);
        draw_cells(ui, list_cursor_row(ui, cursor, area, i), source->columns, source->column_count,
                   row.cells, i == cursor->selected ? STYLE_REVERSE : TONE_PLAIN);
        note = i == cursor->selected ? row.note : note;
    }
    if (picker->found.count == 0) {
        draw_text(ui, area_row(area, 0), "Nothing matches.", TONE_DIM);
    }
    list_cursor_draw_marks(ui, cursor, area, picker->found.count);
    return note;
}

static void draw(Ui *ui, void *state)
{
    Picker *picker = state;
    const PickerSource *source = picker->source;
    Area all = terminal_area();
    bool is_table = source->column_count > 1;
    int above = is_table ? 2 : 1;
    int below = is_table ? NOTE_ROWS : 0;
    Area inside = draw_dialog_box(ui, source->title, source->width ? source->width : WIDEST,
                                  source->height ? source->height + above + below : all.height);
    if (is_table) {
        draw_header_row(ui, area_row(inside, 1), source->columns, source->column_count);
    }
    Area rows = {inside.x, inside.y + above, inside.width, inside.height - above - below};
    const char *note = draw_rows(ui, picker, rows);
    draw_wrapped(ui, (Area){rows.x, rows.y + rows.height, rows.width, below}, text_or(note, ""),
                 TONE_CALM);
    search_bar_draw(ui, &picker->search, area_row(inside, 0));
}

static void handle(Ui *ui, void *state, Input input)
{
    Picker *picker = state;
    picker->accepted = input.action == ACTION_OPEN && picker->found.count > 0;
    if (picker->accepted || input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action != ACTION_OPEN &&
               !list_cursor_handle(&picker->cursor, input, picker->found.count) &&
               search_bar_handle(&picker->search, input)) {
        find(ui, picker);
    }
}

bool picker_run(Ui *ui, const PickerSource *source, const char *search, Value *chosen)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .is_dialog = true};
    Picker picker = {.source = source, .arena = arena_new(), .search = {.active = true}};
    text_input_reset(&picker.search.input, ui->work->arena, search);
    find(ui, &picker);
    for (size_t i = 0; !*search && chosen->type != VALUE_NULL && i < picker.found.count; i++) {
        picker.cursor.selected =
            value_equal(picker.found.items[i], *chosen) ? (int)i : picker.cursor.selected;
    }
    ui_run(ui, &type, &picker);
    if (picker.accepted) {
        *chosen = picker.found.items[picker.cursor.selected];
        chosen->text = text_copy(ui->work->arena, chosen->text);
    }
    arena_free(picker.arena);
    return picker.accepted;
}

/* Whole matches come first, then those at the start, and then the rest. */
static bool find_options(Work *work, const void *context, const char *search, ValueList *found)
{
    const ValueList *options = context;
    const char *wanted = unicode_fold(work->arena, search);
    for (int rank = 0; rank < 3; rank++) {
        for (size_t i = 0; i < options->count; i++) {
            const char *text = unicode_fold(work->arena, options->items[i].text);
            const char *match = strstr(text, wanted);
            if (match && rank == (match != text) + !text_equal(text, wanted)) {
                LIST_PUSH(work->arena, found, options->items[i]);
            }
        }
    }
    return true;
}

static bool describe_option(Work *work, const void *context, Value value, PickerRow *row)
{
    (void)work, (void)context;
    row->cells[0] = value.text;
    return true;
}

bool picker_choose(Ui *ui, const char *title, ValueList options, const char *search, Value *chosen)
{
    static const Column column = {0};
    PickerSource source = {.title = title,
                           .columns = &column,
                           .column_count = 1,
                           .find = find_options,
                           .describe = describe_option,
                           .context = &options,
                           .width = 30,
                           .height = max_int(1, (int)options.count)};
    for (size_t i = 0; i < options.count; i++) {
        source.width = max_int(source.width, unicode_width(options.items[i].text));
    }
    return picker_run(ui, &source, search, chosen);
}
