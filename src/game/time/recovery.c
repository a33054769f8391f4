#include "game/time/recovery.h"

#include "game/handlers.h"
#include "model/creature/uses.h"
#include "model/world/fights.h"
#include "rules/time/calendar.h"

#define TIMED_BY_THE_CLOCK \
    "rounds_left NOT NULL AND character_id NOT IN (SELECT character_id FROM fighter)"

static bool end_effects(Game *game, int64_t id)
{
    Work *work = game->work;
    Character *character = NULL;
    if (!character_load(work, id, &character)) {
        return false;
    }
    AttachmentList *list = &character->attachments;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].ends > 0) {
            list->items[kept++] = list->items[i];
        } else {
            game_tell(game, EVENT_NOTE, id, "%s is no longer %s%s", record_name(character->record),
                      list->items[i].ability ? "under " : "", attachment_name(&list->items[i]));
        }
    }
    list->count = kept;
    return attachments_save(work, id, *list) && character_save(work, character);
}

bool recovery_let_time_pass(Game *game, int64_t now, int64_t then)
{
    Work *work = game->work;
    int64_t rounds = then / SECONDS_PER_ROUND - now / SECONDS_PER_ROUND;
    ValueList relieved = {0};
    bool ok =
        rounds <= 0 || (db_run(work,
                               "UPDATE character_effect SET rounds_left = max(0, rounds_left - ?1)"
                               " WHERE " TIMED_BY_THE_CLOCK,
                               ARGS(value_number(rounds))) &&
                        db_values(work,
                                  "SELECT DISTINCT character_id FROM character_effect"
                                  " WHERE rounds_left = 0 AND " TIMED_BY_THE_CLOCK,
                                  NO_ARGS, &relieved));
    for (size_t i = 0; ok && i < relieved.count; i++) {
        ok = end_effects(game, relieved.items[i].number);
    }
    return ok && db_run(work, "DELETE FROM character_use WHERE since <= ?1",
                        ARGS(value_number(then - SECONDS_PER_DAY)));
}

static void mend_scores(Arena *arena, Character *character, int points)
{
    int *damage = character->creature.plight.score_damage;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        damage[ability] = max_int(0, damage[ability] - points);
    }
    record_put(character->record, F_SCORE_DAMAGE, value_text(score_damage_format(arena, damage)));
}

/* An hour turns exhaustion into fatigue, and a night's sleep ends both. */
static void shed_weariness(Character *character, Recovery recovery)
{
    AttachmentList *list = &character->attachments;
    bool is_conscious = character->wounds <= record_int(character->record, F_MAX_HP);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        Attachment it = list->items[i];
        if (it.condition == CONDITION_EXHAUSTED && recovery.hours > 0) {
            it.condition = CONDITION_FATIGUED;
        }
        bool is_over = (it.condition == CONDITION_FATIGUED && recovery.has_slept) ||
                       (it.condition == CONDITION_STABLE && is_conscious);
        list->items[kept] = it;
        kept += !is_over;
    }
    list->count = kept;
}

bool recovery_rest(Game *game, int64_t character, Rest rest)
{
    Work *work = game->work;
    Character *resting = NULL;
    int64_t fight = 0;
    if (!character_load_derived(work, character, &resting) ||
        !fight_of_character(work, character, &fight)) {
        return false;
    }
    Record *record = resting->record;
    if (fight) {
        return FAIL(work->error, "%s is in a fight; end it first", record_name(record));
    }
    Recovery recovery = rest_recovery(&resting->sheet, &resting->creature, rest);
    int healed = min_int(resting->wounds, recovery.hp);
    resting->wounds -= healed;
    record_put(record, F_NONLETHAL,
               value_number(max_int(0, record_int(record, F_NONLETHAL) - recovery.nonlethal)));
    mend_scores(work->arena, resting, recovery.scores);
    shed_weariness(resting, recovery);
    if (!attachments_save(work, character, resting->attachments) ||
        !character_save(work, resting) || (recovery.has_slept && !uses_restore(work, character))) {
        return false;
    }
    if (healed > 0) {
        game_tell(game, EVENT_NOTE, character, "%s regains %d hp, and has %d of %d",
                  record_name(record), healed, record_int(record, F_HP),
                  record_int(record, F_MAX_HP));
    }
    return true;
}
