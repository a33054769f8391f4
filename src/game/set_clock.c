/* Moving the clock. The living need no writing to, since where they are follows from it. */
#include "game/handlers.h"

#include "model/character.h"
#include "model/clock.h"
#include "rules/rest.h"
#include "rules/time_parse.h"

/* The rounds that have been are kept, and the routine takes up again after the time that passes. */
static bool pause_routine(Work *work, Stay routine, int64_t now, int64_t then)
{
    if (routine_next(&routine, now + 1) > then) {
        return true;
    }
    Stay past = routine;
    past.id.id = 0;
    past.until = now + 1;
    routine.arrived = routine_next(&routine, then + 1);
    return (past.arrived > now || stay_save(work, &past)) &&
           (routine.arrived == AFTER_ALL ? stay_delete(work, &routine) : stay_save(work, &routine));
}

static bool miss_stay(Game *game, int64_t id)
{
    Stay stay;
    if (!stay_load(game->work, (StayId){id, false}, &stay)) {
        return false;
    }
    game_tell(game, EVENT_NOTE, 0, "%s is dead, and never %s%s", stay.character.text,
              stay.location.text ? "comes to " : "leaves", text_or(stay.location.text, ""));
    return stay_delete(game->work, &stay);
}

static bool hold_the_dead(Game *game, int64_t now, int64_t then)
{
    Work *work = game->work;
    ValueList missed = {0};
    ValueList routines = {0};
    bool ok = db_values(work,
                        "SELECT s.id FROM character c CROSS JOIN character_location s"
                        " ON character_id = c.id WHERE NOT alive AND NOT placed"
                        " AND arrived > ?1 AND arrived <= ?2 ORDER BY arrived",
                        ARGS(value_number(now), value_number(then)), &missed) &&
              db_values(work,
                        "SELECT r.id FROM routine r JOIN character c ON c.id = character_id"
                        " WHERE NOT alive",
                        NO_ARGS, &routines);
    for (size_t i = 0; ok && i < missed.count; i++) {
        ok = miss_stay(game, missed.items[i].number);
    }
    for (size_t i = 0; ok && i < routines.count; i++) {
        Stay routine;
        ok = stay_load(work, (StayId){routines.items[i].number, true}, &routine) &&
             pause_routine(work, routine, now, then);
    }
    return ok;
}

bool handle_clock(Game *game, const Command *command)
{
    Work *work = game->work;
    Clock clock;
    int64_t latest = 0;
    if (!clock_load(work, &clock) || !time_check(&clock.calendar, command->time, work->error) ||
        !db_number(work, "SELECT max(clock, latest_clock) FROM campaign", NO_ARGS, &latest) ||
        !clock_save(work, &clock.calendar, command->time)) {
        return false;
    }
    game_tell(game, EVENT_CHANGED, 0, "set the clock to %s",
              time_format(work->arena, &clock.calendar, command->time));
    /* Time that has passed before is history, in which the dead may well have lived. */
    return command->time <= latest || hold_the_dead(game, latest, command->time);
}

static bool heal(Game *game, int64_t id, Rest rest)
{
    Work *work = game->work;
    Character *character = NULL;
    if (!character_load_derived(work, id, &character)) {
        return false;
    }
    const Record *record = character->record;
    int healed = min_int(character->wounds, rest_healing(&character->sheet, &character->creature,
                                                         record_int(record, F_HP), rest));
    if (healed <= 0) {
        return true;
    }
    character->wounds -= healed;
    if (!character_save(work, character)) {
        return false;
    }
    game_tell(game, EVENT_NOTE, id, "%s regains %d hp, and has %d of %d", record_name(record),
              healed, record_int(record, F_HP), record_int(record, F_MAX_HP));
    return true;
}

bool handle_rest(Game *game, const Command *command)
{
    Clock clock;
    bool ok = clock_load(game->work, &clock) &&
              handle_clock(game, &(Command){.time = clock.now + command->rest.seconds});
    for (size_t i = 0; ok && i < command->characters.count; i++) {
        ok = heal(game, command->characters.items[i].number, command->rest);
    }
    return ok;
}
