#include "rules/generate/npc.h"

#include "base/scan.h"
#include "rules/measure.h"
#include "rules/sheet/skill_list.h"

#include <string.h>

const char *const role_names[NPC_ROLE_COUNT + 1] = {"melee",  "ranged", "divine",
                                                    "arcane", "skill",  NULL};

enum {
    LEVELS_A_POINT = 4,

    SKILLED_RANKS = 6,
};

const ClassRule *npc_main_class(ClassList classes)
{
    const ClassLevels *main = &classes.items[0];
    for (size_t i = 1; i < classes.count; i++) {
        main = classes.items[i].level > main->level ? &classes.items[i] : main;
    }
    return main->rule;
}

static bool casts_from_the_start(const ClassRule *class)
{
    return class->levels[1].spell_levels > 0;
}

NpcRole npc_usual_role(const ClassRule *class)
{
    bool is_skilled = class->skill_ranks >= SKILLED_RANKS;
    if (is_skilled) {
        return class->levels[1].bab > 0 ? ROLE_RANGED : ROLE_SKILL;
    }
    if (casts_from_the_start(class)) {
        return class->casting_score == WIS ? ROLE_DIVINE : ROLE_ARCANE;
    }
    return ROLE_MELEE;
}

static const Ability usual_key_scores[NPC_ROLE_COUNT] = {STR, DEX, WIS, INT, INT};

Ability npc_key_score(const ClassRule *class, NpcRole role)
{
    bool fights = role == ROLE_MELEE || role == ROLE_RANGED;
    if (!fights && casts_from_the_start(class)) {
        return (Ability) class->casting_score;
    }
    return role == ROLE_SKILL && !class->npc ? DEX : usual_key_scores[role];
}

/* "+2 Con, -2 Cha"; one that names no score, as "+2 to any one score", goes to the key score. */
static void adjust_for_race(Arena *arena, const RaceRule *race, Ability key, int *scores)
{
    TextList parts = text_split(arena, race ? race->adjustments : NULL, ",;");
    for (size_t i = 0; i < parts.count; i++) {
        const char *at = parts.items[i];
        int amount = 0;
        Ability ability = key;
        if (scan_signed(&at, &amount) && (score_scan(&at, &ability) || has_word(at, "any"))) {
            scores[ability] = max_int(1, scores[ability] + amount);
        }
    }
}

void npc_scores(Arena *arena, const Creature *creature, NpcRole role, int scores[ABILITY_COUNT])
{
    static const int arrays[NPC_ROLE_COUNT][2][ABILITY_COUNT] = {
        [ROLE_MELEE] = {{13, 11, 12, 9, 10, 8}, {15, 13, 14, 10, 12, 8}},
        [ROLE_RANGED] = {{11, 13, 12, 10, 9, 8}, {13, 15, 14, 12, 10, 8}},
        [ROLE_DIVINE] = {{10, 8, 12, 9, 13, 11}, {12, 8, 14, 10, 15, 13}},
        [ROLE_ARCANE] = {{8, 12, 10, 13, 9, 11}, {8, 14, 12, 15, 10, 13}},
        [ROLE_SKILL] = {{10, 12, 11, 13, 8, 9}, {12, 14, 13, 15, 8, 10}},
    };
    const int *array = arrays[role][class_levels_are_heroic(creature->classes)];
    const ClassRule *class = npc_main_class(creature->classes);
    Ability key = npc_key_score(class, role);
    memcpy(scores, array, sizeof arrays[0][0]);
    /* A caster whose spells rest on another score has the two exchanged. */
    if (casts_from_the_start(class)) {
        scores[key] = array[usual_key_scores[role]];
        scores[usual_key_scores[role]] = array[key];
    }
    adjust_for_race(arena, creature->race, key, scores);
    scores[key] += class_levels_total(creature->classes) / LEVELS_A_POINT;
}

enum {
    MELEE = 1U << ROLE_MELEE,
    RANGED = 1U << ROLE_RANGED,
    CASTERS = 1U << ROLE_DIVINE | 1U << ROLE_ARCANE,
    SKILLED = 1U << ROLE_SKILL,
    EVERYONE = MELEE | RANGED | CASTERS | SKILLED,
};

/* The most wanted first. */
static const struct {
    const char *name;
    unsigned roles;
    int least_bab;
    int least_fighter_level;
    int least_dex;
    bool names_weapon;
} feats[] = {
    {"Weapon Finesse", .roles = SKILLED},
    {"Weapon Focus", MELEE | RANGED, .least_bab = 1, .names_weapon = true},
    {"Point-Blank Shot", .roles = RANGED},
    {"Precise Shot", .roles = RANGED},
    {"Weapon Specialization", MELEE | RANGED, .least_fighter_level = 4, .names_weapon = true},
    {"Toughness", .roles = MELEE | CASTERS},
    {"Improved Critical", MELEE | RANGED, .least_bab = 8, .names_weapon = true},
    {"Greater Weapon Focus", MELEE | RANGED, .least_fighter_level = 8, .names_weapon = true},
    {"Greater Weapon Specialization", MELEE | RANGED, .least_fighter_level = 12,
     .names_weapon = true},
    {"Improved Initiative", .roles = EVERYONE},
    {"Combat Casting", .roles = CASTERS},
    {"Dodge", EVERYONE, .least_dex = 13},
    {"Weapon Focus", SKILLED, .least_bab = 1, .names_weapon = true},
    {"Iron Will", .roles = EVERYONE},
    {"Toughness", .roles = RANGED | SKILLED},
    {"Great Fortitude", .roles = EVERYONE},
    {"Lightning Reflexes", .roles = EVERYONE},
    {"Alertness", .roles = EVERYONE},
    {"Quick Draw", EVERYONE, .least_bab = 1},
    {"Endurance", .roles = EVERYONE},
};

const char *npc_feats(Arena *arena, const Creature *creature, NpcRole role, const char *weapon)
{
    int bab = 0;
    int fighter_level = 0;
    for (size_t i = 0; i < creature->classes.count; i++) {
        const ClassLevels *levels = &creature->classes.items[i];
        bab += class_level_of(levels)->bab;
        fighter_level += text_equal(levels->rule->name, "fighter") ? levels->level : 0;
    }
    int earned = (class_levels_total(creature->classes) + 1) / 2 +
                 (fighter_level > 0 ? 1 + fighter_level / 2 : 0) +
                 (creature->race && has_word(creature->race->traits, "bonus feat"));
    TextList taken = {0};
    for (size_t i = 0; i < COUNT_OF(feats) && (int)taken.count < earned; i++) {
        if (feats[i].roles & 1U << role && bab >= feats[i].least_bab &&
            fighter_level >= feats[i].least_fighter_level &&
            creature->scores[DEX].value >= feats[i].least_dex) {
            LIST_PUSH(arena, &taken,
                      feats[i].names_weapon ? text_format(arena, "%s (%s)", feats[i].name, weapon)
                                            : feats[i].name);
        }
    }
    return text_join(arena, taken, "; ");
}

static bool is_class_skill(Arena *arena, ClassList classes, const char *skill)
{
    for (size_t i = 0; i < classes.count; i++) {
        TextList skills = text_split(arena, classes.items[i].rule->class_skills, ";");
        if (text_list_has(skills, skill) ||
            (skills.count && class_skill_choices(skills.items[0]))) {
            return true;
        }
    }
    return false;
}

const char *npc_ranks(Arena *arena, const Creature *creature, NpcRole role, int ranks)
{
    static const char *const favorites[NPC_ROLE_COUNT] = {
        [ROLE_MELEE] = "Intimidate; Perception; Climb; Ride; Acrobatics; Sense Motive",
        [ROLE_RANGED] = "Perception; Stealth; Survival; Climb; Knowledge (nature)",
        [ROLE_DIVINE] = "Knowledge (religion); Knowledge (nature); Heal; Spellcraft; Sense Motive",
        [ROLE_ARCANE] = "Spellcraft; Knowledge (arcana); Knowledge (planes); Use Magic Device",
        [ROLE_SKILL] = "Perception; Stealth; Bluff; Disable Device; Acrobatics; Sense Motive",
    };
    static const char others[] = "Perception; Diplomacy; Appraise; Knowledge (local); Survival; "
                                 "Knowledge (history); Sleight of Hand; Disguise; Escape Artist; "
                                 "Linguistics; Climb; Swim; Ride; Handle Animal";
    TextList wanted = text_split(arena, text_format(arena, "%s; %s", favorites[role], others), ";");
    TextList taken = {0};
    const char *text = "";
    int level = class_levels_total(creature->classes);
    for (size_t i = 0; i < wanted.count && ranks > 0; i++) {
        const char *skill = wanted.items[i];
        bool suits =
            text_equal(skill, "Perception") || is_class_skill(arena, creature->classes, skill);
        if (suits && !text_list_has(taken, skill)) {
            LIST_PUSH(arena, &taken, skill);
            text = skill_ranks_with(arena, text, skill, min_int(level, ranks));
            ranks -= level;
        }
    }
    return text;
}

int64_t npc_allowance_cp(ClassList classes, int pace, Spending spending)
{
    /* By level, for NPC classes only. A heroic NPC is one row further on. */
    static const int gold[][SPENDING_COUNT] = {
        {50, 130, 0, 40, 40},
        {100, 150, 0, 40, 100},
        {350, 200, 0, 80, 150},
        {650, 800, 0, 100, 100}, /* printed with 200 for gear, which exceeds its own total */
        {900, 1000, 0, 300, 200},
        {1400, 1400, 0, 450, 200},
        {2350, 1650, 0, 450, 200},
        {2700, 2000, 500, 600, 200},
        {3000, 2500, 1000, 800, 500},
        {3500, 3000, 2000, 1050, 500},
        {4000, 4000, 3000, 1250, 500},
        {6000, 4500, 4000, 1350, 500},
        {8500, 5500, 5000, 1500, 500},
        {9000, 8000, 7000, 2500, 500},
        {12000, 10500, 9000, 2800, 500},
        {17000, 13500, 11000, 3000, 500},
        {19000, 18000, 16000, 4000, 1500},
        {24000, 23000, 20000, 6500, 1500},
        {30000, 28000, 28000, 8000, 2000},
        {40000, 35000, 35000, 11000, 2000},
        {55000, 40000, 44000, 18000, 2000},
    };
    int row = class_levels_total(classes) - 1 + class_levels_are_heroic(classes) + pace;
    return (int64_t)gold[clamp_int(row, 0, (int)COUNT_OF(gold) - 1)][spending] * COPPER_PER_GOLD;
}
