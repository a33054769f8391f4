/* Unsaved work, mirrored as JSON to a file beside the campaign so that a crash or a hang-up does
 * not lose it. Each form of each program has a file of its own. */
#pragma once

#include "base/held_file.h"
#include "game/game.h"

const char *recovery_path(Work *work, KindId kind, int64_t id);

/* A change that is empty deletes the file. The file is a courtesy, so a folder that cannot take it
 * does not stop the work. */
void recovery_write(Work *work, const Command *change, HeldFile *file);

/* The same, just before a save. A crash may then leave the file though the change was made. */
void recovery_note_saving(Work *work, const Command *change, HeldFile *file);

/* The campaign's recovery files, also those of running programs. */
TextList recovery_paths(Work *work);

typedef struct {
    Command change;
    bool was_being_saved;
} Recovered;

/* False for a file that is not one of ours. */
bool recovery_read(Arena *arena, const char *path, Recovered *recovered);
