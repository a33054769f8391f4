/* What the parts of a running import share. Nothing outside import/ includes this. */
#pragma once

#include "game/batch.h"
#include "import/import.h"
#include "import/row/row.h"
#include "model/time/clock.h"

/* A file that records of this campaign were imported from, as it compares with the one in hand. */
typedef struct {
    int64_t id;
    Recipe recipe;
    bool same_name;
    bool same_headers;
    bool same_defaults;
    bool same_recipe; /* so equal cells say equal things */
    bool is_apart;    /* the GM gave each file a source or a place, and they differ */
    bool shares_rows; /* so it is taken for a version of this file, whatever its name */
} EarlierSheet;

typedef struct {
    Game *game;
    Work *work;
    Arena *kept; /* for as long as the import runs; the work's is emptied after each row */
    const Source *source;
    const ImportOptions *options;
    ImportResult *result;
    KindId kind;
    Recipe recipe;
    OriginSheet sheet;
    int64_t sheet_id;    /* 0 until a row needs it */
    int64_t last_old_id; /* the highest id from before the import */
    LIST(EarlierSheet *) earlier;
    uint8_t *key_filter; /* these two are known.c's */
    bool has_stamps;
    int suggestions; /* these two are lookup.c's */
    bool has_spoken_gear;
    Clock clock; /* for stays only */
    Batch batch;
    int64_t rows_waiting;
    double progress;
} Importer;

static inline bool importer_reads_export(const Importer *importer)
{
    return importer->recipe.context.style.literal;
}

/* Counts a record, and passes on what was remarked of its row. */
bool importer_conclude(Importer *importer, Row *row, ImportOutcome outcome, int64_t id);
bool importer_pass_on_remarks(Importer *importer, Row *row);

bool importer_reject(Importer *importer, const FileRow *row, const char *reason);

/* After a failure: rejects the row for it, unless it is the file that failed. */
bool importer_reject_for_error(Importer *importer, const Row *row);

/* Applies a command. If it is refused, the import can go on. The events are its own alone. */
bool importer_apply(Importer *importer, const Command *command);

/* The same for a row's command. A field that is refused is left out of it, with a remark. */
bool importer_try(Importer *importer, Row *row, Command *command);

/* Tells the front end, and fails if it wants to stop. */
bool importer_advance(Importer *importer, double progress);
