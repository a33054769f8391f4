/* One row, taken as far as it can be without the campaign file. */
#pragma once

#include "import/row/reading.h"
#include "import/row/row_shape.h"
#include "model/export_stamp.h"

typedef struct {
    FileRow file; /* its `problem` says why it is rejected */
    Reading *reading;
    Record *monster; /* for a bestiary */
    const char *packed;
    int64_t digest; /* of its cells */
    Stamp stamp;    /* of an export */
    int64_t key;    /* of its name */

    /* The fields of which its cells gave the record nothing, each with the fact that the file last
     * gave, or NULL if it never gave one. */
    Assignments unread;
} Row;

/* `shape` may be NULL. The work needs its rulebook, and no file. */
void row_read(Work *work, const Recipe *recipe, const RowShape *shape, Row *row);

int64_t row_digest(const char *packed);

/* `id` is that of a stamp, or 0. */
int64_t row_key(const char *folded_name, int64_t id);

/* The key that tells the row from others of its name, if its stamp does. */
int64_t row_own_key(Arena *arena, const Row *row, KindId kind);
