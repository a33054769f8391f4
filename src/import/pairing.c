#include "import/pairing.h"

#include "import/adding.h"
#include "import/known.h"
#include "import/likeness.h"
#include "import/waiting.h"

/* Namesakes are compared a few at a time, so that thousands of one name stay linear. */
enum {
    ROWS_AT_ONCE = 16,
    CANDIDATES_AT_ONCE = 64,
};

typedef struct {
    WaitingList rows;
    Facts *facts;
    Counterpart *candidates;
    size_t candidate_count;
    int likeness[ROWS_AT_ONCE][CANDIDATES_AT_ONCE];
} Round;

static bool load_candidates(Importer *importer, int64_t key, Round *round)
{
    ValueList ids;
    bool ok = known_candidates(importer, key, CANDIDATES_AT_ONCE, &ids);
    round->candidate_count = ids.count;
    round->candidates = ARENA_ARRAY(importer->work->arena, Counterpart, ids.count);
    for (size_t i = 0; ok && i < ids.count; i++) {
        ok = counterpart_load(importer, ids.items[i].number, &round->candidates[i]);
    }
    return ok;
}

/* A row that cannot be understood is like nothing, and is rejected when it comes to be added. */
static bool compare_all(Importer *importer, Round *round)
{
    round->facts = ARENA_ARRAY(importer->work->arena, Facts, round->rows.count);
    for (size_t i = 0; i < round->rows.count; i++) {
        Row *row = round->rows.items[i].row;
        bool is_understood = facts_of_row(importer, &importer->recipe, row, &round->facts[i]);
        if (!is_understood && importer->work->error->kind != ERROR_REFUSED) {
            return false;
        }
        for (size_t j = 0; j < round->candidate_count; j++) {
            round->likeness[i][j] =
                is_understood ? likeness_of(importer, row, &round->facts[i], &round->candidates[j])
                              : UNLIKE;
        }
    }
    return true;
}

/* Takes the likeliest pair out of the round. Among equals, the order of the file decides. */
static bool take_best_pair(Round *round, size_t *row, size_t *candidate)
{
    int best = UNLIKE;
    for (size_t i = 0; i < round->rows.count; i++) {
        for (size_t j = 0; j < round->candidate_count; j++) {
            if (round->likeness[i][j] > best) {
                best = round->likeness[i][j];
                *row = i;
                *candidate = j;
            }
        }
    }
    for (size_t i = 0; best != UNLIKE && i < round->rows.count; i++) {
        round->likeness[i][*candidate] = UNLIKE;
    }
    for (size_t j = 0; best != UNLIKE && j < round->candidate_count; j++) {
        round->likeness[*row][j] = UNLIKE;
    }
    return best != UNLIKE;
}

static bool pair_namesakes(Importer *importer, Waiting first)
{
    Round *round = ARENA_NEW(importer->work->arena, Round);
    if (!waiting_namesakes(importer, first, ROWS_AT_ONCE, &round->rows)) {
        return false;
    }
    if (round->rows.count == 0) {
        return true;
    }
    bool ok = load_candidates(importer, first.key, round) && compare_all(importer, round);
    size_t row = 0;
    size_t candidate = 0;
    while (ok && take_best_pair(round, &row, &candidate)) {
        const Counterpart *counterpart = &round->candidates[candidate];
        ok = merge_row(importer, round->rows.items[row].row, &round->facts[row], counterpart) &&
             known_claim(importer, counterpart->id) &&
             waiting_remove(importer, round->rows.items[row]);
    }
    return ok;
}

static bool merge_waiting(Importer *importer, Waiting waiting)
{
    if (!waiting.id) {
        return pair_namesakes(importer, waiting);
    }
    return merge_row_into(importer, waiting.row, waiting.id) && waiting_remove(importer, waiting);
}

static bool add_waiting(Importer *importer, Waiting waiting)
{
    return adding_row(importer, waiting.row, 1);
}

static bool for_each_waiting(Importer *importer, bool (*settle)(Importer *, Waiting), double until)
{
    double from = importer->progress;
    bool ok = true;
    for (Waiting next = {0}; ok;) {
        Scratch scratch = scratch_begin(importer->work);
        ok = waiting_next(importer, next.place, &next) && (!next.row || settle(importer, next));
        scratch_end(importer->work, scratch);
        if (!next.row) {
            break;
        }
        double part = (double)next.place / (double)importer->rows_waiting;
        ok = ok && importer_advance(importer, from + (until - from) * part);
    }
    return ok;
}

bool pairing_settle(Importer *importer, double until)
{
    static const double merging_share = 0.8;
    double merged = importer->progress + (until - importer->progress) * merging_share;
    return for_each_waiting(importer, merge_waiting, merged) && adding_begin(importer) &&
           for_each_waiting(importer, add_waiting, until) && adding_end(importer);
}
