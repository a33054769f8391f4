/* Messages for clients' gauges and mappers: a package's name, a space, and JSON. */
#pragma once

#include "mud/mud.h"

typedef struct {
    int hp;
    int max_hp;
    bool is_fighting;
} Gauges;

bool gauges_equal(Gauges a, Gauges b);

const char *gmcp_vitals(Arena *arena, Gauges vitals);
const char *gmcp_room(Arena *arena, const KnownRoom *room);
