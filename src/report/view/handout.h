/* A record as it is best put on paper. */
#pragma once

#include "db/db.h"
#include "report/document.h"

/* For HTML: a PC's sheet, a creature's stat block, a zone's booklet, or else the record's fields.
 * For players, the work must be on their copy. */
bool handout_of_record(Work *work, RecordLink record, bool for_players, Document *document);
