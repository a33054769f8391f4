/* The undo journal: every changed row, before and after, grouped in steps. */
#pragma once

#include "db/db.h"

/* The oldest steps go when either is passed. The newest stays, whatever its size. */
enum {
    JOURNAL_STEPS_KEPT = 1000,
    JOURNAL_BYTES_KEPT = 64 << 20,
};

/* Sets up the triggers that watch the tables. Call it before the transaction, since a rollback
 * would take them away again. */
bool journal_watch(Work *work);

/* The rest run inside a write transaction. A step in which nothing changed is not kept. */
bool journal_begin_step(Work *work);
bool journal_end_step(Work *work, const char *label, const char *actor, int64_t unix_time);

/* Records new rows that the triggers did not see, as one range; see db/bulk.h. */
bool journal_record_range(Work *work, const char *table, int64_t first, int64_t last,
                          uint64_t digest);

/* A player's step is only a line of the history. It is never undone, and any undo that would
 * overwrite it is refused like one that another program has got in the way of. */
bool journal_note_player(Work *work, const char *label, const char *actor, int64_t unix_time);

/* Notes the size of a step's rows, after they have changed. */
bool journal_weigh_step(Work *work, int64_t step);

bool journal_clear(Work *work);

/* Both refuse if the rows are no longer as the step left or found them. */
bool journal_undo(Work *work, const char **label);
bool journal_redo(Work *work, const char **label);
