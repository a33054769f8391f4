#include "import/file/csv_quote.h"

#include "base/scan.h"
#include "import/file/line_end.h"

#include <string.h>

static bool groups_thousands(const char *start, const char *at)
{
    return at > start && is_digit(at[-1]) && strspn(at + 1, "0123456789") == 3;
}

/* In prose a space follows a comma or semicolon, so those count only where rows are written so.
 * Between two columns, one comma makes a row, and that of "1,200" must not. */
static size_t count_separators(const CsvDialect *dialect, const char *start, const char *end)
{
    size_t count = 0;
    for (const char *at = start; at < end; at++) {
        count += *at == dialect->separator && (dialect->padded || at[1] != ' ') &&
                 !(dialect->width == 2 && *at == ',' && groups_thousands(start, at));
    }
    return count;
}

typedef struct {
    size_t filled;
    size_t like_rows;
} LineCount;

static LineCount count_lines(const CsvDialect *dialect, const char *start, const char *end,
                             size_t needed)
{
    LineCount lines = {0};
    for (const char *at = start; at < end;) {
        const char *line_end = at + strcspn(at, "\r\n");
        lines.filled += line_end > at;
        size_t separators = count_separators(dialect, at, line_end);
        bool is_wordy = dialect->padded && dialect->width == 2 && separators > 1;
        lines.like_rows += separators >= needed && !is_wordy;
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
    return most_are_like_rows(count_lines(dialect, start, end, needed));
}

/* A row that was typed in by hand may have spaces that its header lacks. */
static bool is_padded(const CsvDialect *dialect, const SplitRow *row)
{
    const char *separator = row->count > 1 ? strchr(row->spans[0].end, dialect->separator) : NULL;
    return dialect->padded || (separator && separator[1] == ' ');
}

static bool lines_are_rows(const CsvDialect *dialect, const char *text, const SplitRow *row)
{
    /* A row of the right width is believed unless its lines have that width too. */
    bool fits = row->count == dialect->width;
    size_t needed = fits ? dialect->width - 1 : separators_in_short_row(dialect);
    LineCount lines = count_lines(dialect, text, row->end, needed);
    size_t quoted = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (row->spans[i].form == SPAN_ESCAPED) {
            quoted += count_separators(dialect, row->spans[i].start, row->spans[i].end);
        }
    }
    return most_are_like_rows(lines) && quoted >= (lines.like_rows - 1) * needed && quoted > 0;
}

bool quote_swallowed_rows(const CsvDialect *dialect, const char *text, const SplitRow *row)
{
    if (dialect->width < 2 || dialect->separator == ' ' ||
        (dialect->literal && row->count == dialect->width)) {
        return false;
    }
    CsvDialect as_written = *dialect;
    as_written.padded = is_padded(dialect, row);
    return lines_are_rows(&as_written, text, row);
}
