/* A stance's moves as a tree, whose roots are its openers. */
#pragma once

#include "rules/fight/stance.h"

typedef struct {
    const Move *move;
    const char *lines;  /* what is drawn before its name: "│  └─ " */
    bool goes_on_above; /* what follows it is drawn once, at its first branch */
    bool is_unreached;  /* no combo can come to it; these are last, and have no branches */
} MoveBranch;

typedef LIST(MoveBranch) MoveTree;

/* From top to bottom. A move that can follow several others has a branch under each. */
MoveTree stance_tree(Arena *arena, const Stance *stance);
