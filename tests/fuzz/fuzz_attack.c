/* Each line is read as an attack line, and as a critical. */
#include "harness.h"

#include "base/scan.h"
#include "rules/rulebook.h"
#include "rules/sheet/line_shift.h"

#include <string.h>

static void check_critical_range(Critical critical)
{
    REQUIRE_WITHIN(critical.threat, 2, 20);
    REQUIRE_WITHIN(critical.multiplier, 2, 9);
}

/* Spans lie in the line, in order, and do not overlap. */
static void check_span(Span span, const char **last_end, const char *line)
{
    REQUIRE(*last_end <= span.start && span.start < span.end);
    REQUIRE(span.end <= line + strlen(line));
    *last_end = span.end;
}

static void check_attack(const Attack *attack, const char **last_end, const char *line)
{
    REQUIRE_WITHIN(attack->count, 1, SCAN_COUNT_MAX);
    REQUIRE_WITHIN(attack->bonus_count, 0, ATTACK_BONUSES_MAX);
    REQUIRE_WITHIN(attack->damage.count, 0, DICE_COUNT_MAX);
    check_critical_range(attack->critical);
    if (attack->bonus_count > 0) {
        check_span(attack->bonuses_span, last_end, line);
    }
    if (attack->deals_damage) {
        check_span(attack->damage_span, last_end, line);
    }
}

static void check_routines(const char *line)
{
    RoutineList routines = routines_parse(arena, line);
    const char *last_end = line;
    for (size_t i = 0; i < routines.count; i++) {
        REQUIRE(routines.items[i].count > 0);
        for (size_t j = 0; j < routines.items[i].count; j++) {
            check_attack(&routines.items[i].items[j], &last_end, line);
        }
    }
    const char *printed = routines_format(arena, routines);
    REQUIRE(!printed == (routines.count == 0));
    REQUIRE(!printed || !is_utf8(line) || is_utf8(printed));
}

/* Without the letters of dice. */
static const char *words_of(const char *text)
{
    Buffer letters = {.arena = arena};
    for (; *text; text++) {
        buffer_add_bytes(&letters, text, strchr("abcefghijklmnopqrstuvxyz()", *text) ? 1 : 0);
    }
    return buffer_text(&letters);
}

static void check_shift(const char *line)
{
    LineBasis then = {.attack = 5, .strength = 3, .size = SIZE_MEDIUM};
    for (int size = 0; size < SIZE_COUNT; size += SIZE_COUNT - 1) {
        LineBasis now = {.attack = size, .damage = 1, .strength = size - 4, .size = size};
        const char *shifted = line_shift(arena, line, size == 0, then, now);
        REQUIRE_SAME(words_of(shifted), words_of(line));
        REQUIRE(!is_utf8(line) || is_utf8(shifted));
    }
    REQUIRE_SAME(line_shift(arena, line, false, then, then), line);
}

static void check_critical(const char *text)
{
    Critical first;
    Critical second;
    if (critical_parse(text, &first)) {
        check_critical_range(first);
        REQUIRE(critical_parse(critical_format(arena, first), &second));
        REQUIRE(first.threat == second.threat && first.multiplier == second.multiplier);
    }
}

void fuzz(Input input)
{
    for_each_line(input.bytes, check_routines);
    for_each_line(input.bytes, check_shift);
    for_each_line(input.bytes, check_critical);
}
