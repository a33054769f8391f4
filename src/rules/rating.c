#include "rules/rating.h"

#include "base/scan.h"
#include "rules/measure.h"

#include <math.h>

/* From CR_EIGHTH up to CR 1/2. */
static const int denominators[] = {8, 6, 4, 3, 2};

/* Above that of any encounter, but not of a party whose level is in the hundreds. */
static const int64_t doubled_xp_max = INT64_C(1000000000000000);

bool rating_parse(const char *text, int *cr)
{
    double amount = 0;
    scan_word(&text, "cr");
    if (!scan_amount(&text, &amount) || !scan_end(&text) || amount > CR_MAX) {
        return false;
    }
    /* Sheets round or cut a fraction to two places: 1/6 is 0.17 or 0.16. */
    const double slack = 0.01;
    for (size_t i = 0; i < COUNT_OF(denominators); i++) {
        if (fabs(amount - 1.0 / denominators[i]) < slack) {
            *cr = CR_EIGHTH + (int)i;
            return true;
        }
    }
    if (amount > floor(amount)) {
        return false;
    }
    *cr = amount < 1 ? CR_NONE : (int)amount;
    return true;
}

const char *rating_format(Arena *arena, int cr)
{
    if (cr <= CR_NONE) {
        return "0";
    }
    if (cr <= 0) {
        return text_format(arena, "1/%d", denominators[cr - CR_EIGHTH]);
    }
    return text_format(arena, "%d", cr);
}

int64_t rating_xp(const Rulebook *rules, int cr)
{
    /* Past the table's end, XP goes on doubling every two steps. */
    int row = max_int(0, cr - CR_NONE);
    int doublings = 0;
    for (; row >= (int)rules->ratings.count; row -= 2) {
        doublings++;
    }
    int64_t xp = row < 0 ? 0 : rules->ratings.items[row].xp;
    for (; doublings > 0 && xp < doubled_xp_max; doublings--) {
        xp *= 2;
    }
    return xp;
}

int64_t rating_treasure_cp(const Rulebook *rules, int cr)
{
    int row = min_int(cr - CR_NONE, (int)rules->ratings.count - 1);
    return row < 0 ? 0 : rules->ratings.items[row].treasure_cp;
}

int rating_of_xp(const Rulebook *rules, int64_t xp)
{
    if (xp <= 0) {
        return CR_NONE;
    }
    int cr = CR_EIGHTH;
    while (cr < CR_ENCOUNTER_MAX && rating_xp(rules, cr + 1) - xp <= xp - rating_xp(rules, cr)) {
        cr++;
    }
    return cr;
}

int rating_level_of_xp(const Rulebook *rules, int64_t xp)
{
    int level = 1;
    while (level < LEVEL_MAX && xp >= rules->levels[level + 1].xp) {
        level++;
    }
    return level;
}

int rating_with_levels(int base_cr, int key_levels, int other_levels)
{
    int at_half_rate = min_int(other_levels, max_int(0, base_cr));
    return base_cr + key_levels + at_half_rate / 2 + other_levels - at_half_rate;
}

static int size_adjustment(int size)
{
    if (size >= 6) {
        return 1;
    }
    return size <= 3 ? -1 : 0;
}

static int rounded_mean(int size, int total_levels)
{
    return (2 * total_levels + size) / (2 * size);
}

int party_level(int size, int total_levels)
{
    return rounded_mean(size, total_levels) + size_adjustment(size);
}

const char *party_level_explained(Arena *arena, int size, int total_levels)
{
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s / %s = %.3g", text_counted(arena, total_levels, "level"),
                  text_counted(arena, size, "PC"), (double)total_levels / size);
    if (total_levels % size != 0) {
        buffer_format(&text, ", rounded to %d", rounded_mean(size, total_levels));
    }
    if (size_adjustment(size) != 0) {
        buffer_add(&text, size >= 6 ? ", +1 for six or more" : ", -1 for three or fewer");
    }
    return buffer_text(&text);
}

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {
    "trivial", "easy", "average", "challenging", "hard", "epic", "overwhelming", NULL};

int difficulty_cr(int difficulty, int apl)
{
    return apl + difficulty - DIFFICULTY_AVERAGE;
}

const char *encounter_difficulty(int cr, int apl)
{
    return difficulty_names[clamp_int(cr - apl + DIFFICULTY_AVERAGE, 0, DIFFICULTY_COUNT - 1)];
}

const char *treasure_verdict(int64_t total_cp, int64_t expected_cp)
{
    expected_cp = max_int64(0, expected_cp);
    int64_t margin = expected_cp / 5;
    if (total_cp < expected_cp - margin) {
        return "low";
    }
    return total_cp > money_add(expected_cp, margin) ? "high" : "fair";
}
