/* Rows that may be changed versions of records. They wait until the whole file has been read, so
 * that every unchanged row has claimed its record first. */
#pragma once

#include "import/importer.h"

/* What a row waits for. It goes through these in turn, until it has a record. */
typedef enum {
    TURN_CLAIMED,     /* it has its record, and only has to be merged */
    TURN_NEAR_ALIKE,  /* a record of its name and place that is much like it */
    TURN_NEAR,        /* any of its name and place */
    TURN_NAMED_ALIKE, /* the same two, wherever the record is */
    TURN_NAMED,
    TURN_RENAMED, /* of an export: the record that has its stamp, under any name */
    TURN_NEW,
} PairingTurn;

typedef struct {
    int64_t place; /* in the queue */
    PairingTurn turn;
    int64_t key; /* under which its turn looks for records */
    int64_t id;  /* of the record that it has claimed */
    Row *row;
} WaitingRow;

typedef LIST(WaitingRow) WaitingList;

bool waiting_begin(Importer *importer);
bool waiting_end(Importer *importer);

/* Its place is given to it. */
bool waiting_add(Importer *importer, WaitingRow waiting);

/* The first of this turn after `place`; its row is NULL if there is none. */
bool waiting_next(Importer *importer, PairingTurn turn, int64_t place, WaitingRow *next);

/* It, and the next few of its turn and key. */
bool waiting_namesakes(Importer *importer, WaitingRow first, int most, WaitingList *namesakes);

bool waiting_defer(Importer *importer, WaitingRow waiting, PairingTurn turn, int64_t key);
bool waiting_remove(Importer *importer, WaitingRow waiting);

/* Removes it, and the others of its turn that are copies of its row. `count` is of all. */
bool waiting_remove_copies(Importer *importer, WaitingRow waiting, int *count);
