#include "game/edit/calendar_notice.h"

#include <stdio.h>

/* Names do not count, since renaming moves nothing. */
static bool count_alike(const Calendar *a, const Calendar *b)
{
    bool are_alike = a->months.count == b->months.count && a->leap.every == b->leap.every &&
                     a->leap.skip == b->leap.skip && a->leap.keep == b->leap.keep;
    for (size_t i = 0; are_alike && i < a->months.count; i++) {
        const Month *first = &a->months.items[i];
        const Month *second = &b->months.items[i];
        are_alike = first->days == second->days && first->leap_days == second->leap_days;
    }
    return are_alike;
}

const char *calendar_change_text(Arena *arena, const Clock *before, const Clock *after)
{
    const char *now = clock_text(arena, after);
    const char *was = before ? clock_text(arena, before) : NULL;
    bool is_same = text_equal(text_or(was, ""), now);
    return text_format(arena, "It is %s %s%s. Every other time stays as far from now as it was.",
                       is_same ? "still" : "now", now,
                       was && !is_same ? text_format(arena, ", which was %s", was) : "");
}

/* A calendar that is being rebuilt may have no days for a while, and then has no dates to tell. */
static bool try_clock(Work *work, Clock *clock, bool *is_readable)
{
    *is_readable = clock_load(work, clock);
    return *is_readable || work->error->kind == ERROR_REFUSED;
}

bool calendar_handle_and_tell(Game *game, const Command *command, Handler handle)
{
    Work *work = game->work;
    Clock before;
    Clock after;
    bool had_dates = false;
    bool has_dates = false;
    if (!try_clock(work, &before, &had_dates) || !handle(game, command) ||
        !try_clock(work, &after, &has_dates)) {
        return false;
    }
    bool is_reordered = assignments_get(command->assignments, F_ORDER) != NULL;
    if (has_dates && (is_reordered || !count_alike(&before.calendar, &after.calendar))) {
        snprintf(game->notice, sizeof game->notice, "%s",
                 calendar_change_text(work->arena, had_dates ? &before : NULL, &after));
    }
    return true;
}
