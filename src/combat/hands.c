#include "combat/hands.h"

#include "combat/cinematic/props.h"
#include "combat/hold.h"

static const Weapon *first_weapon(const Fighter *fighter)
{
    const Volley *best = fighter->profile->arms[LINE_MELEE].best;
    return best ? &best->items[0] : &fighter->profile->fists;
}

/* A typed attack line goes on naming a weapon that has fallen to the floor. */
bool hands_have_lost(const Fighter *fighter, const Weapon *weapon)
{
    if (!fighter->dropped) {
        return false;
    }
    if (weapon->line == LINE_RANGED) {
        return weapon->is_in_hand || text_equal(weapon->name, fighter->dropped);
    }
    return weapon->grip == GRIP_HELD && (!weapon->is_in_off_hand || fighter->hands_emptied > 1);
}

Grip hands_grip(const Fighter *fighter)
{
    const Weapon *own = first_weapon(fighter);
    if (fighter->prop) {
        return GRIP_HELD;
    }
    return hands_have_lost(fighter, own) ? GRIP_FISTS : own->grip;
}

const char *hands_holding(const Fighter *fighter)
{
    if (fighter->prop) {
        return fighter->prop->name;
    }
    return fighter->dropped ? NULL : fighter->profile->holding;
}

bool hands_are_free(const Fighter *fighter)
{
    return !hands_holding(fighter) && !fighter->profile->fills_off_hand;
}

const Stance *fighter_stance(const Fighter *fighter)
{
    return fighter->profile->stances[hands_grip(fighter)];
}

bool fighter_fights_plainly(const Fighter *fighter)
{
    const Stance *stance = fighter_stance(fighter);
    return stance && stance->kind == STANCE_UNARMED;
}

/* Training makes bare blows deadly, and heavier than nature does. */
static void train(const Fighter *fighter, Weapon *weapon)
{
    const Stance *stance = fighter->profile->stances[weapon->grip];
    if (!stance || stance->damage.count == 0 || weapon->grip != GRIP_FISTS) {
        return;
    }
    Dice trained = dice_resize(stance->damage, SIZE_MEDIUM, fighter->profile->size);
    trained.modifier += weapon->damage.modifier;
    weapon->damage = dice_mean(trained) > dice_mean(weapon->damage) ? trained : weapon->damage;
    weapon->harm = HARM_PHYSICAL;
}

Weapon hands_bare(const Fight *fight, const Fighter *fighter)
{
    const Weapon *own = first_weapon(fighter);
    Weapon weapon = own->grip == GRIP_HELD || !own->deals_damage ? fighter->profile->fists : *own;
    if (fight->is_cinematic) {
        train(fighter, &weapon);
    }
    return weapon;
}

bool hands_swing(const Fight *fight, const Fighter *fighter, const Weapon *planned, Weapon *weapon,
                 int *bonus)
{
    *weapon = *planned;
    if (planned->line == LINE_RANGED) {
        return !hands_have_lost(fighter, planned);
    }
    if (fighter->prop && planned->grip != GRIP_NATURAL) {
        *weapon = prop_as_weapon(fighter, fighter->prop, LINE_MELEE);
    } else if (hands_have_lost(fighter, planned)) {
        *weapon = fighter->profile->fists;
    }
    /* A later swing keeps its distance from the first. */
    *bonus += weapon->bonuses[0] - planned->bonuses[0];
    if (fight->is_cinematic) {
        train(fighter, weapon);
    }
    return true;
}

void hands_let_go(Fighter *fighter, bool of_both)
{
    fighter->dropped = hands_holding(fighter);
    fighter->dropped_is_gone = false;
    fighter->hands_emptied = of_both ? 2 : 1;
    fighter->prop = NULL;
}

void hands_disarm(Fight *fight, Fighter *fighter, bool of_both)
{
    const char *held = hands_holding(fighter);
    if (held) {
        TELL(fight, HAPPENS_DISARMED, .target = fighter, .name = held);
        hands_let_go(fighter, of_both);
    }
}

const char *hands_obstacle_to_retrieving(const Fighter *fighter)
{
    if (!fighter->dropped || fighter->prop) {
        return "$n has dropped nothing";
    }
    if (fighter_is_in_hold(fighter)) {
        return "$n is caught up in a hold";
    }
    return fighter->dropped_is_gone ? "what $n dropped is no longer there" : NULL;
}

void hands_retrieve(Fight *fight, Fighter *fighter)
{
    TELL(fight, HAPPENS_PICK_UP, fighter, .name = fighter->dropped);
    fighter->dropped = NULL;
    fighter->hands_emptied = 0;
    fighter->prop = fighter->profile->wielded;
}
