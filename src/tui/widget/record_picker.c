#include "tui/widget/record_picker.h"

#include "model/reference.h"
#include "model/store.h"

enum {
    SMALL_WIDTH = 30,
    SMALL_HEIGHT = 12
};

/* A row is a record's id, with its kind in `real`; the special rows are null, and the typed name.
 */
static bool find(Work *work, const void *context, const char *search, ValueList *found)
{
    const RecordPicker *picker = context;
    if (picker->nothing && !*search) {
        LIST_PUSH(work->arena, found, value_null());
    }
    for (size_t i = 0; i < picker->listing_count; i++) {
        Listing listing = picker->listings[i];
        listing.search = search;
        ValueList ids;
        if (!listing_ids(work, &listing, &ids)) {
            return false;
        }
        for (size_t j = 0; j < ids.count; j++) {
            ids.items[j].real = listing.kind;
            LIST_PUSH(work->arena, found, ids.items[j]);
        }
    }
    const char *name = text_trim(work->arena, search);
    if (picker->create && *name) {
        LIST_PUSH(work->arena, found, value_text(name));
    }
    return true;
}

static bool describe(Work *work, const void *context, Value value, PickerRow *row)
{
    const RecordPicker *picker = context;
    Record *record = NULL;
    if (value.type != VALUE_NUMBER) {
        row->cells[0] = value.text
                            ? text_format(work->arena, "+ %s: %s", picker->create, value.text)
                            : picker->nothing;
        return true;
    }
    if (!store_load(work, (KindId)value.real, value.number, &record)) {
        return false;
    }
    if (picker->describe) {
        *row = picker->describe(work->arena, picker->context, record);
        return true;
    }
    row->cells[0] = record_name(record);
    return reference_detail(work, record->kind, record->id, &row->cells[1]);
}

bool record_picker_run(Ui *ui, const RecordPicker *picker, const char *search, int64_t current,
                       Picked *picked)
{
    static const Column plain[] = {{"Name", false, 0}, {"", false, 0}};
    bool small = !picker->columns && !kind_is(picker->listings[0].kind, KIND_MANY);
    PickerSource source = {.title = picker->title,
                           .columns = picker->columns ? picker->columns : plain,
                           .column_count = picker->columns ? picker->column_count : (small ? 1 : 2),
                           .find = find,
                           .describe = describe,
                           .context = picker,
                           .width = small ? SMALL_WIDTH : 0,
                           .height = small ? SMALL_HEIGHT : 0};
    Value chosen = value_reference(current, NULL);
    if (!picker_run(ui, &source, search, &chosen)) {
        return false;
    }
    Record *record = NULL;
    bool ok = chosen.type != VALUE_NUMBER ||
              ui_check(ui, store_load(ui->work, (KindId)chosen.real, chosen.number, &record));
    *picked = (Picked){record, chosen.text};
    return ok;
}
