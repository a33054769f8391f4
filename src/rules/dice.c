#include "rules/dice.h"

#include "base/scan.h"
#include "rules/rulebook.h"

#include <limits.h>
#include <stdlib.h>

/* German dice are 2W6. */
static bool at_die(const char *at)
{
    return (to_lower(at[0]) == 'd' || to_lower(at[0]) == 'w') && is_digit(at[1]);
}

bool dice_scan(const char **at, Dice *dice)
{
    const char *next = *at;
    Dice read = {.count = 1};
    skip_spaces(&next);
    if (!at_die(next) && !scan_count(&next, &read.count)) {
        return false;
    }
    if (!at_die(next)) {
        *dice = (Dice){.modifier = read.count};
        *at = next;
        return true;
    }
    next++;
    if (!scan_count(&next, &read.sides) || read.count < 1 || read.count > DICE_COUNT_MAX ||
        read.sides < 1 || read.sides > DICE_SIDES_MAX) {
        return false;
    }
    /* In "2d6+1d4" the 1 is no modifier: it counts further dice. */
    const char *after_modifier = next;
    int modifier = 0;
    if (scan_signed(&after_modifier, &modifier) && !at_die(after_modifier)) {
        read.modifier = modifier;
        next = after_modifier;
    }
    *dice = read;
    *at = next;
    return true;
}

bool dice_parse(const char *text, Dice *dice)
{
    return text && dice_scan(&text, dice) && scan_end(&text);
}

const char *dice_format(Arena *arena, Dice dice)
{
    if (dice.count == 0) {
        return text_format(arena, "%d", max_int(0, dice.modifier));
    }
    if (dice.modifier == 0) {
        return text_format(arena, "%dd%d", dice.count, dice.sides);
    }
    return text_format(arena, "%dd%d%+d", dice.count, dice.sides, dice.modifier);
}

Dice dice_add_damage(Dice dice, int amount)
{
    int least = dice.count == 0 ? min_int(1, dice.modifier) : INT_MIN;
    dice.modifier = max_int(least, dice.modifier + amount);
    return dice;
}

/* The ladder that damage climbs with size. Its lowest rung is a flat 1. */
static const struct {
    int count;
    int sides;
} ladder[] = {{1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 6}, {1, 8}, {1, 10}, {2, 6},  {2, 8},  {3, 6},
              {3, 8}, {4, 6}, {4, 8}, {6, 6}, {6, 8}, {8, 6}, {8, 8},  {12, 6}, {12, 8}, {16, 6}};

enum {
    RUNG_1D6 = 4,
    RUNG_1D8 = 5,
    RUNG_4D8 = 12,
    TOP_RUNG = COUNT_OF(ladder) - 1,
};

/* Dice that are not on the ladder stand on the rung nearest their average. A tie goes down, so that
 * 2d4 counts as 1d8. */
static int nearest_rung(Dice dice)
{
    int twice_average = dice.count * (dice.sides + 1);
    int nearest = 0;
    int nearest_gap = INT32_MAX;
    for (int rung = 0; rung <= TOP_RUNG; rung++) {
        int gap = abs(ladder[rung].count * (ladder[rung].sides + 1) - twice_average);
        if (gap < nearest_gap) {
            nearest = rung;
            nearest_gap = gap;
        }
    }
    return nearest;
}

Dice dice_resize(Dice dice, int from_size, int to_size)
{
    if (from_size == to_size || dice.count == 0) {
        return dice;
    }
    int rung = nearest_rung(dice);
    int size = from_size;
    if (dice.count == 2 && dice.sides == 10 && to_size > size) {
        rung = RUNG_4D8; /* the one step that the rules give apart from the ladder */
        size++;
    }
    for (; size < to_size; size++) {
        rung += size <= SIZE_SMALL || rung <= RUNG_1D6 ? 1 : 2;
    }
    for (; size > to_size; size--) {
        rung -= size <= SIZE_MEDIUM || rung <= RUNG_1D8 ? 1 : 2;
    }
    if (rung <= 0) {
        return (Dice){.modifier = 1 + dice.modifier};
    }
    if (rung > TOP_RUNG && nearest_rung(dice) == TOP_RUNG) {
        return dice; /* it may be past the ladder's end, and growing must not lower it */
    }
    rung = min_int(rung, TOP_RUNG);
    return (Dice){ladder[rung].count, ladder[rung].sides, dice.modifier};
}
