/* Adding very many rows to one table. What is usually done for each row (the journal, the search
 * index, the other indexes) is set aside, and done for all of them at the end. It is all part of
 * the transaction, so a rollback puts everything back. */
#pragma once

#include "db/db.h"

typedef struct {
    const char *table;
    int64_t rows_before; /* at most */
    bool is_searched;
    Buffer restore; /* the SQL that brings back what was set aside */
} Bulk;

/* From here to bulk_end the table must only grow. The rest of the step must not change its new
 * rows, nor refer to them except in another Bulk that ends later. `arena` must last as long. */
bool bulk_begin(Work *work, Arena *arena, const char *table, Bulk *bulk);

/* Worth it once the new rows outnumber the old ones, since the indexes are then built afresh. */
bool bulk_set_indexes_aside(Work *work, Bulk *bulk);

bool bulk_end(Work *work, Bulk *bulk);
