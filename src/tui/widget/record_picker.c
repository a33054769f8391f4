#include "tui/widget/record_picker.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "model/reference.h"
#include "tui/widget/pick_box.h"
#include "tui/widget/record_cursor.h"

enum {
    LOOKUP_WIDTH = 36,
    NAMES_WIDTH = 64,
};

typedef struct {
    const RecordPicker *picker;
    PickBox box;
    RecordCursor records;
    SearchBar search;
    bool accepted;
} Picking;

static const char *typed_text(Ui *ui, const Picking *picking)
{
    return text_trim(ui->work->arena, text_input_text(&picking->search.input));
}

/* A name that a zone, say, already has cannot be given to another. */
static bool is_taken(Ui *ui, Picking *picking, const char *name)
{
    Value unused;
    KindId kind = picking->picker->listings[0].kind;
    return !kind_is(kind, KIND_MANY) && !is_digit(*name) &&
           reference_search(ui->work, kind, name, (Search){.whole_name = true}, &unused);
}

/* The row for no record stays while there is no search, and answers to its own last word. */
static bool names_nothing(Arena *arena, const RecordPicker *picker, const char *text)
{
    const char *ending = text_format(arena, " %s)", unicode_fold(arena, text));
    return !*text || text_ends_with(picker->nothing, ending);
}

static void start(Ui *ui, Picking *picking)
{
    const RecordPicker *picker = picking->picker;
    Arena *arena = ui->work->arena;
    const char *text = typed_text(ui, picking);
    Listing *listings = ARENA_ARRAY(arena, Listing, picker->listing_count);
    for (size_t i = 0; i < picker->listing_count; i++) {
        listings[i] = picker->listings[i];
        listings[i].search = text;
        listings[i].sort = *text ? F_NONE : listings[i].sort;
    }
    picking->records.before = picker->nothing && names_nothing(arena, picker, text);
    picking->records.after = picker->create && *text && !is_taken(ui, picking, text);
    record_cursor_start(ui, &picking->records, listings, picker->listing_count);
}

static void refresh(Ui *ui, void *state)
{
    Picking *picking = state;
    RecordCursor before = picking->records;
    start(ui, picking);
    record_cursor_seek(ui, &picking->records, before.selected, before.cursor.selected);
}

static bool is_the_new_row(const RecordCursor *records, int index)
{
    return records->after && index == records->before + (int)listing_rows_count(records->rows);
}

static PickerRow describe(Ui *ui, void *state, int index)
{
    Picking *picking = state;
    const RecordPicker *picker = picking->picker;
    Arena *arena = ui->work->arena;
    if (index < picking->records.before) {
        return (PickerRow){.across = picker->nothing};
    }
    if (is_the_new_row(&picking->records, index)) {
        return (PickerRow){
            .across = text_format(arena, "+ %s: %s", picker->create, typed_text(ui, picking))};
    }
    const Record *record = record_cursor_load(ui, &picking->records, index);
    if (!record) {
        return (PickerRow){.across = "(gone)"};
    }
    if (picker->describe) {
        return picker->describe(arena, picker->context, record);
    }
    PickerRow row = {.cells = {record_name(record)}};
    ui_check(ui, reference_detail(ui->work, record->kind, record->id, &row.cells[1]));
    return row;
}

static void draw(Ui *ui, void *state)
{
    Picking *picking = state;
    record_cursor_read(ui, &picking->records);
    picking->box.count = record_cursor_count(&picking->records);
    picking->box.unfinished = !listing_rows_are_all_known(picking->records.rows);
    pick_box_draw(ui, &picking->box, &picking->records.cursor, &picking->search);
}

static void handle(Ui *ui, void *state, Input input)
{
    Picking *picking = state;
    if (record_cursor_handle(ui, &picking->records, input)) {
        return;
    }
    picking->accepted = input.action == ACTION_OPEN && record_cursor_count(&picking->records) > 0;
    if (picking->accepted || input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action != ACTION_OPEN && search_bar_handle(&picking->search, input)) {
        start(ui, picking);
    }
}

/* The box for a kind with few records, such as sizes, is just high enough for them all. */
static PickBox box_for(Ui *ui, Picking *picking)
{
    static const Column names[2] = {{0}};
    const RecordPicker *picker = picking->picker;
    PickBox box = {picker->title, picker->columns, picker->column_count, .describe = describe,
                   .state = picking};
    if (picker->columns) {
        return box;
    }
    ValueList ids = {0};
    bool is_lookup = !kind_is(picker->listings[0].kind, KIND_MANY);
    box.columns = names;
    box.column_count = is_lookup ? 1 : COUNT_OF(names);
    box.width = is_lookup ? LOOKUP_WIDTH : NAMES_WIDTH;
    if (is_lookup && ui_check(ui, listing_ids(ui->work, &picker->listings[0], &ids))) {
        box.height = max_int(1, (int)ids.count + (picker->nothing || picker->create));
    }
    return box;
}

static bool take_choice(Ui *ui, Picking *picking, Picked *picked)
{
    int index = picking->records.cursor.selected;
    *picked = (Picked){0};
    if (is_the_new_row(&picking->records, index)) {
        picked->new_name = typed_text(ui, picking);
    } else if (index >= picking->records.before) {
        picked->record = record_cursor_load(ui, &picking->records, index);
        return ui_check(ui, picked->record != NULL);
    }
    return true;
}

bool record_picker_run(Ui *ui, const RecordPicker *picker, const char *search, int64_t current,
                       Picked *picked)
{
    static const ScreenType type = {.bindings = pick_box_bindings,
                                    .draw = draw,
                                    .handle = handle,
                                    .refresh = refresh,
                                    .is_dialog = true};
    Picking picking = {
        .picker = picker, .records = {.rows = listing_rows_new()}, .search = {.active = true}};
    picking.box = box_for(ui, &picking);
    text_input_reset(&picking.search.input, ui->work->arena, search);
    if (current && !*search) {
        picking.records.selected = (ListingRow){picker->listings[0].kind, current};
    }
    ui_run(ui, &type, &picking);
    bool chosen = picking.accepted && take_choice(ui, &picking, picked);
    listing_rows_free(picking.records.rows);
    return chosen;
}

bool record_picker_choose(Ui *ui, const char *title, Listing listing, const char *nothing,
                          int64_t *id)
{
    RecordPicker picker = {
        .title = title, .listings = &listing, .listing_count = 1, .nothing = nothing};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", *id, &picked)) {
        return false;
    }
    *id = picked.record ? picked.record->id : 0;
    return true;
}
