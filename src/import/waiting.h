/* Rows that may be changed versions of records. They wait until the whole file has been read, so
 * that every unchanged row has claimed its record first. */
#pragma once

#include "import/importer.h"

typedef struct {
    int64_t place; /* in the queue */
    int64_t key;
    int64_t id; /* of the record that it has claimed, or 0 */
    Row *row;
} Waiting;

typedef LIST(Waiting) WaitingList;

bool waiting_begin(Importer *importer);
bool waiting_end(Importer *importer);

bool waiting_add(Importer *importer, Row *row, int64_t key, int64_t id);

/* The first one after `place`; its row is NULL if there is none. */
bool waiting_next(Importer *importer, int64_t place, Waiting *next);

/* It and the next few of its key that have claimed nothing and were not given out before. */
bool waiting_namesakes(Importer *importer, Waiting first, int most, WaitingList *namesakes);

bool waiting_remove(Importer *importer, Waiting waiting);
