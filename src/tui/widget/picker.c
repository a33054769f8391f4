#include "tui/widget/picker.h"

#include "base/unicode.h"
#include "tui/widget/pick_box.h"

#include <string.h>

typedef struct {
    const PickerSource *source;
    Arena *arena; /* of `found` */
    ValueList found;
    SearchBar search;
    ListCursor cursor;
    bool accepted;
} Picker;

static void find(Ui *ui, Picker *picker)
{
    arena_reset(picker->arena);
    Work work = ui_work_in(ui, picker->arena);
    const PickerSource *source = picker->source;
    picker->found = (ValueList){0};
    ui_check(ui, source->find(&work, source->context, text_input_text(&picker->search.input),
                              &picker->found));
    picker->cursor.selected = 0;
}

static PickerRow describe(Ui *ui, void *state, int index)
{
    const Picker *picker = state;
    PickerRow row = {.cells = {"(gone)"}};
    picker->source->describe(ui->work, picker->source->context, picker->found.items[index], &row);
    return row;
}

static void draw(Ui *ui, void *state)
{
    Picker *picker = state;
    const PickerSource *source = picker->source;
    PickBox box = {.title = source->title,
                   .columns = source->columns,
                   .column_count = source->column_count,
                   .width = source->width,
                   .height = source->height,
                   .count = picker->found.count,
                   .describe = describe,
                   .state = picker};
    pick_box_draw(ui, &box, &picker->cursor, &picker->search);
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
        .bindings = pick_box_bindings, .draw = draw, .handle = handle, .is_dialog = true};
    Picker picker = {.source = source, .arena = arena_new(), .search = {.active = true}};
    text_input_reset(&picker.search.input, ui->work->arena, search);
    find(ui, &picker);
    for (size_t i = 0; !*search && chosen->type != VALUE_NULL && i < picker.found.count; i++) {
        if (value_equal(picker.found.items[i], *chosen)) {
            picker.cursor.selected = (int)i;
        }
    }
    ui_run(ui, &type, &picker);
    if (picker.accepted) {
        *chosen = picker.found.items[picker.cursor.selected];
        chosen->text = text_copy(ui->work->arena, chosen->text);
    }
    arena_free(picker.arena);
    return picker.accepted;
}

typedef enum {
    MATCH_WHOLE,
    MATCH_START,
    MATCH_WITHIN,
    MATCH_NONE,
} Match;

static Match match_of(const char *text, const char *wanted)
{
    if (text_starts_with(text, wanted)) {
        return text_equal(text, wanted) ? MATCH_WHOLE : MATCH_START;
    }
    return strstr(text, wanted) ? MATCH_WITHIN : MATCH_NONE;
}

/* The closest matches come first. */
static bool find_options(Work *work, const void *context, const char *search, ValueList *found)
{
    const ValueList *options = context;
    const char *wanted = unicode_fold(work->arena, search);
    for (Match match = MATCH_WHOLE; match < MATCH_NONE; match++) {
        for (size_t i = 0; i < options->count; i++) {
            const char *text = unicode_fold(work->arena, options->items[i].text);
            if (match_of(text, wanted) == match) {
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

static bool find_rows(Work *work, const void *context, const char *search, ValueList *found)
{
    const PickerTable *table = context;
    ValueList options = {0};
    for (size_t i = 0; i < table->rows.count; i++) {
        LIST_PUSH(work->arena, &options, value_number((int64_t)i));
        options.items[i].text = table->rows.items[i].cells[0];
    }
    return find_options(work, &options, search, found);
}

static bool describe_row(Work *work, const void *context, Value value, PickerRow *row)
{
    (void)work;
    *row = ((const PickerTable *)context)->rows.items[value.number];
    return true;
}

bool picker_choose_row(Ui *ui, const PickerTable *table, size_t *chosen)
{
    PickerSource source = {.title = table->title,
                           .columns = table->columns,
                           .column_count = table->column_count,
                           .find = find_rows,
                           .describe = describe_row,
                           .context = table,
                           .height = max_int(1, (int)table->rows.count)};
    Value value = value_number((int64_t)*chosen);
    bool accepted = picker_run(ui, &source, "", &value);
    *chosen = (size_t)value.number;
    return accepted;
}
