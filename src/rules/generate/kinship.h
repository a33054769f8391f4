/* Which monsters make sense together, as far as their bestiary entries tell. */
#pragma once

#include "base/text.h"

/* A monster that an encounter could use. Its words are in lower case, and never NULL. */
typedef struct {
    int64_t id;
    const char *name;
    int64_t xp;
    int cr;
    const char *type;
    const char *subtypes;
    const char *alignment; /* "ce" */
    const char *environment;
    const char *organization;
    bool is_clever;
} Candidate;

typedef LIST(const Candidate *) Candidates;

/* How many are met together, by its organization. */
typedef struct {
    bool alone;
    int most;
} Organization;

Organization company_of(const Candidate *monster);
bool candidate_is_unique(const Candidate *monster);

/* The values weigh the choice among possible followers. */
typedef enum {
    KIN_NONE = 0,
    KIN_KEPT_BEASTS = 1,
    KIN_NEIGHBORS = 4,
    KIN_FAMILY = 60,
} Kinship;

/* Why the second would follow the first. */
Kinship kinship_of(Arena *arena, const Candidate *leader, const Candidate *follower);
