/* Puts imported items into their containers, once every row has been read. For other kinds, these
 * do nothing. */
#pragma once

#include "import/importer.h"

bool packing_begin(Importer *importer);

/* Tells of every item of the file. With `packs`, it has to be put into the row's container. */
bool packing_note(Importer *importer, const Row *row, int64_t id, bool packs);

bool packing_end(Importer *importer);
