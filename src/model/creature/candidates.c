#include "model/creature/candidates.h"

#include "model/listing/listing_plan.h"
#include "model/store.h"

#include <inttypes.h>

enum {
    STRETCH_IDS = 3000, /* a bestiary of this size is read whole */
    AMPLE_POOL = 40,
    NO_LIMIT = -1,
};

#define CANDIDATE_SQL                                                                          \
    "SELECT t.id, t.name, t.xp_award, t.cr_step, ifnull(t.int > 5, instr(t.unknown, 'int;'))," \
    " lower((SELECT name FROM creature_type WHERE id = t.type_id)), lower(t.subtypes),"        \
    " lower((SELECT name FROM alignment WHERE id = t.alignment_id)), lower(t.environment),"    \
    " lower(t.organization) FROM monster t"

/* An XP that is far from its CR's is a misprint, and would pass a CR 3 off as a CR 13. */
#define XP_IS_CREDIBLE                                                          \
    "ifnull((SELECT t.xp_award BETWEEN xp / 2 AND xp * 2 FROM challenge_rating" \
    " WHERE id = t.cr_step), 1)"

static bool read_candidates(Work *work, const char *sql, Args args, Candidates *pool)
{
    Query query = query_begin(work, sql, args);
    while (query_next(&query)) {
        Candidate *monster = ARENA_NEW(work->arena, Candidate);
        *monster = (Candidate){.id = query_number(&query, 0),
                               .name = query_text(&query, 1),
                               .xp = query_number(&query, 2),
                               .cr = query_int(&query, 3),
                               .is_clever = query_number(&query, 4) != 0,
                               .type = text_or(query_text(&query, 5), ""),
                               .subtypes = text_or(query_text(&query, 6), ""),
                               .alignment = text_or(query_text(&query, 7), ""),
                               .environment = text_or(query_text(&query, 8), ""),
                               .organization = text_or(query_text(&query, 9), "")};
        LIST_PUSH(work->arena, pool, monster);
    }
    return query_end(&query);
}

static bool filtered(Work *work, Assignments filters, int64_t most_xp, Part *part)
{
    bool ok = part_of_all(work, KIND_MONSTER, most_xp, part);
    for (size_t i = 0; ok && i < filters.count; i++) {
        ok = listing_filter(work, filters.items[i], part);
    }
    *part = ok ? part_where(work->arena, *part, "t.xp_award BETWEEN 1 AND ?1 AND " XP_IS_CREDIBLE)
               : *part;
    return ok;
}

/* The ids from one to another. With `by_id`, no filter's index may be followed instead. */
typedef struct {
    int64_t first;
    int64_t last;
    bool by_id;
    int64_t limit;
} Stretch;

static bool read_stretch(Work *work, const Part *part, Stretch stretch, Candidates *pool)
{
    const char *sql = text_format(work->arena,
                                  CANDIDATE_SQL " %s WHERE %st.id BETWEEN %" PRId64 " AND %" PRId64
                                                " AND %s LIMIT %" PRId64,
                                  stretch.by_id ? "NOT INDEXED" : "", stretch.by_id ? "" : "+",
                                  stretch.first, stretch.last, part->where, stretch.limit);
    return stretch.first > stretch.last ||
           read_candidates(work, sql, (Args){part->values->items, part->values->count}, pool);
}

bool candidates_sample(Work *work, Assignments filters, Budget budget, Random *random,
                       Candidates *pool, bool *is_whole)
{
    Part part;
    *pool = (Candidates){0};
    if (!filtered(work, filters, budget.most, &part)) {
        return false;
    }
    int64_t end = part.table_size;
    *is_whole = end <= STRETCH_IDS;
    if (*is_whole) {
        return read_stretch(work, &part, (Stretch){1, end, true, NO_LIMIT}, pool);
    }
    int64_t first = 1 + (int64_t)(random_bits(random) % (uint64_t)end);
    int64_t last = first + STRETCH_IDS - 1;
    if (!read_stretch(work, &part, (Stretch){first, last, true, NO_LIMIT}, pool) ||
        !read_stretch(work, &part, (Stretch){1, last - end, true, NO_LIMIT}, pool)) {
        return false;
    }
    if (pool->count >= AMPLE_POOL) {
        return true;
    }
    /* The filters are narrow, or what they match lies elsewhere, so their indexes will serve. */
    const int64_t wanted = 4 * (int64_t)AMPLE_POOL;
    pool->count = 0;
    bool ok = read_stretch(work, &part, (Stretch){first, end, false, wanted}, pool) &&
              read_stretch(work, &part,
                           (Stretch){1, first - 1, false, wanted - (int64_t)pool->count}, pool);
    *is_whole = (int64_t)pool->count < wanted;
    return ok;
}

bool candidates_all(Work *work, Assignments filters, Budget budget, Candidates *pool)
{
    Part part;
    *pool = (Candidates){0};
    return filtered(work, filters, budget.most, &part) &&
           read_stretch(work, &part, (Stretch){1, part.table_size, false, NO_LIMIT}, pool);
}

bool candidate_load(Work *work, int64_t id, const Candidate **candidate)
{
    Candidates found = {0};
    Record *monster = NULL;
    if (!store_load(work, KIND_MONSTER, id, &monster) ||
        !read_candidates(work, CANDIDATE_SQL " WHERE t.id = ?1 AND t.xp_award > 0", ARG_ID(id),
                         &found)) {
        return false;
    }
    if (found.count == 0) {
        return FAIL(work->error, "%s is worth no XP, so no budget can hold it; give it a cr",
                    record_name(monster));
    }
    *candidate = found.items[0];
    return true;
}

bool candidates_spread(Work *work, Assignments filters, CandidateSpread *spread)
{
    Part part;
    *spread = (CandidateSpread){0};
    if (!filtered(work, filters, INT64_MAX, &part)) {
        return false;
    }
    const char *sql = text_format(
        work->arena, "SELECT count(*), min(xp_award), max(xp_award) FROM monster t WHERE %s",
        part.where);
    Query query = query_begin(work, sql, (Args){part.values->items, part.values->count});
    if (query_next(&query)) {
        *spread = (CandidateSpread){query_number(&query, 0), query_number(&query, 1),
                                    query_number(&query, 2)};
    }
    return query_end(&query);
}
