/* What a COMMAND_SET would come to, worked out in memory. Planning only reads the file, so a form's
 * preview needs no lock; the commit plans again under the lock, and then writes the result. */
#pragma once

#include "game/game.h"
#include "game/inventory/stock.h"
#include "game/roster.h"
#include "model/version.h"

typedef struct {
    Version stored;
    Version planned;
    Stock stock;       /* of a character, a location or an item */
    Roster roster;     /* of a location */
    Outcome *outcomes; /* one for each step */

    /* The fields that somebody else has given another value than the command expects. */
    bool clashes[FIELD_COUNT];
} Plan;

/* A step that is refused is passed over and has a `problem`; it is not a failure of the plan, and
 * neither is a clash. The plan points at `work`. */
bool plan_change(Work *work, const Command *command, Plan *plan);

/* After a step has failed: makes a refusal the outcome's problem. False for any other error. */
bool plan_note_problem(Work *work, const Step *step, Outcome *outcome);
