/* Which of a file's first rows is its header. */
#pragma once

#include "import/file/file_row.h"
#include "import/header/alias.h"

typedef struct {
    const AliasTable *aliases;
    TextList named; /* headers that the GM maps by hand */
} KnownHeaders;

typedef struct {
    size_t index;   /* of the header; or without one, of the first row that is no title */
    size_t matches; /* how many different things it names */
    bool is_data;   /* there is no header */
} HeaderFind;

/* There must be at least one row. */
HeaderFind header_row_find(Arena *arena, const KnownHeaders *known, FileRows rows);

/* Whether the first column names the fields, far better than the header that was found does. */
bool header_row_is_sideways(Arena *arena, const KnownHeaders *known, FileRows rows,
                            HeaderFind header);

/* The first row above the header that looks like one of the table's own, or NULL. */
const FileRow *header_row_data_above(FileRows rows, size_t header);
