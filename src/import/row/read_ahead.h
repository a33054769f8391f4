/* Reads and checks a file's rows on a thread of its own, a little ahead of the one that writes. */
#pragma once

#include "import/row/row.h"
#include "import/source.h"

typedef struct ReadAhead ReadAhead;

/* What it is given must stay as it is until read_ahead_end. `shape` may be NULL. */
bool read_ahead_begin(Work *work, const Source *source, const Recipe *recipe, const RowShape *shape,
                      ReadAhead **ahead);

/* The row lasts until the next call, and is NULL at the end of the file. */
bool read_ahead_next(ReadAhead *ahead, Row **row, Error *error);

/* At any time. Takes NULL. */
void read_ahead_end(ReadAhead *ahead);
