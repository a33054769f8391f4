/* The advanced, giant and young templates, by their rebuild rules. */
#pragma once

#include "rules/sheet/creature.h"

typedef enum {
    TEMPLATE_ADVANCED,
    TEMPLATE_GIANT,
    TEMPLATE_YOUNG,
    TEMPLATE_COUNT,
} SimpleTemplate;

extern const char *const template_names[TEMPLATE_COUNT + 1];

/* A bit for each template. */
typedef unsigned Templates;

static inline Templates template_bit(SimpleTemplate which)
{
    return 1U << (unsigned)which;
}

/* What templates change directly. Every other number follows from these. */
typedef struct {
    int cr;
    int size;
    int natural_armor;
    Score scores[ABILITY_COUNT];
} Build;

/* Why they cannot be applied, or NULL. */
const char *templates_obstacle(Templates templates, int size);

Build templates_apply(Templates templates, Build build);

/* "Advanced Giant Wolf" */
const char *templates_title(Arena *arena, Templates templates, const char *name);

/* The reach of a creature that was as tall or as long as `reach_ft` shows, at another size. */
double reach_at_size(double reach_ft, bool quadruped, int from_size, int to_size);

/* A stat block's words, with their figures moved as the scores and size have. */
const char *printed_skills_shift(Arena *arena, const Rulebook *rules, const char *skills,
                                 const Build *before, const Build *after);
const char *printed_dcs_shift(Arena *arena, const Rulebook *rules, const char *text,
                              const Build *before, const Build *after);
