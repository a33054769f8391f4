/* A roll as people call for one: "2d6+3", "4d6kh3", "2d20kl1 + 1d4 - 1", "d%". */
#pragma once

#include "base/error.h"
#include "rules/dice.h"

typedef struct {
    int face;
    bool is_dropped;
} ThrownDie;

typedef struct {
    int64_t total;
    LIST(ThrownDie) dice;
    const char *working; /* "[6 4 3 (1)] + 2" */
} Handful;

bool handful_throw(Arena *arena, const char *text, Random *random, Handful *handful, Error *error);
