/* How ready a creature is to press a fight, in the cinematic style. */
#pragma once

#include "base/common.h"

enum {
    ATTITUDE_MAX = 10 /* and as far below 0 */
};

typedef enum {
    MOOD_BROKEN,
    MOOD_DEFENSIVE,
    MOOD_WARY,
    MOOD_STEADY,
    MOOD_AGGRESSIVE,
    MOOD_FURIOUS,
    MOOD_COUNT,
} Mood;

extern const char *const mood_names[MOOD_COUNT + 1];

Mood mood_of(int attitude);

/* What it adds to attacks, and takes from AC. */
int mood_daring(Mood mood);

/* Where a taunt, a wound or a friend's fall leaves an attitude. */
int attitude_provoked(int attitude, int strength, bool is_healthy);

/* How strongly a wound provokes. */
int wound_provocation(int amount, int max_hp);
