/* A whole NPC from a race, classes and a role. */
#pragma once

#include "game/generate/outfit.h"
#include "model/creature/character.h"
#include "rules/generate/npc.h"

typedef struct NpcOrder {
    Assignments assignments; /* `classes` at least; each wins over what the tables give */
    bool has_role;           /* or else it is the usual one for its main class */
    NpcRole role;
    Random seed;
} NpcOrder;

/* Unsaved and derived, with its items. COMMAND_NPC writes the same one. */
bool npc_plan(Work *work, const NpcOrder *order, Character **npc);
