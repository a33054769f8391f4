/* A stance's moves, which name each other in `after`. */
#pragma once

#include "game/game.h"

bool plan_move(Work *work, Record *move, Assignments assignments);
bool save_move(Work *work, Record *move);
bool remove_move(Work *work, const Record *move);

/* Refuses a stance that has too many moves, if it had one more besides the move `id`. */
bool move_check_room(Work *work, Value stance, int64_t id);

/* Each copy gets a name of its own, and follows the copies of what its original follows. */
bool moves_copy(Work *work, int64_t from_stance, int64_t to_stance);
