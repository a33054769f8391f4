/* Which records of a kind pass some filters and a search. */
#pragma once

#include "model/assignment.h"

typedef struct {
    KindId kind;
    Assignments filters;   /* numbers take ranges, "1/2..3"; empty text asks for none */
    const char *search;    /* words that must all be there; may be NULL */
    const char *condition; /* more SQL over a row `t`, which may use ?1; may be NULL */
    int64_t subject;       /* that ?1 */
    FieldId sort;          /* F_NONE for the kind's own order */
    bool descending;
    int64_t limit; /* 0 for all */
} Listing;

bool listing_ids(Work *work, const Listing *listing, ValueList *ids);

/* Every record of the kind, as its id with its name. */
bool listing_names(Work *work, KindId kind, ValueList *names);
