/* Finds a file's separator, by reading its first rows with each that it could have. */
#pragma once

#include "import/file/csv_stream.h"
#include "import/file/header_row.h"

/* The start of a file, as one separator splits it. */
typedef struct {
    char separator;
    FileRows rows;
    HeaderFind header;
    size_t width;       /* the commonest number of cells above 1, or 0 */
    size_t steady_rows; /* how many have it */
} Opening;

/* `known` is NULL if the first row is data. Fails if there is no row, or one is over a limit. */
bool separator_find(Work *work, const TextFile *file, const KnownHeaders *known, Opening *best);
