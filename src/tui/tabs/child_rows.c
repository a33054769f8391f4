/* Records that belong to the form's own: a zone's locations, and a class's levels. */
#include "tui/tabs/tabs.h"

#include "model/field_value.h"
#include "model/store.h"
#include "tui/adding.h"
#include "tui/form/form.h"

enum {
    LOCATIONS_LISTED_MAX = 250
};

static const Binding location_bindings[] = {
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "open", "Open the location's form"},
    {ACTION_NEW, {'n', 'a'}, true, "n", "new", "Add a location to this zone"},
    UNSTAGED_BINDINGS_END,
};

static const Binding level_bindings[] = {
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "change", "Change what this level gives"},
    UNSTAGED_BINDINGS_END,
};

static const Column location_columns[] = {{"Location", false, 8}, {"Summary", false, 0}};

static const Column level_columns[] = {
    {"Level", true, 5}, {"BAB", true, 3},    {"Fort", true, 4},     {"Ref", true, 3},
    {"Will", true, 4},  {"Slots", false, 5}, {"Features", false, 0}};

/* The last of the fields is also the note. */
static void add_rows(Arena *arena, RecordList records, const FieldId *shown, Rows *rows)
{
    for (size_t i = 0; i < records.count; i++) {
        TabRow row = {.subject = records.items[i]->id, .data = records.items[i]};
        for (size_t j = 0; shown[j]; j++) {
            row.note = row.cells[j] = record_format(arena, records.items[i], shown[j]);
        }
        LIST_PUSH(arena, rows, row);
    }
}

static bool list_locations(Work *work, const Draft *draft, Rows *rows)
{
    static const char listed[] = "t.id IN (SELECT id FROM location WHERE zone_id = ?1 LIMIT ?2)";
    static const char rest[] = "SELECT count(*) - ?2 FROM location WHERE zone_id = ?1";
    Args args = ARGS(value_number(draft->change.id), value_number(LOCATIONS_LISTED_MAX));
    RecordList locations;
    int64_t unlisted = 0;
    if (!store_load_where(work, KIND_LOCATION, listed, args, &locations) ||
        !db_number(work, rest, args, &unlisted)) {
        return false;
    }
    add_rows(work->arena, locations, (const FieldId[]){F_NAME, F_SHORT_DESC, F_NONE}, rows);
    if (unlisted > 0) {
        LIST_PUSH(work->arena, rows, row_for_unlisted(work->arena, unlisted, "locations"));
    }
    return true;
}

static bool list_levels(Work *work, const Draft *draft, Rows *rows)
{
    static const FieldId shown[] = {F_CLASS_LEVEL, F_BAB,         F_FORT,     F_REF,
                                    F_WILL,        F_SPELL_SLOTS, F_FEATURES, F_NONE};
    RecordList levels;
    bool ok = store_load_where(work, KIND_PROGRESSION, "t.class_id = ?1", ARG_ID(draft->change.id),
                               &levels);
    add_rows(work->arena, levels, shown, rows);
    return ok;
}

static bool warn_of_rates(Work *work, const Draft *draft, Totals *totals)
{
    for (FieldId rate = F_BAB_RATE; rate <= F_WILL_RATE; rate++) {
        if (draft_typed(draft, rate)) {
            const char *text =
                text_format(work->arena, "Saving fills the %s column again.", fields[rate].label);
            LIST_PUSH(work->arena, totals, (Total){.text = text, .tone = TONE_NOTICE});
        }
    }
    return true;
}

static Handle add_and_open(Ui *ui, int64_t zone)
{
    Handle id = add_location(ui, "New location", zone);
    if (id) {
        form_open(ui, KIND_LOCATION, id, NULL);
    }
    return id;
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    if (input.action == ACTION_OPEN && row && row->data) {
        form_open(ui, ((const Record *)row->data)->kind, row->subject, NULL);
    }
    return input.action == ACTION_NEW ? add_and_open(ui, form->draft.change.id) : 0;
}

const RowSource zone_location_rows = {
    .bindings = location_bindings,
    .columns = location_columns,
    .column_count = COUNT_OF(location_columns),
    .empty = "It has no locations yet. Press n to add one.",
    .rows = list_locations,
    .act = act,
};

const RowSource progression_rows = {
    .bindings = level_bindings,
    .columns = level_columns,
    .column_count = COUNT_OF(level_columns),
    .empty = "It has no levels.",
    .rows = list_levels,
    .totals = warn_of_rates,
    .act = act,
};
