/* The same fights, played out many times by the engine. */
#pragma once

#include "combat/fight.h"
#include "rules/fight/forecast.h"

typedef struct {
    int64_t group;
    int depth;
} Leg;

typedef struct {
    /* Nobody has entered it. Each foe has its `wave`; one whose profile has no id is a trap. */
    const Fight *start;
    const Leg *legs; /* by wave */
    int waves;
    int distance_ft;
    Side surprised; /* SIDE_COUNT for neither */
    int64_t runs;
    int threads;
    Random seed;
} Simulation;

/* Each run has a sequence of rolls of its own, so the threads' number cannot change the result. */
Forecast simulate(Arena *arena, const Simulation *simulation);

/* For `simulate`: one run, on a copy of the start. It allocates nothing. */
void simulate_once(const Simulation *simulation, Fight *fight, Forecast *forecast);
