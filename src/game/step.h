/* One step of a change to a character's inventory. */
#pragma once

#include "base/text.h"

typedef enum {
    STEP_ADD, /* from the world, or out of one of its own bags */
    STEP_NEW, /* from the catalogue */
    STEP_DROP,
    STEP_EQUIP,
    STEP_UNEQUIP,
    STEP_TRADE,
    STEP_PUT,
    STEP_TYPE_COUNT,
} StepType;

extern const char *const step_names[STEP_TYPE_COUNT + 1];

/* An item's id, or below zero a stack that an earlier step split off or made. */
typedef int64_t Handle;

typedef struct {
    int id; /* positive and unique in its list; the handles that the step makes come from it */
    StepType type;
    Handle item;  /* for STEP_NEW, the gear */
    int quantity; /* 0 is the whole stack */

    /* The slot, the character or the container. For a drop, the location that is expected. An
     * equip with 0 picks a slot, and a drop with 0 falls wherever the character is. */
    int64_t target;

    const char *origin; /* for an add: where the item is expected, from stock_origin(); or NULL */
    const char *label;  /* its words when it was staged, to name it if it fails; or NULL */
} Step;

typedef LIST(Step) StepList;
