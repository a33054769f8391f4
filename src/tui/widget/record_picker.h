/* A pick list over records. It narrows as the GM types, and reads only the rows that it shows. */
#pragma once

#include "model/listing/listing.h"
#include "tui/widget/picker.h"

typedef struct {
    const char *title;
    const Listing *listings; /* shown one after another; the picker sets their `search` */
    size_t listing_count;
    const Column *columns; /* with `describe`; NULL shows names with what tells namesakes apart */
    size_t column_count;
    PickerRow (*describe)(Arena *arena, const void *context, const Record *record);
    const void *context;
    const char *nothing; /* the label of a row that chooses no record, such as "(none)"; or NULL */
    /* Such as "new zone": a last row offers the typed text as a name. May be NULL. */
    const char *create;
} RecordPicker;

typedef struct {
    const Record *record; /* in the work's arena; NULL for the two special rows */
    const char *new_name; /* for the `create` row */
} Picked;

/* The cursor starts on `current`, an id of the first listing's kind or 0, when `search` is empty.
 * False if the GM backs out. */
bool record_picker_run(Ui *ui, const RecordPicker *picker, const char *search, int64_t current,
                       Picked *picked);

/* The same among the names of one listing. `id` is where the cursor starts, and then what was
 * chosen: 0 for the row that `nothing` labels. */
bool record_picker_choose(Ui *ui, const char *title, Listing listing, const char *nothing,
                          int64_t *id);
