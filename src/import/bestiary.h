/* A GM's file of monsters: importing it, and saying how that went. */
#pragma once

#include "import/import.h"

typedef struct {
    const char *path; /* only to name it; "-" is standard input */
    Buffer *content;
    Assignments defaults; /* without a source, the file's name is the source */
    bool strict;          /* one rejected row fails the import */

    ImportResult result;
    const char *undo_label;
} BestiaryImport;

/* Runs between game_begin and game_commit. It fails if no row can be used. */
bool bestiary_import(Game *game, BestiaryImport *import);

typedef struct {
    bool is_heading;
    const char *text;
} SummaryLine;

typedef LIST(SummaryLine) Summary;

/* With at most this many of the rejected rows, and of the warnings. */
Summary bestiary_summary(Arena *arena, const BestiaryImport *import, size_t notes_shown);
