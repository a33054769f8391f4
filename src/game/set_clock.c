#include "game/handlers.h"

#include "model/clock.h"
#include "rules/time_parse.h"

bool handle_clock(Game *game, const Command *command)
{
    Work *work = game->work;
    Clock clock;
    if (!clock_load(work, &clock) || !time_check(&clock.calendar, command->time, work->error) ||
        !clock_save(work, &clock.calendar, command->time)) {
        return false;
    }
    game_tell(game, EVENT_CHANGED, 0, "set the clock to %s",
              time_format(work->arena, &clock.calendar, command->time));
    return true;
}
