/* The treasure that would bring a zone to fair. Planning writes nothing; COMMAND_TREASURE does. */
#pragma once

#include "game/generate/treasure_survey.h"

/* What is found together: on one creature, in one container, or loose in one room. */
typedef struct {
    Value room;
    Value bearer;              /* or null */
    const Findable *container; /* or NULL */
    bool is_hidden;
    HoardOrder order; /* its limits hold for rerolls too */
    Finds finds;
} Parcel;

/* "Goblin 2", "chest", "sack, hidden" or "loose". */
const char *parcel_keeping(Arena *arena, const Parcel *parcel);

typedef struct TreasurePlan {
    Arena *arena;
    const TreasureSurvey *survey;
    LIST(Parcel) parcels; /* room by room; none for a zone that is fair already */
} TreasurePlan;

/* Lives in the work's arena. Refuses a zone that adding treasure cannot make fair. */
bool treasure_plan(Work *work, int64_t zone, Random *random, TreasurePlan *plan);

/* What the zone holds once the plan is written. An emptied parcel's container is left out. */
int64_t treasure_plan_total_cp(const TreasurePlan *plan);

/* Such as "Crypt: 150 gp → 2,000 gp of 2,000 gp expected, fair". */
const char *treasure_plan_summary(Arena *arena, const TreasurePlan *plan);

/* For the history. */
const char *treasure_plan_label(Arena *arena, const TreasurePlan *plan);

/* Puts other things of the same worth in the place of one find. */
void treasure_plan_reroll(TreasurePlan *plan, Parcel *parcel, size_t find, Random *random);
void treasure_plan_drop(Parcel *parcel, size_t find);
