/* Money, in whole copper, weight, in pounds, and distance, in feet. */
#pragma once

#include "base/text.h"

enum {
    COPPER_PER_GOLD = 100,
    USUAL_SPEED_FT = 30,
};

/* Takes "15 gp", "6,000 gp", "2 gp 5 sp" and "1.5"; a bare number is gold. */
bool money_parse(const char *text, int64_t *copper);

/* "1,250 gp", "7.50 gp", "5 sp" or "3 cp". */
const char *money_format(Arena *arena, int64_t copper);

/* Of two sums that are not negative; INT64_MAX if it is more than that. */
static inline int64_t money_add(int64_t a, int64_t b)
{
    return a > INT64_MAX - b ? INT64_MAX : a + b;
}

/* Takes "4", "0.5", "1/10 lb." and "5 lbs". */
bool weight_parse(const char *text, double *pounds);
const char *weight_format(Arena *arena, double pounds);

/* Takes "5", "2-1/2" and "10 ft.". */
bool feet_parse(const char *text, double *feet);

/* Whether all that is left is a word for feet. */
bool feet_unit_ends(const char *at);

/* To a ten-thousandth of a pound, so that 50 coins weigh exactly one. */
double weight_round(double pounds);
