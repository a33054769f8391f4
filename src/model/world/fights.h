/* Which fights are going on, who is in them, and who could be fought. */
#pragma once

#include "db/db.h"

/* The fights that are going on, oldest first, each with a few words beside its id. */
bool fights_list(Work *work, ValueList *fights);

typedef struct {
    int64_t number;
    const char *place; /* or "nowhere" */
    bool is_at_hand;   /* one of the party stands there */
} IdleGroup;

typedef LIST(IdleGroup) IdleGroups;

/* The groups with living foes who are in no fight. Those at hand come first. */
bool idle_groups_list(Work *work, IdleGroups *groups);

/* A group's living foes, as "Goblin ×3, Wolf". */
bool group_foes_text(Work *work, int64_t group, const char **text);

/* 0 if it is in none. */
bool fight_of_character(Work *work, int64_t character, int64_t *fight);

/* Checks `*fight`; or, if that is 0, takes the only one. */
bool fight_choose(Work *work, int64_t *fight);

/* A character by its REF. Among several of a name, one who is fighting wins. */
bool fighter_find(Work *work, const char *text, Value *found);
