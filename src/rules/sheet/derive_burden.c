/* What a creature carries, and how that and its armor hold it back. */
#include "rules/sheet/derivation.h"

#include "rules/measure.h"

#include <math.h>

enum {
    USUAL_SPEED = 30,
    STAGGERING_SPEED = 5,
};

static void find_limits(const Derivation *work, Burden *burden)
{
    /* What is gained or lost for a few rounds does not change what can be carried. */
    int strength = work->sheet->lasting_scores[STR].value;
    /* Past the table, ten more Strength carries four times as much. */
    double factor = 1;
    for (; strength > CARRYING_ROWS; strength -= 10) {
        factor *= 4;
    }
    const SizeRule *size = &work->rules->sizes[work->creature->size];
    factor *= work->creature->quadruped ? size->carry_quadruped : size->carry_biped;

    double heavy = work->rules->heavy_load[strength];
    burden->limits_lb[LOAD_LIGHT] = floor(heavy / 3) * factor;
    burden->limits_lb[LOAD_MEDIUM] = floor(heavy * 2 / 3) * factor;
    burden->limits_lb[LOAD_HEAVY] = heavy * factor;
    burden->lift_lb = heavy * factor * 2;
}

/* Armor and shield add up, and then the worse of that and the load counts. */
static void derive_check_penalty(Derivation *work)
{
    static const int by_load[] = {0, -3, -6, -6};
    Sum *penalty = &work->sheet->check_penalty;
    for (size_t i = 0; i < work->creature->carried.count; i++) {
        const Carried *item = &work->creature->carried.items[i];
        int eased = (item->masterwork || item->enhancement > 0) +
                    (item->armor ? work->training.armor_training : 0);
        if (is_active(item)) {
            sum_add(work->arena, penalty,
                    min_int(0, item->check_penalty + eased) * (item->broken ? 2 : 1), item->name);
        }
    }
    Load load = work->sheet->burden.load;
    if (by_load[load] < penalty->total) {
        *penalty = (Sum){0};
        sum_add(work->arena, penalty, by_load[load], "load");
    }
}

void derive_burden(Derivation *work)
{
    Sheet *sheet = work->sheet;
    Burden *burden = &sheet->burden;
    for (size_t i = 0; i < work->creature->carried.count; i++) {
        const Carried *item = &work->creature->carried.items[i];
        burden->carried_lb = weight_round(burden->carried_lb + item->weight_lb);
        sheet->wealth_cp = money_add(sheet->wealth_cp, item->value_cp);
        sheet->coins_cp = money_add(sheet->coins_cp, item->coins ? item->value_cp : 0);
    }
    burden->limited = sheet->scores[STR].present;
    if (burden->limited) {
        find_limits(work, burden);
        while (burden->load < LOAD_OVERLOADED &&
               burden->carried_lb > burden->limits_lb[burden->load]) {
            burden->load++;
        }
    }
    derive_check_penalty(work);
}

bool is_unhindered(const Derivation *work)
{
    return work->armor_weight == ARMOR_NONE && !work->shielded &&
           work->sheet->burden.load == LOAD_LIGHT;
}

/* What slows the creature down, or NULL. Each rank of armor training frees one more weight. */
static const char *hindrance(const Derivation *work)
{
    if (knack_find(work, EFFECT_NEVER_SLOWED)) {
        return NULL;
    }
    if ((int)work->armor_weight - work->training.armor_training > ARMOR_LIGHT) {
        return work->armor_weight == ARMOR_HEAVY ? "heavy armor" : "medium armor";
    }
    Load load = work->sheet->burden.load;
    return load == LOAD_LIGHT ? NULL : text_format(work->arena, "%s load", load_names[load]);
}

/* Two thirds, rounded up to a whole square. */
static int reduced_speed(int speed)
{
    return (speed * 2 + 14) / 15 * 5;
}

void derive_speed(Derivation *work)
{
    const RaceRule *race = work->creature->race;
    Load load = work->sheet->burden.load;
    Sum *speed = &work->sheet->stats[STAT_SPEED];

    sum_add(work->arena, speed, race ? race->speed : USUAL_SPEED, race ? race->name : "base");
    if (work->armor_weight < ARMOR_HEAVY && load < LOAD_HEAVY) {
        sum_add(work->arena, speed, work->training.speed_bonus, "fast movement");
    }
    BonusList bonuses = work->bonuses;
    if (work->armor_weight == ARMOR_NONE && load == LOAD_LIGHT) {
        const BonusType *type = rulebook_bonus_type(work->rules, "enhancement");
        Bonus unarmored = {.amount = work->training.unarmored_speed,
                           .type = type,
                           .target = TARGET_SPEED,
                           .source = "unarmored"};
        LIST_PUSH(work->arena, &bonuses, unarmored);
    }
    sum_add_stacked(work->arena, speed, bonuses, TARGET_SPEED);

    if (load == LOAD_OVERLOADED) {
        sum_add(work->arena, speed, min_int(0, STAGGERING_SPEED - speed->total), "overloaded");
    } else if (hindrance(work) && speed->total > STAGGERING_SPEED) {
        int loss = min_int(0, reduced_speed(speed->total) - speed->total);
        sum_add(work->arena, speed, loss, hindrance(work));
    }
    settle_stat(work, STAT_SPEED);
    sum_add(work->arena, speed, max_int(0, -speed->total), "(never below 0)");
    sum_add(work->arena, speed, plight_speed(work->conditions, speed->total) - speed->total,
            conditions_format(work->arena, work->conditions & (CANNOT_MOVE | HALF_SPEED)));
}
