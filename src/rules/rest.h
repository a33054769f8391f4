/* Natural healing. */
#pragma once

#include "rules/sheet.h"

typedef struct {
    int64_t seconds;
    bool is_tended; /* under long-term care */
} Rest;

/* The most hit points that the rest gives a creature that has `hp`. */
int rest_healing(const Sheet *sheet, const Creature *creature, int hp, Rest rest);
