/* Several numbers in one cell: "Str 15, Dex 12, Con -, ..." and "Fort +5, Ref +2, Will +1". */
#include "import/cell/readers.h"

#include <string.h>

typedef struct {
    FieldId first;
    FieldId last;
    const char *problem;
    const char *doubt_of_order;
    const char *doubt_of_gaps;
} Series;

static const Series scores = {F_STR, F_CHA, "is not ability scores such as Str 15, Dex 12, ...",
                              "has no labels; read as Str, Dex, Con, Int, Wis and Cha",
                              "does not give all six scores"};
static const Series saves = {F_FORT, F_WILL, "is not saves such as Fort +5, Ref +2, Will +1",
                             "has no labels; read as Fort, Ref and Will",
                             "does not give all three saves"};

static bool scan_member(CellReader *reader, const char **at, FieldId field)
{
    bool is_score = fields[field].type == TYPE_SCORE;
    const char *next = *at;
    int sign = 1;
    int number = 0;
    bool is_signed = scan_sign(&next, &sign);
    if (is_score && sign < 0 && !is_digit(*next)) {
        cell_give(reader, field, "");
        *at = next + strspn(next, "-");
        return true;
    }
    if (!scan_count(&next, &number) || is_letter(*next) || (is_score && is_signed && sign > 0)) {
        return false;
    }
    if (is_score && sign * number == -1) {
        cell_give(reader, field, "");
    } else {
        cell_give_number(reader, field, (int64_t)sign * number);
    }
    *at = next;
    return true;
}

static const char *next_member(const char *at)
{
    int depth = 0;
    while (*at && (depth > 0 || strchr(" ,;/|*\n\t([", *at))) {
        depth = bracket_depth(depth, *at++);
    }
    return at;
}

static bool scan_labelled(CellReader *reader, const Series *series, const char **at)
{
    for (FieldId field = series->first; field <= series->last; field++) {
        const char *next = *at;
        if (cell_scan_label(reader, &next, field) && scan_member(reader, &next, field)) {
            *at = next;
            return true;
        }
    }
    return false;
}

static bool read_in_order(CellReader *reader, const Series *series, const char *at)
{
    for (FieldId field = series->first; field <= series->last; field++) {
        if (!scan_member(reader, &at, field)) {
            return false;
        }
        at = next_member(at);
    }
    return !*at;
}

static void read_series(CellReader *reader, const Series *series, const char *text)
{
    const char *at = text;
    while (scan_labelled(reader, series, &at)) {
        at = next_member(at);
    }
    size_t count = reader->reading->count;
    if (count == 0 && read_in_order(reader, series, text)) {
        cell_doubt(reader, series->doubt_of_order);
    } else if (count == 0) {
        cell_refuse(reader, series->problem);
    } else if (count <= (size_t)(series->last - series->first)) {
        cell_doubt(reader, series->doubt_of_gaps);
    }
}

void cell_read_scores(CellReader *reader, const char *text)
{
    read_series(reader, &scores, text);
}

void cell_read_saves(CellReader *reader, const char *text)
{
    read_series(reader, &saves, text);
}
