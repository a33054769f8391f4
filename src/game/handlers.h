/* What each command does. Nothing outside game/ calls these. */
#pragma once

#include "game/game.h"

bool handle_add(Game *game, const Command *command);
bool handle_copy(Game *game, const Command *command);
bool handle_set(Game *game, const Command *command);
bool handle_remove(Game *game, const Command *command);
bool handle_spawn(Game *game, const Command *command);
bool handle_npc(Game *game, const Command *command);
bool handle_link(Game *game, const Command *command);
bool handle_unlink(Game *game, const Command *command);
bool handle_merge(Game *game, const Command *command);
bool handle_clock(Game *game, const Command *command);
bool handle_rest(Game *game, const Command *command);
bool handle_stay(Game *game, const Command *command);
bool handle_unstay(Game *game, const Command *command);
bool handle_travel(Game *game, const Command *command);
bool handle_step(Game *game, const Command *command);
bool handle_follow(Game *game, const Command *command);
bool handle_award(Game *game, const Command *command);
bool handle_cue(Game *game, const Command *command);
bool handle_treasure(Game *game, const Command *command);
bool handle_deed(Game *game, const Command *command);
bool handle_loot(Game *game, const Command *command);
bool handle_repair(Game *game, const Command *command);

/* Sets the clock, with all that follows from that, but tells nothing of the clock itself. */
bool clock_move(Game *game, int64_t time);

void game_tell(Game *game, EventType type, int64_t id, const char *format, ...) PRINTF_LIKE(4, 5);
