#include "mud/turn/walk.h"

#include "model/world/fitting.h"
#include "model/world/route.h"
#include "mud/fight/skirmish.h"
#include "mud/prose/fight_prose.h"
#include "mud/prose/room_view.h"
#include "mud/turn/cue.h"
#include "mud/upkeep.h"
#include "rules/time/calendar.h"

static const char loose_footing[] = "Loose footing";

bool walk_check(Turn *turn, const Passage *passage)
{
    bool is_barred = false;
    if (passage_is_shut(passage)) {
        return REFUSE(turn,
                      passage->is_locked ? "the door is locked" : "the door is closed; `open` it");
    }
    if (turn->self->load == LOAD_OVERLOADED) {
        return REFUSE(turn, "you carry too much to walk; drop something");
    }
    if (turn->self->speed == 0 && being_is(turn->self, CANNOT_MOVE)) {
        return REFUSE(turn, "you are held fast");
    }
    const char *obstacle = NULL;
    if (!opening_obstacle(turn->work, passage->opening, turn->self->id, &obstacle)) {
        return false;
    }
    if (obstacle) {
        return REFUSE(turn, "the way is too narrow: %s", obstacle);
    }
    return passage_bars(turn->mud, passage, turn->self, &is_barred) &&
           (!is_barred || REFUSE(turn, "an unseen ward holds you back"));
}

/* Why a follower stays, or NULL if it comes. The fallen are carried, but nobody leaves a fight or a
 * bed by following. */
static const char *reason_to_stay(const Being *follower, bool is_barred)
{
    bool is_abed = follower->player && follower->player->posture != POSTURE_STANDING;
    if (is_barred) {
        return "An unseen ward holds $n back.";
    }
    if (follower->load == LOAD_OVERLOADED) {
        return "$n {stay|stays} behind, carrying too much.";
    }
    return follower->fight || is_abed ? "$n {stay|stays} behind." : NULL;
}

static bool muster(Turn *turn, const Passage *passage, Company *walkers)
{
    Company company = turn_company(turn);
    LIST_PUSH(turn->arena, walkers, turn->self);
    for (size_t i = 1; i < company.count; i++) {
        const Being *follower = company.items[i];
        bool is_barred = false;
        const char *obstacle = NULL;
        if (!passage_bars(turn->mud, passage, follower, &is_barred) ||
            !opening_obstacle(turn->work, passage->opening, follower->id, &obstacle)) {
            return false;
        }
        const char *reason = obstacle ? "The way is too narrow, and $n {stay|stays} behind."
                                      : reason_to_stay(follower, is_barred);
        if (reason) {
            tell_place(&turn->place, (Telling){reason, follower, .tone = TONE_NOTICE});
        } else {
            LIST_PUSH(turn->arena, walkers, follower);
        }
    }
    return true;
}

bool walk_spring_trap(Turn *turn, const Passage *passage, const Being *victim)
{
    Deed deed = {.type = DEED_SPRING, .who = victim->id, .exit = passage->id};
    tell_place(&turn->place,
               (Telling){"$n {set|sets} off a trap!", victim, .tone = TONE_BAD, .is_heard = true});
    /* One that names no ability is the GM's to rule on. */
    if (mud_do_deed(turn->mud, &deed)) {
        fight_tell_events(turn->mud, &turn->place);
    }
    return !mud_file_failed(turn->mud) &&
           mud_set(turn->mud, KIND_EXIT, passage->id, F_TRAP_STATE, "spent") && turn_refresh(turn);
}

/* Hard ground at either end doubles the time. In a shared world it costs a round's wait. */
static bool take_time(Turn *turn, const Passage *passage, Company walkers)
{
    Mud *mud = turn->mud;
    int64_t is_hard = 0;
    int speed = INT32_MAX;
    for (size_t i = 0; i < walkers.count; i++) {
        speed = being_is_down(walkers.items[i]) ? speed : min_int(speed, walkers.items[i]->speed);
    }
    if (!db_number(turn->work, "SELECT difficult FROM location WHERE id = ?1",
                   ARG_ID(passage->destination), &is_hard)) {
        return false;
    }
    if (is_hard && mud->options.is_shared) {
        turn->player->busy_until = mud->now_ms + mud->lore.round_ms;
    }
    int64_t seconds =
        route_seconds((int64_t)passage->minutes * SECONDS_PER_MINUTE, max_int(SQUARE_FT, speed));
    return mud_spend_time(mud, is_hard || turn->place.difficult ? 2 * seconds : seconds);
}

/* To those who are not of the party. */
static bool tell_bystanders(Turn *turn, Company walkers, int64_t other, bool arrives)
{
    Place onlookers = turn->place;
    onlookers.beings.items = ARENA_ARRAY(turn->arena, Being, turn->place.beings.count);
    onlookers.beings.count = 0;
    for (size_t i = 0; i < turn->place.beings.count; i++) {
        const Being *being = &turn->place.beings.items[i];
        bool is_walking = false;
        for (size_t j = 0; j < walkers.count; j++) {
            is_walking |= walkers.items[j]->id == being->id;
        }
        if (being->player && !is_walking) {
            onlookers.beings.items[onlookers.beings.count++] = *being;
        }
    }
    bool ok = true;
    for (size_t i = 0; ok && onlookers.beings.count > 0 && i < walkers.count; i++) {
        ok = passage_tell(turn->mud, &onlookers, walkers.items[i], other, arrives);
    }
    return ok;
}

static bool show_arrivals(Turn *turn, Company walkers, int64_t from)
{
    bool ok = true;
    for (size_t i = 0; ok && i < walkers.count; i++) {
        const Being *walker = place_being(&turn->place, walkers.items[i]->id);
        if (!walker || !walker->player) {
            continue;
        }
        if (i > 0) {
            tell_one(&turn->place, walker,
                     (Telling){"You follow $n.", turn->self, .tone = TONE_DIM});
        }
        walker->player->came_from = from;
        ok = room_describe(turn->mud, &turn->place, walker, false);
    }
    return ok;
}

/* Whoever leads tests the ground for the rest. */
static bool risk_footing(Turn *turn)
{
    Deed deed = {.type = DEED_SPRING, .who = turn->self->id, .text = loose_footing};
    if (!turn->place.unstable || !mud_do_deed(turn->mud, &deed)) {
        return !mud_file_failed(turn->mud);
    }
    if (fight_events_hurt(turn->mud)) {
        tell_place(&turn->place,
                   (Telling){"The ground shifts under $n!", turn->self, .tone = TONE_BAD});
        fight_tell_events(turn->mud, &turn->place);
    }
    return true;
}

static bool arrive(Turn *turn, Company walkers, int64_t from)
{
    return turn_refresh(turn) && tell_bystanders(turn, walkers, from, true) &&
           show_arrivals(turn, walkers, from) && risk_footing(turn) && cues_of_entering(turn) &&
           skirmish_provoke(turn->mud, &turn->place);
}

bool walk_through(Turn *turn, const Passage *passage, bool is_flight)
{
    int64_t from = turn->place.id;
    Company walkers = {0};
    if (passage->is_trapped && !walk_spring_trap(turn, passage, turn->self)) {
        return false;
    }
    if (being_is_down(turn->self)) {
        return true;
    }
    if (!muster(turn, passage, &walkers)) {
        return false;
    }
    /* A flight has been told of already, and took a round of the fight. */
    if (!is_flight && (!tell_bystanders(turn, walkers, passage->destination, false) ||
                       !take_time(turn, passage, walkers))) {
        return false;
    }
    return company_move(turn->mud, walkers, passage->destination) && arrive(turn, walkers, from);
}
