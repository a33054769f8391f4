#include "import/file/header_row.h"

#include "base/scan.h"
#include "import/header/column_header.h"

#include <string.h>

enum {
    ROWS_TO_CONFIRM = 3 /* under a good header, after which no better one is sought */
};

typedef struct {
    size_t filled;
    size_t values; /* numbers and prose, which are seldom headers */
} RowFill;

static bool is_value(const char *cell)
{
    int sign = 0;
    scan_sign(&cell, &sign);
    return is_digit(*cell) || strlen(cell) > HEADER_BYTES_MAX;
}

static RowFill fill_of(const FileRow *row)
{
    RowFill fill = {0};
    for (size_t i = 0; i < row->cells.count; i++) {
        fill.filled += *row->cells.items[i] != '\0';
        fill.values += is_value(row->cells.items[i]);
    }
    return fill;
}

/* A title fills far fewer cells than most rows under it do. */
static bool is_title(FileRows rows, size_t index)
{
    size_t filled = fill_of(&rows.items[index]).filled;
    size_t fuller = 0;
    for (size_t i = index + 1; i < rows.count; i++) {
        fuller += fill_of(&rows.items[i]).filled >= filled * 2;
    }
    return filled <= 2 && fuller * 2 > rows.count - index - 1;
}

static size_t first_table_row(FileRows rows)
{
    size_t index = 0;
    while (is_title(rows, index)) {
        index++;
    }
    return index;
}

static bool is_named(Arena *arena, TextList named, const char *cell)
{
    for (size_t i = 0; !is_value(cell) && i < named.count; i++) {
        if (header_equal(arena, named.items[i], cell)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    size_t count;
    bool has_leading_field; /* the name, for most kinds */
} Matches;

static Matches matches_in(Arena *arena, const KnownHeaders *known, const FileRow *row)
{
    FieldId leading = kinds[alias_table_kind(known->aliases)].fields[0];
    FileColumns seen = {0};
    Matches matches = {0};
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row->cells.items[i];
        AliasMatch match = alias_find(arena, known->aliases, cell);
        bool is_sure = match.aliases.count > 0 && match.likeness != LIKE_GUESSED;
        Meaning meaning = is_sure ? match.aliases.items[0].meaning : (Meaning){0};
        if (meaning_is_set(meaning) && columns_find(seen, meaning) < 0) {
            LIST_PUSH(arena, &seen, (FileColumn){.meaning = meaning});
            matches.count++;
            matches.has_leading_field |= meaning.field == leading;
        } else if (is_named(arena, known->named, cell)) {
            matches.count++;
        }
    }
    return matches;
}

/* A row of data can hold a word or two that are also headers, such as "melee" or "special". */
static bool could_be_header(const FileRow *row, Matches matches, bool starts_table)
{
    size_t values = fill_of(row).values;
    if (matches.count < 2) {
        return matches.count == 1 && starts_table && values == 0;
    }
    return matches.has_leading_field || matches.count > values * 2;
}

HeaderFind header_row_find(Arena *arena, const KnownHeaders *known, FileRows rows)
{
    size_t first = first_table_row(rows);
    HeaderFind best = {.index = first, .is_data = fill_of(&rows.items[first]).values > 0};
    size_t end = rows.count;
    for (size_t i = 0; i < rows.count && i < end; i++) {
        Matches matches = matches_in(arena, known, &rows.items[i]);
        if (matches.count <= best.matches ||
            !could_be_header(&rows.items[i], matches, i == first)) {
            continue;
        }
        best = (HeaderFind){.index = i, .matches = matches.count};
        if (matches.has_leading_field && matches.count > 1 && i >= first) {
            end = i + 1 + ROWS_TO_CONFIRM;
        }
    }
    return best;
}

/* Of each row that has more than a title. */
static FileRow first_cells(Arena *arena, FileRows rows)
{
    FileRow column = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *cell = rows.items[i].cells.items;
        if (fill_of(&rows.items[i]).filled > 1) {
            while (!**cell) {
                cell++;
            }
            LIST_PUSH(arena, &column.cells, *cell);
        }
    }
    return column;
}

bool header_row_is_sideways(Arena *arena, const KnownHeaders *known, FileRows rows,
                            HeaderFind header)
{
    FileRow column = first_cells(arena, rows);
    size_t matches = matches_in(arena, known, &column).count;
    if (matches < 3) {
        return matches == 2 && column.cells.count == 2 && header.matches < 2;
    }
    return matches >= header.matches * 3 && matches * 4 >= column.cells.count;
}

const FileRow *header_row_data_above(FileRows rows, size_t header)
{
    size_t width = fill_of(&rows.items[header]).filled;
    for (size_t i = 0; i < header; i++) {
        RowFill fill = fill_of(&rows.items[i]);
        if (fill.values > 0 && fill.filled > 1 && fill.filled * 2 > width) {
            return &rows.items[i];
        }
    }
    return NULL;
}
