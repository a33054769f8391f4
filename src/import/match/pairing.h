/* Finds each row the record that it is a version of, if there is one. */
#pragma once

#include "import/importer.h"

/* While the file is read: passes over one of the row's copies, or has it wait. With `is_new`, no
 * record can be it, and it is left to the caller. */
bool pairing_offer(Importer *importer, Row *row, bool *is_new);

/* Afterwards: merges or adds the rows that wait. It moves the progress on to `until`. */
bool pairing_settle(Importer *importer, double until);
