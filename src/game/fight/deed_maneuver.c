/* Maneuvers and throws: what must hold for each, before the engine resolves it. */
#include "game/fight/deeds.h"

#include "combat/aim.h"
#include "combat/cinematic/props.h"
#include "combat/hands.h"
#include "combat/hold.h"
#include "combat/order.h"
#include "combat/wounds.h"
#include "game/fight/battle_dress.h"
#include "model/store.h"
#include "model/world/item.h"

static bool refuse(const Scene *scene, const char *obstacle, const Fighter *target)
{
    Arena *arena = scene->work->arena;
    const char *name = fighter_name(scene->who);
    const char *other = target ? fighter_name(target) : "";
    /* Names go in as text, so that one with a $ in it stays as it is. */
    Buffer text = {.arena = arena};
    for (const char *at = obstacle; *at; at++) {
        if (*at == '$') {
            buffer_add(&text, *++at == 'n' ? name : other);
        } else {
            buffer_add_bytes(&text, at, 1);
        }
    }
    return FAIL(scene->work->error, "%s", buffer_text(&text));
}

static bool can_close_in(Attempt attempt)
{
    Fighter *who = attempt.who;
    return attempt.target && attempt.maneuver != MANEUVER_TAUNT && !fighter_is_in_hold(who) &&
           !fighter_is(who, CANNOT_MOVE) &&
           distance_between(who, attempt.target) - who->profile->reach_ft <=
               fighter_numbers(who)->speed;
}

/* It moves only if nothing else would stand in its way. */
static const char *close_in(Fight *fight, Attempt attempt)
{
    Fighter *who = attempt.who;
    int start = who->position;
    who->position = attempt.target->position;
    const char *obstacle = maneuver_obstacle(fight, attempt);
    who->position = start;
    if (!obstacle && !is_in_reach(who, attempt.target)) {
        fighter_approach(fight, who, attempt.target, INT32_MAX, who->profile->reach_ft);
    }
    return obstacle;
}

bool deed_maneuver(Scene *scene)
{
    const Deed *deed = scene->deed;
    Fighter *who = scene->who;
    Attempt attempt = {deed->maneuver, who, scene->target, deed->number};
    fight_wake(scene->fight);
    if (!attempt.target && maneuver_needs_target(attempt.maneuver, who)) {
        attempt.target = scene_usual_target(scene, LINE_MELEE);
    }
    Conditions hindrances =
        deed->maneuver == MANEUVER_ESCAPE ? hindrances_in_hold(who) : CANNOT_STRIKE;
    if (deed->maneuver != MANEUVER_RELEASE && !scene_check_unhindered(scene, who, hindrances)) {
        return false;
    }
    if (attempt.target && fighter_is(attempt.target, IS_(DEAD))) {
        return FAIL(scene->work->error, "%s is dead", fighter_name(attempt.target));
    }
    const char *obstacle = deed->closes_in && can_close_in(attempt)
                               ? close_in(scene->fight, attempt)
                               : maneuver_obstacle(scene->fight, attempt);
    if (obstacle) {
        return refuse(scene, obstacle, attempt.target);
    }
    maneuver_make(scene->fight, attempt);
    if (deed->maneuver != MANEUVER_RELEASE && deed->maneuver != MANEUVER_TAUNT) {
        fighter_exert(scene->fight, who);
    }
    return true;
}

static bool check_throwable(Scene *scene, const Record *item)
{
    Work *work = scene->work;
    const Record *thrower = battle_member(&scene->battle, scene->who)->character->record;
    int64_t carrier = 0;
    if (!item_carrier(work, item->id, &carrier)) {
        return false;
    }
    bool lies_here = record_has(item, F_LOCATION) &&
                     record_number(item, F_LOCATION) == record_number(thrower, F_WHEREABOUTS);
    if (carrier != thrower->id && !lies_here) {
        return FAIL(work->error, "%s neither has %s nor stands beside it", record_name(thrower),
                    record_name(item));
    }
    return (record_flag(item, F_CARRIABLE) && !record_flag(item, F_SOULBOUND)) ||
           FAIL(work->error, "%s cannot be thrown", record_name(item));
}

static bool check_throw(const Scene *scene, const Prop *prop, const Fighter *target)
{
    Error *error = scene->work->error;
    const char *name = fighter_name(scene->who);
    int range = prop_range_ft(prop, fighter_lift_lb(scene->who));
    if (range == 0) {
        return FAIL(error, "%s cannot lift the %s, which weighs %g lb", name, prop->name,
                    prop->weight_lb);
    }
    if (!target || target == scene->who || fighter_is(target, IS_(DEAD))) {
        return FAIL(error, "%s needs somebody else to throw it at", name);
    }
    return distance_between(scene->who, target) <= range ||
           FAIL(error, "%s is %d ft. away, and %s can throw the %s %d ft.", fighter_name(target),
                distance_between(scene->who, target), name, prop->name, range);
}

bool deed_hurl(Scene *scene)
{
    Work *work = scene->work;
    Fighter *who = scene->who;
    Record *item = NULL;
    Prop *prop = ARENA_NEW(work->arena, Prop);
    if (!scene->fight->is_cinematic) {
        return FAIL(work->error, "only in the cinematic style can anything at all be thrown");
    }
    if (!scene_check_not_in_hold(scene, "throw anything")) {
        return false;
    }
    fight_wake(scene->fight);
    Fighter *target = scene->target ? scene->target : scene_usual_target(scene, LINE_MELEE);
    if (!scene_check_unhindered(scene, who, CANNOT_STRIKE) ||
        !store_load(work, KIND_ITEM, scene->deed->item, &item) || !check_throwable(scene, item) ||
        !prop_of_item(work, item, prop) || !check_throw(scene, prop, target)) {
        return false;
    }
    props_hurl(scene->fight, who, prop, target, scene->deed->number);
    if (item_is_in(item, "main_hand") && item_is(item, "weapon") && !who->dropped) {
        hands_let_go(who, false);
    } else if (!record_has(item, F_LOCATION)) {
        battle_member(&scene->battle, who)->thrown_item = item->id;
    }
    fighter_exert(scene->fight, who);
    return true;
}
