/* Unsaved work, mirrored as JSON to a file beside the campaign so that a crash or a hang-up does
 * not lose it. Each form of each program has a file of its own. */
#pragma once

#include "base/held_file.h"
#include "game/game.h"

const char *recovery_path(Work *work, KindId kind, int64_t id);

/* A change that is empty deletes the file. The file is a courtesy, so a folder that cannot take it
 * does not stop the work. */
void recovery_write(Work *work, const Command *change, HeldFile *file);

/* The campaign's recovery files, also those of running programs. */
TextList recovery_paths(Work *work);

/* False for a file that is not one of ours. */
bool recovery_read(Arena *arena, const char *path, Command *change);
