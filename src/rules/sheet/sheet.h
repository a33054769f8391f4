/* A creature's statistics, each with its arithmetic. */
#pragma once

#include "rules/fight/traits.h"
#include "rules/sheet/creature.h"
#include "rules/sheet/routine.h"
#include "rules/sum.h"

/* Raise this when a correction changes any result of sheet_derive. A campaign that was worked
 * out by an older edition is then worked out again on opening, with its typed numbers kept. */
enum {
    SHEET_EDITION = 1
};

typedef enum {
    LOAD_LIGHT,
    LOAD_MEDIUM,
    LOAD_HEAVY,
    LOAD_OVERLOADED,
} Load;

extern const char *const load_names[];

typedef struct {
    double carried_lb;
    Load load;
    bool limited;        /* false without a Strength score */
    double limits_lb[3]; /* the most for a light, a medium and a heavy load */
    double lift_lb;      /* off the ground */
} Burden;

typedef struct {
    RoutineList routines;
    const char *text; /* NULL without attacks */
    const char *explanation;
    LineBasis basis;
} AttackLine;

/* The unusual ways in which a creature's numbers follow its scores. */
typedef struct {
    int dex_cap;
    bool cannot_dodge; /* it is overloaded */
    bool finesse;
    bool agile_maneuvers;
    bool wisdom_defends;
    bool charisma_saves;
} Leanings;

typedef struct {
    Score scores[ABILITY_COUNT];
    Sum score_sums[ABILITY_COUNT];
    Sum stats[STAT_COUNT];
    int adjustments[STAT_COUNT]; /* how far each typed number is from the computed one */
    bool has_next_level;
    bool has_cr;
    int cr;
    const char *cr_explanation;
    Burden burden;
    Sum check_penalty;
    int64_t coins_cp;
    int64_t wealth_cp;
    int64_t expected_wealth_cp;
    int favored_classes_allowed;
    AttackLine lines[LINE_COUNT];

    /* What a fight needs in order to move the numbers without deriving them again. */
    BonusList lasting;                   /* the bonuses that are no part of its plight */
    Score lasting_scores[ABILITY_COUNT]; /* with only those */
    Leanings leanings;
} Sheet;

/* The result lives in the arena, and points into `creature` and `rules`. */
Sheet sheet_derive(Arena *arena, const Rulebook *rules, const Creature *creature);

/* Just the scores, level, BAB, load, initiative, armor classes, CMB and CMD. */
Sheet sheet_derive_footing(Arena *arena, const Rulebook *rules, const Creature *creature);

/* The ability that gives hit points and Fortitude. */
Ability stamina_ability(const Creature *creature);

/* The hit points that it gains from no die giving less than 1, at that modifier of its stamina. */
int hit_point_lift(Arena *arena, const Creature *creature, int modifier);

/* Whether it is dead at 0 hit points, and not only at minus its Constitution. */
bool dies_at_zero(const Rulebook *rules, const Creature *creature);

/* The conditions that its wounds and lost scores bring. */
Conditions sheet_wounds(Arena *arena, const Rulebook *rules, const Sheet *sheet,
                        const Creature *creature, int hp, int nonlethal);
