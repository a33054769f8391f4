#include "tui/tui.h"
bool tui_check_usable(const Game *game)
{
    return FAIL(game->work->error, "no terminal");
}
bool tui_run(Game *game, TuiStart start)
{
    (void)start;
    return tui_check_usable(game);
}
