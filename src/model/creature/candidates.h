/* The monsters that an encounter can be made from. */
#pragma once

#include "base/random.h"
#include "model/assignment.h"
#include "rules/generate/band.h"

/* Those that pass the filters, as `list` takes them, and are worth some XP but no more than the
 * budget. Of a large bestiary it reads a random part, so its time does not grow with the whole.
 * `is_whole` says that the pool lacks none even so. */
bool candidates_sample(Work *work, Assignments filters, Budget budget, Random *random,
                       Candidates *pool, bool *is_whole);

/* The same, with no part left unread. */
bool candidates_all(Work *work, Assignments filters, Budget budget, Candidates *pool);

/* Refuses a monster that is worth no XP. */
bool candidate_load(Work *work, int64_t id, const Candidate **candidate);

/* What all that pass the filters are worth. */
typedef struct {
    int64_t count; /* of those that are worth any */
    int64_t least_xp;
    int64_t most_xp;
} CandidateSpread;

bool candidates_spread(Work *work, Assignments filters, CandidateSpread *spread);
