/* What an import has to say of a file's rows. There may be millions of notes, so only a digest of
 * them is held in memory. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

typedef struct {
    int line;
    const char *column; /* its header, or NULL for the whole row */
    const char *value;
    const char *reason;
    int64_t start; /* where the row lies in the file */
    int64_t end;
} Note;

enum {
    GROUP_LINES_KEPT = 6,
    GROUPS_MAX = 200,
};

/* The notes on one column that differ only in their values. */
typedef struct {
    Note first;
    const char *topic;
    int64_t count;
    int lines[GROUP_LINES_KEPT];
} NoteGroup;

/* Start one with `NoteLog log = {.arena = arena}`, and close it. */
typedef struct {
    Arena *arena;
    FILE *spool;
    int64_t count;
    LIST(NoteGroup) groups;
} NoteLog;

bool note_log_add(NoteLog *log, Arena *scratch, const Note *note, Error *error);
void note_log_close(NoteLog *log);

/* Gives every note, in the order added, in an arena that lasts for the call. */
typedef bool (*NoteVisitor)(Arena *arena, const Note *note, void *context);
bool note_log_visit(const NoteLog *log, NoteVisitor visit, void *context, Error *error);
