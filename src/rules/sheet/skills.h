/* A creature's skills. They are no part of its Sheet, which is worked out at every keystroke and
 * for every imported monster. */
#pragma once

#include "rules/sheet/sheet.h"
#include "rules/sheet/skill_list.h"

typedef struct {
    const char *name;  /* with its speciality: "Craft (alchemy)" */
    const char *skill; /* without: "Craft" */
    Ability ability;
    int ranks;
    bool class_skill;
    bool trained_only;
    bool specialities; /* the skill takes them */
    bool printed;      /* its total comes from a stat block */
    bool usable;       /* false for a trained-only skill without training */
    int check_penalty; /* the part of the total that armor or load takes; 0 or less */
    Sum total;
} SkillRow;

typedef struct {
    LIST(SkillRow) rows; /* by name: every skill, and each speciality that the creature has */
    int ranks_spent;
    int ranks_available; /* in all, those spent included */
    int ranks_max;       /* in one skill */
    Sum budget;          /* the arithmetic of ranks_available */
    bool budget_known; /* false if it has racial hit dice, and its type does not say their ranks */
} Skills;

Skills skills_derive(Arena *arena, const Rulebook *rules, const Creature *creature,
                     const Sheet *sheet);

/* NULL when there is no such row. */
const SkillRow *skills_find(const Skills *skills, const char *name);

/* Whether a stat block would list it. */
static inline bool skill_is_trained(const SkillRow *row)
{
    return row->ranks > 0 || row->printed;
}
