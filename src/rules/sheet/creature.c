#include "rules/sheet/creature.h"

const char *const armor_weight_names[] = {"light", "medium", "heavy", NULL};
const char *const weapon_use_names[] = {"melee",         "thrown",   "bow",
                                        "composite_bow", "crossbow", NULL};

int class_levels_total(ClassList classes)
{
    int total = 0;
    for (size_t i = 0; i < classes.count; i++) {
        total += classes.items[i].level;
    }
    return total;
}

int class_levels_favored(ClassList classes)
{
    int levels = 0;
    for (size_t i = 0; i < classes.count; i++) {
        levels += classes.items[i].favored ? classes.items[i].level : 0;
    }
    return levels;
}

bool class_levels_are_heroic(ClassList classes)
{
    for (size_t i = 0; i < classes.count; i++) {
        if (!classes.items[i].rule->npc) {
            return true;
        }
    }
    return false;
}

const ClassLevel *class_level_of(const ClassLevels *levels)
{
    return &levels->rule->levels[clamp_int(levels->level, 0, LEVEL_MAX)];
}

int ranks_a_level(int base, Score intelligence)
{
    return intelligence.present ? max_int(1, base + score_modifier(intelligence)) : 0;
}

bool class_starts_full(const Creature *creature, const ClassRule *rule)
{
    bool first = creature->classes.count == 0 || creature->classes.items[0].rule == rule;
    return first && creature->first_die_max && !rule->npc &&
           hit_dice_count(&creature->racial_dice) == 0;
}

int class_skill_points(const ClassLevels *levels, Score intelligence)
{
    if (levels->skill_points > 0) {
        return levels->skill_points;
    }
    return levels->level * ranks_a_level(levels->rule->skill_ranks, intelligence);
}
