#include "rules/sheet/derivation.h"

#include "rules/rating.h"

const char *const load_names[] = {"light", "medium", "heavy", "overloaded", NULL};

void add_modifier(const Derivation *state, Sum *sum, Ability ability)
{
    sum_add(state->arena, sum, modifier_of(state, ability), ability_names[ability]);
}

void settle_stat(Derivation *state, Stat stat)
{
    TypedNumber typed = state->creature->typed[stat];
    Sum *sum = &state->sheet->stats[stat];
    if (typed.when != TYPED_NOT) {
        int adjustment = typed.when == TYPED_NOW ? typed.amount - sum->total : typed.amount;
        state->sheet->adjustments[stat] = adjustment;
        sum_add(state->arena, sum, adjustment, "typed");
    }
}

static void derive_lasting_scores(Derivation *state)
{
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score base = state->creature->scores[ability];
        if (base.present) {
            Sum sum = {.total = base.value};
            sum_add_stacked(state->arena, &sum, state->sheet->lasting, (Target)ability);
            state->sheet->lasting_scores[ability] =
                (Score){true, plight_score(0, ability, sum.total)};
        }
    }
}

static void derive_scores(Derivation *state)
{
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score base = state->creature->scores[ability];
        Sum *sum = &state->sheet->score_sums[ability];
        if (base.present) {
            sum_add(state->arena, sum, base.value, NULL);
            sum_add_stacked(state->arena, sum, state->bonuses, (Target)ability);
            int value = plight_score(state->conditions, ability, sum->total);
            sum_add(state->arena, sum, min_int(0, value - sum->total),
                    value == 0 ? "helpless" : "(past the limit)");
            state->sheet->scores[ability] = (Score){true, value};
        }
    }
}

static void derive_level_and_bab(Derivation *state)
{
    const Creature *creature = state->creature;
    Sum *level = &state->sheet->stats[STAT_LEVEL];
    Sum *bab = &state->sheet->stats[STAT_BAB];

    int racial_dice = hit_dice_count(&creature->racial_dice);
    int quarters = creature->type ? creature->type->bab_quarters : 3;
    sum_add(state->arena, level, racial_dice, "hit dice");
    sum_add(state->arena, bab, base_attack(quarters, racial_dice), "from hit dice");
    for (size_t i = 0; i < creature->classes.count; i++) {
        const ClassLevels *levels = &creature->classes.items[i];
        sum_add(state->arena, level, levels->level, levels->rule->name);
        sum_add(state->arena, bab, class_level_of(levels)->bab, levels->rule->name);
    }
    settle_stat(state, STAT_LEVEL);
    settle_stat(state, STAT_BAB);
}

static void derive_initiative(Derivation *state)
{
    Sum *initiative = &state->sheet->stats[STAT_INITIATIVE];
    add_modifier(state, initiative, DEX);
    sum_add_stacked(state->arena, initiative, state->bonuses, TARGET_INITIATIVE);
    settle_stat(state, STAT_INITIATIVE);
}

static void derive_advancement(Derivation *state)
{
    Sheet *sheet = state->sheet;
    int level = max_int(0, stat_of(state, STAT_LEVEL));
    if (level < LEVEL_MAX) {
        sum_add(state->arena, &sheet->stats[STAT_XP_NEEDED],
                (int)state->rules->levels[level + 1].xp,
                text_format(state->arena, "for level %d", level + 1));
    }
    settle_stat(state, STAT_XP_NEEDED);
    sheet->has_next_level =
        level < LEVEL_MAX || state->creature->typed[STAT_XP_NEEDED].when != TYPED_NOT;

    sheet->expected_wealth_cp = state->rules->levels[min_int(level, LEVEL_MAX)].wealth_cp;
    if (level == 1 && state->creature->classes.count > 0) {
        sheet->expected_wealth_cp += state->creature->classes.items[0].rule->starting_cp;
    }
}

static void rate_monster(Derivation *state)
{
    const Creature *creature = state->creature;
    int key_levels = 0;
    for (size_t i = 0; i < creature->classes.count; i++) {
        const ClassLevels *levels = &creature->classes.items[i];
        key_levels += levels->key && !levels->rule->npc ? levels->level : 0;
    }
    int other_levels = class_levels_total(creature->classes) - key_levels;
    state->sheet->cr = rating_with_levels(creature->base_cr, key_levels, other_levels);
    state->sheet->cr_explanation =
        text_format(state->arena, "CR %s with %d levels in key classes and %d in others",
                    rating_format(state->arena, creature->base_cr), key_levels, other_levels);
}

static void rate_npc(Derivation *state)
{
    bool heroic = class_levels_are_heroic(state->creature->classes);
    int level = stat_of(state, STAT_LEVEL);
    state->sheet->cr = level - (heroic ? 1 : 2);
    state->sheet->cr_explanation = text_format(state->arena, "level %d - %s", level,
                                               heroic ? "1 for a PC class" : "2 for NPC classes");
}

static void derive_rating(Derivation *state)
{
    const Creature *creature = state->creature;
    Sheet *sheet = state->sheet;
    if (creature->has_base_cr) {
        rate_monster(state);
    } else if (creature->classes.count > 0 && hit_dice_count(&creature->racial_dice) == 0) {
        rate_npc(state);
    } else {
        sheet->cr_explanation = "a monster's CR does not follow from its numbers: type one";
        return;
    }
    sheet->has_cr = true;
    sheet->cr = clamp_int(sheet->cr, CR_NONE, CR_MAX);
}

static void derive_footing(Derivation *state)
{
    derive_sources(state);
    state->sheet->lasting = (BonusList){state->bonuses.items, state->lasting_count, 0};
    derive_lasting_scores(state);
    derive_scores(state);
    derive_level_and_bab(state);
    derive_burden(state);
    derive_leanings(state);
    derive_initiative(state);
    derive_armor_class(state);
    derive_maneuvers(state);
}

Sheet sheet_derive_footing(Arena *arena, const Rulebook *rules, const Creature *creature)
{
    Sheet sheet = {0};
    derive_footing(
        &(Derivation){.arena = arena, .rules = rules, .creature = creature, .sheet = &sheet});
    return sheet;
}

Sheet sheet_derive(Arena *arena, const Rulebook *rules, const Creature *creature)
{
    Sheet sheet = {0};
    Derivation state = {.arena = arena, .rules = rules, .creature = creature, .sheet = &sheet};
    derive_footing(&state);
    derive_hit_points(&state);
    derive_saves(&state);
    derive_speed(&state);
    derive_attacks(&state);
    derive_advancement(&state);
    derive_rating(&state);
    sheet.favored_classes_allowed = knack_find(&state, EFFECT_TWO_FAVORED) ? 2 : 1;
    return sheet;
}
