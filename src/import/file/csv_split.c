#include "import/file/csv_split.h"

#include "import/file/csv_quote.h"
#include "import/file/line_end.h"

#include <string.h>

/* What to make of a cell that starts with a quote and breaks the rules of CSV. */
typedef enum {
    READ_PAIRS,    /* "Red" Jack: it ends at a separator outside any pair of quotes */
    READ_ENCLOSED, /* "6'2" tall, dark": it ends at a quote before a separator */
} LooseReading;

typedef struct {
    const CsvDialect *dialect;
    SplitRow *row;
    LooseReading reading;
    bool one_line; /* no cell may go on to the next line */
    bool was_loose;
} Splitter;

static bool ends_cell(const Splitter *splitter, char c)
{
    /* Few bytes are as low as a line end, so most are settled by two comparisons. */
    return c == splitter->dialect->separator || ((unsigned char)c <= '\r' && ends_line(c));
}

static const char *past_padding(const Splitter *splitter, const char *at)
{
    while (*at == ' ' && splitter->dialect->separator != ' ') {
        at++;
    }
    return at;
}

static void note_reach(SplitRow *row, const char *at)
{
    row->furthest = at > row->furthest ? at : row->furthest;
}

/* Each read_ function gives the separator or line end after the cell, or NULL if it cannot. */
static const char *read_unquoted(const Splitter *splitter, const char *at, CsvSpan *span)
{
    const char *start = at;
    while (!ends_cell(splitter, *at)) {
        at++;
    }
    *span = (CsvSpan){start, at, SPAN_PLAIN};
    return at;
}

static const char *read_strict(Splitter *splitter, const char *opening, CsvSpan *span)
{
    *span = (CsvSpan){.start = opening + 1};
    int breaks = 0;
    const char *at = span->start + strcspn(span->start, "\"\r\n");
    while (*at == '"' ? at[1] == '"' : *at && !splitter->one_line) {
        breaks += *at != '"';
        at = *at == '"' ? at + 2 : past_line_end(at);
        at += strcspn(at, "\"\r\n");
        span->form = SPAN_ESCAPED;
    }
    span->end = at;
    const char *after = *at == '"' ? past_padding(splitter, at + 1) : at;
    note_reach(splitter->row, after);
    if (*at != '"' || !ends_cell(splitter, *after)) {
        return NULL;
    }
    splitter->row->lines += breaks;
    return after;
}

static const char *read_loose(Splitter *splitter, const char *opening, CsvSpan *span)
{
    splitter->was_loose = true;
    bool paired = false;
    const char *closing = NULL; /* a quote with only padding since */
    for (const char *at = opening + 1;; at++) {
        if (ends_cell(splitter, *at) && (splitter->reading == READ_PAIRS ? paired : !!closing)) {
            *span = closing ? (CsvSpan){opening + 1, closing, SPAN_LOOSE}
                            : (CsvSpan){opening, at, SPAN_PLAIN};
            return at;
        }
        bool opens_next_cell = *at == '"' && at[-1] == splitter->dialect->separator;
        if (ends_line(*at) || opens_next_cell) {
            return NULL;
        }
        if (*at == '"' && at[-1] != '\\') {
            paired = !paired;
            closing = at;
        } else if (*at != ' ') {
            closing = NULL;
        }
    }
}

static const char *read_cell(Splitter *splitter, const char *start, CsvSpan *span)
{
    const char *first = past_padding(splitter, start);
    if (*first != '"') {
        return read_unquoted(splitter, start, span);
    }
    const char *end = read_strict(splitter, first, span);
    end = end ? end : read_loose(splitter, first, span);
    if (end) {
        return end;
    }
    splitter->row->unclosed = true;
    splitter->one_line = true;
    return read_unquoted(splitter, start, span);
}

static void read_row(Splitter *splitter, const char *at)
{
    SplitRow *row = splitter->row;
    row->count = 0;
    row->too_wide = false;
    row->unclosed = false;
    row->lines = 1;
    for (;; at++) {
        CsvSpan span;
        at = read_cell(splitter, at, &span);
        if (row->count < COLUMNS_MAX) {
            row->spans[row->count++] = span;
        } else if (span.end > span.start) {
            row->too_wide = true;
        }
        if (*at != splitter->dialect->separator) {
            break;
        }
    }
    row->end = past_line_end(at);
    note_reach(row, row->end);
}

/* Of two readings, one that closes its quotes is better, and then one of the right width. */
static int merit(const Splitter *splitter)
{
    const SplitRow *row = splitter->row;
    return row->unclosed ? 0 : 1 + (row->count == splitter->dialect->width);
}

static void read_best(const CsvDialect *dialect, const char *text, bool one_line, SplitRow *row)
{
    Splitter pairs = {dialect, row, READ_PAIRS, one_line, false};
    read_row(&pairs, text);
    if (!pairs.was_loose) {
        return;
    }
    int merit_of_pairs = merit(&pairs);
    Splitter enclosed = {dialect, row, READ_ENCLOSED, one_line, false};
    read_row(&enclosed, text);
    if (merit(&enclosed) <= merit_of_pairs) {
        pairs.one_line = one_line;
        read_row(&pairs, text);
    }
}

void csv_split(const CsvDialect *dialect, const char *text, SplitRow *row)
{
    row->furthest = text;
    read_best(dialect, text, false, row);
    if (row->lines > 1 && quote_swallowed_rows(dialect, text, row)) {
        read_best(dialect, text, true, row);
    }
}
