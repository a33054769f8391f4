/* All that generating treasure needs to know of a zone and of the catalogue. */
#pragma once

#include "db/db.h"
#include "rules/generate/hoard.h"

typedef struct {
    Value character;
    Value room;
    double spare_lb; /* before its load would grow */
} Bearer;

/* An encounter whose XP is not yet awarded. */
typedef struct {
    int64_t group;
    Value room;
    int cr;
    int64_t standard_cp;
    int64_t found_cp; /* on its members, and in its room */
    TreasureEntry entry;
    LIST(Bearer) bearers; /* the strongest few of those who would carry treasure */
} Lair;

typedef struct {
    Value zone;
    int64_t found_cp;
    int64_t expected_cp;
    bool is_cleared; /* it has encounters, and all are awarded */
    int cr;          /* of its middling encounter, or else the APL */
    ValueList rooms;
    LIST(Lair) lairs;
    Findables findables;
    Findable chest; /* of id 0, if the catalogue has lost it */
    Findable sack;
} TreasureSurvey;

/* Refuses a zone that has nothing to be measured against. */
bool treasure_survey(Work *work, int64_t zone, TreasureSurvey *survey);
