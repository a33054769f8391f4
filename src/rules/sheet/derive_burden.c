/* What a creature carries, and how that and its armor hold it back. */
#include "rules/sheet/derivation.h"

#include "rules/measure.h"

#include <math.h>

enum {
    STAGGERING_SPEED = 5
};

static void find_limits(const Derivation *state, Burden *burden)
{
    /* What is gained or lost for a few rounds does not change what can be carried. */
    int strength = state->sheet->lasting_scores[STR].value;
    /* Past the table, ten more Strength carries four times as much. */
    double factor = 1;
    for (; strength > CARRYING_ROWS; strength -= 10) {
        factor *= 4;
    }
    const SizeRule *size = &state->rules->sizes[state->creature->size];
    factor *= state->creature->quadruped ? size->carry_quadruped : size->carry_biped;

    double heavy = state->rules->heavy_load[strength];
    burden->limits_lb[LOAD_LIGHT] = floor(heavy / 3) * factor;
    burden->limits_lb[LOAD_MEDIUM] = floor(heavy * 2 / 3) * factor;
    burden->limits_lb[LOAD_HEAVY] = heavy * factor;
    burden->lift_lb = heavy * factor * 2;
}

/* Armor and shield add up, and then the worse of that and the load counts. */
static void derive_check_penalty(Derivation *state)
{
    static const int by_load[] = {0, -3, -6, -6};
    Sum *penalty = &state->sheet->check_penalty;
    for (size_t i = 0; i < state->creature->carried.count; i++) {
        const Carried *item = &state->creature->carried.items[i];
        int eased = (item->masterwork || item->enhancement > 0) +
                    (item->armor ? state->training.armor_training : 0);
        if (is_active(item)) {
            sum_add(state->arena, penalty,
                    min_int(0, item->check_penalty + eased) * (item->broken ? 2 : 1), item->name);
        }
    }
    Load load = state->sheet->burden.load;
    if (by_load[load] < penalty->total) {
        *penalty = (Sum){0};
        sum_add(state->arena, penalty, by_load[load], "load");
    }
}

void derive_burden(Derivation *state)
{
    Sheet *sheet = state->sheet;
    Burden *burden = &sheet->burden;
    for (size_t i = 0; i < state->creature->carried.count; i++) {
        const Carried *item = &state->creature->carried.items[i];
        burden->carried_lb = weight_round(burden->carried_lb + item->weight_lb);
        sheet->wealth_cp = money_add(sheet->wealth_cp, item->value_cp);
        sheet->coins_cp = money_add(sheet->coins_cp, item->coins ? item->value_cp : 0);
    }
    burden->limited = sheet->scores[STR].present;
    if (burden->limited) {
        find_limits(state, burden);
        while (burden->load < LOAD_OVERLOADED &&
               burden->carried_lb > burden->limits_lb[burden->load]) {
            burden->load++;
        }
    }
    derive_check_penalty(state);
}

bool is_unhindered(const Derivation *state)
{
    return state->armor_weight == ARMOR_NONE && !state->shielded &&
           state->sheet->burden.load == LOAD_LIGHT;
}

/* What slows the creature down, or NULL. Each rank of armor training frees one more weight. */
static const char *hindrance(const Derivation *state)
{
    if (knack_find(state, EFFECT_NEVER_SLOWED)) {
        return NULL;
    }
    if ((int)state->armor_weight - state->training.armor_training > ARMOR_LIGHT) {
        return state->armor_weight == ARMOR_HEAVY ? "heavy armor" : "medium armor";
    }
    Load load = state->sheet->burden.load;
    return load == LOAD_LIGHT ? NULL : text_format(state->arena, "%s load", load_names[load]);
}

/* Two thirds, rounded up to a whole square. */
static int reduced_speed(int speed)
{
    return (speed * 2 + 14) / 15 * 5;
}

void derive_speed(Derivation *state)
{
    const RaceRule *race = state->creature->race;
    Load load = state->sheet->burden.load;
    Sum *speed = &state->sheet->stats[STAT_SPEED];

    sum_add(state->arena, speed, race ? race->speed : USUAL_SPEED_FT, race ? race->name : "base");
    if (state->armor_weight < ARMOR_HEAVY && load < LOAD_HEAVY) {
        sum_add(state->arena, speed, state->training.speed_bonus, "fast movement");
    }
    BonusList bonuses = state->bonuses;
    if (state->armor_weight == ARMOR_NONE && load == LOAD_LIGHT) {
        const BonusType *type = rulebook_bonus_type(state->rules, "enhancement");
        Bonus unarmored = {.amount = state->training.unarmored_speed,
                           .type = type,
                           .target = TARGET_SPEED,
                           .source = "unarmored"};
        LIST_PUSH(state->arena, &bonuses, unarmored);
    }
    sum_add_stacked(state->arena, speed, bonuses, TARGET_SPEED);

    if (load == LOAD_OVERLOADED) {
        sum_add(state->arena, speed, min_int(0, STAGGERING_SPEED - speed->total), "overloaded");
    } else if (hindrance(state) && speed->total > STAGGERING_SPEED) {
        int loss = min_int(0, reduced_speed(speed->total) - speed->total);
        sum_add(state->arena, speed, loss, hindrance(state));
    }
    settle_stat(state, STAT_SPEED);
    sum_add(state->arena, speed, max_int(0, -speed->total), "(never below 0)");
    sum_add(state->arena, speed, plight_speed(state->conditions, speed->total) - speed->total,
            conditions_format(state->arena, state->conditions & (CANNOT_MOVE | HALF_SPEED)));
}
