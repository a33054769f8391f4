/* Looks a campaign over, and changes nothing. */
#pragma once

#include "db/db.h"

typedef struct {
    TextList damage;   /* the file is not as gmkit would have left it */
    TextList warnings; /* likely slips in the GM's preparation */
    bool repairable;   /* some of the damage is of the kind that COMMAND_REPAIR mends */
} Findings;

bool check_campaign(Work *work, Findings *findings);
