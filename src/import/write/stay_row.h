/* A row of stays. It needs no pairing, since a stay is known by who, when and where. */
#pragma once

#include "import/importer.h"

/* For other kinds, these two do nothing. */
bool stay_rows_begin(Importer *importer);
bool stay_rows_end(Importer *importer);

/* Concludes or rejects the row. */
bool stay_row_import(Importer *importer, Row *row);
