/* Speeds, space, reach and range, in feet, metres or squares. */
#include "import/cell/date.h"
#include "import/cell/english.h"
#include "import/cell/numeral.h"
#include "import/cell/readers.h"
#include "import/cell/speed_order.h"

#include <math.h>
#include <string.h>

/* In "10/5" the slash parts two distances; only a half is a fraction. */
static bool scan_distance(CellReader *reader, const char **at, double *feet)
{
    bool metric = text_equal(reader->column->unit, "m");
    const char *bare_unit = metric ? "m" : "ft";
    skip_spaces(at);
    const char *slash = *at + strspn(*at, "0123456789");
    if (*slash != '/' || text_starts_with(*at, "1/2")) {
        return numeral_scan_feet(reader, at, bare_unit, feet);
    }
    const char *first = text_slice(reader->arena, *at, slash);
    *at = slash;
    return numeral_scan_feet(reader, &first, bare_unit, feet);
}

static void give_movement(CellReader *reader, const char *text)
{
    text = cell_in_english(reader, WORDS_MOVEMENT, text);
    cell_give(reader, F_MOVEMENT,
              strchr(text, '\n') ? text_replace(reader->arena, text, "\n", " ") : text);
}

static bool at_other_movement(CellReader *reader, const char *at)
{
    const char *way = cell_scan_word(reader, WORDS_MOVEMENT, &at);
    return way && !text_equal(way, "land");
}

static bool may_follow_speed(CellReader *reader, const char *rest)
{
    return *rest == '/' || at_other_movement(reader, rest) || cell_rest_is_remark(reader, rest);
}

/* Speeds in feet go by fives, so a bare 6 or 9 is more likely squares or metres. */
static void give_speed(CellReader *reader, double feet, bool has_unit)
{
    if (has_unit || reader->column->unit || reader->context->style.literal ||
        !(fmod(feet, 5) > 0)) {
        cell_give_number(reader, F_SPEED, llround(feet));
    } else {
        cell_doubt(reader, "has no unit, and could be metres or squares; left unknown");
    }
}

void cell_read_speed(CellReader *reader, const char *text)
{
    text = speeds_in_order(reader, text);
    if (at_other_movement(reader, text)) {
        /* "fly 60 ft." does not walk, but a bare "fly" says nothing about that. */
        if (strpbrk(text, "0123456789")) {
            cell_give(reader, F_SPEED, "0");
        }
        give_movement(reader, text);
        return;
    }
    const char *rest = text;
    double feet = 0;
    if (cell_scan_word(reader, WORDS_MOVEMENT, &rest)) {
        scan_text(&rest, ":");
    }
    bool measured = scan_distance(reader, &rest, &feet);
    bool has_unit = measured && !is_digit(rest[-1]);
    if (!measured || !(has_unit || may_follow_speed(reader, rest))) {
        cell_refuse(reader, "is not a speed such as 30 ft. or 9 m");
        return;
    }
    give_speed(reader, feet, has_unit);
    rest = cell_skip_punctuation(rest + strspn(rest, " /"));
    if (*rest) {
        give_movement(reader, rest);
    }
}

/* The way of moving that a header such as "Fly speed" or "SwimSpeed" names, or NULL. */
static const char *way_in_header(CellReader *reader)
{
    const char *header = reader->column->header;
    for (const char *start = header; *start;) {
        const char *end = start + 1;
        while (is_letter(*end) && (*end == to_lower(*end) || end[-1] != to_lower(end[-1]))) {
            end++;
        }
        const char *way =
            words_find(reader->dictionary, WORDS_MOVEMENT, text_slice(reader->arena, start, end));
        if (way && !text_equal(way, "land")) {
            return way;
        }
        start = end + strspn(end, " _-(");
    }
    return NULL;
}

void cell_read_movement(CellReader *reader, const char *text)
{
    const char *rest = text;
    double feet = 0;
    const char *way = scan_distance(reader, &rest, &feet) ? way_in_header(reader) : NULL;
    if (!way) {
        give_movement(reader, text);
    } else if (feet > 1) { /* 0 and 1 are no and yes */
        give_movement(reader, text_format(reader->arena, "%s %.15g ft.%s", way, feet, rest));
    }
}

/* The only fraction in a distance is a half, which a spreadsheet takes for 1/2 or N/1/2002. */
static void read_date(CellReader *reader, SheetDate date)
{
    if (date.lesser == 1 && date.year == 2) {
        cell_give_real(reader, reader->field, date.greater + 0.5);
    } else if (date.lesser == 1 && date.greater == 2) {
        cell_give(reader, reader->field, "0.5");
        cell_doubt(reader, "is a date; read as 1/2 ft., though it may have been 2-1/2");
    } else {
        cell_refuse(reader, "is a date, and not one that a spreadsheet makes of a distance");
    }
}

/* "10 ft./5 ft. (10 ft. with bite)" */
static bool read_reach_after_space(CellReader *reader, const char *at)
{
    if (reader->field != F_SPACE || !scan_text(&at, "/")) {
        return false;
    }
    CellReader of_reach = *reader;
    of_reach.field = F_REACH;
    skip_spaces(&at);
    cell_read_distance(&of_reach, at);
    return true;
}

/* "(10 with bite)", "; 10 with bite" or "with its tail", but not "miles". */
static bool is_reach_note(CellReader *reader, const char *rest)
{
    bool is_phrase = *rest == ' ' && is_letter(rest[1]) && strchr(rest + 1, ' ');
    return *cell_skip_punctuation(rest) && (is_phrase || cell_rest_is_remark(reader, rest));
}

void cell_read_distance(CellReader *reader, const char *text)
{
    bool is_range = reader->field == F_RANGE;
    SheetDate date;
    if (!is_range && sheet_date_parse(reader, text, &date)) {
        read_date(reader, date);
        return;
    }
    const char *rest = text;
    double feet = 0;
    if (!scan_distance(reader, &rest, &feet)) {
        cell_refuse(reader, "is not a distance such as 5 ft. or 1.5 m");
        return;
    }
    cell_give_real(reader, reader->field, is_range ? round(feet) : feet);
    if (reader->field == F_REACH && is_reach_note(reader, rest)) {
        const char *note = cell_skip_punctuation(rest);
        cell_give(reader, F_REACH_NOTE, cell_in_english(reader, WORDS_TERM, note));
    } else if (!read_reach_after_space(reader, rest) && !cell_rest_is_remark(reader, rest)) {
        cell_refuse(reader, "is not a distance such as 5 ft. or 1.5 m");
    }
}
