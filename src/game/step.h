/* One step of a staged change: to what a character, location or container holds, to who is in a
 * location, or to a character's classes. */
#pragma once

#include "base/text.h"
#include "rules/coins.h"
#include "rules/sheet/simple_template.h"

#include <stdint.h>

/* Beside each: what its `subject` is, and then its `target`. */
typedef enum {
    STEP_ADD,      /* an item, from the world or out of one of the owner's bags */
    STEP_NEW,      /* a gear */
    STEP_DROP,     /* an item; the location that is expected, or 0 for any */
    STEP_EQUIP,    /* an item; a slot, or 0 for its usual one */
    STEP_UNEQUIP,  /* an item */
    STEP_TRADE,    /* an item; a character */
    STEP_PUT,      /* an item; a container */
    STEP_MOVE,     /* an item; a location, or 0 for no place */
    STEP_DESTROY,  /* an item */
    STEP_IDENTIFY, /* an item */
    STEP_BUY,      /* a gear; the copper agreed for the lot, or 0 for the usual price */
    STEP_SELL,     /* an item; the same */
    STEP_PAY,      /* nothing; copper */
    STEP_EARN,     /* the same */

    STEP_BRING,   /* a character */
    STEP_SPAWN,   /* a monster; a group, or NO_GROUP */
    STEP_SEND,    /* a character; a location, or 0 for off the map */
    STEP_REGROUP, /* a character; a group, or NO_GROUP */
    STEP_DELETE,  /* a character */

    STEP_LEVEL_UP,   /* a class; what the new levels' dice came to, or 0 for the average */
    STEP_LEVEL_DOWN, /* a class */
    STEP_HIT_DICE,   /* a class; what all its dice came to, or 0 for the average */
    STEP_FAVOR,      /* a class; 1 to favor it, 0 not to */
    STEP_TYPE_COUNT,
} StepType;

extern const char *const step_names[STEP_TYPE_COUNT + 1];

typedef enum {
    STEPS_NONE,
    STEPS_ON_ITEMS,
    STEPS_ON_PEOPLE,
    STEPS_ON_CLASSES,
} StepFamily;

StepFamily step_family(StepType type);

/* Whether its subject is an item, and not a gear or nothing. */
bool step_acts_on_item(StepType type);

/* A record's id, or below zero something that an earlier step split off or made. */
typedef int64_t Handle;

typedef struct {
    int id; /* positive and unique in its list; the handles that the step makes come from it */
    StepType type;
    Handle subject;
    int quantity; /* of items, copies or levels; 0 is all */
    int64_t target;
    int favored_hp; /* level up and favor: how many of the levels take their favored bonus as hp */
    int plus;       /* new and buy: the enhancement that plain arms are given, or 0 */
    Templates templates; /* spawn */
    const char *origin;  /* add and bring: where the subject is expected; pay and earn: what for */
    const char *label;   /* its words when it was staged, to name it if it fails; or NULL */
} Step;

typedef LIST(Step) StepList;

/* A step can make two things, such as a part of a stack and a part of a stack of sacks, and then a
 * stack of each kind of coin. */
enum {
    STEP_FIRST_COIN = 2,
    STEP_HANDLES = STEP_FIRST_COIN + COIN_KINDS,
};

static inline Handle step_handle(const Step *step, int which)
{
    return -STEP_HANDLES * (Handle)step->id - which;
}

/* What became of one step. */
typedef struct {
    Handle subject;      /* that it acted on; 0 if it failed */
    Handle displaced;    /* from a slot or from being favored, or 0 */
    const char *text;    /* "drop 2 Torch at Old Mill" */
    const char *note;    /* "drop at Old Mill" */
    const char *problem; /* why it cannot be done, or NULL */
} Outcome;
