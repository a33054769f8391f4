/* One row of a file, before its cells mean anything. */
#pragma once

#include "base/text.h"

enum {
    CELL_BYTES_MAX = 1 << 20,
    ROW_BYTES_MAX = 8 << 20,
    COLUMNS_MAX = 1000,
};

typedef struct {
    int line;      /* of the file, on which it starts */
    int64_t start; /* where it lies in the TextFile, with its line end */
    int64_t end;
    TextList cells;      /* trimmed, and with \n for line breaks, unless the file is an export */
    const char *problem; /* why it must be rejected, or NULL */
} FileRow;

typedef LIST(FileRow) FileRows;
