/* Taunting, tripping, wrestling and throwing. Each is an order for the actor's next turn. */
#include "mud/verb/verbs.h"

#include "mud/fight/skirmish.h"
#include "mud/fight/violence.h"

/* It is tried first, so that what cannot be done costs no turn and starts no fight. The victim is
 * NULL for what is done within a hold, or to nobody. */
static bool attempt(Turn *turn, const Being *victim, StandingOrder order)
{
    order.target = victim ? victim->id : 0;
    Deed deed = {.type = order.type == ORDER_HURL ? DEED_HURL : DEED_MANEUVER,
                 .who = turn->self->id,
                 .target = order.target,
                 .item = order.item,
                 .maneuver = order.maneuver,
                 .closes_in = true};
    if (!(victim ? violence_check(turn, victim) : skirmish_check_not_gms(turn)) ||
        !skirmish_rehearse(turn, victim, &deed) || (victim && !violence_begin(turn, victim))) {
        return false;
    }
    if (!turn->self->fight) {
        return true; /* it was over before the actor's turn came */
    }
    if (turn_is_deferred(turn)) {
        turn_tell_player(turn,
                         (Telling){"$n {watch|watches} for an opening.", .actor = turn->self});
    }
    return skirmish_order(turn, order);
}

static bool against_foe(Turn *turn, Maneuver maneuver)
{
    const Being *victim = violence_victim(turn, turn->words);
    return victim &&
           attempt(turn, victim, (StandingOrder){.type = ORDER_MANEUVER, .maneuver = maneuver});
}

/* The engine knows whom a hold is on, and what was dropped. */
static bool within_fight(Turn *turn, Maneuver maneuver)
{
    if (!turn->self->fight) {
        bool needs_hold = maneuver != MANEUVER_ESCAPE && maneuver != MANEUVER_RETRIEVE;
        return REFUSE(turn, needs_hold ? "you have hold of nobody; `grapple` comes first"
                                       : "you are not fighting");
    }
    return attempt(turn, NULL, (StandingOrder){.type = ORDER_MANEUVER, .maneuver = maneuver});
}

bool verb_taunt(Turn *turn)
{
    return against_foe(turn, MANEUVER_TAUNT);
}

bool verb_trip(Turn *turn)
{
    return against_foe(turn, MANEUVER_TRIP);
}

bool verb_disarm_foe(Turn *turn)
{
    return against_foe(turn, MANEUVER_DISARM);
}

bool verb_grapple(Turn *turn)
{
    return turn->self->holds && !*turn->words ? within_fight(turn, MANEUVER_GRAPPLE)
                                              : against_foe(turn, MANEUVER_GRAPPLE);
}

bool verb_pin(Turn *turn)
{
    return within_fight(turn, MANEUVER_PIN);
}

bool verb_squeeze(Turn *turn)
{
    return within_fight(turn, MANEUVER_SQUEEZE);
}

bool verb_choke(Turn *turn)
{
    return within_fight(turn, MANEUVER_CHOKE);
}

bool verb_armlock(Turn *turn)
{
    return within_fight(turn, MANEUVER_ARM_LOCK);
}

bool verb_release(Turn *turn)
{
    return within_fight(turn, MANEUVER_RELEASE);
}

bool verb_escape(Turn *turn)
{
    return within_fight(turn, MANEUVER_ESCAPE);
}

bool verb_retrieve(Turn *turn)
{
    return within_fight(turn, MANEUVER_RETRIEVE);
}

static bool is_spare(const Thing *thing)
{
    return !thing_is_equipped(thing);
}

/* Of several that fit the words, one that is not being worn or wielded. */
static bool find_missile(Turn *turn, const char *words, int64_t *item)
{
    Things all = {0};
    Phrase phrase = phrase_read(turn->arena, words);
    if (!turn_things_here(turn, &all) || !things_carried_by(turn->mud, turn->self->id, &all)) {
        return false;
    }
    Things named = things_named(turn->arena, things_where(turn->arena, all, is_spare), &phrase);
    named = named.count > 0 ? named : things_named(turn->arena, all, &phrase);
    *item = named.count > 0 ? named.items[0].id : 0;
    return !phrase.is_all || REFUSE(turn, "one thing at a time");
}

bool verb_throw(Turn *turn)
{
    const char *what = turn->words;
    const char *whom = NULL;
    StandingOrder order = {.type = ORDER_HURL};
    bool is_aimed = words_cut_at(turn->arena, turn->words, "at", &what, &whom);
    if (!is_aimed && turn->self->holds) {
        return within_fight(turn, MANEUVER_THROW);
    }
    if (!*what) {
        return REFUSE(turn, "try: throw THING [at WHO], or `grapple` somebody first");
    }
    if (!find_missile(turn, what, &order.item)) {
        return false;
    }
    if (!order.item) {
        return turn_names_foe(turn) ? within_fight(turn, MANEUVER_THROW)
                                    : REFUSE(turn, "you see nothing like that to throw");
    }
    const Being *victim = violence_victim(turn, text_or(whom, ""));
    return victim && attempt(turn, victim, order);
}
