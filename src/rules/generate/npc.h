/* The tables that a quick NPC is made by. */
#pragma once

#include "rules/sheet/creature.h"

typedef enum {
    ROLE_MELEE,
    ROLE_RANGED,
    ROLE_DIVINE,
    ROLE_ARCANE,
    ROLE_SKILL,
    NPC_ROLE_COUNT,
} NpcRole;

extern const char *const role_names[NPC_ROLE_COUNT + 1];

/* The class with the most levels; of several, the first. The list is not empty. */
const ClassRule *npc_main_class(ClassList classes);
NpcRole npc_usual_role(const ClassRule *class);

/* The score that it lives by. */
Ability npc_key_score(const ClassRule *class, NpcRole role);

/* With the race's adjustments, and the points for levels. */
void npc_scores(Arena *arena, const Creature *creature, NpcRole role, int scores[ABILITY_COUNT]);

/* As many as it has earned, of those that suit the role; it may be fewer at high levels. */
const char *npc_feats(Arena *arena, const Creature *creature, NpcRole role, const char *weapon);

/* Full ranks in the skills that suit it best, as far as `ranks` goes. */
const char *npc_ranks(Arena *arena, const Creature *creature, NpcRole role, int ranks);

typedef enum {
    SPEND_ON_WEAPONS,
    SPEND_ON_PROTECTION,
    SPEND_ON_MAGIC,
    SPEND_ON_LIMITED_USE,
    SPEND_ON_GEAR,
    SPENDING_COUNT,
} Spending;

/* `pace` is -1 on the slow track and +1 on the fast one. */
int64_t npc_allowance_cp(ClassList classes, int pace, Spending spending);
