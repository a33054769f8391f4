/* Attack lines, such as "2 claws +12 (1d6+5), bite +12 (1d6+5) or spear +12/+7 (1d8+7/x3)". */
#pragma once

#include "rules/dice.h"
#include "rules/sheet/critical.h"

enum {
    ATTACK_BONUSES_MAX = 12
};

/* Bytes of the line that an attack was read from. */
typedef struct {
    const char *start;
    const char *end;
} Span;

typedef struct {
    const char *name;
    int count;
    int bonuses[ATTACK_BONUSES_MAX];
    int bonus_count; /* 0 for a swarm, which needs no roll */
    bool deals_damage;
    Dice damage;
    Critical critical;
    bool touch;
    bool is_sole;      /* the only attack of its line */
    const char *extra; /* NULL when there is none */
    Span bonuses_span;
    Span damage_span;
} Attack;

/* A routine is the attacks of one full attack; a line offers routines as alternatives. */
typedef LIST(Attack) Routine;
typedef LIST(Routine) RoutineList;

/* Reads as much as makes sense, so it cannot fail. NULL has no routines. */
RoutineList routines_parse(Arena *arena, const char *line);

/* NULL when there are none. */
const char *routines_format(Arena *arena, RoutineList routines);
const char *attack_bonuses_format(Arena *arena, const Attack *attack);
