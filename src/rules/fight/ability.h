/* Anything that hurts, heals or hinders, as the campaign's tables describe it. */
#pragma once

#include "rules/fight/condition.h"
#include "rules/fight/formula.h"
#include "rules/sheet/bonus.h"

/* How it reaches its target. */
typedef enum {
    ABILITY_MELEE,
    ABILITY_PROJECTILE, /* flies to where it was aimed */
    ABILITY_MISSILE,    /* chases its target */
    ABILITY_AREA,
    ABILITY_AURA, /* is there at once: on one creature, or with a size on all around its user */
} AbilityKind;

typedef enum {
    TAKES_STANDARD,
    TAKES_MOVE,
    TAKES_SWIFT,
    TAKES_FULL,
    TAKES_HIT,   /* rides on each weapon hit */
    TAKES_SNEAK, /* rides on a hit against one who is off guard or flanked */
} Timing;

typedef enum {
    TARGETS_FOES,
    TARGETS_ALLIES,
    TARGETS_SELF,
} Targets;

typedef enum {
    ROLL_NONE,
    ROLL_TOUCH,
    ROLL_ARMOR,
    ROLL_WEAPON,    /* the user's own attacks, on which the rest rides */
    ROLL_FINISHING, /* a coup de grace */
} AttackRoll;

typedef enum {
    SAVE_FORT,
    SAVE_REF,
    SAVE_WILL,
    SAVE_MANEUVER, /* the user rolls, with its CMB against CMD */
    SAVE_NONE,
} Save;

typedef enum {
    SHAPE_BURST,
    SHAPE_CONE,
    SHAPE_LINE,
} AreaShape;

extern const char *const ability_kind_names[];
extern const char *const timing_names[];
extern const char *const targets_names[];
extern const char *const attack_roll_names[];
extern const char *const save_names[]; /* without SAVE_NONE */
extern const char *const area_shape_names[];

enum {
    NOT_A_SPELL = -1
};

typedef struct {
    int64_t class_id;
    int level;
} ClassGrant;

typedef struct {
    int speed_ft; /* a round, or 0 for one that arrives at once */
    int lifetime; /* rounds, or 0 for no end */
} Flight;

typedef struct {
    AreaShape shape;
    int size_ft; /* 0 for none */
    int most_targets;
} Spread;

/* What stays on the target. */
typedef struct {
    BonusList bonuses;
    Formula growth; /* is added to each of the bonuses */
    Condition condition;
    int concealment;
    Formula rounds; /* without any, it lasts until something ends it */
    bool repeats;   /* its damage and its save come round at each of the bearer's turns */
    bool sustained; /* its user spends a use each round to keep it up */
} Aura;

typedef struct AbilityRule {
    int64_t id;
    const char *name;
    const char *key; /* name_key() of the name */
    AbilityKind kind;
    Timing timing;
    Targets targets;
    bool basic;
    bool hidden;
    bool automatic; /* the engine may choose it */
    LIST(ClassGrant) classes;
    int min_level;
    int spell_level;
    Ability score; /* for its DC, unless a class's casting score takes its place */
    Formula cooldown;
    Formula uses;
    const char *pool; /* abilities that name the same one share their uses */
    int range_ft;

    AttackRoll roll;
    bool has_attack_bonus;
    int attack_bonus;
    Save save;
    bool save_halves;
    int dc;          /* or 0 to work it out */
    Threats threats; /* immunity to any of them stops it */
    int64_t only_type;
    int most_hit_dice; /* of all that it takes hold of together, or 0 */
    const struct AbilityRule *inflicts;

    Formula damage;
    Harm harm;
    Flight flight;
    Spread area;
    Aura aura;
    int attitude; /* how far it moves that of those whom it affects, in the cinematic style */
} AbilityRule;

static inline bool ability_rides(const AbilityRule *ability)
{
    return ability->timing >= TAKES_HIT;
}

/* Whether anything of it stays on the target. */
static inline bool ability_lingers(const AbilityRule *ability)
{
    const Aura *aura = &ability->aura;
    return aura->bonuses.count > 0 || aura->condition != CONDITION_NONE || aura->concealment > 0 ||
           aura->repeats;
}

/* Each is NULL when there is none. */
const AbilityRule *ability_with_id(const Rulebook *rules, int64_t id);
const AbilityRule *ability_named(Arena *arena, const Rulebook *rules, const char *name);
