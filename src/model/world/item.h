/* Items and gear: their slots, their places, and what they are to the rules. */
#pragma once

#include "db/db.h"
#include "model/record.h"

/* An SQL condition over an item `t`: the character with this id carries it, at any depth. */
#define ITEM_CARRIED_BY_SQL(character_id)                                                          \
    "t.id IN (WITH RECURSIVE carried (id) AS (SELECT id FROM item WHERE holder_id = " character_id \
    " UNION SELECT i.id FROM carried JOIN item i ON i.container_id = carried.id)"                  \
    " SELECT id FROM carried)"

/* It lies loose where that character is. */
#define ITEM_BESIDE_SQL(character_id)                                                             \
    "t.location_id = (SELECT location_id FROM character_place WHERE character_id = " character_id \
    ")"

/* It lies in that location, at any depth. Only containers are traced, since a hoard may be vast. */
#define ITEM_LYING_AT_SQL(location_id)                                                         \
    "(t.location_id IS " location_id " OR t.container_id NOT NULL AND t.container_id IN ("     \
    "WITH RECURSIVE lying (id) AS (SELECT b.id FROM item b WHERE b.location_id = " location_id \
    " AND +b.id IN (SELECT container_id FROM item)"                                            \
    " UNION SELECT i.id FROM lying JOIN item i ON i.container_id = lying.id)"                  \
    " SELECT id FROM lying))"

bool item_is(const Record *item, const char *type);
bool item_is_used_up(const Record *item); /* by the use of its ability */
bool item_is_arms(const Record *item);    /* a weapon, armor or shield */
bool item_is_broken(const Record *item);
bool item_is_in(const Record *item, const char *slot);
TextList item_slots(Arena *arena, const Record *item);

/* Whether it is `sheathed` or `slotless`, which hold several things. */
bool slot_holds_many(Value slot);

/* "main_hand" as "main hand"; NULL as "". */
const char *slot_label(Arena *arena, const char *slot);

/* Of the whole stack. */
double item_weight(const Record *item);
int64_t item_value_cp(const Record *item);

/* Of some of it. */
int64_t item_value_of_cp(const Record *item, int quantity);

/* It takes over nine million stacks of this worth to overflow a sum, in C or in SQL. */
#define STACK_VALUE_MAX_CP INT64_C(1000000000000)

bool item_value_is_countable(const Record *item, int quantity);
bool item_check_value(Work *work, const Record *item);

/* The fields of which an item has at most one. Ended by F_NONE. */
extern const FieldId item_places[];

static inline bool item_is_place(FieldId field)
{
    return field == F_HOLDER || field == F_LOCATION || field == F_CONTAINER;
}

/* Moves it to a holder, location or container, and out of its slot. F_NONE is nowhere. */
void item_move(Record *item, FieldId place, Value where);

/* Deletes what is spent or used up. If a cue waits for it, it is only taken out of the world, since
 * the cue would go with it. */
bool item_discard(Work *work, Record *item);

/* Since it was read. */
bool item_changed_place(const Record *item);

/* Which of the three places it is in, or F_NONE. */
FieldId item_place(const Record *item);

/* "Aria", "Old Mill", "in Backpack" or "not placed". */
const char *item_place_label(Arena *arena, const Record *item);

/* What matters in play, such as "1d8, 19-20/x2" or "+4 AC, max Dex +4". May be "". */
const char *item_summary(Arena *arena, const Record *item);

/* Its name with its quality, where the name does not tell it: "Longsword +1", "Rapier (mwk)". */
const char *item_title(Arena *arena, const Record *item);

/* Its name, its summary and its short description, as a line. */
const char *item_caption(Arena *arena, const Record *item);

Carried item_as_carried(const Record *item);

/* Saves an item or gear, with its slots. */
bool item_save(Work *work, Record *item);

/* The character that carries it at any depth, or 0. */
bool item_carrier(Work *work, int64_t item_id, int64_t *character_id);
