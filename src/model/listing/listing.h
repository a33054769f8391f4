/* Which records of a kind pass some filters and a search, and in what order. */
#pragma once

#include "model/assignment.h"

typedef struct {
    KindId kind;
    Assignments filters;   /* numbers take ranges, "1/2..3"; empty text asks for none */
    const char *search;    /* words that must all be there; may be NULL */
    const char *condition; /* more SQL over a row `t`, which may use ?1; may be NULL */
    int64_t subject;       /* that ?1 */
    FieldId sort;          /* F_NONE for the best match, and then the kind's own order */
    bool descending;
    bool oldest_first; /* in place of the kind's own order; not for model/listing/listing_rows.h */
    int64_t limit;     /* of listing_ids and listing_each; 0 for all */
} Listing;

/* Characters and items have no zone of their own, but the filter F_ZONE finds them by where they
 * are. Likewise, items sort by F_WHEREABOUTS: the held, the lying, the contained and the rest. */
static inline bool listing_zone_is_by_place(KindId kind)
{
    return kind == KIND_CHARACTER || kind == KIND_ITEM;
}

/* Reads them all. A screen uses model/listing/listing_rows.h, which reads only what it shows. */
bool listing_ids(Work *work, const Listing *listing, ValueList *ids);

/* Visits them in turn, and keeps none in memory. A visit that fails ends it. */
typedef bool (*ListingVisit)(Work *work, void *context, int64_t id);
bool listing_each(Work *work, const Listing *listing, ListingVisit visit, void *context);

/* Whether its filters can be understood. */
bool listing_check(Work *work, const Listing *listing);

/* The texts that a field has among the records of a kind, each once. */
bool listing_texts(Work *work, KindId kind, FieldId field, ValueList *texts);
