#include "combat/tending.h"

#include "combat/attachments.h"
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

static bool is_unable(const Fighter *fighter)
{
    return fighter_hp(fighter) <= fighter->nonlethal;
}

static void tend_while(Fight *fight, bool (*needs_it)(const Fighter *))
{
    for (int i = 0; i < fight->present; i++) {
        Fighter *patient = fight->order[i];
        for (int given = 0; patient->side == SIDE_PARTY && given < CURES_MAX && needs_it(patient);
             given++) {
            Cure cure = choose_cure(fight, patient);
            if (!cure.power) {
                break;
            }
            power_use(fight, cure.healer, cure.power, patient);
        }
    }
}

void tend_the_party(Fight *fight)
{
    tend_while(fight, is_badly_hurt);
}

void rouse_the_party(Fight *fight)
{
    tend_while(fight, is_unable);
}

void give_first_aid(Fight *fight, Fighter *fighter)
{
    if (fighter_hp(fighter) < 0) {
        fighter_attach(fight, fighter, attachment_of(CONDITION_STABLE), ENDLESS);
    }
    fighter_shake_off(fight, fighter, IS_(BLEED) | IS_(PRONE));
}
