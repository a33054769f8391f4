/* Telling the GM what a change to the calendar does to the campaign's dates. */
#pragma once

#include "game/game.h"
#include "model/time/clock.h"

typedef bool (*Handler)(Game *game, const Command *command);

/* Runs the handler, and sets the game's notice if the months or the leap rule moved any date. */
bool calendar_handle_and_tell(Game *game, const Command *command, Handler handle);

/* `before` is NULL if the calendar could not be read then. */
const char *calendar_change_text(Arena *arena, const Clock *before, const Clock *after);
