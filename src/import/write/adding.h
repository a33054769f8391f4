/* Rows that are new to the campaign. */
#pragma once

#include "import/importer.h"

/* No row may be merged between these two. */
bool adding_begin(Importer *importer);
bool adding_end(Importer *importer);

/* Makes `count` records of the row, and concludes or rejects it. */
bool adding_row(Importer *importer, Row *row, int count);

/* Leaves a character so many hit points under its maximum. */
bool adding_wound(Importer *importer, int64_t id, int wounds);
