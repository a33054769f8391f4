/* A row of exits. It needs no pairing, since a room has only one exit in each direction. */
#pragma once

#include "import/importer.h"

/* For other kinds, these two do nothing. */
bool exit_rows_begin(Importer *importer);
bool exit_rows_end(Importer *importer);

/* Concludes or rejects the row. */
bool exit_row_import(Importer *importer, Row *row);
