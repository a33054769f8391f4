/* The ways that a creature can be hurt or helped, and the things that it can be immune to. */
#pragma once

#include "base/text.h"

/* The six scores come last, in their usual order. */
typedef enum {
    HARM_PHYSICAL,
    HARM_ACID,
    HARM_COLD,
    HARM_ELECTRICITY,
    HARM_FIRE,
    HARM_SONIC,
    HARM_FORCE,
    HARM_NEGATIVE, /* hurts only the living */
    HARM_POSITIVE, /* hurts only undead */
    HARM_UNTYPED,
    HARM_PRECISION,
    HARM_NONLETHAL,
    HARM_BLEED,
    HARM_HEALING,
    HARM_TEMPORARY, /* hit points */
    HARM_STR,
    HARM_DEX,
    HARM_CON,
    HARM_INT,
    HARM_WIS,
    HARM_CHA,
    HARM_COUNT,
} Harm;

extern const char *const harm_names[HARM_COUNT + 1];

static inline bool harm_helps(Harm harm)
{
    return harm == HARM_HEALING || harm == HARM_TEMPORARY;
}

static inline bool harm_is_to_score(Harm harm)
{
    return harm >= HARM_STR;
}

/* Reads "fire", "negative energy" or "Strength damage" at the cursor. */
bool harm_scan(const char **at, Harm *harm);

/* They go on from the harms, so that one set holds both. */
typedef enum {
    THREAT_CRITICAL = HARM_COUNT,
    THREAT_MIND,
    THREAT_FEAR,
    THREAT_SLEEP,
    THREAT_PARALYSIS,
    THREAT_POISON,
    THREAT_DISEASE,
    THREAT_STUN,
    THREAT_FATIGUE,
    THREAT_DRAIN,
    THREAT_DEATH,
    THREAT_PETRIFICATION,
    THREAT_TRIP,
    THREAT_NAUSEA,
    THREAT_BLINDNESS,
    THREAT_CONFUSION,
    THREAT_FLANKING,
    THREAT_SPELL,
} Threat;

/* A bit for each Harm and each Threat. */
typedef uint64_t Threats;

#define THREAT(which) ((Threats)1 << (unsigned)(which))

/* What a list such as "fire; mind-affecting effects, sleep" names. Takes NULL. The parts that name
 * nothing are added to `unread`, unless that is NULL. */
Threats threats_read(Arena *arena, const char *text, TextList *unread);
