/* Moving the clock. The living need no writing to, since where they are follows from it. */
#include "game/handlers.h"

#include "game/time/recovery.h"
#include "model/time/clock.h"
#include "rules/time/time_parse.h"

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

/* Of the dead character `c`, when the clock reads ?1. It may well have lived until then. */
#define SETTLED_SQL "max(?1, ifnull((SELECT until FROM settled_past WHERE id = c.id), ?1))"

static bool miss_stays(Game *game, int64_t now, int64_t then)
{
    ValueList missed = {0};
    bool ok = db_values(game->work,
                        "SELECT s.id FROM character c CROSS JOIN character_location s"
                        " ON character_id = c.id WHERE NOT alive AND NOT placed"
                        " AND arrived > " SETTLED_SQL " AND arrived <= ?2 ORDER BY arrived",
                        ARGS(value_number(now), value_number(then)), &missed);
    for (size_t i = 0; ok && i < missed.count; i++) {
        ok = miss_stay(game, missed.items[i].number);
    }
    return ok;
}

static bool pause_routines(Work *work, int64_t now, int64_t then)
{
    ValueList ids = {0};
    bool ok = db_values(work,
                        "SELECT r.id FROM routine r JOIN character c ON c.id = character_id"
                        " WHERE NOT alive",
                        NO_ARGS, &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Stay routine;
        int64_t settled = 0;
        ok = stay_load(work, (StayId){ids.items[i].number, true}, &routine) &&
             db_number(work, "SELECT " SETTLED_SQL " FROM character c WHERE id = ?2",
                       ARGS(value_number(now), routine.character), &settled) &&
             pause_routine(work, routine, settled, then);
    }
    return ok;
}

/* Going over the same time again must take nothing from those who are dead by now. */
static bool settle_the_past(Work *work, int64_t now)
{
    return db_run(work,
                  "INSERT INTO settled_past SELECT id, ?1 FROM character WHERE NOT alive"
                  " ON CONFLICT DO UPDATE SET until = ?1 WHERE until < ?1",
                  ARGS(value_number(now)));
}

static bool hold_the_dead(Game *game, int64_t now, int64_t then)
{
    Work *work = game->work;
    if (!db_run(work,
                "DELETE FROM settled_past"
                " WHERE (SELECT alive FROM character WHERE id = settled_past.id)",
                NO_ARGS)) {
        return false;
    }
    if (then < now) {
        return settle_the_past(work, now);
    }
    return miss_stays(game, now, then) && pause_routines(work, now, then);
}

bool clock_move(Game *game, int64_t time)
{
    Work *work = game->work;
    Clock clock;
    return clock_load(work, &clock) && time_check(&clock.calendar, time, work->error) &&
           clock_save(work, &clock.calendar, time) && hold_the_dead(game, clock.now, time) &&
           recovery_let_time_pass(game, clock.now, time);
}

bool handle_clock(Game *game, const Command *command)
{
    Work *work = game->work;
    Clock clock;
    if (!clock_load(work, &clock) || !time_check(&clock.calendar, command->time, work->error)) {
        return false;
    }
    game_tell(game, EVENT_CHANGED, 0, "set the clock to %s",
              time_format_exact(work->arena, &clock.calendar, command->time));
    return clock_move(game, command->time);
}

bool handle_rest(Game *game, const Command *command)
{
    Clock clock;
    bool ok = clock_load(game->work, &clock) &&
              handle_clock(game, &(Command){.time = clock.now + command->rest.seconds});
    for (size_t i = 0; ok && i < command->characters.count; i++) {
        ok = recovery_rest(game, command->characters.items[i].number, command->rest);
    }
    return ok;
}
