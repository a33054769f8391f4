#include "import/calendar.h"

#include "game/edit/calendar_notice.h"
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

/* A month without a number would go to the end of the year. */
static bool check_order(Work *work)
{
    Value name;
    return db_value(work,
                    "SELECT name FROM month WHERE sort_order IS NULL"
                    " AND EXISTS (SELECT 1 FROM month WHERE sort_order IS NOT NULL)",
                    NO_ARGS, &name) &&
           (!name.type ||
            FAIL(work->error, "%s has no order; give one to every row, or to none", name.text));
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
        !import_refuse_warnings(source, result, work->error) || !check_order(work) ||
        !set_leap_rule(game, leap_every) || !clock_load(work, &after) ||
        !check_leap_days(&after.calendar, work->error)) {
        return false;
    }
    /* The steps on the way have told of dates that no longer hold. */
    game->notice[0] = '\0';
    *outcome = calendar_change_text(work->arena, had_calendar ? &before : NULL, &after);
    return true;
}
