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
void derive_sources(Derivation *state); /* needs no sheet, so skills_derive runs it too */
void derive_burden(Derivation *state);
void derive_leanings(Derivation *state);
void derive_hit_points(Derivation *state);
void derive_saves(Derivation *state);
void derive_armor_class(Derivation *state);
void derive_maneuvers(Derivation *state);
void derive_speed(Derivation *state);
void derive_attacks(Derivation *state);

const Knack *knack_find(const Derivation *state, Effect effect);
int knack_count(const Derivation *state, Effect effect);

static inline int modifier_of(const Derivation *state, Ability ability)
{
    return score_modifier(state->sheet->scores[ability]);
}

static inline int stat_of(const Derivation *state, Stat stat)
{
    return state->sheet->stats[stat].total;
}

static inline int size_modifier(const Derivation *state)
{
    return state->rules->sizes[state->creature->size].modifier;
}

static inline bool is_active(const Carried *item)
{
    return item->place >= PLACE_WORN;
}

/* No armor, no shield and a light load: what a monk's features ask for. */
bool is_unhindered(const Derivation *state);

void add_modifier(const Derivation *state, Sum *sum, Ability ability);

/* Finishes a statistic: adds what the GM typed over it, if anything. */
void settle_stat(Derivation *state, Stat stat);
