#include "import/file/separator.h"

#include "base/scan.h"
#include "import/file/line_end.h"

#include <string.h>

enum {
    HEAD_BYTES = 16 * 1024,
    OPENING_ROWS = 60,
    OPENING_BYTES = 256 * 1024,
};

/* Each in the order in which ties are settled. */
static const char usual_separators[] = ",;\t|";
static const char rare_separators[] = "\x1F\x01~^:#!@$%&*=\\/+`<> ";

typedef struct {
    const TextFile *file;
    const KnownHeaders *known;
    TextPlace start; /* after any sep= line */
} Search;

/* Excel's "sep=;", which other programs may have quoted, or padded with empty cells. */
static char declared_separator(const char *head, TextPlace *start)
{
    const char *at = head + (*head == '"');
    if (!scan_text(&at, "sep=") || ends_line(*at) || *at == '"' || is_letter(*at)) {
        return '\0';
    }
    const char *line_end = at + 1 + strspn(at + 1, "\",;\t ");
    if (!ends_line(*line_end)) {
        return '\0';
    }
    *start = (TextPlace){past_line_end(line_end) - head, 2};
    return *at;
}

static void measure_width(Opening *opening)
{
    size_t rows_of_width[COLUMNS_MAX + 1] = {0};
    for (size_t i = 0; i < opening->rows.count; i++) {
        size_t width = opening->rows.items[i].cells.count;
        if (width > 1 && ++rows_of_width[width] >= opening->steady_rows) {
            opening->width = width;
            opening->steady_rows = rows_of_width[width];
        }
    }
}

/* On failure, the opening still holds the rows before the one at fault. */
static bool read_opening(Arena *arena, const Search *search, Opening *opening, Error *error)
{
    CsvDialect dialect = {.separator = opening->separator};
    CsvStream *stream = csv_stream_new(search->file, dialect, search->start);
    FileRow row = {0};
    bool ok = true;
    while (opening->rows.count < OPENING_ROWS && row.end < OPENING_BYTES) {
        ok = csv_stream_next(stream, arena, &row, error);
        if (!ok || !row.line) {
            break;
        }
        LIST_PUSH(arena, &opening->rows, row);
    }
    csv_stream_free(stream);
    measure_width(opening);
    if (search->known && opening->rows.count > 0) {
        opening->header = header_row_find(arena, search->known, opening->rows);
    }
    return ok;
}

static bool is_steady(const Opening *opening)
{
    return opening->steady_rows * 3 >= opening->rows.count * 2 && opening->width > 0;
}

static bool is_better(const Opening *a, const Opening *b)
{
    if (a->header.matches != b->header.matches) {
        return a->header.matches > b->header.matches;
    }
    if (is_steady(a) && is_steady(b)) {
        return a->steady_rows * a->width > b->steady_rows * b->width;
    }
    return is_steady(a);
}

/* Such characters are common inside cells, so they need more to speak for them. */
static bool rare_one_convinces(const Opening *rare, const Opening *best)
{
    if (!is_steady(rare)) {
        return false;
    }
    if (rare->header.matches > 1) {
        return is_better(rare, best);
    }
    return rare->separator != ' ' && rare->width > 2 && !is_steady(best) && is_better(rare, best);
}

/* What a trial reads is thrown away, so that many trials take no more memory than one. */
static Opening try_separator(const Search *search, char separator, Error *error, bool *failed)
{
    Arena *arena = arena_new();
    Opening opening = {.separator = separator};
    *failed = !read_opening(arena, search, &opening, error);
    opening.rows.items = NULL;
    arena_free(arena);
    return opening;
}

static char choose_separator(const Search *search, const char *head)
{
    Opening best = {.separator = usual_separators[0]};
    char over_limit = '\0';
    bool failed = false;
    Error ignored;
    for (const char *usual = usual_separators; *usual; usual++) {
        Opening opening = try_separator(search, *usual, &ignored, &failed);
        best = is_better(&opening, &best) ? opening : best;
        if (failed && !over_limit && strchr(head, *usual)) {
            over_limit = *usual;
        }
    }
    bool settled = best.header.matches > 1;
    for (const char *rare = rare_separators; *rare && !settled; rare++) {
        if (strchr(head, *rare)) {
            Opening opening = try_separator(search, *rare, &ignored, &failed);
            best = rare_one_convinces(&opening, &best) ? opening : best;
        }
    }
    /* A table that is too wide must not pass for one of a single column. */
    if (over_limit && best.header.matches == 0 && !is_steady(&best)) {
        return over_limit;
    }
    return best.separator;
}

bool separator_find(Work *work, const TextFile *file, const KnownHeaders *known, Opening *best)
{
    char head[HEAD_BYTES + 1] = "";
    size_t length = HEAD_BYTES;
    if (!text_file_read(file, 0, head, &length, work->error)) {
        return false;
    }
    Search search = {file, known, {.line = 1}};
    *best = (Opening){.separator = declared_separator(head, &search.start)};
    if (!best->separator) {
        best->separator = choose_separator(&search, head);
    }
    return read_opening(work->arena, &search, best, work->error) &&
           (best->rows.count > 0 || FAIL(work->error, "the file is empty"));
}
