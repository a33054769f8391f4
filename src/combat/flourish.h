/* How one blow is struck, where that is more than the book says. All zeroes is the book's way. */
#pragma once

#include "rules/fight/stance.h"

typedef enum {
    MANNER_PLAIN,
    MANNER_PUMMEL, /* at one whom a friend holds */
    MANNER_HURL,
    MANNER_SHOT,
    MANNER_FINISHING, /* at the helpless */
    MANNER_TURNED,    /* by a counter, on the attacker or its friend */
} Manner;

typedef struct {
    Manner manner;
    const Move *move;      /* of a combo; or NULL */
    int blow;              /* its place in the combo, from 0 */
    const ShapePart *part; /* that lands; or NULL */
    int guard;             /* what the target's stance and attitude add to its AC */
    int worn_down;         /* the damage reduction that the combo has already paid */
} Flourish;
