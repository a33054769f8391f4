/* Whom the party met at its stops, and whom it came too early or too late for. */
#include "model/recap/recap_parts.h"

#include "model/time/visitors.h"
#include "rules/time/duration.h"

enum {
    NEAR_MISS_SECONDS = 60 * 60
};

typedef struct {
    int64_t character;
    RecapMiss miss;
} NearMiss;

typedef struct {
    Work *work;
    Recap *recap;
    ValueList told; /* those who have been met, fought or missed */
    ValueList *met;
    LIST(NearMiss) near; /* they count only if the character is met nowhere else */
} Company;

/* Not a PC, a corpse, or a foe that is still lying in wait. */
static bool can_be_met(Work *work, int64_t character, int64_t time, bool *can)
{
    int64_t answer = 0;
    bool ok = db_number(work,
                        "SELECT NOT pc AND (awarded OR encounter_group IS NULL"
                        "  OR side IN ('party', 'neutral'))"
                        " AND (alive OR EXISTS (SELECT 1 FROM past_fighter"
                        "  JOIN past_fight f ON f.id = fight_id"
                        "  WHERE character_id = ?1 AND fate = 'dead' AND f.at >= ?2))"
                        " FROM character WHERE id = ?1",
                        ARGS(value_number(character), value_number(time)), &answer);
    *can = answer;
    return ok;
}

/* With a fight in which it was a foe, during this stop. */
static bool was_fought(const Recap *recap, Period period, int64_t character)
{
    for (size_t i = 0; i < recap->fights.count; i++) {
        const RecapFight *fight = &recap->fights.items[i];
        bool is_then = fight->at >= period.from && fight->at <= period.until;
        for (size_t j = 0; is_then && j < fight->fighters.count; j++) {
            if (fight->fighters.items[j].is_foe &&
                fight->fighters.items[j].character == character) {
                return true;
            }
        }
    }
    return false;
}

static void note_near_miss(Company *company, const Visit *visit, Period period)
{
    Arena *arena = company->work->arena;
    bool had_left = visit->period.until <= period.from;
    int64_t gap = had_left ? period.from - visit->period.until : visit->period.from - period.until;
    const char *length = gap < 60 ? "just" : duration_format(arena, gap - gap % 60);
    const char *what =
        text_format(arena, had_left ? "%s, who left %s before" : "%s, who came %s after",
                    visit->stay.character.text, length);
    LIST_PUSH(
        arena, &company->near,
        (NearMiss){visit->stay.character.number, {MISSED_PERSON, visit->stay.location, what, 0}});
}

static bool add_visitor(Company *company, RecapStop *stop, Period period, const Visit *visit)
{
    Work *work = company->work;
    Value character = visit->stay.character;
    bool can = false;
    if (value_list_has(company->told, character.number)) {
        return true;
    }
    if (!can_be_met(work, character.number, period.from, &can)) {
        return false;
    }
    /* A stop may take no time at all, when the clock stood still. */
    bool is_there = visit->period.until > period.from &&
                    (visit->period.from < period.until || visit->period.from <= period.from);
    if (is_there && was_fought(company->recap, period, character.number)) {
        LIST_PUSH(work->arena, &company->told, character);
    } else if (can && is_there) {
        LIST_PUSH(work->arena, &company->told, character);
        LIST_PUSH(work->arena, &stop->met, character.text);
        LIST_PUSH(work->arena, company->met, character);
    } else if (can && stop->period.from >= company->recap->from &&
               visit->period.from <= company->recap->until) {
        note_near_miss(company, visit, period);
    }
    return true;
}

static bool add_stop(Company *company, RecapStop *stop)
{
    const Recap *recap = company->recap;
    Period period = {max_int64(stop->period.from, recap->from),
                     min_int64(stop->period.until, recap->until + 1)};
    Period around = {period.from - NEAR_MISS_SECONDS, period.until + NEAR_MISS_SECONDS};
    Visits visits;
    bool ok = visitors_of(company->work, stop->location.number, around, &visits);
    for (size_t i = 0; ok && i < visits.count; i++) {
        ok = add_visitor(company, stop, period, &visits.items[i]);
    }
    return ok;
}

bool recap_load_company(Work *work, Recap *recap, ValueList *met)
{
    Company company = {.work = work, .recap = recap, .met = met};
    bool ok = true;
    for (size_t i = 0; ok && i < recap->stops.count; i++) {
        ok = add_stop(&company, &recap->stops.items[i]);
    }
    for (size_t i = 0; i < company.near.count; i++) {
        NearMiss near = company.near.items[i];
        if (!value_list_has(company.told, near.character)) {
            LIST_PUSH(work->arena, &company.told, value_number(near.character));
            LIST_PUSH(work->arena, &recap->missed, near.miss);
        }
    }
    return ok;
}
