#include "model/recap/recap_parts.h"

#include "model/stored_number.h"

enum {
    SITTING_GAP_SECONDS = 6 * 60 * 60, /* of real time without a change, which ends a sitting */
    USUAL_SPAN_MAX = 30 * SECONDS_PER_DAY,
};

/* The rows of a table that belong to the recap, given the arguments that recap_load makes. The
 * clock stands still between sittings, so of those at its first moment some are the last sitting's.
 */
#define IN_SPAN(table)                                                                       \
    "at BETWEEN ?1 AND ?2 AND (at > ?1 OR id > (SELECT ifnull(max(row_id), 0) FROM undo_row" \
    " WHERE table_name = '" table "' AND step_id IN"                                         \
    "  (SELECT id FROM undo_step WHERE clock = ?1 AND id < ?4)))"

/* Back through the history: past the steps made since the clock last moved, such as the next
 * week's preparation, and on to the first step of that sitting. */
static bool find_sitting(Work *work, int64_t until, int64_t *from, int64_t *first_step)
{
    int64_t earliest = until;
    int64_t made_at = 0;
    Query query =
        query_begin(work,
                    "SELECT clock, made_at, id FROM undo_step WHERE NOT undone AND clock NOT NULL"
                    " ORDER BY id DESC",
                    NO_ARGS);
    while (query_next(&query)) {
        if (earliest < until && made_at - query_number(&query, 1) >= SITTING_GAP_SECONDS) {
            break;
        }
        earliest = min_int64(earliest, query_number(&query, 0));
        made_at = query_number(&query, 1);
        *first_step = query_number(&query, 2);
    }
    bool is_usable = earliest < until && until - earliest < USUAL_SPAN_MAX;
    *from = is_usable ? earliest : until - USUAL_SPAN_MAX;
    return query_end(&query);
}

/* `first_step` is that of the sitting, and is left alone if the GM has said when to start. */
static bool load_span(Work *work, RecapQuestion question, Recap *recap, int64_t *first_step)
{
    recap->until = question.until.type == VALUE_NULL ? recap->clock.now : question.until.number;
    recap->from = question.from.number;
    if (question.from.type == VALUE_NULL) {
        return find_sitting(work, recap->until, &recap->from, first_step);
    }
    return recap->from <= recap->until ||
           FAIL(work->error, "a recap cannot start after its end, which is %s",
                time_format(work->arena, &recap->clock.calendar, recap->until));
}

static bool load_fighters(Work *work, int64_t id, RecapFight *fight)
{
    Query query = query_begin(work,
                              "SELECT character_id, name, side = 'foes', fate FROM past_fighter"
                              " WHERE fight_id = ?1 AND ifnull(character_id, 0) NOT IN"
                              "  (SELECT character_id FROM fighter WHERE fight_id = ?1)"
                              " UNION ALL SELECT c.id, name, f.side = 'foes',"
                              "  iif(alive, 'standing', 'dead')"
                              " FROM fighter f JOIN character c ON c.id = character_id"
                              " WHERE fight_id = ?1 ORDER BY 1",
                              ARG_ID(id));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, &fight->fighters,
                  (RecapFighter){query_number(&query, 0), query_text(&query, 1),
                                 query_int(&query, 2), query_text(&query, 3)});
    }
    return query_end(&query);
}

static bool load_fights(Work *work, Args span, Recap *recap)
{
    bool ok = true;
    Query query = query_begin(work,
                              "SELECT f.id, at, location_id, name, rounds FROM past_fight f"
                              " LEFT JOIN location l ON l.id = location_id"
                              " WHERE at BETWEEN ?1 AND ?2 ORDER BY at, f.id",
                              span);
    while (ok && query_next(&query)) {
        RecapFight fight = {.at = stored_time(&query, 1),
                            .location = query_reference(&query, 2),
                            .rounds = query_int(&query, 4)};
        ok = load_fighters(work, query_number(&query, 0), &fight);
        LIST_PUSH(work->arena, &recap->fights, fight);
    }
    return query_end(&query) && ok;
}

/* The shares of one award are rows that follow each other. */
static RecapAward *award_of(Arena *arena, Recap *recap, RecapAward share, const char *who)
{
    RecapAward *last = recap->awards.count ? &recap->awards.items[recap->awards.count - 1] : NULL;
    if (!last || last->at != share.at || last->xp != share.xp ||
        !text_equal(last->reason, share.reason) || text_list_has(last->who, who)) {
        LIST_PUSH(arena, &recap->awards, share);
    }
    return &recap->awards.items[recap->awards.count - 1];
}

static bool load_awards(Work *work, Args span, Recap *recap)
{
    Arena *arena = work->arena;
    Query query = query_begin(work,
                              "SELECT at, xp, reason, who, level FROM award"
                              " WHERE " IN_SPAN("award") " ORDER BY at, id",
                              span);
    while (query_next(&query)) {
        const char *who = query_text(&query, 3);
        int level = query_int(&query, 4);
        RecapAward share = {.at = query_number(&query, 0),
                            .xp = query_number(&query, 1),
                            .reason = query_text(&query, 2)};
        RecapAward *award = award_of(arena, recap, share, who);
        LIST_PUSH(arena, &award->who, who);
        if (level > 0) {
            LIST_PUSH(arena, &award->level_ups, text_format(arena, "%s (level %d)", who, level));
        }
    }
    return query_end(&query);
}

/* Coins that changed hands as things, and shares of them, are one sum for each kind of line.
 * What the GM hands to an absent PC is no part of the night. */
static bool load_gains(Work *work, Args span, Recap *recap)
{
    Query query = query_begin(
        work,
        "SELECT kind, iif(is_coins, NULL, iif(?3, ifnull(cover, what), what)) AS thing,"
        " sum(iif(is_coins, 0, quantity)), sum(coins_cp) FROM ("
        "  SELECT *, kind = 'share' OR (kind NOT IN ('sold', 'bought') AND quantity NOT NULL"
        "   AND coins_cp <> 0) AS is_coins"
        "  FROM ledger WHERE NOT within_party AND NOT (kind = 'share' AND coins_cp < 0)"
        "  AND NOT (kind = 'received' AND EXISTS"
        "   (SELECT 1 FROM character c WHERE c.id = character_id AND absent))"
        "  AND " IN_SPAN("ledger") ")"
                                   " GROUP BY kind, thing ORDER BY thing IS NULL, min(id)",
        span);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, &recap->gains,
                  (RecapGain){query_text(&query, 0), query_text(&query, 1), query_number(&query, 2),
                              query_number(&query, 3)});
    }
    return query_end(&query);
}

bool recap_load(Work *work, RecapQuestion question, Recap *recap)
{
    *recap = (Recap){0};
    int64_t first_step = 0;
    if (!clock_load(work, &recap->clock) || !load_span(work, question, recap, &first_step)) {
        return false;
    }
    Args span = ARGS(value_number(recap->from), value_number(recap->until),
                     value_number(question.players), value_number(first_step));
    ValueList met = {0};
    if (!load_fights(work, span, recap) || !load_awards(work, span, recap) ||
        !load_gains(work, span, recap) || !recap_load_stops(work, recap) ||
        !recap_load_company(work, recap, &met)) {
        return false;
    }
    if (question.players) {
        recap->missed.count = 0;
        return true;
    }
    return recap_load_missed(work, recap, met);
}
