/* What the party did between two times, gathered from the timeline and the records of play. */
#pragma once

#include "model/time/clock.h"
#include "model/time/trail.h"

/* The party, or some of it, in one place. */
typedef struct {
    Value location;
    Period period;
    TextList who;
    TextList met; /* each NPC is named at the first stop at which it was there */
} RecapStop;

typedef struct {
    int64_t character; /* 0 if it has been deleted */
    const char *name;
    bool is_foe;
    const char *fate; /* standing, left, down or dead */
} RecapFighter;

typedef struct {
    int64_t at;
    Value location;
    int rounds; /* 0 while it goes on */
    LIST(RecapFighter) fighters;
} RecapFight;

typedef struct {
    int64_t at;
    int64_t xp;         /* for each */
    const char *reason; /* may be NULL */
    TextList who;
    TextList level_ups; /* "Aria (level 3)" */
} RecapAward;

/* The ledger's lines of one kind about one thing, summed. */
typedef struct {
    const char *kind;
    const char *what; /* NULL for coins */
    int64_t quantity; /* 0 for a sum of money */
    int64_t coins_cp;
} RecapGain;

typedef enum {
    MISSED_TREASURE,
    MISSED_HIDDEN_THING,
    MISSED_EXIT,
    MISSED_ENCOUNTER,
    MISSED_PERSON,
    MISSED_CUE,
    MISSED_TYPE_COUNT,
} MissedType;

typedef struct {
    MissedType type;
    Value location;
    const char *what;
    int64_t value_cp; /* of treasure */
} RecapMiss;

typedef struct {
    Clock clock;
    int64_t from; /* both moments are included */
    int64_t until;
    TextList party;
    LIST(RecapStop) stops;
    LIST(RecapFight) fights;
    LIST(RecapAward) awards;
    LIST(RecapGain) gains;
    LIST(RecapMiss) missed; /* by location and type */
} Recap;

typedef struct {
    Value from;   /* null is the start of the last sitting in which the clock moved */
    Value until;  /* null is now */
    bool players; /* nothing is missed, and unidentified things go by what they look like */
} RecapQuestion;

bool recap_load(Work *work, RecapQuestion question, Recap *recap);
