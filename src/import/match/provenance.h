/* Keeps the row that a record came from, and reads it again as it was read at the time. */
#pragma once

#include "import/importer.h"

bool provenance_of_row(Importer *importer, const Row *row, Origin *origin);
bool provenance_keep(Importer *importer, const Row *row, int64_t id);

/* For a record that a cell only named, so that the name still finds it after a renaming. */
bool provenance_keep_name(Importer *importer, KindId kind, Value record);

/* Notes that a field of the record's row could not be used after all. */
bool provenance_add_unread(Importer *importer, int64_t id, FieldId field);

bool provenance_sheet(Importer *importer, int64_t sheet_id, EarlierSheet **sheet);

/* Both are NULL for a record that was not imported. An export holds the GM's edits, so it and any
 * other file are never versions of each other, and only the sort in hand counts. */
bool provenance_load(Importer *importer, int64_t id, EarlierSheet **sheet, Row **row);
