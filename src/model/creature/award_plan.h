/* What an award of XP would come to. Nothing here writes. */
#pragma once

#include "db/db.h"

typedef struct {
    ValueList characters; /* who share it */
    ValueList groups;     /* each must have something left to award */
    ValueList foes;       /* those that have been awarded are passed over */
    int64_t xp;
    int stories;
    const char *reason; /* may be NULL */
} AwardRequest;

typedef struct {
    Value character;
    int level; /* that it has taken */
    int64_t before;
    int64_t after;
    int64_t needed;   /* for its next level, or 0 at the last */
    int level_earned; /* that `after` is enough for; at least `level` */
    bool levels_up;   /* which `before` was not */
    bool lags;        /* its XP is less than its own level takes */
} AwardShare;

typedef struct {
    int64_t total;
    int64_t each;
    const char *reason; /* as given, or else what was overcome; may be NULL */
    ValueList foes;     /* the ids of all that it pays for */
    TextList too_weak;  /* foes and traps that are worth nothing to this party */
    LIST(AwardShare) shares;
} AwardPlan;

bool award_plan(Work *work, const AwardRequest *request, AwardPlan *plan);

/* A group that has XP left to award. */
typedef struct {
    int64_t number;
    const char *place; /* may be NULL */
    int64_t xp;
    int64_t foes;
    int64_t standing; /* of those, the ones that are neither dead nor dying */
} DueGroup;

typedef LIST(DueGroup) DueGroups;

/* Those that have been overcome come first. */
bool due_groups_list(Work *work, DueGroups *groups);

/* The names of what is left of a group to award. */
bool due_group_names(Work *work, int64_t group, TextList *names);
