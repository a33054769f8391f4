/* Duels between fighters who differ only in their stance, and their weapon's shape. */
#pragma once

#include "base/random.h"
#include "db/db.h"
#include "rules/fight/standings.h"

/* Fills in the entrants for the standings' level and runs. Nothing is written. */
bool balance_stances(Work *work, Random seed, Standings *standings);
