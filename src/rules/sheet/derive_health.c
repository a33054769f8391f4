/* Hit points, saving throws, and what wounds do. */
#include "rules/sheet/derivation.h"

Ability stamina_ability(const Creature *creature)
{
    return creature->type && creature->type->uses_charisma ? CHA : CON;
}

/* Averages end in a half, and are rounded once, so dice are counted in half points. */
typedef struct {
    int modifier;
    int halves;
    int shortfall_halves; /* what lifts each die to the least of one hit point */
    Buffer description;
} DiceTally;

static void tally_dice(DiceTally *tally, int count, int halves, const char *description)
{
    if (count > 0) {
        tally->halves += halves;
        tally->shortfall_halves += max_int(0, 2 * count * (1 - tally->modifier) - halves);
        buffer_separate(&tally->description, ", ");
        buffer_add(&tally->description, description);
    }
}

static void tally_average(DiceTally *tally, int count, int sides)
{
    const char *description = text_format(tally->description.arena, "%dd%d average", count, sides);
    tally_dice(tally, count, count * (sides + 1), description);
}

static void tally_class(DiceTally *tally, const ClassLevels *levels, bool starts_full)
{
    Arena *arena = tally->description.arena;
    int sides = levels->rule->hit_die;
    if (levels->hit_points > 0) {
        tally_dice(tally, levels->level, 2 * levels->hit_points,
                   text_format(arena, "%dd%d rolled", levels->level, sides));
        return;
    }
    int at_most = starts_full ? 1 : 0;
    tally_dice(tally, at_most, 2 * sides, text_format(arena, "first d%d full", sides));
    tally_average(tally, levels->level - at_most, sides);
}

static DiceTally tally_creature(Arena *arena, const Creature *creature, int modifier)
{
    DiceTally tally = {.modifier = modifier, .description = {.arena = arena}};
    for (int i = 0; i < creature->racial_dice.kinds; i++) {
        tally_average(&tally, creature->racial_dice.dice[i].count,
                      creature->racial_dice.dice[i].sides);
    }
    for (size_t i = 0; i < creature->classes.count; i++) {
        const ClassLevels *levels = &creature->classes.items[i];
        tally_class(&tally, levels, class_starts_full(creature, levels->rule));
    }
    return tally;
}

static int lift_of(const DiceTally *tally)
{
    return (tally->halves + tally->shortfall_halves) / 2 - tally->halves / 2;
}

int hit_point_lift(Arena *arena, const Creature *creature, int modifier)
{
    DiceTally tally = tally_creature(arena, creature, modifier);
    return lift_of(&tally);
}

void derive_hit_points(Derivation *state)
{
    Arena *arena = state->arena;
    Sum *hp = &state->sheet->stats[STAT_MAX_HP];
    DiceTally tally = tally_creature(arena, state->creature,
                                     modifier_of(state, stamina_ability(state->creature)));
    int level = stat_of(state, STAT_LEVEL);

    sum_add(arena, hp, tally.halves / 2,
            text_format(arena, "(%s)", buffer_text(&tally.description)));
    sum_add(arena, hp, tally.modifier * level, ability_names[stamina_ability(state->creature)]);
    sum_add(arena, hp, lift_of(&tally), "(at least 1 a die)");
    sum_add(arena, hp, state->creature->favored_hp, "favored class");
    const Knack *toughness = knack_find(state, EFFECT_TOUGHNESS);
    if (toughness) {
        sum_add(arena, hp, max_int(3, level), toughness->name);
    }
    sum_add_stacked(arena, hp, state->bonuses, TARGET_HP);
    settle_stat(state, STAT_MAX_HP);
    sum_add(arena, hp, max_int(0, 1 - hp->total), "(never below 1)");
}

void derive_saves(Derivation *state)
{
    const Ability abilities[] = {stamina_ability(state->creature), DEX, WIS};
    const Knack *grace = knack_find(state, EFFECT_CHARISMA_SAVES);
    const Creature *creature = state->creature;
    int racial_dice = hit_dice_count(&creature->racial_dice);

    for (unsigned save = 0; save < COUNT_OF(abilities); save++) {
        Stat stat = STAT_FORT + save;
        Sum *sum = &state->sheet->stats[stat];
        if (racial_dice > 0) {
            bool good = creature->type && creature->type->good_saves[save];
            sum_add(state->arena, sum, base_save(good, racial_dice), "from hit dice");
        }
        for (size_t i = 0; i < creature->classes.count; i++) {
            const ClassLevels *levels = &creature->classes.items[i];
            sum_add(state->arena, sum, class_level_of(levels)->saves[save], levels->rule->name);
        }
        add_modifier(state, sum, abilities[save]);
        if (grace) {
            sum_add(state->arena, sum, max_int(0, modifier_of(state, CHA)), grace->name);
        }
        sum_add_stacked(state->arena, sum, state->bonuses, TARGET_FORT + save);
        settle_stat(state, stat);
    }
}

bool dies_at_zero(const Rulebook *rules, const Creature *creature)
{
    return rules->is_crawler || !creature->scores[CON].present ||
           (creature->type && creature->type->lifeless);
}

Conditions sheet_wounds(Arena *arena, const Rulebook *rules, const Sheet *sheet,
                        const Creature *creature, int hp, int nonlethal)
{
    const Plight *plight = &creature->plight;
    Vitals vitals = {.hp = hp,
                     .nonlethal = nonlethal,
                     .dies_at = dies_at_zero(rules, creature) ? 0 : -sheet->scores[CON].value,
                     .stable = (plight_attached(plight) & IS_(STABLE)) != 0};
    if (hp <= 0) {
        Traits traits = traits_read(arena, rules, creature);
        vitals.regenerates = traits.regenerates;
        vitals.ferocious = traits.ferocious;
    }
    return wound_conditions(vitals) |
           plight_collapse(plight, sheet->lasting_scores, sheet->stats[STAT_LEVEL].total);
}
