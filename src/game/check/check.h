/* Looks a campaign over, and changes nothing. */
#pragma once

#include "db/db.h"
#include "model/kind.h"

typedef struct {
    const char *text;
    KindId kind; /* of the record to open in order to mend it */
    int64_t id;  /* 0 when there is no such record */
} Finding;

typedef LIST(Finding) FindingList;

typedef struct {
    FindingList damage;   /* the file is not as gmkit would have left it */
    FindingList warnings; /* likely slips in the GM's preparation */
    bool repairable;      /* some of the damage is of the kind that COMMAND_REPAIR mends */
} Findings;

bool check_campaign(Work *work, Findings *findings);
