/* The inventory tab's rows: each stack, and each staged step that can no longer be done. */
#pragma once

#include "tui/form/draft.h"

typedef struct {
    const Stack *stack; /* NULL for a step that cannot be done */
    int depth;
    bool gone;
    int step;       /* the index of the last step that touched it, or -1 */
    bool displaced; /* by that step, from its slot */
} InventoryRow;

typedef LIST(InventoryRow) InventoryRows;

InventoryRows inventory_rows(Arena *arena, const Draft *draft);

/* An item's name, or the words of a step that cannot be done. */
const char *inventory_row_name(const Draft *draft, const InventoryRow *row);
