/* Challenge ratings, and how hard an encounter is for a party.
 *
 * A CR is held as its step on the ladder of ratings: CR 1 and above are themselves, CR 1/2 is 0,
 * and each fraction below it is one less. Adding to a CR, or comparing it with an APL, is then
 * plain arithmetic. */
#pragma once

#include "rules/rulebook.h"

enum {
    CR_NONE = -5, /* CR 0, which is worth nothing */
    CR_EIGHTH = -4,
    CR_MAX = 50, /* of one creature */
    CR_ENCOUNTER_MAX = 80,
};

/* Takes "3", "1/3", "0.33", "0,33" and "⅓". */
bool rating_parse(const char *text, int *cr);
const char *rating_format(Arena *arena, int cr);

int64_t rating_xp(const Rulebook *rules, int cr);
int64_t rating_treasure_cp(const Rulebook *rules, int cr);

/* The CR whose XP is nearest; a tie goes up. */
int rating_of_xp(const Rulebook *rules, int64_t xp);

/* The level that so much XP is enough for, on the campaign's track. */
int rating_level_of_xp(const Rulebook *rules, int64_t xp);

/* A creature or a trap is worth nothing to a party that is ten steps above it. */
static inline bool rating_is_worth_xp(int cr, int apl)
{
    return cr > apl - 10;
}

/* What class levels add to a creature that has a CR of its own. */
int rating_with_levels(int base_cr, int key_levels, int other_levels);

/* Both need a party of at least one. */
int party_level(int size, int total_levels);
const char *party_level_explained(Arena *arena, int size, int total_levels);

enum {
    DIFFICULTY_AVERAGE = 2,
    DIFFICULTY_COUNT = 7,
};

extern const char *const difficulty_names[DIFFICULTY_COUNT + 1];

/* The CR that is so difficult, by an index of difficulty_names. */
int difficulty_cr(int difficulty, int apl);

const char *encounter_difficulty(int cr, int apl);
const char *treasure_verdict(int64_t total_cp, int64_t expected_cp);
