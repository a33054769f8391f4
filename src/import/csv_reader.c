#include "import/csv_reader.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

/* libcsv grows its buffer by this much at a time, and its default makes long cells quadratic. */
enum {
    PARSER_BLOCK_SIZE = 16 * 1024
};

typedef struct {
    Arena *arena;
    TextList cells;
    bool ended;
} Collector;

static void on_cell(void *bytes, size_t length, void *data)
{
    Collector *collector = data;
    const char *start = bytes ? bytes : "";
    const char *cell =
        text_trim(collector->arena, text_slice(collector->arena, start, start + length));
    if (strchr(cell, '\r')) {
        cell = text_replace(collector->arena, text_replace(collector->arena, cell, "\r\n", "\n"),
                            "\r", "\n");
    }
    LIST_PUSH(collector->arena, &collector->cells, cell);
}

static void on_row(int terminator, void *data)
{
    (void)terminator;
    ((Collector *)data)->ended = true;
}

/* A tab can be the separator, so only a space is padding. */
static int is_padding(unsigned char c)
{
    return c == ' ';
}

static void pass_line(CsvReader *reader)
{
    reader->at += strcspn(reader->at, "\r\n");
    reader->at += text_starts_with(reader->at, "\r\n") ? 2 : *reader->at != '\0';
    reader->line++;
}

typedef struct {
    unsigned char options;
    char quote;
    bool one_line;
} Dialect;

/* libcsv counts no lines, so it is fed one at a time until it ends a row. */
static bool parse_row(CsvReader *reader, Dialect dialect, Collector *collector)
{
    struct csv_parser parser;
    if (csv_init(&parser, dialect.options | CSV_REPALL_NL) != 0) {
        abort();
    }
    csv_set_delim(&parser, (unsigned char)reader->separator);
    csv_set_quote(&parser, (unsigned char)dialect.quote);
    csv_set_space_func(&parser, is_padding);
    csv_set_blk_size(&parser, PARSER_BLOCK_SIZE);
    bool ok = true;
    do {
        const char *start = reader->at;
        size_t length = strcspn(start, "\r\n");
        pass_line(reader);
        ok = csv_parse(&parser, start, length, on_cell, on_row, collector) == length &&
             csv_parse(&parser, "\n", 1, on_cell, on_row, collector) == 1;
    } while (ok && !collector->ended && *reader->at && !dialect.one_line);
    csv_free(&parser);
    return ok && collector->ended;
}

static bool has_paired_quotes(const char *line)
{
    bool paired = true;
    for (; *line && *line != '\r' && *line != '\n'; line++) {
        paired ^= *line == '"';
    }
    return paired;
}

/* Strict CSV is tried first. A line that breaks it gets two lenient readings, each confined to
 * that line so that a stray quote cannot swallow the rows after it: one for 6'2" tall, and one
 * without any quoting for "Red" Jack. */
static void read_row(CsvReader *reader, Arena *arena, CsvRow *row)
{
    static const Dialect dialects[] = {{CSV_STRICT, '"', false}, {0, '"', true}, {0, '\0', true}};
    const CsvReader start = *reader;
    *row = (CsvRow){.line = start.line};
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        Collector collector = {.arena = arena};
        *reader = start;
        if ((dialects[i].quote || has_paired_quotes(start.at)) &&
            parse_row(reader, dialects[i], &collector)) {
            row->cells = collector.cells;
            return;
        }
    }
    *reader = start;
    pass_line(reader);
    row->problem = "a quote opens here and is never closed";
}

CsvReader csv_reader_begin(const char *text, char separator)
{
    return (CsvReader){.at = text, .line = 1, .separator = separator};
}

bool csv_reader_next(CsvReader *reader, Arena *arena, CsvRow *row)
{
    while (*reader->at) {
        read_row(reader, arena, row);
        bool blank = !row->problem;
        for (size_t i = 0; blank && i < row->cells.count; i++) {
            blank = !*row->cells.items[i];
        }
        if (!blank) {
            return true;
        }
    }
    return false;
}
