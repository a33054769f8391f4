#include "import/cell/speed_order.h"

#include "import/cell/numeral.h"

#include <string.h>

static bool scan_speed(CellReader *reader, const char **at)
{
    double feet = 0;
    return numeral_scan_feet(reader, at, "ft", &feet);
}

static bool at_named_land_speed(CellReader *reader, const char *at)
{
    if (!cell_scan_meaning(reader, WORDS_MOVEMENT, &at, "land")) {
        return false;
    }
    scan_text(&at, ":");
    return scan_speed(reader, &at);
}

/* A comma between digits is a decimal one. */
static const char *speed_end(CellReader *reader, const char *start)
{
    const char *at = start;
    bool has_number = false;
    for (int depth = 0; *at; depth = bracket_depth(depth, *at++)) {
        bool in_number = has_number && is_digit(at[-1]) && is_digit(at[1]);
        bool is_gap = has_number && (*at == ' ' || *at == '/');
        if (depth == 0 && (*at == ';' || *at == '\n' || (*at == ',' && !in_number) ||
                           (is_gap && at_named_land_speed(reader, at + 1)))) {
            break;
        }
        has_number |= is_digit(*at);
    }
    return at;
}

/* "40 ft. fly" and "40 ft. (fly, good)", but not "30 ft. fly 60 ft.", which is two speeds. */
static const char *with_way_first(CellReader *reader, const char *speed)
{
    Arena *arena = reader->arena;
    const char *at = speed;
    if (!scan_speed(reader, &at)) {
        return speed;
    }
    int length = (int)(at - speed);
    bool is_bracketed = scan_text(&at, "(");
    const char *way = cell_scan_word(reader, WORDS_MOVEMENT, &at);
    if (!way || strpbrk(text_without_brackets(arena, at), "0123456789")) {
        return speed;
    }
    scan_word(&at, "speed");
    if (is_bracketed && !scan_text(&at, ")")) {
        at = text_format(arena, " (%s", cell_skip_punctuation(at));
    }
    return text_format(arena, "%s %.*s%s", way, length, speed, at);
}

static bool is_land_speed(CellReader *reader, const char *speed)
{
    return at_named_land_speed(reader, speed) || (scan_speed(reader, &speed) && scan_end(&speed));
}

const char *speeds_in_order(CellReader *reader, const char *text)
{
    Arena *arena = reader->arena;
    const char *land = NULL;
    Buffer others = {.arena = arena};
    bool is_changed = false;
    for (const char *at = text; *at;) {
        const char *end = speed_end(reader, at);
        const char *written = text_slice(arena, at, end);
        const char *speed = with_way_first(reader, written);
        is_changed |= speed != written;
        if (!land && ((at == text && is_digit(*speed)) || is_land_speed(reader, speed))) {
            land = speed;
            is_changed |= at > text;
        } else {
            buffer_separate(&others, ", ");
            buffer_add(&others, speed);
        }
        at = cell_skip_punctuation(end + (*end == '/'));
    }
    if (!is_changed) {
        return text;
    }
    return land ? text_format(arena, "%s, %s", land, buffer_text(&others)) : buffer_text(&others);
}
