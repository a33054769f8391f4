/* What the parts of sheet_derive share. Nothing outside rules/ includes this. */
#pragma once

#include "rules/sheet/sheet.h"

/* A feat, class feature or racial trait that has an Effect. */
typedef struct {
    Effect effect;
    const char *name;
    TextList weapons;          /* name_key() of each weapon or group in its brackets */
    const ClassLevels *levels; /* of the class that gave it, or NULL */
} Knack;

typedef struct {
    Arena *arena;
    const Rulebook *rules;
    const Creature *creature;
    Sheet *sheet;
    BonusList bonuses;        /* to the creature as a whole */
    BonusList weapon_bonuses; /* each to one kind of weapon */
    LIST(Knack) knacks;
    ClassLevel training; /* what all its classes have given */
    ArmorWeight armor_weight;
    bool shielded;
    size_t lasting_count;  /* of the bonuses; those of its plight follow */
    Conditions conditions; /* in effect */
} Derivation;

/* In the order that sheet_derive runs them; each may use what the earlier ones found. */
void derive_sources(Derivation *work); /* needs no sheet, so skills_derive runs it too */
void derive_burden(Derivation *work);
void derive_leanings(Derivation *work);
void derive_hit_points(Derivation *work);
void derive_saves(Derivation *work);
void derive_armor_class(Derivation *work);
void derive_maneuvers(Derivation *work);
void derive_speed(Derivation *work);
void derive_attacks(Derivation *work);

const Knack *knack_find(const Derivation *work, Effect effect);
int knack_count(const Derivation *work, Effect effect);

static inline int modifier_of(const Derivation *work, Ability ability)
{
    return score_modifier(work->sheet->scores[ability]);
}

static inline int stat_of(const Derivation *work, Stat stat)
{
    return work->sheet->stats[stat].total;
}

static inline int size_modifier(const Derivation *work)
{
    return work->rules->sizes[work->creature->size].modifier;
}

static inline bool is_active(const Carried *item)
{
    return item->place >= PLACE_WORN;
}

/* No armor, no shield and a light load: what a monk's features ask for. */
bool is_unhindered(const Derivation *work);

void add_modifier(const Derivation *work, Sum *sum, Ability ability);

/* Finishes a statistic: adds what the GM typed over it, if anything. */
void settle_stat(Derivation *work, Stat stat);
