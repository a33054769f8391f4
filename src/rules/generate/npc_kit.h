/* What a quick NPC would like to own, by the catalogue's names. */
#pragma once

#include "base/random.h"
#include "rules/generate/npc.h"

typedef struct {
    const char *weapon; /* the one that it lives by; NULL for its fists */
    const char *sidearm;
    const char *ammunition;
    TextList armors; /* the best first */
    const char *shield;
    const char *booster; /* of its key score, without the plus */
    TextList consumables;
    TextList tools;
} Kit;

/* Only what the class is trained to use. */
Kit npc_kit(Arena *arena, const ClassRule *class, NpcRole role, Random *random);
