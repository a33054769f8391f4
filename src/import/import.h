/* A file's rows into the campaign: new ones are added, and changed ones are merged. */
#pragma once

#include "game/game.h"
#include "import/notes.h"
#include "import/source.h"

/* What bare prices can be in. Ended by NULL. */
extern const char *const cost_units[];

/* `done` runs from 0 to 1. False stops the import. */
typedef bool (*ImportProgress)(double done, void *context);

typedef struct {
    Assignments defaults;  /* for the rows that give no value */
    const char *cost_unit; /* of bare prices, or NULL */
    bool strict;           /* one rejected row fails the import */
    bool builtin;
    ImportProgress progress; /* may be NULL */
    void *context;
} ImportOptions;

typedef enum {
    OUTCOME_IMPORTED,
    OUTCOME_UPDATED,
    OUTCOME_UNCHANGED,
    OUTCOME_COUNT,
} ImportOutcome;

enum {
    RECORDS_LISTED = 20
};

typedef struct {
    int64_t counts[OUTCOME_COUNT];
    int64_t zones_added;
    NoteLog rejected;
    NoteLog warnings;
    size_t advice_groups; /* so many of the first warnings concern the whole file */
    ValueList first_records[OUTCOME_UNCHANGED]; /* the ids of the first imported and updated */
    bool read_whole; /* so the rejected rows are all known, even if the import failed */
} ImportResult;

/* Runs between game_begin and game_commit. A rejected row does not fail the import, unless it is
 * strict or no row can be used. Errors name the file. Close the result even after a failure. */
bool import_run(Game *game, const Source *source, const ImportOptions *options,
                ImportResult *result);

/* For a file that must be right in every cell. */
bool import_refuse_warnings(const Source *source, const ImportResult *result, Error *error);

void import_result_close(ImportResult *result);

/* Such as "import 12 monsters from bestiary.csv". */
const char *import_label(Arena *arena, const Source *source, const ImportResult *result);

/* "1 monster", "2 pieces of gear". */
const char *import_counted(Arena *arena, KindId kind, int64_t count);
