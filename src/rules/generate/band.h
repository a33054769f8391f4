/* Making up a group of monsters that is worth a given amount of XP. */
#pragma once

#include "base/random.h"
#include "rules/generate/kinship.h"
#include "rules/rulebook.h"

enum {
    BAND_KINDS_MAX = 8,
    BAND_SIZE_MAX = 30,
};

typedef struct {
    const Candidate *monster;
    int count;
} BandMember;

/* The strongest come first. */
typedef struct {
    BandMember members[BAND_KINDS_MAX];
    int kinds;
} Band;

/* What an encounter may be worth: enough to rate as its CR, and no more than that CR's XP. */
typedef struct {
    int64_t least;
    int64_t most;
} Budget;

Budget budget_of_cr(const Rulebook *rules, int cr);

int64_t band_xp(const Band *band);
int band_size(const Band *band);

/* Joins those of its kind, if there are any. False if the band has no room for another kind. */
bool band_add(Band *band, const Candidate *monster, int count);
void band_remove(Band *band, int place);

/* "a lone creature", "a pack", "a leader and followers" or "a mixed band". */
const char *band_shape(const Band *band);

typedef struct {
    Arena *arena;
    Candidates pool;
    Budget budget;
    Random *random;
} Muster;

/* Each of these prefers what makes sense together, and is false only if nothing in the pool meets
 * the budget. `pinned` may be NULL, and need not be in the pool. */
bool band_compose(Muster *muster, const Candidate *pinned, Band *band);

/* Adds other kinds of monster to those that the band has. */
bool band_complete(Muster *muster, Band *band);
