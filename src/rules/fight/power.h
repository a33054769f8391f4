/* The abilities that one creature has, with their numbers worked out for it. */
#pragma once

#include "rules/fight/grant.h"
#include "rules/sheet/sheet.h"

/* Uses that run out: an ability's own, a level of spell slots, or an item's. */
typedef struct {
    const char *name; /* "wizard 3" */
    int size;         /* a day; for an item, what is left */
    int64_t item_id;
} Pool;

enum {
    NO_POOL = -1
};

typedef struct Power {
    const AbilityRule *ability;
    const char *source; /* "cleric", "basic", "own", or an item's name */
    int64_t item;       /* or 0 */
    bool is_unidentified;
    int level;
    int dc;
    int modifier; /* of the score that it goes by */
    Dice damage;
    Harm harm;
    Dice rounds;
    Dice cooldown;
    int growth;
    Spread area;
    bool has_attack_bonus;
    int attack_bonus;
    bool is_drunk; /* a potion, which works on nobody but the drinker or one who is fed it */
    int pool;
    const struct Power *inflicts;
} Power;

typedef struct {
    LIST(Power) list;
    LIST(Pool) pools;
} Powers;

/* Who an ability's numbers follow from. */
typedef struct {
    int level;
    const Score *scores;
} Wielder;

/* It takes no uses. */
Power power_of(Arena *arena, const Grant *grant, Wielder wielder);

/* From being alive, from classes, from `own`, and from runes, wands, scrolls and potions. */
Powers powers_derive(Arena *arena, const Rulebook *rules, const Creature *creature,
                     const Sheet *sheet, Grants own);

/* Whether it is just more dice for the hit that it rides on. */
static inline bool power_is_plain_damage(const Power *power)
{
    const AbilityRule *ability = power->ability;
    return ability->save == SAVE_NONE && !ability_lingers(ability) && !power->inflicts &&
           !harm_helps(power->harm);
}

/* Whether what it leaves on the target ends by itself. */
static inline bool power_is_timed(const Power *power)
{
    return power->ability->aura.rounds.count > 0 || dice_given(power->rounds);
}

/* "5d6 fire, Ref DC 16 half, 20-ft. burst" */
const char *power_summary(Arena *arena, const Power *power);
