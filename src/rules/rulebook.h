/* The campaign's rules tables as plain structs. model/rulebook/rulebook_load.c fills one from the
 * file. */
#pragma once

#include "base/text.h"

/* Sizes count from Fine. */
enum {
    SIZE_TINY = 2,
    SIZE_SMALL = 3,
    SIZE_MEDIUM = 4,
    SIZE_COUNT = 9,
};

enum {
    LEVEL_MAX = 20,
    SPELL_LEVEL_MAX = 9,
    CARRYING_ROWS = 29,
};

typedef struct {
    const char *name;
    int modifier; /* to AC and attacks; maneuvers take its opposite */
    double carry_biped;
    double carry_quadruped;
} SizeRule;

/* What a class has given by the time it reaches one level. */
typedef struct {
    int bab;
    int saves[3];
    const char *features; /* gained at this very level */
    int speed_bonus;
    int unarmored_speed;
    bool has_unarmored_ac;
    int unarmored_ac;
    int armor_training;
    int weapon_training;
    const char *unarmed_damage;
    const char *flurry;
    int spell_levels; /* how many it has slots of, from the 1st */
    int spell_slots[SPELL_LEVEL_MAX];
} ClassLevel;

typedef struct {
    int64_t id;
    const char *name;
    bool npc;
    int hit_die;
    int skill_ranks;
    const char *class_skills;
    int64_t starting_cp;
    int casting_score; /* an Ability */
    int caster_lag;    /* the levels that do not count toward its caster level */
    ClassLevel levels[LEVEL_MAX + 1];
} ClassRule;

typedef struct {
    int64_t id;
    const char *name;
    int size;
    int speed;
    const char *bonuses;
    const char *traits;
    const char *senses;
    const char *adjustments; /* to scores; only the NPC generator applies them */
} RaceRule;

typedef struct {
    int64_t id;
    const char *name;
    int bab_quarters; /* per hit die */
    bool good_saves[3];
    bool lifeless; /* destroyed at 0 hit points */
    bool uses_charisma;
    const char *immunities;
    int skill_ranks; /* per hit die; 0 when it is not known */
    const char *class_skills;
} TypeRule;

typedef struct {
    int64_t id;
    const char *name;
    int ability; /* an Ability */
    bool trained_only;
    bool specialities; /* each takes ranks of its own, as in "Craft (alchemy)" */
    int size_bonus;    /* for each size below Medium, and a penalty for each above */
} SkillRule;

/* What a feat, class feature or racial trait does that no plain bonus can say. */
typedef enum {
    EFFECT_TOUGHNESS,
    EFFECT_FINESSE,
    EFFECT_OFF_HAND_ATTACK,
    EFFECT_OFF_HAND_STRENGTH,
    EFFECT_DOUBLE_THREAT,
    EFFECT_WEAPON_TRAINING,
    EFFECT_SHIELD_FOCUS,
    EFFECT_LETHAL_FISTS,
    EFFECT_AGILE_MANEUVERS,
    EFFECT_LEVEL_FOR_CMB,
    EFFECT_LEVEL_FOR_CMD,
    EFFECT_CHARISMA_SAVES,
    EFFECT_NEVER_SLOWED,
    EFFECT_TWO_FAVORED,
    EFFECT_DOUBLE_AT_TEN_RANKS,
    EFFECT_EXTRA_RANK,
    EFFECT_COUNT,
} Effect;

extern const char *const effect_names[EFFECT_COUNT + 1];

typedef struct {
    const char *name;
    const char *key; /* name_key() of the name */
    const struct Bonus *bonuses;
    size_t bonus_count;
    int effect; /* an Effect, or -1 */
} FeatRule;

typedef enum {
    STACKS_NEVER,
    STACKS_BY_SOURCE,
    STACKS_ALWAYS,
} Stacking;

typedef struct {
    const char *name;
    Stacking stacking;
    bool in_touch;
    bool in_flat;
    bool in_cmd;
} BonusType;

typedef struct {
    int64_t xp;
    int64_t treasure_cp; /* on the campaign's track */
} RatingRule;

typedef struct {
    int64_t xp; /* on the campaign's track */
    int64_t wealth_cp;
} LevelRule;

/* A weapon of the catalogue, which an attack line may name. */
typedef struct {
    const char *key;
    const char *damage_type;
    int range_ft;
    bool is_thrown;
} KnownWeapon;

typedef struct Rulebook {
    SizeRule sizes[SIZE_COUNT];
    LevelRule levels[LEVEL_MAX + 1];
    int heavy_load[CARRYING_ROWS + 1]; /* by Strength */
    LIST(RatingRule) ratings;          /* from CR_NONE upward */
    LIST(ClassRule) classes;
    LIST(RaceRule) races;
    LIST(TypeRule) types;
    LIST(FeatRule) feats;
    LIST(BonusType) bonus_types;
    LIST(SkillRule) skills;
    LIST(struct AbilityRule) abilities;
    LIST(KnownWeapon) weapons;
    bool is_crawler;
    bool is_cinematic;
} Rulebook;

/* The usual progressions. BAB grows by 4, 3 or 2 quarters a level. */
extern const char *const bab_rate_names[];
int bab_quarters(const char *rate_name);
int base_attack(int quarters, int level);
int base_save(bool good, int level);

/* Reads "4/3/1" into the level's spell slots. NULL is none. */
bool spell_slots_parse(const char *text, ClassLevel *level);

/* Each is NULL when there is no such row. */
const ClassRule *rulebook_class(const Rulebook *rules, int64_t id);
const RaceRule *rulebook_race(const Rulebook *rules, int64_t id);
const TypeRule *rulebook_type(const Rulebook *rules, int64_t id);
const FeatRule *rulebook_feat(const Rulebook *rules, const char *key);

/* A name that the table lacks gives a type that behaves as untyped. */
const BonusType *rulebook_bonus_type(const Rulebook *rules, const char *name);
