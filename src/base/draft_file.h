/* A file that is written beside its place, and takes that place only once it is whole. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

/* Between a file's name and a process's number, in the name of a copy that is not whole yet. */
#define DRAFT_MARK ".new-"

const char *draft_path(Arena *arena, const char *target);

typedef struct {
    FILE *stream;
    const char *path;   /* as it was given */
    const char *target; /* the same, behind any links */
    const char *draft;
} DraftFile;

/* Only a plain file that may be written is replaced, and it keeps its permissions. */
bool draft_file_begin(Arena *arena, const char *path, DraftFile *file, Error *error);

/* One of these two follows a draft that was begun. */
bool draft_file_finish(DraftFile *file, Error *error);
void draft_file_abandon(DraftFile *file);

/* All of that at once, for a text that is whole already. */
bool draft_file_write(Arena *arena, const char *path, const char *text, Error *error);
