/* What may go in a slot or a container, for inventory steps and direct edits alike. */
#pragma once

#include "db/db.h"
#include "model/record.h"

enum {
    NESTING_MAX = 32
};

/* `worn` is what else the holder has equipped. `displaced` is what must leave the slot, or NULL. */
bool equipment_check(Work *work, const Record *item, Value slot, RecordList worn,
                     Record **displaced);

/* Refuses a garment that does not fit the one who is putting it on. */
bool equipment_check_fit(Work *work, const Record *item, const char *slot, const Record *wearer);

/* The slot that a GM who names none means, or NULL if the item has no slots. */
const char *equipment_usual_slot(Arena *arena, const Record *item, RecordList worn);

/* Checks one of the containers that would surround the item; the innermost has depth 1, and one
 * more for each level of things inside the item. */
bool container_check(Work *work, const Record *item, const Record *container, bool is_the_item,
                     int depth);

/* Refuses an item that is too big for the container that it is put straight into. */
bool container_check_fit(Work *work, const Record *item, const Record *container);
