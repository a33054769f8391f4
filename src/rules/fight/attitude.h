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

/* How far something moves the healthy up, and the hurt down. */
typedef struct {
    int anger;
    int fear;
} Provocation;

/* Where a taunt, a wound or a friend's fall leaves the attitude of one who has lost so many hit
 * points. */
int attitude_provoked(int attitude, Provocation provocation, int lost, int max_hp);

Provocation wound_provocation(int lost_before, int lost, int max_hp);
