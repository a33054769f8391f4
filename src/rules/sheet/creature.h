/* Everything that a creature's statistics are worked out from. */
#pragma once

#include "rules/fight/plight.h"
#include "rules/sheet/hit_dice.h"
#include "rules/sheet/line_shift.h"

/* The numbers that are computed, that a GM may type over, and that then stay alive. */
typedef enum {
    STAT_LEVEL,
    STAT_MAX_HP,
    STAT_BAB,
    STAT_FORT,
    STAT_REF,
    STAT_WILL,
    STAT_INITIATIVE,
    STAT_AC,
    STAT_AC_TOUCH,
    STAT_AC_FLAT,
    STAT_AC_FLAT_TOUCH,
    STAT_CMB,
    STAT_CMD,
    STAT_SPEED,
    STAT_XP_NEEDED,
    STAT_COUNT,
} Stat;

typedef enum {
    TYPED_NOT,
    TYPED_NOW,     /* by the command in hand: the result is exactly what was typed */
    TYPED_EARLIER, /* the result keeps its distance from the computed one */
} Typing;

typedef struct {
    Typing when;
    int amount; /* now: the number; earlier: the distance */
} TypedNumber;

typedef enum {
    LINE_MELEE,
    LINE_RANGED,
    LINE_COUNT,
} Line;

typedef struct {
    Typing when;
    const char *text;
    LineBasis basis; /* if typed earlier */
} TypedLine;

typedef struct {
    const ClassRule *rule;
    int level;
    bool favored;
    bool key;         /* it suits the creature's role, and so adds more to its CR */
    int hit_points;   /* as rolled, or 0 for the average */
    int skill_points; /* as typed, or 0 for what the class gives */
} ClassLevels;

typedef LIST(ClassLevels) ClassList;

typedef enum {
    ARMOR_NONE,
    ARMOR_LIGHT,
    ARMOR_MEDIUM,
    ARMOR_HEAVY,
} ArmorWeight;

/* From ARMOR_LIGHT on. */
extern const char *const armor_weight_names[];

typedef enum {
    WEAPON_MELEE, /* it can also be thrown, if it has a range */
    WEAPON_THROWN,
    WEAPON_BOW,
    WEAPON_COMPOSITE_BOW,
    WEAPON_CROSSBOW,
} WeaponUse;

extern const char *const weapon_use_names[];

typedef enum {
    PLACE_PACKED,
    PLACE_SHEATHED,
    PLACE_WORN,
    PLACE_MAIN_HAND,
    PLACE_OFF_HAND,
} Carriage;

enum {
    NO_DEX_CAP = 999
};

/* One stack of things that the creature carries, at any depth of its bags. */
typedef struct {
    const char *name;
    const char *base_name; /* of the catalogue entry that it copies, or NULL */
    double weight_lb;      /* of the whole stack */
    int64_t value_cp;      /* of the whole stack */
    const char *bonuses;
    int enhancement;
    Carriage place;

    bool coins;
    bool is_unidentified;
    bool is_soulbound;
    bool masterwork;
    bool broken;
    bool is_used_up; /* a potion, a scroll, or a thing with charges */
    bool is_potion;
    bool armor;
    bool shield;
    bool weapon;
    bool two_handed;
    bool light;

    ArmorWeight armor_weight;
    int armor_bonus;
    int max_dex;
    int check_penalty;

    WeaponUse use;
    int size; /* -1 when it fits whoever wields it */
    int range_ft;
    const char *damage; /* at Medium size */
    const char *critical;
    const char *second_damage;
    const char *second_critical;
    const char *weapon_group;
    const char *special;
    const char *damage_type;

    int64_t id;
    int64_t ability_id;
    int ability_level;
    int uses;
} Carried;

/* The texts that traits_read makes sense of. */
typedef struct {
    const char *abilities;
    const char *special;
    const char *subtypes;
    const char *reduction;
    const char *immune;
    const char *resist;
    int spell_resistance;
} CreatureWords;

typedef struct {
    const RaceRule *race; /* may be NULL */
    const TypeRule *type; /* may be NULL */
    int size;
    bool quadruped;
    Score scores[ABILITY_COUNT];
    HitDice racial_dice;
    ClassList classes;
    bool first_die_max;
    int favored_hp;
    int natural_armor;
    const char *feats;
    const char *skill_ranks;    /* "Craft (alchemy) 1; Stealth 4" */
    const char *class_skills;   /* besides those of its classes and type */
    const char *printed_skills; /* a stat block's totals */
    bool has_base_cr;
    int base_cr;
    LIST(Carried) carried;
    TypedNumber typed[STAT_COUNT];
    TypedLine lines[LINE_COUNT];
    CreatureWords words;
    Plight plight;
} Creature;

int class_levels_total(ClassList classes);
int class_levels_favored(ClassList classes);

/* Whether any is of a PC class. */
bool class_levels_are_heroic(ClassList classes);

const ClassLevel *class_level_of(const ClassLevels *levels);

/* The skill ranks for one level or hit die, where the class or type gives `base`. */
int ranks_a_level(int base, Score intelligence);

/* Whether the first level of this class has, or would have, its full hit die. */
bool class_starts_full(const Creature *creature, const ClassRule *rule);

/* The skill ranks that the class gives over these levels, unless a number was typed. */
int class_skill_points(const ClassLevels *levels, Score intelligence);
