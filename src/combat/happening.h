/* What the engine tells of a fight. It has no words: whoever listens finds its own. */
#pragma once

#include "combat/flourish.h"
#include "rules/fight/ability.h"

typedef struct Fighter Fighter;

typedef enum {
    HAPPENS_ROUND,       /* amount */
    HAPPENS_MOVE,        /* actor; amount, toward the foe */
    HAPPENS_CHARGE,      /* actor, target */
    HAPPENS_STAND_UP,    /* actor */
    HAPPENS_FLIGHT,      /* actor; a check; name, of the way out or NULL */
    HAPPENS_IDLE,        /* actor; name, of the condition or NULL */
    HAPPENS_USE,         /* actor, name, and perhaps a target */
    HAPPENS_MISS,        /* actor, target, name; a check */
    HAPPENS_HIT,         /* likewise */
    HAPPENS_CRITICAL,    /* likewise */
    HAPPENS_CONCEALED,   /* actor, target, name */
    HAPPENS_SAVE,        /* target, name, save; a check that it passed or not */
    HAPPENS_UNAFFECTED,  /* target, name */
    HAPPENS_RESISTED,    /* target, name; a check */
    HAPPENS_LAUNCH,      /* actor, target, name */
    HAPPENS_ASTRAY,      /* name, target */
    HAPPENS_FIZZLE,      /* name */
    HAPPENS_HURT,        /* target, amount, absorbed, harm; name, of a cause that is no attack */
    HAPPENS_HEALED,      /* target, amount, harm */
    HAPPENS_ATTACH,      /* target, name, conditions; amount, of rounds */
    HAPPENS_DETACH,      /* target, name, conditions */
    HAPPENS_WOUND_STATE, /* target, conditions */
    HAPPENS_DYING_CHECK, /* target; a check */
    HAPPENS_SEARED,      /* target */

    /* wording.h has the words for these. */
    HAPPENS_MANEUVER,  /* actor, target; amount, a Maneuver; a check */
    HAPPENS_HOLD_ENDS, /* actor, who held the target */
    HAPPENS_COUNTER,   /* actor, against the target's weapon of that name; amount, a Counter */
    HAPPENS_DISARMED,  /* target, name */
    HAPPENS_PICK_UP,   /* actor, name */
    HAPPENS_AMBUSH,    /* actor, target; name, of a thing or NULL */
    HAPPENS_MOOD,      /* target; amount, its new Mood */
} HappeningType;

typedef struct {
    int die; /* 0 where none was rolled */
    int bonus;
    int against;
    bool passed;
} Check;

typedef struct Happening {
    HappeningType type;
    const Fighter *actor;
    const Fighter *target;
    const char *name;
    Check check;
    const struct Power *item; /* of a use, if it came from an item */
    bool is_fading;           /* of a hurt: the point that the dying lose */
    bool is_within_hold;      /* of a maneuver */
    int confirmation;         /* of an attack that threatened a critical hit: its second die */
    Flourish flourish;        /* of an attack */
    Save save;
    int amount;
    int absorbed;
    Harm harm;
    Conditions conditions;
} Happening;

/* As the GM is told it. */
const char *happening_text(Arena *arena, const Happening *happening);
