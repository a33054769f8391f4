#include "import/calendar.h"

#include "model/clock.h"
#include "model/store.h"

static bool remove_months(Game *game)
{
    ValueList ids;
    bool ok = db_values(game->work, "SELECT id FROM month", NO_ARGS, &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        ok = game_apply(
            game,
            &(Command){.type = COMMAND_REMOVE, .kind = KIND_MONTH, .id = ids.items[i].number});
    }
    return ok;
}

static bool set_leap_rule(Game *game, int every)
{
    Arena *arena = game->work->arena;
    Command set = {.type = COMMAND_SET, .kind = KIND_CAMPAIGN, .id = CAMPAIGN_ID};
    assignments_set(arena, &set.assignments, F_LEAP_EVERY,
                    every ? text_format(arena, "%d", every) : "");
    assignments_set(arena, &set.assignments, F_LEAP_SKIP, "");
    assignments_set(arena, &set.assignments, F_LEAP_KEEP, "");
    return game_apply(game, &set);
}

static bool check_leap_days(const Calendar *calendar, Error *error)
{
    for (size_t i = 0; calendar->leap.every == 0 && i < calendar->months.count; i++) {
        const Month *month = &calendar->months.items[i];
        if (month->days != month->leap_days) {
            return FAIL(error,
                        "%s has another length in leap years; say which those are, as in "
                        "--leap-every 4",
                        month->name);
        }
    }
    return true;
}

bool calendar_import(Game *game, const Source *source, int leap_every, ImportResult *result,
                     const char **outcome)
{
    Work *work = game->work;
    Clock before;
    Clock after;
    bool had_calendar = clock_load(work, &before);
    *result = (ImportResult){0};
    if ((!had_calendar && work->error->kind != ERROR_REFUSED) || !remove_months(game) ||
        !import_run(game, source, &(ImportOptions){.strict = true}, result) ||
        !import_refuse_warnings(source, result, work->error) || !set_leap_rule(game, leap_every) ||
        !clock_load(work, &after) || !check_leap_days(&after.calendar, work->error)) {
        return false;
    }
    const char *was =
        had_calendar ? text_format(work->arena, ", which was %s", clock_text(work->arena, &before))
                     : "";
    *outcome = text_format(work->arena,
                           "It is now %s%s. Every other time stays as far from now as it was.",
                           clock_text(work->arena, &after), was);
    return true;
}
