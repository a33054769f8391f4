/* Who fights whom, for the tracker and the simulator alike. */
#pragma once

#include "combat/fight.h"
#include "db/db.h"
#include "model/world/encounter.h"

enum {
    DISTANCE_MAX_FT = 10000
};

typedef struct {
    int64_t group;   /* or NO_GROUP */
    ValueList foes;  /* besides the group */
    ValueList party; /* if empty, the whole party and its allies */
    int distance_ft; /* 0 is in reach */
    bool has_surprise;
    Side surprised;
} Lineup;

static inline int lineup_distance(const Lineup *lineup)
{
    return max_int(SQUARE_FT, lineup->distance_ft);
}

static inline Side lineup_surprised(const Lineup *lineup)
{
    return lineup->has_surprise ? lineup->surprised : SIDE_COUNT;
}

/* Each of these gives references, and leaves out the dead. */
bool lineup_party(Work *work, const Lineup *lineup, ValueList *party);
bool lineup_foes(Work *work, const Lineup *lineup, ValueList *foes);

/* Refuses a lineup that has no foes, saying which groups there are. Always false. */
bool lineup_refuse_empty(Work *work, const Lineup *lineup);

/* A lineup that names no foes gets the group that stands where the party is, if there is one. */
bool lineup_default_foes(Work *work, Lineup *lineup);

/* The side that it takes unless somebody says otherwise. */
bool side_of_character(Work *work, int64_t character, Side *side);

/* The depth of the zone where the character is, or 0. */
bool depth_of_character(Work *work, int64_t character, int *depth);
