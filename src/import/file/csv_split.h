/* Where the cells of one row lie, in CSV whose quotes may be wrong.
 *
 * libcsv is not used, because it cannot take a reading back. Whether a quote opens a cell or is a
 * slip shows only later, sometimes lines later, and the row must then be read again another way. */
#pragma once

#include "import/file/file_row.h"

typedef struct {
    char separator;
    size_t width; /* how many cells a row should have, or 0 while that is unknown */
    bool literal; /* an export: cells keep their spaces, and lose their formula guard */
    bool padded;  /* a space follows a separator, as it does in prose */
} CsvDialect;

typedef enum {
    SPAN_PLAIN,
    SPAN_ESCAPED, /* holds doubled quotes or line breaks */
    SPAN_LOOSE,   /* was quoted against the rules, and may hold \" too */
} SpanForm;

/* A cell without its enclosing quotes. */
typedef struct {
    const char *start;
    const char *end;
    SpanForm form;
} CsvSpan;

typedef struct {
    CsvSpan spans[COLUMNS_MAX];
    size_t count;         /* of spans: empty cells past COLUMNS_MAX are dropped */
    bool too_wide;        /* and one of those was not empty */
    bool unclosed;        /* a quote is never closed, so the row is just its first line */
    int lines;            /* how many it takes */
    const char *end;      /* past its line end */
    const char *furthest; /* the last byte that had a say; with more text, the split may differ */
} SplitRow;

/* Splits the row that starts `text`. */
void csv_split(const CsvDialect *dialect, const char *text, SplitRow *row);
