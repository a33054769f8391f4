/* The steps that can be undone or redone, as a table. */
#pragma once

#include "report/table.h"

typedef enum {
    HISTORY_STEP,
    HISTORY_TIME,
    HISTORY_ACTOR,
    HISTORY_STATE, /* "done", "undone", or "played": a player's step, which is never undone */
    HISTORY_LABEL,
} HistoryColumn;

/* Oldest first. */
bool history_steps(Work *work, Table *steps);
