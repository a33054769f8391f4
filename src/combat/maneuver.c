#include "combat/maneuver.h"

#include "combat/aim.h"
#include "combat/attachments.h"
#include "combat/cinematic/temper.h"
#include "combat/hands.h"
#include "combat/hold.h"

const char *const maneuver_names[MANEUVER_COUNT + 1] = {
    "trip",  "disarm", "grapple", "pin",   "squeeze",  "escape", "release",
    "choke", "lock",   "throw",   "taunt", "retrieve", NULL};

enum {
    STUNNED_BONUS = 4,
    BARE_HANDED_PENALTY = -4,
    WIDE_MARGIN = 10,
    EARSHOT_FT = 60,
};

Check maneuver_check(Fight *fight, Fighter *who, Fighter *target, int bonus)
{
    Check check = {.passed = true};
    if (!fighter_is(target, IS_(HELPLESS))) {
        check.die = fight_die(fight, &fight->table.attacks);
        check.bonus = fighter_numbers(who)->cmb + bonus +
                      (fighter_is(target, IS_(STUNNED)) ? STUNNED_BONUS : 0);
        check.against = fighter_numbers(target)->cmd[fighter_is_off_guard(target)];
        check.passed = die_reaches(check.die, check.bonus, check.against);
    }
    return check;
}

bool maneuver_needs_target(Maneuver maneuver, const Fighter *who)
{
    return maneuver == MANEUVER_TRIP || maneuver == MANEUVER_DISARM || maneuver == MANEUVER_TAUNT ||
           (maneuver == MANEUVER_GRAPPLE && !who->holds);
}

static const char *obstacle_to_reaching(const Fight *fight, const Attempt *it)
{
    if (fighter_is_in_hold(it->who)) {
        return "$n is caught up in a hold";
    }
    if (!is_in_reach(it->who, it->target)) {
        return "$N is out of reach";
    }
    if (it->who->side != it->target->side &&
        (is_screened(fight, it->who) || is_screened(fight, it->target))) {
        return "the front row stands between $n and $N";
    }
    return fighter_has_a_body(it->target) && fighter_has_a_body(it->who)
               ? NULL
               : "$n can get no grip on $N";
}

static const char *obstacle_on_target(const Attempt *it)
{
    const Profile *target = it->target->profile;
    switch (it->maneuver) {
    case MANEUVER_TRIP:
        if (fighter_is(it->target, IS_(PRONE))) {
            return "$N is down already";
        }
        return target->size > it->who->profile->size + 1 ||
                       (target->traits.immune & THREAT(THREAT_TRIP))
                   ? "$N cannot be tripped by $n"
                   : NULL;
    case MANEUVER_DISARM:
        return hands_holding(it->target) ? NULL : "$N holds nothing that could be knocked away";
    default:
        return fighter_is_in_hold(it->target) ? "$N is in a hold already" : NULL;
    }
}

static const char *obstacle_to_taunting(const Fight *fight, const Attempt *it)
{
    if (!fight->is_cinematic) {
        return "taunts count only in the cinematic style";
    }
    if (it->target->profile->is_mindless || fighter_is_out(it->target) ||
        fighter_is(it->target, IS_(ASLEEP))) {
        return "words are wasted on $N";
    }
    return distance_between(it->who, it->target) > EARSHOT_FT ? "$N is out of earshot" : NULL;
}

const char *maneuver_obstacle(const Fight *fight, Attempt attempt)
{
    const Fighter *who = attempt.who;
    if (attempt.maneuver == MANEUVER_RETRIEVE) {
        return hands_obstacle_to_retrieving(who);
    }
    if (!maneuver_needs_target(attempt.maneuver, who)) {
        return hold_obstacle(fight, &attempt);
    }
    if (!attempt.target || attempt.target == who) {
        return "$n needs somebody else to do that to";
    }
    if (attempt.maneuver == MANEUVER_TAUNT) {
        return obstacle_to_taunting(fight, &attempt);
    }
    const char *obstacle = obstacle_to_reaching(fight, &attempt);
    return obstacle ? obstacle : obstacle_on_target(&attempt);
}

/* By how much the roll beat what it needed, which is below 0 for a failure. */
static int roll_for(Fight *fight, const Attempt *it, int bonus)
{
    Check check = maneuver_check(fight, it->who, it->target, it->bonus + bonus);
    int margin = check.die + check.bonus - check.against;
    TELL(fight, HAPPENS_MANEUVER, it->who, it->target, .check = check, .amount = (int)it->maneuver);
    return check.passed ? max_int(0, margin) : min_int(-1, margin);
}

static void trip(Fight *fight, const Attempt *it, bool can_backfire)
{
    int margin = roll_for(fight, it, 0);
    if (margin >= 0 || (can_backfire && margin <= -WIDE_MARGIN)) {
        fighter_attach(fight, margin >= 0 ? it->target : it->who, attachment_of(CONDITION_PRONE),
                       ENDLESS);
    }
}

static void disarm(Fight *fight, const Attempt *it, bool can_backfire)
{
    bool is_bare_handed = hands_grip(it->who) == GRIP_FISTS;
    int margin = roll_for(fight, it, is_bare_handed && can_backfire ? BARE_HANDED_PENALTY : 0);
    if (margin >= 0) {
        hands_disarm(fight, it->target, margin >= WIDE_MARGIN);
    } else if (can_backfire && margin <= -WIDE_MARGIN) {
        hands_disarm(fight, it->who, false);
    }
}

static void make(Fight *fight, const Attempt *it, bool can_backfire)
{
    switch (it->maneuver) {
    case MANEUVER_TRIP:
        trip(fight, it, can_backfire);
        break;
    case MANEUVER_DISARM:
        disarm(fight, it, can_backfire);
        break;
    case MANEUVER_TAUNT:
        temper_taunt(fight, it->who, it->target, it->bonus);
        break;
    case MANEUVER_RETRIEVE:
        hands_retrieve(fight, it->who);
        break;
    default:
        hold_make(fight, it);
        break;
    }
}

void maneuver_make(Fight *fight, Attempt attempt)
{
    make(fight, &attempt, true);
}

void maneuver_make_safely(Fight *fight, Attempt attempt)
{
    if (!maneuver_obstacle(fight, attempt)) {
        make(fight, &attempt, false);
    }
}
