#include "rules/sheet/derivation.h"

#include "rules/rating.h"

const char *const load_names[] = {"light", "medium", "heavy", "overloaded", NULL};

void add_modifier(const Derivation *work, Sum *sum, Ability ability)
{
    sum_add(work->arena, sum, modifier_of(work, ability), ability_names[ability]);
}

void settle_stat(Derivation *work, Stat stat)
{
    TypedNumber typed = work->creature->typed[stat];
    Sum *sum = &work->sheet->stats[stat];
    if (typed.when != TYPED_NOT) {
        int adjustment = typed.when == TYPED_NOW ? typed.amount - sum->total : typed.amount;
        work->sheet->adjustments[stat] = adjustment;
        sum_add(work->arena, sum, adjustment, "typed");
    }
}

static void derive_lasting_scores(Derivation *work)
{
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score base = work->creature->scores[ability];
        if (base.present) {
            Sum sum = {.total = base.value};
            sum_add_stacked(work->arena, &sum, work->sheet->lasting, (Target)ability);
            work->sheet->lasting_scores[ability] = (Score){true, max_int(0, sum.total)};
        }
    }
}

static void derive_scores(Derivation *work)
{
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score base = work->creature->scores[ability];
        Sum *sum = &work->sheet->score_sums[ability];
        if (base.present) {
            sum_add(work->arena, sum, base.value, NULL);
            sum_add_stacked(work->arena, sum, work->bonuses, (Target)ability);
            int value = plight_score(work->conditions, ability, sum->total);
            sum_add(work->arena, sum, min_int(0, value - sum->total), "helpless");
            work->sheet->scores[ability] = (Score){true, value};
        }
    }
}

static void derive_level_and_bab(Derivation *work)
{
    const Creature *creature = work->creature;
    Sum *level = &work->sheet->stats[STAT_LEVEL];
    Sum *bab = &work->sheet->stats[STAT_BAB];

    int racial_dice = hit_dice_count(&creature->racial_dice);
    int quarters = creature->type ? creature->type->bab_quarters : 3;
    sum_add(work->arena, level, racial_dice, "hit dice");
    sum_add(work->arena, bab, base_attack(quarters, racial_dice), "from hit dice");
    for (size_t i = 0; i < creature->classes.count; i++) {
        const ClassLevels *levels = &creature->classes.items[i];
        sum_add(work->arena, level, levels->level, levels->rule->name);
        sum_add(work->arena, bab, class_level_of(levels)->bab, levels->rule->name);
    }
    settle_stat(work, STAT_LEVEL);
    settle_stat(work, STAT_BAB);
}

static void derive_initiative(Derivation *work)
{
    Sum *initiative = &work->sheet->stats[STAT_INITIATIVE];
    add_modifier(work, initiative, DEX);
    sum_add_stacked(work->arena, initiative, work->bonuses, TARGET_INITIATIVE);
    settle_stat(work, STAT_INITIATIVE);
}

static void derive_advancement(Derivation *work)
{
    Sheet *sheet = work->sheet;
    int level = max_int(0, stat_of(work, STAT_LEVEL));
    if (level < LEVEL_MAX) {
        sum_add(work->arena, &sheet->stats[STAT_XP_NEEDED], (int)work->rules->levels[level + 1].xp,
                text_format(work->arena, "for level %d", level + 1));
    }
    settle_stat(work, STAT_XP_NEEDED);
    sheet->has_next_level =
        level < LEVEL_MAX || work->creature->typed[STAT_XP_NEEDED].when != TYPED_NOT;

    sheet->expected_wealth_cp = work->rules->levels[min_int(level, LEVEL_MAX)].wealth_cp;
    if (level == 1 && work->creature->classes.count > 0) {
        sheet->expected_wealth_cp += work->creature->classes.items[0].rule->starting_cp;
    }
}

static void rate_monster(Derivation *work)
{
    const Creature *creature = work->creature;
    int key_levels = 0;
    for (size_t i = 0; i < creature->classes.count; i++) {
        const ClassLevels *levels = &creature->classes.items[i];
        key_levels += levels->key && !levels->rule->npc ? levels->level : 0;
    }
    int other_levels = class_levels_total(creature->classes) - key_levels;
    work->sheet->cr = rating_with_levels(creature->base_cr, key_levels, other_levels);
    work->sheet->cr_explanation =
        text_format(work->arena, "CR %s with %d levels in key classes and %d in others",
                    rating_format(work->arena, creature->base_cr), key_levels, other_levels);
}

static void rate_npc(Derivation *work)
{
    bool heroic = false;
    for (size_t i = 0; i < work->creature->classes.count; i++) {
        heroic |= !work->creature->classes.items[i].rule->npc;
    }
    int level = stat_of(work, STAT_LEVEL);
    work->sheet->cr = level - (heroic ? 1 : 2);
    work->sheet->cr_explanation = text_format(work->arena, "level %d - %s", level,
                                              heroic ? "1 for a PC class" : "2 for NPC classes");
}

static void derive_rating(Derivation *work)
{
    const Creature *creature = work->creature;
    Sheet *sheet = work->sheet;
    if (creature->has_base_cr) {
        rate_monster(work);
    } else if (creature->classes.count > 0 && hit_dice_count(&creature->racial_dice) == 0) {
        rate_npc(work);
    } else {
        sheet->cr_explanation = "a monster's CR does not follow from its numbers: type one";
        return;
    }
    sheet->has_cr = true;
    sheet->cr = clamp_int(sheet->cr, CR_NONE, CR_MAX);
}

static void derive_footing(Derivation *work)
{
    derive_sources(work);
    work->sheet->lasting = (BonusList){work->bonuses.items, work->lasting_count, 0};
    derive_lasting_scores(work);
    derive_scores(work);
    derive_level_and_bab(work);
    derive_burden(work);
    derive_leanings(work);
    derive_initiative(work);
    derive_armor_class(work);
    derive_maneuvers(work);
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
    Derivation work = {.arena = arena, .rules = rules, .creature = creature, .sheet = &sheet};
    derive_footing(&work);
    derive_hit_points(&work);
    derive_saves(&work);
    derive_speed(&work);
    derive_attacks(&work);
    derive_advancement(&work);
    derive_rating(&work);
    sheet.favored_classes_allowed = knack_find(&work, EFFECT_TWO_FAVORED) ? 2 : 1;
    return sheet;
}
