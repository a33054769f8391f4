#include "import/match/pairing.h"

#include "import/match/known.h"
#include "import/match/likeness.h"
#include "import/match/waiting.h"
#include "import/write/adding.h"
#include "import/write/packing.h"

/* Namesakes are compared some at a time, so that thousands of one name stay linear. */
enum {
    ROWS_AT_ONCE = 64,
    CANDIDATES_AT_ONCE = 192,
};

static PairingTurn last_turn(const Importer *importer, const Row *row)
{
    bool may_be_renamed = importer_reads_export(importer) && row->reading->roles[ROLE_STAMP] &&
                          export_base_is_edited(importer, row);
    return may_be_renamed ? TURN_RENAMED : TURN_NEW;
}

bool pairing_offer(Importer *importer, Row *row, bool *is_new)
{
    Arena *arena = importer->work->arena;
    Twin twin;
    *is_new = false;
    if (!known_claim_twin(importer, row, &twin)) {
        return false;
    }
    if (twin.is_current) {
        return packing_note(importer, row, twin.id, false) &&
               importer_conclude(importer, row, OUTCOME_UNCHANGED, twin.id);
    }
    if (twin.id) {
        return waiting_add(importer, (WaitingRow){.turn = TURN_CLAIMED, .id = twin.id, .row = row});
    }
    int64_t near_key =
        row->stamp.id ? row_own_key(arena, row, importer->kind) : known_place_key(importer, row);
    bool is_near = false;
    bool is_named = false;
    if (!known_has(importer, near_key, &is_near) || !known_has(importer, row->key, &is_named)) {
        return false;
    }
    if (is_near || is_named) {
        return waiting_add(importer,
                           (WaitingRow){.turn = is_near ? TURN_NEAR_ALIKE : TURN_NAMED_ALIKE,
                                        .key = is_near ? near_key : row->key,
                                        .row = row});
    }
    *is_new = last_turn(importer, row) == TURN_NEW;
    return *is_new || waiting_add(importer, (WaitingRow){.turn = TURN_RENAMED, .row = row});
}

typedef struct {
    WaitingList rows;
    Facts *facts;
    Counterpart *candidates;
    size_t candidate_count;
    int *likeness; /* by row, and then by candidate */
    bool *paired;  /* by row */
} Round;

static int *likeness_at(const Round *round, size_t row, size_t candidate)
{
    return &round->likeness[row * round->candidate_count + candidate];
}

static bool load_round(Importer *importer, WaitingRow first, Round *round)
{
    Arena *arena = importer->work->arena;
    ValueList ids = {0};
    bool ok = waiting_namesakes(importer, first, ROWS_AT_ONCE, &round->rows) &&
              known_candidates(importer, first.key, CANDIDATES_AT_ONCE, &ids);
    size_t pairs = round->rows.count * ids.count;
    round->candidate_count = ids.count;
    round->candidates = ARENA_ARRAY(arena, Counterpart, ids.count);
    round->facts = ARENA_ARRAY(arena, Facts, round->rows.count);
    round->paired = ARENA_ARRAY(arena, bool, round->rows.count);
    round->likeness = ARENA_ARRAY(arena, int, pairs);
    for (size_t i = 0; ok && i < ids.count; i++) {
        ok = counterpart_load(importer, ids.items[i].number, &round->candidates[i]);
    }
    return ok;
}

/* A row that cannot be understood is like nothing, and is rejected when it comes to be added. */
static bool compare_row(Importer *importer, Round *round, size_t index)
{
    Row *row = round->rows.items[index].row;
    Facts *facts = &round->facts[index];
    bool is_understood = facts_of_row(importer, &importer->recipe, row, facts);
    if (!is_understood && importer->work->error->kind != ERROR_REFUSED) {
        return false;
    }
    Scratch scratch = scratch_begin(importer->work);
    for (size_t i = 0; i < round->candidate_count; i++) {
        *likeness_at(round, index, i) =
            is_understood ? likeness_of(importer, row, facts, &round->candidates[i]) : UNLIKE;
    }
    scratch_end(importer->work, scratch);
    return true;
}

/* Takes the likeliest pair out of the round. Among equals, the order of the file decides. */
static bool take_best_pair(Round *round, int least, size_t *row, size_t *candidate)
{
    int best = least - 1;
    for (size_t i = 0; i < round->rows.count; i++) {
        for (size_t j = 0; !round->paired[i] && j < round->candidate_count; j++) {
            if (*likeness_at(round, i, j) > best) {
                best = *likeness_at(round, i, j);
                *row = i;
                *candidate = j;
            }
        }
    }
    if (best < least) {
        return false;
    }
    round->paired[*row] = true;
    for (size_t i = 0; i < round->rows.count; i++) {
        *likeness_at(round, i, *candidate) = UNLIKE;
    }
    return true;
}

static bool defer(Importer *importer, WaitingRow waiting, bool was_choosy)
{
    if (was_choosy) {
        return waiting_defer(importer, waiting, waiting.turn + 1, waiting.key);
    }
    PairingTurn next =
        waiting.turn <= TURN_NEAR ? TURN_NAMED_ALIKE : last_turn(importer, waiting.row);
    return waiting_defer(importer, waiting, next, waiting.row->key);
}

static bool pair_namesakes(Importer *importer, WaitingRow first)
{
    Round round = {0};
    bool ok = load_round(importer, first, &round);
    for (size_t i = 0; ok && i < round.rows.count; i++) {
        ok = compare_row(importer, &round, i);
    }
    /* While some are out of sight, a poor match must not take a better one's record. */
    bool is_crowded =
        round.rows.count == ROWS_AT_ONCE || round.candidate_count == CANDIDATES_AT_ONCE;
    bool is_choosy =
        is_crowded && (first.turn == TURN_NEAR_ALIKE || first.turn == TURN_NAMED_ALIKE);
    size_t row = 0;
    size_t candidate = 0;
    while (ok && take_best_pair(&round, is_choosy ? MUCH_ALIKE : 0, &row, &candidate)) {
        const Counterpart *counterpart = &round.candidates[candidate];
        ok = merge_row(importer, round.rows.items[row].row, &round.facts[row], counterpart) &&
             known_claim(importer, counterpart->id) &&
             waiting_remove(importer, round.rows.items[row]);
    }
    for (size_t i = 0; ok && i < round.rows.count; i++) {
        ok = round.paired[i] || defer(importer, round.rows.items[i], is_choosy);
    }
    return ok;
}

/* A built-in record is never changed, so a row that renames one is a new record. */
static bool find_renamed(Importer *importer, WaitingRow waiting)
{
    int64_t id = 0;
    Record *record = NULL;
    if (!known_claim_by_stamp(importer, waiting.row, &id) ||
        (id && !store_load(importer->work, importer->kind, id, &record))) {
        return false;
    }
    return record && !record_flag(record, F_BUILTIN)
               ? merge_row_into(importer, waiting.row, id)
               : waiting_defer(importer, waiting, TURN_NEW, 0);
}

static bool settle(Importer *importer, WaitingRow waiting)
{
    int count = 0;
    switch (waiting.turn) {
    case TURN_CLAIMED:
        return merge_row_into(importer, waiting.row, waiting.id);
    case TURN_RENAMED:
        return find_renamed(importer, waiting);
    case TURN_NEW:
        return waiting_remove_copies(importer, waiting, &count) &&
               adding_row(importer, waiting.row, count);
    default:
        return pair_namesakes(importer, waiting);
    }
}

static bool take_turn(Importer *importer, PairingTurn turn, double from, double until)
{
    bool ok = true;
    for (WaitingRow next = {0}; ok;) {
        Scratch scratch = scratch_begin(importer->work);
        ok = waiting_next(importer, turn, next.place, &next) &&
             (!next.row || settle(importer, next));
        scratch_end(importer->work, scratch);
        if (!next.row) {
            break;
        }
        double within_turn = (double)next.place / (double)importer->rows_waiting;
        double part = ((int)turn + within_turn) / ((int)TURN_NEW + 1);
        ok = ok && importer_advance(importer, from + (until - from) * part);
    }
    return ok;
}

bool pairing_settle(Importer *importer, double until)
{
    double from = importer->progress;
    bool ok = true;
    for (PairingTurn turn = TURN_CLAIMED; ok && turn < TURN_NEW; turn++) {
        ok = take_turn(importer, turn, from, until);
    }
    return ok && adding_begin(importer) && take_turn(importer, TURN_NEW, from, until) &&
           adding_end(importer);
}
