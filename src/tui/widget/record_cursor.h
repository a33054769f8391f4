/* A cursor in a list of records, which reads a little ahead of what is in view. */
#pragma once

#include "model/listing/listing_rows.h"
#include "tui/widget/list_cursor.h"

typedef struct {
    ListingRows *rows;
    ListCursor cursor;
    ListingRow selected; /* as last drawn, for finding it again; its id is 0 for none */
    int before;          /* rows that are no record, above the records and below them */
    int after;
    bool resting; /* no key has come since it was drawn */
} RecordCursor;

/* With the cursor at the top. Like the rest, it shows its own failure. */
bool record_cursor_start(Ui *ui, RecordCursor *records, const Listing *listings, size_t count);

/* Moves to the record, looking first around the row `near`, where it goes if there is none. */
void record_cursor_seek(Ui *ui, RecordCursor *records, ListingRow row, int near);

/* Takes every input, and is false for one that is no move. */
bool record_cursor_handle(Ui *ui, RecordCursor *records, Input input);

/* Before drawing. True if the GM has paused, so that there is time for slower work. */
bool record_cursor_read(Ui *ui, RecordCursor *records);

/* Of the rows that are known so far. */
size_t record_cursor_count(const RecordCursor *records);

/* In the work's arena. NULL for a row that is no record, or whose record has just been deleted. */
const Record *record_cursor_load(Ui *ui, RecordCursor *records, int index);
