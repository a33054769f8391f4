#include "import/header/column_sample.h"

#include "base/scan.h"
#include "import/header/column_header.h"

#include <string.h>

static void count_cell(ColumnSample *sample, const char *cell)
{
    static const char *const flags[] = {"0", "1",    "yes",   "no", "y",
                                        "n", "true", "false", "x",  NULL};
    int sign = 0;
    const char *unsigned_part = cell;
    scan_sign(&unsigned_part, &sign);
    if (!*unsigned_part || text_equal_nocase(cell, "null")) {
        return;
    }
    const char *after_count = cell;
    int count = 0;
    sample->filled++;
    sample->flags += text_index(flags, cell) >= 0;
    sample->bare_numbers += !unsigned_part[strspn(unsigned_part, "0123456789.,")];
    sample->numbers += is_digit(*unsigned_part);
    sample->with_digits += strpbrk(cell, "0123456789") != NULL;
    sample->speeds += scan_count(&after_count, &count) && count % 5 == 0;
    sample->series += is_letter(*cell) || strpbrk(cell, ",;");
    sample->initials += is_letter(cell[0]) && !is_letter(cell[1]);
    sample->objects += *cell == '{';
}

ColumnSample column_sample(FileRows rows, size_t column)
{
    ColumnSample sample = {0};
    for (size_t i = 0; i < rows.count; i++) {
        if (column < rows.items[i].cells.count) {
            count_cell(&sample, rows.items[i].cells.items[column]);
        }
    }
    return sample;
}

/* Going by most of the cells, since a few may be damaged or shifted. */
bool column_sample_meets(const ColumnSample *sample, AliasNeed need)
{
    size_t filled = sample->filled;
    switch (need) {
    case NEEDS_WORDS:
        return sample->bare_numbers * 2 <= filled;
    case NEEDS_NUMBERS:
        return sample->numbers * 2 >= filled;
    case NEEDS_NO_FLAGS:
        return sample->flags * 5 <= filled * 4;
    case NEEDS_SPEEDS:
        return sample->flags < filled && sample->speeds * 10 >= filled * 9;
    case NEEDS_INITIALS:
        return sample->initials * 2 > filled;
    case NEEDS_JSON:
        return sample->objects * 2 >= filled;
    default:
        return true;
    }
}

bool column_holds_names(Arena *arena, FileRows rows, size_t column)
{
    TextList names = {0};
    for (size_t i = 0; i < rows.count; i++) {
        TextList cells = rows.items[i].cells;
        const char *cell = column < cells.count ? cells.items[column] : "";
        if (is_letter(*cell) && strlen(cell) <= HEADER_BYTES_MAX && !text_list_has(names, cell)) {
            LIST_PUSH(arena, &names, cell);
        }
    }
    return names.count * 4 > rows.count * 3;
}
