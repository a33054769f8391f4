/* Natural healing. */
#pragma once

#include "rules/sheet/sheet.h"

typedef struct {
    int64_t seconds;
    bool is_tended; /* under long-term care */
} Rest;

/* The most that a rest gives back. */
typedef struct {
    int hp;
    int nonlethal;
    int scores; /* points of each */
    int hours;
    bool has_slept; /* which ends fatigue, and restores the day's uses */
} Recovery;

Recovery rest_recovery(const Sheet *sheet, const Creature *creature, Rest rest);
