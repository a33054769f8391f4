/* CSV files into commands. */
#pragma once

#include "game/game.h"
#include "import/header.h"

enum {
    IMPORT_BYTES_MAX = 256 << 20
};

typedef struct {
    KindId kind;
    const char *bytes; /* with a zero byte after them */
    size_t length;
    Assignments defaults; /* for the rows that give no value */
    bool builtin;
} ImportRequest;

typedef struct {
    int line;
    const char *column; /* its header, or NULL for the whole row */
    const char *value;
    const char *reason;
} ImportNote;

typedef LIST(ImportNote) ImportNotes;

typedef struct {
    int imported;
    int unchanged;
    ImportColumns columns;
    ImportNotes rejected;
    ImportNotes warnings;
} ImportResult;

/* Runs between game_begin and game_commit. A row that is rejected does not fail the import. */
bool import_csv(Game *game, const ImportRequest *request, ImportResult *result);
