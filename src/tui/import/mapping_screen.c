#include "tui/import/mapping_screen.h"

#include "model/field_value.h"
#include "tui/import/mapping.h"
#include "tui/widget/dialog.h"
#include "tui/widget/picker.h"

enum {
    ACTION_PREVIEW = ACTION_OWN,
    ACTION_HEADER,
    ACTION_DEFAULT,
    ACTION_UNIT,
};

// clang-format off
static const Binding keys[] = {
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "change", "Choose what this column holds"},
    {ACTION_PREVIEW, {'p', CONTROL('S')}, false, "p", "preview",
     "See what the import would do, and then import"},
    {ACTION_DELETE, {'x', PRESS_DELETE}, true, "x", "skip",
     "Do not read this column; it stays in each record's original"},
    {ACTION_DEFAULT, {'d'}, false, "d", "default", "Give a value for the rows that have none"},
    {ACTION_HEADER, {'h'}, false, "h", "header", "Say whether the first row is a header or data"},
    {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Leave without importing"},
    HELP_BINDING("help"),
    {ACTION_UNIT, {'u'}, false, "u", "unit", "Say what coin bare prices are in"},
};
// clang-format on

static const Binding *bindings_for(Arena *arena, const Source *source)
{
    Binding *bindings = ARENA_ARRAY(arena, Binding, COUNT_OF(keys) + 1);
    Binding *next = bindings;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if ((keys[i].action != ACTION_HEADER || !source->stat_blocks) &&
            (keys[i].action != ACTION_UNIT || kind_has(source->kind, F_COST))) {
            *next++ = keys[i];
        }
    }
    return bindings;
}

static const Binding *bindings_of(const void *state)
{
    return ((const Mapping *)state)->bindings;
}

static const char *option_text(Arena *arena, Meaning meaning)
{
    const char *label = meaning_label(meaning);
    const char *key = meaning_key(meaning);
    bool says_the_same = text_equal_nocase(label, text_replace(arena, key, "_", " "));
    return says_the_same ? label : text_format(arena, "%s (%s)", label, key);
}

static void change_column(Ui *ui, Mapping *mapping)
{
    Arena *arena = ui->work->arena;
    FileColumns columns = mapping->source->sheet.columns;
    size_t index = (size_t)mapping->cursor.selected;
    Meanings meanings = meanings_of(arena, mapping->source->kind);
    ValueList options = {0};
    Value chosen = value_null();
    for (size_t i = 0; i < meanings.count; i++) {
        LIST_PUSH(arena, &options,
                  value_reference((int64_t)i + 1, option_text(arena, meanings.items[i])));
        if (meaning_equal(meanings.items[i], columns.items[index].meaning)) {
            chosen = options.items[i];
        }
    }
    const char *header = columns.items[index].header;
    const char *title = *header ? text_format(arena, "What does \"%s\" hold?", header)
                                : text_format(arena, "What does column %zu hold?", index + 1);
    if (picker_choose(ui, title, options, "", &chosen)) {
        Meaning meaning = meanings.items[chosen.number - 1];
        int other = columns_find(columns, meaning);
        columns_choose(mapping->arena, columns, index, meaning);
        if (other >= 0 && !meaning_is_set(columns.items[other].meaning)) {
            ui_say(ui, TONE_NOTICE, "Column %d had that field, and is no longer read.", other + 1);
        }
    }
}

static bool pick_field(Ui *ui, KindId kind, FieldId *picked)
{
    Arena *arena = ui->work->arena;
    ValueList options = {0};
    Value chosen = value_reference(F_SOURCE, NULL);
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (field_is_writable(kind, *field) && *field != F_NAME) {
            LIST_PUSH(arena, &options,
                      value_reference(*field, option_text(arena, (Meaning){.field = *field})));
        }
    }
    bool ok = picker_choose(ui, "A default for which field?", options, "", &chosen);
    *picked = (FieldId)chosen.number;
    return ok;
}

static void give_default(Ui *ui, Mapping *mapping)
{
    Assignments *defaults = &mapping->options.defaults;
    FieldId field = F_NONE;
    if (!pick_field(ui, mapping->source->kind, &field)) {
        return;
    }
    const char *text = text_or(assignments_get(*defaults, field), "");
    Value value;
    if (!dialog_amend(ui, fields[field].label, "What should rows without one have?", NULL, &text) ||
        !ui_check(ui, field_parse(ui->work, field, text, &value))) {
        return;
    }
    *defaults = assignments_without(mapping->arena, *defaults, field);
    if (*text_trim(ui->work->arena, text)) {
        assignments_set(mapping->arena, defaults, field, text_copy(mapping->arena, text));
    }
}

static void choose_unit(Ui *ui, Mapping *mapping)
{
    ValueList options = {0};
    Value chosen = value_null();
    for (int i = 0; cost_units[i]; i++) {
        LIST_PUSH(ui->work->arena, &options, value_reference(i + 1, cost_units[i]));
    }
    if (picker_choose(ui, "Bare prices are in", options, "", &chosen)) {
        mapping->options.cost_unit = cost_units[chosen.number - 1];
    }
}

static void switch_header(Ui *ui, Mapping *mapping)
{
    Source *source = mapping->source;
    Work lasting = *ui->work;
    lasting.arena = mapping->arena;
    if (ui_check(ui,
                 source_examine_again(&lasting, source,
                                      source->sheet.has_header ? HEADER_ABSENT : HEADER_SOUGHT)) &&
        !source->sheet.has_header && !source->asked_headerless) {
        source->asked_headerless = true;
        ui_say(ui, TONE_NOTICE, "No row of this file looks like a header.");
    }
}

static void preview(Ui *ui, Mapping *mapping)
{
    const char *fault = source_problem(ui->work->arena, mapping->source).fault;
    if (fault) {
        ui_say(ui, TONE_BAD, "%s. Enter says what a column holds.",
               text_capitalize(ui->work->arena, fault));
    } else if (preview_screen_run(ui, mapping->source, mapping->options)) {
        mapping->imported = true;
        ui_close(ui);
    }
}

static bool has_work(const void *state)
{
    const Mapping *mapping = state;
    FileColumns columns = mapping->source->sheet.columns;
    bool has_choices = mapping->options.defaults.count > 0 || mapping->options.cost_unit;
    for (size_t i = 0; i < columns.count; i++) {
        has_choices |= columns.items[i].chosen;
    }
    return has_choices;
}

static void handle(Ui *ui, void *state, Input input)
{
    Mapping *mapping = state;
    FileColumns columns = mapping->source->sheet.columns;
    if (input.action == ACTION_BACK) {
        dialog_leave(ui, has_work(mapping) ? "your choices for this file" : NULL);
    } else if (input.action == ACTION_OPEN) {
        change_column(ui, mapping);
    } else if (input.action == ACTION_DELETE) {
        columns_choose(mapping->arena, columns, (size_t)mapping->cursor.selected, (Meaning){0});
    } else if (input.action == ACTION_PREVIEW) {
        preview(ui, mapping);
    } else if (input.action == ACTION_DEFAULT) {
        give_default(ui, mapping);
    } else if (input.action == ACTION_UNIT) {
        choose_unit(ui, mapping);
    } else if (input.action == ACTION_HEADER) {
        switch_header(ui, mapping);
    } else {
        list_cursor_handle(&mapping->cursor, input, columns.count);
    }
}

bool mapping_screen_run(Ui *ui, Source *source)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = mapping_draw, .handle = handle, .has_work = has_work};
    Mapping mapping = {.arena = ui->work->arena,
                       .source = source,
                       .bindings = bindings_for(ui->work->arena, source)};
    /* The screen shows that there is no header, so going on is the GM's say. */
    source->asked_headerless = !source->sheet.has_header;
    if (ui_check(ui, vocabulary_load(ui->work, &mapping.vocabulary))) {
        ui_run(ui, &type, &mapping);
    }
    return mapping.imported;
}
