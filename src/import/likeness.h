/* Whether a row is a version of a record of its name, or something else that is called the same. */
#pragma once

#include "import/merge.h"

enum {
    UNLIKE = -1
};

/* The higher, the likelier; or UNLIKE. `facts` are the row's. */
int likeness_of(const Importer *importer, const Row *row, const Facts *facts,
                const Counterpart *counterpart);
