#include "combat/tending.h"

#include "combat/power_use.h"

enum {
    CURES_MAX = 100 /* for one patient: a round each, in ten minutes */
};

typedef struct {
    Fighter *healer;
    const Power *power; /* NULL if there is none to be had */
} Cure;

static bool can_cure(const Fighter *healer, const Power *power, const Fighter *patient)
{
    const AbilityRule *ability = power->ability;
    bool heals_at_once =
        power->harm == HARM_HEALING && !ability->aura.repeats && dice_mean(power->damage) >= 1;
    bool reaches = ability->targets == TARGETS_ALLIES || healer == patient;
    return heals_at_once && reaches && power_uses_left(healer, power) > 0 &&
           !power_is_wasted_on(power, patient);
}

/* What comes back with the dawn goes before what costs money. */
static Cure choose_cure(const Fight *fight, const Fighter *patient)
{
    Cure costly = {0};
    for (int i = 0; i < fight->present; i++) {
        Fighter *healer = fight->order[i];
        if (healer->side != patient->side || fighter_is(healer, CANNOT_ACT)) {
            continue;
        }
        for (size_t j = 0; j < healer->profile->choices.count; j++) {
            Cure cure = {healer, healer->profile->choices.items[j]};
            if (!can_cure(healer, cure.power, patient)) {
                continue;
            }
            if (!power_uses_up_an_item(healer, cure.power)) {
                return cure;
            }
            costly = costly.power ? costly : cure;
        }
    }
    return costly;
}

static bool is_badly_hurt(const Fighter *fighter)
{
    return 2 * (fighter_hp(fighter) - fighter->nonlethal) < fighter_max_hp(fighter);
}

static void tend(Fight *fight, Fighter *patient)
{
    for (int given = 0; given < CURES_MAX && is_badly_hurt(patient); given++) {
        Cure cure = choose_cure(fight, patient);
        if (!cure.power) {
            return;
        }
        power_spend(fight, cure.healer, cure.power);
        power_arrive(fight, cure.healer, cure.power, patient);
    }
}

void tend_the_party(Fight *fight)
{
    for (int i = 0; i < fight->present; i++) {
        if (fight->order[i]->side == SIDE_PARTY) {
            tend(fight, fight->order[i]);
        }
    }
}
