#include "rules/sheet/skills.h"

#include "rules/sheet/derivation.h"

#include <stdlib.h>

enum {
    CLASS_SKILL_BONUS = 3,
    RANKS_THAT_DOUBLE = 10,
};

typedef struct {
    Derivation sources;
    SkillEntries ranks;
    SkillEntries printed;
    BonusList bonuses; /* each to one skill by its usual name, or to all */
    Skills skills;
} SkillDerivation;

const SkillRow *skills_find(const Skills *skills, const char *name)
{
    for (size_t i = 0; i < skills->rows.count; i++) {
        if (text_equal_nocase(skills->rows.items[i].name, name)) {
            return &skills->rows.items[i];
        }
    }
    return NULL;
}

static void add_row(SkillDerivation *state, SkillName skill)
{
    if (!skill.rule) {
        return;
    }
    const SkillEntry *ranks = skill_entry_find(state->ranks, skill.name);
    SkillRow row = {.name = skill.name,
                    .skill = skill.rule->name,
                    .ability = (Ability)skill.rule->ability,
                    .ranks = ranks ? ranks->number : 0,
                    .trained_only = skill.rule->trained_only,
                    .specialities = skill.rule->specialities,
                    .printed = skill_entry_find(state->printed, skill.name) != NULL};
    row.usable = !row.trained_only || skill_is_trained(&row);
    state->skills.ranks_spent += row.ranks;
    LIST_PUSH(state->sources.arena, &state->skills.rows, row);
}

/* Gives a speciality its row, and returns the name's usual spelling. */
static const char *mention(SkillDerivation *state, const char *name)
{
    SkillName skill = skill_named(state->sources.arena, state->sources.rules, name);
    if (!skills_find(&state->skills, skill.name)) {
        add_row(state, skill);
    }
    return skill.name;
}

static void gather_bonuses(SkillDerivation *state)
{
    Arena *arena = state->sources.arena;
    for (size_t i = 0; i < state->sources.bonuses.count; i++) {
        Bonus bonus = state->sources.bonuses.items[i];
        if (bonus.target == TARGET_SKILL && !bonus.skills) {
            LIST_PUSH(arena, &state->bonuses, bonus);
        }
        TextList names = text_split(arena, bonus.skills, ",");
        for (size_t j = 0; j < names.count; j++) {
            bonus.skills = mention(state, names.items[j]);
            LIST_PUSH(arena, &state->bonuses, bonus);
        }
    }
}

static int compare_rows(const void *a, const void *b)
{
    return skill_name_compare(((const SkillRow *)a)->name, ((const SkillRow *)b)->name);
}

static void gather_rows(SkillDerivation *state)
{
    const Rulebook *rules = state->sources.rules;
    for (size_t i = 0; i < rules->skills.count; i++) {
        add_row(state, (SkillName){&rules->skills.items[i], rules->skills.items[i].name});
    }
    for (size_t i = 0; i < state->ranks.count; i++) {
        mention(state, state->ranks.items[i].name);
    }
    for (size_t i = 0; i < state->printed.count; i++) {
        mention(state, state->printed.items[i].name);
    }
    gather_bonuses(state);
    if (state->skills.rows.count > 0) {
        qsort(state->skills.rows.items, state->skills.rows.count, sizeof(SkillRow), compare_rows);
    }
}

/* What names a skill names all its specialities. */
static bool names_row(const char *name, const SkillRow *row)
{
    return text_equal_nocase(name, row->name) || text_equal_nocase(name, row->skill);
}

/* Returns how many more the list leaves to choose. */
static int mark_listed(SkillDerivation *state, const char *class_skills)
{
    int choices = 0;
    TextList names = text_split(state->sources.arena, class_skills, ";");
    for (size_t i = 0; i < names.count; i++) {
        choices += class_skill_choices(names.items[i]);
        for (size_t j = 0; j < state->skills.rows.count; j++) {
            SkillRow *row = &state->skills.rows.items[j];
            row->class_skill |= names_row(names.items[i], row);
        }
    }
    return choices;
}

/* The skill with the most ranks that is no class skill yet, or NULL. */
static SkillRow *likeliest_choice(Skills *skills)
{
    SkillRow *best = NULL;
    for (size_t i = 0; i < skills->rows.count; i++) {
        SkillRow *row = &skills->rows.items[i];
        if (!row->class_skill && row->ranks > (best ? best->ranks : 0)) {
            best = row;
        }
    }
    return best;
}

static void mark_class_skills(SkillDerivation *state)
{
    const Creature *creature = state->sources.creature;
    int choices = mark_listed(state, creature->class_skills);
    if (creature->type && hit_dice_count(&creature->racial_dice) > 0) {
        choices += mark_listed(state, creature->type->class_skills);
    }
    for (size_t i = 0; i < creature->classes.count; i++) {
        choices += mark_listed(state, creature->classes.items[i].rule->class_skills);
    }
    for (; choices > 0 && likeliest_choice(&state->skills); choices--) {
        likeliest_choice(&state->skills)->class_skill = true;
    }
}

static bool doubles_with_ranks(const Derivation *sources, const Bonus *bonus)
{
    for (size_t i = 0; i < sources->knacks.count; i++) {
        const Knack *knack = &sources->knacks.items[i];
        if (knack->effect == EFFECT_DOUBLE_AT_TEN_RANKS && text_equal(knack->name, bonus->source)) {
            return true;
        }
    }
    return false;
}

static BonusList bonuses_to(const SkillDerivation *state, const SkillRow *row)
{
    BonusList bonuses = {0};
    for (size_t i = 0; i < state->bonuses.count; i++) {
        Bonus bonus = state->bonuses.items[i];
        if (row->ranks >= RANKS_THAT_DOUBLE && doubles_with_ranks(&state->sources, &bonus)) {
            bonus.amount *= 2;
        }
        if (!bonus.skills || names_row(bonus.skills, row)) {
            LIST_PUSH(state->sources.arena, &bonuses, bonus);
        }
    }
    return bonuses;
}

static void add_up(const SkillDerivation *state, const Sheet *sheet, SkillRow *row)
{
    Arena *arena = state->sources.arena;
    Sum *total = &row->total;
    const SkillEntry *printed = skill_entry_find(state->printed, row->name);
    sum_add(arena, total, printed ? printed->number : 0, "as printed");
    sum_add(arena, total, row->ranks, row->ranks == 1 ? "rank" : "ranks");
    if (printed) {
        return;
    }
    const SkillRule *rule = skill_named(arena, state->sources.rules, row->skill).rule;
    row->check_penalty = row->ability <= DEX ? sheet->check_penalty.total : 0;
    sum_add(arena, total, score_modifier(sheet->scores[row->ability]), ability_names[row->ability]);
    sum_add(arena, total, row->class_skill && row->ranks > 0 ? CLASS_SKILL_BONUS : 0,
            "class skill");
    sum_add(arena, total, rule->size_bonus * (SIZE_MEDIUM - state->sources.creature->size), "size");
    sum_add_stacked(arena, total, bonuses_to(state, row), TARGET_SKILL);
    sum_add(arena, total, row->check_penalty, "check penalty");
}

static void count_budget(SkillDerivation *state, Score intelligence)
{
    Arena *arena = state->sources.arena;
    const Creature *creature = state->sources.creature;
    Skills *skills = &state->skills;
    int dice = hit_dice_count(&creature->racial_dice);
    int per_die = creature->type ? creature->type->skill_ranks : 0;
    skills->budget_known = dice == 0 || per_die > 0;
    sum_add(arena, &skills->budget, per_die > 0 ? dice * ranks_a_level(per_die, intelligence) : 0,
            "from hit dice");

    for (size_t i = 0; i < creature->classes.count; i++) {
        const ClassLevels *levels = &creature->classes.items[i];
        sum_add(arena, &skills->budget, class_skill_points(levels, intelligence),
                levels->rule->name);
    }
    const Knack *extra = knack_find(&state->sources, EFFECT_EXTRA_RANK);
    if (extra) {
        sum_add(arena, &skills->budget, skills->ranks_max, extra->name);
    }
    int favored = class_levels_favored(creature->classes) - creature->favored_hp;
    sum_add(arena, &skills->budget, max_int(0, favored), "favored class");
    skills->ranks_available = skills->budget.total;
}

Skills skills_derive(Arena *arena, const Rulebook *rules, const Creature *creature,
                     const Sheet *sheet)
{
    SkillDerivation state = {.sources = {.arena = arena, .rules = rules, .creature = creature},
                             .ranks = skill_ranks_parse(arena, creature->skill_ranks),
                             .printed = skill_totals_parse(arena, rules, creature->printed_skills),
                             .skills.ranks_max = sheet->stats[STAT_LEVEL].total};
    derive_sources(&state.sources);
    gather_rows(&state);
    mark_class_skills(&state);
    for (size_t i = 0; i < state.skills.rows.count; i++) {
        add_up(&state, sheet, &state.skills.rows.items[i]);
    }
    count_budget(&state, sheet->scores[INT]);
    return state.skills;
}
