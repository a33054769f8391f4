#include "import/file/csv_quote.h"

#include <string.h>

/* In prose a space follows a comma or semicolon, so those are not counted. */
static size_t count_separators(char separator, const char *start, const char *end)
{
    size_t count = 0;
    for (const char *at = start; at < end; at++) {
        count += *at == separator && at[1] != ' ';
    }
    return count;
}

typedef struct {
    size_t filled;
    size_t like_rows;
} LineCount;

static LineCount count_lines(char separator, const char *start, const char *end, size_t needed)
{
    LineCount lines = {0};
    for (const char *at = start; at < end;) {
        const char *line_end = at + strcspn(at, "\r\n");
        lines.filled += line_end > at;
        lines.like_rows += count_separators(separator, at, line_end) >= needed;
        at = past_line_end(line_end);
    }
    return lines;
}

/* Rows may leave their last cells out. */
static size_t separators_in_short_row(const CsvDialect *dialect)
{
    return dialect->width > 3 ? dialect->width / 2 : 1;
}

static bool most_are_like_rows(LineCount lines)
{
    return lines.like_rows * 3 >= lines.filled * 2;
}

bool lines_look_like_rows(const CsvDialect *dialect, const char *start, const char *end)
{
    size_t needed = separators_in_short_row(dialect);
    return most_are_like_rows(count_lines(dialect->separator, start, end, needed));
}

bool quote_swallowed_rows(const CsvDialect *dialect, const char *text, const SplitRow *row)
{
    /* A row of the right width is believed unless its lines have that width too. */
    bool fits = row->count == dialect->width;
    if (dialect->width < 2 || dialect->separator == ' ' ||
        (fits && (dialect->literal || dialect->width == 2))) {
        return false;
    }
    size_t needed = fits ? dialect->width - 1 : separators_in_short_row(dialect);
    LineCount lines = count_lines(dialect->separator, text, row->end, needed);
    size_t quoted = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (row->spans[i].form == SPAN_ESCAPED) {
            quoted += count_separators(dialect->separator, row->spans[i].start, row->spans[i].end);
        }
    }
    return most_are_like_rows(lines) && quoted >= (lines.like_rows - 1) * needed && quoted > 0;
}
