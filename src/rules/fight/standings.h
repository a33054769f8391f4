/* How several ways of fighting fare against each other. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *name;
    double *wins;   /* against each entrant, as a share of the fights that were decided */
    double average; /* over all the others */
} Standing;

typedef struct {
    int level;
    int runs;
    LIST(Standing) entrants;
} Standings;
