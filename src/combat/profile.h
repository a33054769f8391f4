/* All that a fight needs to know of a creature and that no fight changes. It is worked out once,
 * so that a fight parses nothing and allocates nothing, and threads can share it. */
#pragma once

#include "combat/flourish.h"
#include "rules/fight/crawler.h"
#include "rules/fight/power.h"
#include "rules/shape/prop.h"

enum {
    SQUARE_FT = 5,
    MODIFIER_MIN = -5, /* of a score of 0 */
};

/* The numbers that a plight moves. */
typedef struct {
    int max_hp;
    int dies_at;
    int ac[2][2];           /* by touch, and by being off guard */
    int attack[LINE_COUNT]; /* added to a weapon's own */
    int damage;             /* likewise */
    int modifiers[ABILITY_COUNT];
    int saves[3];
    int initiative;
    int cmb;
    int cmd[2]; /* by being off guard */
    int speed;
} Numbers;

typedef struct {
    Dice dice;
    Harm harm;
} ExtraDamage;

typedef enum {
    GRIP_NATURAL,
    GRIP_FISTS,
    GRIP_HELD,
    GRIP_COUNT,
} Grip;

typedef struct {
    const char *name;
    Line line;
    int count;
    const int *bonuses;
    int bonus_count;
    bool never_misses; /* a swarm */
    bool touch;
    bool deals_damage;
    Dice damage;
    Harm harm;
    Critical critical;
    int strength_halves;
    unsigned qualities;
    int increment_ft;
    int range_ft;
    LIST(ExtraDamage) extras;
    LIST(Power) riders;

    Grip grip;
    bool is_in_hand; /* and not hanging ready, as a bow may be */
    bool is_in_off_hand;
    int64_t item_id;   /* or 0 */
    const char *key;   /* of the catalogue's weapon that it is taken for */
    ShapeParts parts;  /* in the cinematic style */
    Flourish flourish; /* only on the copy that is made for one blow */
} Weapon;

/* The weapons of one full attack. */
typedef LIST(Weapon) Volley;

typedef struct {
    LIST(Volley) volleys;
    const Volley *best; /* NULL without any */
    double threat;      /* its damage a round, against a foe of its own level */
} Armament;

typedef struct {
    int64_t id;
    const char *name;
    bool is_pc;
    int level;
    int bab;
    int size;
    int size_modifier;
    int reach_ft;
    int64_t type_id;
    bool is_lifeless;
    bool is_undead;
    bool dies_at_zero;

    Score scores[ABILITY_COUNT];
    Numbers numbers;
    BonusList lasting;
    const BonusType *untyped;
    Ability stamina;
    int hp_lift[1 - MODIFIER_MIN]; /* by how far below 0 the modifier of its stamina is */
    Leanings leanings;

    Traits traits;
    Conditions innate;
    Armament arms[LINE_COUNT];
    Powers powers;
    LIST(const Power *) riders;  /* on all its weapons */
    LIST(const Power *) choices; /* that the engine may make for it */
    bool sneaks;

    Weapon fists;
    int plain_bonuses[LINE_COUNT][2]; /* with a weapon that is not its own, and an improvised one */
    const char *holding;              /* what it could be disarmed of, or NULL */
    bool fills_off_hand;
    bool has_hands;
    bool is_humanoid;
    bool is_mindless;
    bool speaks;

    /* In the cinematic style; else NULL. */
    const Stance *stances[GRIP_COUNT];
    const Prop *wielded;

    int crawler[CRAWLER_STAT_COUNT];
    int carried; /* both in hundredths of a pound */
    int most_carried;

    TextList gaps; /* what could not be modelled */
} Profile;

typedef struct {
    int64_t id;
    const char *name;
    bool is_pc;
    int reach_ft;
    const char *movement; /* "fly 60 ft."; may be NULL */
    int crawler[CRAWLER_STAT_COUNT];
    const Creature *creature; /* its plight is left out */
} ProfileSource;

Profile *profile_new(Arena *arena, const Rulebook *rules, const ProfileSource *source);

/* A trap is a creature with nothing but one ability. */
Profile *profile_of_trap(Arena *arena, const Grant *grant, int level);

/* For profile_new: the weapons, once the powers are there. */
void profile_arm(Arena *arena, const Rulebook *rules, const ProfileSource *source,
                 const Sheet *sheet, Profile *profile);
/* And after those: its fists, and what its hands are like. */
void profile_give_hands(Arena *arena, const ProfileSource *source, const Sheet *sheet,
                        Profile *profile);
void profile_note_gap(Arena *arena, Profile *profile, const char *gap);

Numbers numbers_in_plight(const Profile *profile, const Plight *plight);

static inline double profile_threat(const Profile *profile)
{
    double melee = profile->arms[LINE_MELEE].threat;
    return melee > profile->arms[LINE_RANGED].threat ? melee : profile->arms[LINE_RANGED].threat;
}
