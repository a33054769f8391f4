/* Who is where, when: stays and routines worked out into visits, each with its end. */
#pragma once

#include "model/time/stay.h"

/* It covers its first moment, and not its last. */
typedef struct {
    int64_t from;
    int64_t until;
} Period;

static inline Period period_at(int64_t time)
{
    return (Period){time, time + 1};
}

typedef struct {
    Stay stay;     /* or the routine that it is one round of */
    Period period; /* until AFTER_ALL if nothing ends it */
} Visit;

typedef LIST(Visit) Visits;

enum {
    ROUNDS_MAX = 100000 /* of a character's routines, in one question */
};

/* A character's visits that touch the period, in order, with those that end as they start. Nothing
 * that is still to come moves the dead. */
bool trail_of(Work *work, int64_t character, Period period, Visits *visits);

/* Before its first visit, it is where it was first placed, from BEFORE_ALL. The visit has no
 * location if it is nowhere. */
bool trail_at(Work *work, int64_t character, int64_t time, Visit *visit);
