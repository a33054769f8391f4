/* What a stat block's words say about how a creature takes blows. */
#pragma once

#include "rules/fight/grant.h"
#include "rules/sheet/creature.h"

/* What a weapon is, as far as damage reduction cares. */
enum {
    QUALITY_BLUDGEONING = 1U << 0U,
    QUALITY_PIERCING = 1U << 1U,
    QUALITY_SLASHING = 1U << 2U,
    QUALITY_MAGIC = 1U << 3U,
    QUALITY_SILVER = 1U << 4U,
    QUALITY_COLD_IRON = 1U << 5U,
    QUALITY_ADAMANTINE = 1U << 6U,
    QUALITY_GOOD = 1U << 7U,
    QUALITY_EVIL = 1U << 8U,
    QUALITY_LAWFUL = 1U << 9U,
    QUALITY_CHAOTIC = 1U << 10U,
    QUALITY_EPIC = 1U << 11U,
    QUALITY_ALIGNED = QUALITY_GOOD | QUALITY_EVIL | QUALITY_LAWFUL | QUALITY_CHAOTIC,
};

/* Those that the text names anywhere. Takes NULL. */
unsigned qualities_named(const char *text);
unsigned qualities_of_enhancement(int enhancement);

typedef struct {
    int amount;
    unsigned bypass;
    bool needs_all;
} Reduction;

typedef struct {
    LIST(Reduction) reductions;
    int resist[HARM_COUNT];
    Threats immune;
    Threats vulnerable;
    int spell_resistance;
    int healing; /* hit points a round */
    bool regenerates;
    Threats regeneration_stops;
    unsigned regeneration_bypass;
    int concealment;
    bool ferocious;
    bool evasion;
    bool improved_evasion;
    bool uncanny_dodge;
    bool incorporeal;
    bool staggered;
    bool swarm;
    bool pounce;
    unsigned qualities; /* that its own attacks have */
    Grants grants;
    TextList unread; /* the parts that said nothing known */
} Traits;

Traits traits_read(Arena *arena, const Rulebook *rules, const Creature *creature);

/* The most that any of its reductions takes from a weapon with these qualities. */
int reduction_against(const Traits *traits, unsigned qualities);
