#include "import/cell.h"

#include "base/scan.h"

#include <string.h>

bool cell_is_blank(const char *cell)
{
    static const char *const blanks[] = {"", "null", "n/a", "#n/a", "nan", NULL};
    return text_index(blanks, cell) >= 0;
}

static bool is_dash(const char *cell)
{
    int sign = 0;
    while (scan_sign(&cell, &sign) && sign < 0) {
        if (scan_end(&cell)) {
            return true;
        }
    }
    return false;
}

static int scan_month(const char **at)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    for (size_t i = 0; i < COUNT_OF(months); i++) {
        if (scan_word(at, months[i])) {
            return (int)i + 1;
        }
    }
    return 0;
}

/* Spreadsheets take 1/2 for the 2nd of January, and 2-1/2 for 2/1/2002. */
static const char *undo_date(Arena *arena, const char *cell)
{
    const char *at = cell;
    int first = 0;
    int second = 0;
    int year = 0;
    if (!scan_count(&at, &first)) {
        return cell;
    }
    if (scan_text(&at, "-")) {
        int month = scan_month(&at);
        bool is_date = month > 0 && scan_end(&at);
        return is_date ? text_format(arena, "%d/%d", min_int(month, first), max_int(month, first))
                       : cell;
    }
    bool is_date = scan_text(&at, "/") && scan_count(&at, &second) && scan_text(&at, "/") &&
                   scan_count(&at, &year) && scan_end(&at) && year > 2000 && year < 2010;
    return is_date ? text_format(arena, "%d %d/%d", first, second, year - 2000) : cell;
}

/* "10 (15 with bite)" and "20 ft., fly 50 ft." are a distance and then more. */
static const char *take_distance(Arena *arena, const char **at)
{
    const char *start = *at;
    double feet = 0;
    if (!scan_amount(at, &feet)) {
        return NULL;
    }
    const char *number = text_slice(arena, start, *at);
    const char *unit = *at;
    if (scan_word(&unit, "m")) {
        return start; /* metres: left whole, to be refused */
    }
    if (scan_word(at, "ft") || scan_word(at, "feet") || scan_text(at, "'")) {
        scan_text(at, ".");
    }
    *at += strspn(*at, " ,;");
    return number;
}

static bool starts_with_other_speed(const char *cell)
{
    return strpbrk(cell, "0123456789") && (scan_word(&cell, "fly") || scan_word(&cell, "swim") ||
                                           scan_word(&cell, "burrow") || scan_word(&cell, "climb"));
}

static void read_distance(Arena *arena, FieldId field, const char *cell, Assignments *assignments)
{
    const char *rest = field == F_SPEED ? cell : undo_date(arena, cell);
    const char *feet = take_distance(arena, &rest);
    if (!feet && field == F_SPEED && starts_with_other_speed(cell)) {
        feet = "0";
    }
    assignments_set(arena, assignments, field, text_or(feet, cell));
    if (feet && *rest && field != F_SPACE) {
        assignments_set(arena, assignments, field == F_SPEED ? F_MOVEMENT : F_REACH_NOTE, rest);
    }
}

/* A remark, as in "+5 (+7 vs. traps)", stays in the original row. So does a needless ".0". */
static const char *read_number(Arena *arena, FieldId field, const char *cell)
{
    const char *number = text_or(text_without_brackets(arena, cell), cell);
    const char *point = strchr(number, '.');
    if (field == F_CR) {
        return undo_date(arena, number);
    }
    if (point && strlen(point) <= 3 && !point[1 + strspn(point + 1, "0")]) {
        number = text_slice(arena, number, point);
    }
    return fields[field].type == TYPE_SCORE && text_equal(number, "-1") ? "-" : number;
}

static const char *read_feats(Arena *arena, const char *cell)
{
    TextList feats = text_split(arena, cell, ";,");
    for (size_t i = 0; i < feats.count; i++) {
        feats.items[i] = feat_without_superscript(arena, feats.items[i]);
    }
    return text_join(arena, feats, "; ");
}

Assignments cell_read(Arena *arena, FieldId field, const char *cell)
{
    Assignments assignments = {0};
    FieldType type = fields[field].type;
    bool is_line = field == F_MELEE || field == F_RANGED;
    if (cell[0] == '\'' && cell[1] && strchr("=+-@", cell[1])) {
        cell++; /* the guard against formulas */
    }
    if (cell_is_blank(cell) || (type != TYPE_SCORE && is_dash(cell)) ||
        (is_line && text_equal_nocase(cell, "none"))) {
        if (field_is(field, FIELD_MAY_LACK) && type != TYPE_SCORE) {
            assignments_set(arena, &assignments, field, "");
        }
    } else if (field == F_SPEED || type == TYPE_FEET) {
        read_distance(arena, field, cell, &assignments);
    } else if (type == TYPE_NUMBER || type == TYPE_SCORE || type == TYPE_RATING) {
        assignments_set(arena, &assignments, field, read_number(arena, field, cell));
    } else {
        assignments_set(arena, &assignments, field,
                        field == F_FEATS ? read_feats(arena, cell) : cell);
    }
    return assignments;
}
