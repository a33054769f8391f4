/* Questions about fights that have not been fought. Nothing here writes. */
#pragma once

#include "game/fight/lineup.h"
#include "model/creature/character.h"
#include "rules/chances.h"
#include "rules/fight/forecast.h"

enum {
    USUAL_RUNS = 10000,
    QUICK_RUNS = 2000, /* where many groups are weighed at once */
    RUNS_MAX = 1000000000,
    THREADS_MAX = 256,
};

typedef struct {
    Lineup lineup;
    ValueList route;             /* groups to fight in a row, in place of the lineup's foes */
    LIST(Character *) strangers; /* foes that are in no file, and are derived already */
    int runs;
    int threads; /* 0 is one for each core */
    Targeting targeting;
    Random seed;
} ForecastQuestion;

/* One for each core. */
int usual_thread_count(void);

bool foresee_fights(Work *work, const ForecastQuestion *question, Forecast *forecast);

/* The first attack of the first melee routine, against a target that is on guard. */
bool foresee_swing(Work *work, int64_t attacker, int64_t target, Odds *odds);
