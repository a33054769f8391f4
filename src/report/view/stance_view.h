/* A stance's moves, as a GM reads them. */
#pragma once

#include "db/db.h"
#include "report/document.h"
#include "rules/fight/stance_tree.h"

enum {
    MOVE_COLUMN_COUNT = 7
};

extern const Column move_columns[MOVE_COLUMN_COUNT];

/* Fills one cell for each of those columns. */
void view_branch(Arena *arena, MoveBranch branch, const char **cells);

/* A move's words with an example for each of their codes. `edge` is a name, and may be NULL, as may
 * `actor`, for "You". */
const char *view_move_sentence(Arena *arena, const char *actor, const char *words,
                               const char *edge);

/* The tree, and then what each move says. */
bool view_moves(Work *work, int64_t stance_id, Document *document);
