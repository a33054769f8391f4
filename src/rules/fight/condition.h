/* The conditions, and what each does to a creature's numbers. */
#pragma once

#include "rules/fight/harm.h"

typedef enum {
    CONDITION_ASLEEP,
    CONDITION_BLEED,
    CONDITION_BLINDED,
    CONDITION_CONFUSED,
    CONDITION_COWERING,
    CONDITION_DAZED,
    CONDITION_DAZZLED,
    CONDITION_DEAD,
    CONDITION_DEAFENED,
    CONDITION_DISABLED,
    CONDITION_DYING,
    CONDITION_DRAINED,
    CONDITION_ENTANGLED,
    CONDITION_EXHAUSTED,
    CONDITION_FASCINATED,
    CONDITION_FATIGUED,
    CONDITION_FLAT_FOOTED,
    CONDITION_FRIGHTENED,
    CONDITION_GRAPPLED,
    CONDITION_HELPLESS,
    CONDITION_INCORPOREAL,
    CONDITION_INVISIBLE,
    CONDITION_NAUSEATED,
    CONDITION_PANICKED,
    CONDITION_PARALYZED,
    CONDITION_PETRIFIED,
    CONDITION_PINNED,
    CONDITION_PRONE,
    CONDITION_SHAKEN,
    CONDITION_SICKENED,
    CONDITION_STABLE,
    CONDITION_STAGGERED,
    CONDITION_STUNNED,
    CONDITION_UNCONSCIOUS,
    CONDITION_COUNT,
    CONDITION_NONE = CONDITION_COUNT,
} Condition;

/* A bit for each. */
typedef uint64_t Conditions;

#define CONDITION_BIT(condition) ((Conditions)1 << (unsigned)(condition))
#define IS_(name) CONDITION_BIT(CONDITION_##name)

/* These hold for a set that has been through conditions_in_effect. */
#define LOSES_DEX (IS_(BLINDED) | IS_(COWERING) | IS_(FLAT_FOOTED) | IS_(PINNED) | IS_(STUNNED))
#define CANNOT_ACT                                                                            \
    (IS_(COWERING) | IS_(DAZED) | IS_(DEAD) | IS_(FASCINATED) | IS_(HELPLESS) | IS_(PINNED) | \
     IS_(STUNNED))
#define CANNOT_STRIKE (CANNOT_ACT | IS_(NAUSEATED))
#define OUT_OF_THE_FIGHT (IS_(DEAD) | IS_(UNCONSCIOUS))
#define RUNS_AWAY (IS_(FRIGHTENED) | IS_(PANICKED))
#define CANNOT_MOVE (IS_(GRAPPLED) | IS_(PARALYZED) | IS_(PINNED))
#define HALF_SPEED (IS_(DISABLED) | IS_(ENTANGLED) | IS_(EXHAUSTED))
#define CANNOT_CHARGE (HALF_SPEED | IS_(FATIGUED) | IS_(BLINDED))

typedef struct {
    int attack;
    int melee_attack;
    int damage;
    int ac;
    int ac_in_melee; /* these two depend on the attack, so no sheet shows them */
    int ac_at_range;
    int saves;
    int skills;
    int str;
    int dex;
    int initiative;
    int cmd;
    int hp;
    Conditions implies;
    Conditions replaces;
    Threats threats; /* immunity to any of them keeps it off */
} ConditionRule;

extern const char *const condition_names[CONDITION_COUNT + 1];
extern const ConditionRule condition_rules[CONDITION_COUNT + 1];

/* The lowest of a set, which must not be empty. */
static inline Condition condition_first(Conditions conditions)
{
    return (Condition)__builtin_ctzll(conditions);
}

/* With those that they imply, and without those that a worse one replaces. */
Conditions conditions_in_effect(Conditions conditions);

/* Of the conditions in effect, one that is among `blamed`, which there must be. Being helpless is
 * put down to its cause. */
Condition condition_to_blame(Conditions conditions, Conditions blamed);

/* "blinded; prone", or NULL for none; and back. */
const char *conditions_format(Arena *arena, Conditions conditions);
Conditions conditions_read(Arena *arena, const char *text);

/* How near to death a creature is. */
typedef struct {
    int hp;
    int nonlethal;
    int dies_at; /* hit points */
    bool regenerates;
    bool ferocious;
    bool stable;
} Vitals;

/* What wounds alone make of it. */
static inline Conditions wound_conditions(Vitals vitals)
{
    if (vitals.hp <= vitals.dies_at && !vitals.regenerates) {
        return IS_(DEAD);
    }
    if (vitals.hp < 0 && vitals.ferocious && vitals.hp > vitals.dies_at) {
        return IS_(STAGGERED);
    }
    if (vitals.hp < 0) {
        return vitals.stable ? IS_(STABLE) : IS_(DYING);
    }
    if (vitals.nonlethal > vitals.hp) {
        return IS_(UNCONSCIOUS);
    }
    if (vitals.hp == 0) {
        return IS_(DISABLED);
    }
    return vitals.nonlethal == vitals.hp ? IS_(STAGGERED) : 0;
}
