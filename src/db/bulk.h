/* Adding very many rows to one table. After the first few, what is usually done for each row (the
 * journal, the search index, the widest indexes) is set aside, and done for many at once. It is
 * all part of the transaction, so a rollback puts everything back. */
#pragma once

#include "db/db.h"

typedef struct {
    Arena *arena;
    const char *table;
    TextList columns;
    const char *sql;
    uint64_t *column_marks; /* for the digest */
    int64_t count;

    /* Once things are set aside. */
    TextList restore; /* the statements that bring them back */
    bool is_searched;
    int64_t id_before;
    int64_t id_searchable;
    int64_t id_last;
    uint64_t digest;
    bool indexes_aside;

    /* Rows that wait to go in by one statement, with copies of their texts. */
    const char *full_sql;
    Value *pending;
    int pending_rows;
    char *pending_texts;
    size_t pending_bytes;
} Bulk;

/* The columns are all that get a value, but for the id. Until bulk_end the table must only grow.
 * The rest of the step must not change the new rows, nor refer to them except in another Bulk that
 * ends later. It lives in the arena. */
Bulk bulk_new(Arena *arena, const char *table, TextList columns);

/* The row may not be there until bulk_end, and its references may not be checked: they must have
 * been read in this transaction. */
bool bulk_add(Work *work, Bulk *bulk, Args values, int64_t *id);

bool bulk_end(Work *work, Bulk *bulk);
