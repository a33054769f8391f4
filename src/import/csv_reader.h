/* Rows of CSV, each with the line that it starts on. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *at;
    int line;
    char separator;
} CsvReader;

typedef struct {
    int line;
    TextList cells;      /* trimmed */
    const char *problem; /* why it could not be read, or NULL */
} CsvRow;

CsvReader csv_reader_begin(const char *text, char separator);

/* Passes over blank rows. False at the end of the text. */
bool csv_reader_next(CsvReader *reader, Arena *arena, CsvRow *row);
