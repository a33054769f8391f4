/* The many ways to leave a cell empty. */
#pragma once

#include "import/cell/reader.h"

typedef enum {
    SAYS_SOMETHING,
    SAYS_NOTHING, /* empty, or NULL */
    SAYS_NONE,    /* a dash, or "none" */
    SAYS_UNKNOWN, /* "?" */
} CellSays;

CellSays cell_says(CellReader *reader, const char *text);
void cell_read_blank(CellReader *reader, CellSays says);
