/* What time and rest do for characters outside a fight. */
#pragma once

#include "game/game.h"

/* Timed effects run out, and uses come back a day after the first of them was spent. */
bool recovery_let_time_pass(Game *game, int64_t now, int64_t then);

bool recovery_rest(Game *game, int64_t character, Rest rest);
