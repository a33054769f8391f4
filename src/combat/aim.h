/* Rows, distance, and choosing whom to strike. */
#pragma once

#include "combat/fight.h"

#include <stdlib.h>

static inline Aim aim_at(Fighter *target)
{
    return (Aim){target, target->life};
}

/* NULL once the target has died or been revived. */
static inline Fighter *aim_target(Aim aim)
{
    return aim.target && aim.target->life == aim.life ? aim.target : NULL;
}

static inline int distance_between(const Fighter *one, const Fighter *other)
{
    return abs(one->position - other->position);
}

static inline bool is_in_reach(const Fighter *reaching, const Fighter *other)
{
    return distance_between(reaching, other) <= reaching->profile->reach_ft;
}

/* Behind a front row that still holds, it neither strikes nor is struck in melee. */
static inline bool is_screened(const Fight *fight, const Fighter *fighter)
{
    return fighter->in_back_row && fight->front[fighter->side] > 0;
}

/* By the fight's targeting, among the foes that are the best to go for: those who can fight back,
 * then for melee those of the front row, and then those in reach. NULL if none stands. */
Fighter *choose_target(Fight *fight, Fighter *attacker, Line line);

/* Whether an ally in melee with the target has its aim on it too. */
bool is_flanked(const Fight *fight, const Fighter *attacker, const Fighter *target);

/* Toward the foe's end of the line, or with a negative number away from it. */
void fighter_move(Fight *fight, Fighter *fighter, int feet);

/* By at most `feet`, and no nearer than `gap`. */
void fighter_approach(Fight *fight, Fighter *fighter, const Fighter *target, int feet, int gap);
