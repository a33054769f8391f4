#include "tui/list/record_list.h"

#include "tui/form/form.h"
#include "tui/widget/record_picker.h"

void record_list_open(Ui *ui, KindId kind)
{
    Listing listing = {.kind = kind};
    RecordPicker picker = {.title = kinds[kind].name, .listings = &listing, .listing_count = 1};
    Picked picked;
    for (int64_t id = 0; record_picker_run(ui, &picker, "", id, &picked);) {
        id = picked.record->id;
        form_open(ui, kind, id, NULL);
    }
}
