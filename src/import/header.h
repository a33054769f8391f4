/* Finds a file's header row, and which field each column holds. */
#pragma once

#include "import/csv_reader.h"
#include "model/field.h"

typedef struct {
    const char *header;
    FieldId field;     /* F_NONE if it holds none */
    const char *joint; /* what joins it to an earlier column of the same field, or NULL */
} ImportColumn;

typedef LIST(ImportColumn) ImportColumns;

/* Tries each separator on the first rows, and takes the row that names the most fields. On
 * success the reader stands after it. */
bool header_find(Arena *arena, const char *text, KindId kind, CsvReader *reader,
                 ImportColumns *columns);

bool columns_have(ImportColumns columns, FieldId field);
