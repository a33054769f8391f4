/* Whether a row is a version of a record of its name, or something else that is called the same. */
#pragma once

#include "import/match/merge.h"

enum {
    UNLIKE = -1,
    MUCH_ALIKE = 4 * FIELD_COUNT, /* or more: at least half of the row's values are the record's */
};

/* The higher, the likelier; or UNLIKE. `facts` are the row's. */
int likeness_of(const Importer *importer, const Row *row, const Facts *facts,
                const Counterpart *counterpart);
