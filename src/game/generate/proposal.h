/* An encounter that is made up for the party. Nothing is written until it is placed. */
#pragma once

#include "game/fight/foresight.h"
#include "game/game.h"
#include "rules/generate/band.h"

typedef struct {
    int difficulty;      /* an index of difficulty_names */
    Assignments filters; /* as `list monster` takes them */
    int64_t pinned;      /* a monster that must be there, whatever the filters; or 0 */
} EncounterBrief;

typedef struct {
    Band band;
    Budget budget;
    RatingScale scale;
} Proposal;

/* Keeps the members that the band already has, and adds to them until it rates as asked. */
bool proposal_make(Work *work, const EncounterBrief *brief, Random *random, Proposal *proposal);

/* Puts something else in the place of one member. A refusal leaves the proposal as it was. */
bool proposal_reroll(Work *work, const EncounterBrief *brief, int place, Random *random,
                     Proposal *proposal);

bool proposal_foresee(Work *work, const Band *band, ForecastQuestion question, Forecast *forecast);

/* Spawns the band as a new group. The location may be 0. */
bool proposal_place(Game *game, const Band *band, int64_t location, int64_t *group);
