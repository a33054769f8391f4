/* Fights that play themselves, but for the orders that players give. */
#include "game/fight/deeds.h"

#include "combat/aim.h"
#include "combat/attachments.h"
#include "combat/flight.h"
#include "combat/hold.h"
#include "combat/order.h"
#include "combat/tactics.h"
#include "combat/tending.h"
#include "combat/wounds.h"
#include "model/creature/senses.h"

static const Order *order_for(const Deed *deed, const Fighter *fighter)
{
    for (size_t i = 0; i < deed->orders.count; i++) {
        if (deed->orders.items[i].who == fighter->profile->id) {
            return &deed->orders.items[i];
        }
    }
    return NULL;
}

/* False if it can no longer be done. A foe who has fallen meanwhile gives way to another. */
static bool do_as_ordered(Scene *scene, const Order *order, TurnLeft left)
{
    Fighter *who = fight_current(scene->fight);
    Fighter *target = fight_find(scene->fight, order->target);
    bool is_gone = target && target->side != who->side && !target->counts_as_standing;
    Deed deed = {.text = order->ability,
                 .item = order->item,
                 .maneuver = order->maneuver,
                 .closes_in = left == LEFT_ALL};
    Scene part = *scene;
    part.deed = &deed;
    part.who = who;
    part.target = is_gone ? NULL : target;
    switch (order->type) {
    case ORDER_USE:
        return !fighter_is_in_hold(who) && deed_use(&part);
    case ORDER_MANEUVER:
        return deed_maneuver(&part);
    case ORDER_HURL:
        return deed_hurl(&part);
    default:
        return false;
    }
}

/* Those who follow it go too, and carry their fallen. */
static bool withdraw(Scene *scene, Fighter *leader)
{
    ValueList followers;
    if (!db_values(scene->work, "SELECT id FROM follower WHERE leader_id = ?1",
                   ARG_ID(leader->profile->id), &followers)) {
        return false;
    }
    for (size_t i = 0; i < followers.count; i++) {
        Fighter *follower = fight_find(scene->fight, followers.items[i].number);
        if (follower && follower->is_present) {
            fight_leave(scene->fight, follower);
        }
    }
    fight_leave(scene->fight, leader);
    return true;
}

static bool flee(Scene *scene, Fighter *who)
{
    int dc = scene->deed->on_hard_ground ? ESCAPE_DC_ON_HARD_GROUND : ESCAPE_DC;
    return !fighter_gets_clear(scene->fight, who, dc, NULL) || withdraw(scene, who);
}

static bool take_turn(Scene *scene)
{
    Fight *fight = scene->fight;
    Fighter *who = fight_current(fight);
    const Order *order = order_for(scene->deed, who);
    if (!order) {
        tactics_play(fight, who);
        return true;
    }
    TurnLeft left = tactics_begin(fight, who);
    if (left == LEFT_NOTHING) {
        return true;
    }
    if (do_as_ordered(scene, order, left)) {
        /* A taunt takes only a move, and letting go not even that. */
        bool is_quick = order->type == ORDER_MANEUVER &&
                        (order->maneuver == MANEUVER_RELEASE ||
                         (order->maneuver == MANEUVER_TAUNT && left == LEFT_ALL));
        if (!is_quick) {
            return true;
        }
        left = order->maneuver == MANEUVER_TAUNT ? LEFT_AN_ACTION : left;
    }
    if (order->type == ORDER_FLEE) {
        return flee(scene, who);
    }
    tactics_attack(fight, who, left, fight_find(fight, order->target), order->type == ORDER_SHOOT);
    return true;
}

typedef LIST(Fighter *) Fighters;

/* Those who need light are blinded for these turns alone, so that they see again at once when they
 * run or bring one out. That is no news, so nobody listens. */
static Fighters blind_in_the_dark(Scene *scene)
{
    Fight *fight = scene->fight;
    Fighters blinded = {0};
    Listener listen = fight_hush(fight);
    for (int i = 0; scene->deed->in_darkness && i < fight->present; i++) {
        Fighter *fighter = fight->order[i];
        const Character *character = battle_member(&scene->battle, fighter)->character;
        if (!character_sees_in_dark(character) && !fighter_is(fighter, IS_(BLINDED) | IS_(DEAD))) {
            fighter_attach(fight, fighter, attachment_of(CONDITION_BLINDED), ENDLESS);
            LIST_PUSH(scene->work->arena, &blinded, fighter);
        }
    }
    fight->listen = listen;
    return blinded;
}

static void give_sight_back(Fight *fight, Fighters blinded)
{
    Listener listen = fight_hush(fight);
    for (size_t i = 0; i < blinded.count; i++) {
        fighter_shake_off(fight, blinded.items[i], IS_(BLINDED));
    }
    fight->listen = listen;
}

static bool is_awaited(const Scene *scene)
{
    const Fighter *current = fight_current(scene->fight);
    return scene->who && current == scene->who && current->counts_as_standing;
}

/* It stops where it started, a round on, if not at the turn that is awaited. */
static bool take_turns(Scene *scene)
{
    Fight *fight = scene->fight;
    int last_round = fight->round + 1;
    int last_turn = fight->turn;
    while (!fight_is_decided(fight)) {
        Fighter *current = fight_current(fight);
        if (current->counts_as_standing && !take_turn(scene)) {
            return false;
        }
        if (current->is_present && !fight_is_decided(fight)) {
            fight_next(fight);
        }
        bool has_gone_round =
            fight->round > last_round || (fight->round == last_round && fight->turn >= last_turn);
        if (has_gone_round || is_awaited(scene)) {
            break;
        }
    }
    return true;
}

bool deed_play(Scene *scene)
{
    scene->fight->spares_items = true;
    fight_begin(scene->fight);
    if (is_awaited(scene) && !order_for(scene->deed, scene->who)) {
        return true;
    }
    Fighters blinded = blind_in_the_dark(scene);
    bool ok = take_turns(scene);
    give_sight_back(scene->fight, blinded);
    return ok;
}

bool deed_settle(Scene *scene)
{
    Fight *fight = scene->fight;
    bool is_won = fight->standing[SIDE_PARTY] > 0;
    for (int i = 0; i < fight->present; i++) {
        Fighter *fighter = fight->order[i];
        if (is_won && fighter->side == SIDE_FOES && !fighter->counts_as_standing) {
            fighter_slay(fight, fighter);
        } else if (!fighter_is(fighter, IS_(DEAD))) {
            give_first_aid(fight, fighter);
        }
    }
    if (is_won) {
        rouse_the_party(fight);
    }
    return true;
}
