#include "combat/aim.h"

enum {
    LINE_END_FT = 100000
};

static int appeal(const Fighter *attacker, const Fighter *foe, Line line)
{
    bool fights_back = !fighter_is(foe, IS_(HELPLESS) | RUNS_AWAY);
    if (line == LINE_RANGED) {
        return fights_back;
    }
    return 4 * fights_back + 2 * !foe->in_back_row + is_in_reach(attacker, foe);
}

static int list_candidates(Fight *fight, const Fighter *attacker, Line line)
{
    Side side = side_against(attacker->side);
    Fighter **candidates = fight->scratch;
    int count = 0;
    int best = 0;
    for (int i = 0, standing = fight->standing[side]; i < standing; i++) {
        Fighter *foe = fight->ranks[side][i];
        int its = appeal(attacker, foe, line);
        count = its > best ? 0 : count;
        best = max_int(best, its);
        candidates[count] = foe;
        count += its == best;
    }
    return count;
}

static Fighter *weakest_of(Fighter *const *candidates, int count)
{
    Fighter *weakest = candidates[0];
    for (int i = 1; i < count; i++) {
        weakest = fighter_hp(candidates[i]) < fighter_hp(weakest) ? candidates[i] : weakest;
    }
    return weakest;
}

static Fighter *in_focus(const Fight *fight, Side side, int count)
{
    Fighter *focus = aim_target(fight->focus[side]);
    for (int i = 0; i < count; i++) {
        if (fight->scratch[i] == focus) {
            return focus;
        }
    }
    return NULL;
}

/* One who fights by stealth goes where a friend already draws the eye. */
static int keep_flanked(Fight *fight, const Fighter *attacker, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Fighter *foe = fight->scratch[i];
        if (fighter_is_off_guard(foe) || is_flanked(fight, attacker, foe)) {
            fight->scratch[kept++] = foe;
        }
    }
    return kept > 0 ? kept : count;
}

/* The usual case, in which there is nothing to choose between them. */
static bool are_all_in_melee(const Fight *fight, const Fighter *attacker, Side side)
{
    bool all = fight->front[side] == fight->standing[side];
    for (int i = 0; i < fight->standing[side]; i++) {
        all &= is_in_reach(attacker, fight->ranks[side][i]);
    }
    return all;
}

Fighter *choose_target(Fight *fight, Fighter *attacker, Line line)
{
    Side side = side_against(attacker->side);
    int count = fight->standing[side];
    if (count > 0 && fight->targeting == TARGETING_RANDOM && !attacker->profile->sneaks &&
        are_all_in_melee(fight, attacker, side)) {
        return fight->ranks[side][count > 1 ? random_below(&fight->random, count) : 0];
    }
    count = list_candidates(fight, attacker, line);
    if (count == 0) {
        return NULL;
    }
    if (attacker->profile->sneaks && line == LINE_MELEE) {
        count = keep_flanked(fight, attacker, count);
    }
    if (fight->targeting == TARGETING_WEAKEST) {
        return weakest_of(fight->scratch, count);
    }
    Fighter *target =
        fight->targeting == TARGETING_FOCUS ? in_focus(fight, attacker->side, count) : NULL;
    if (!target) {
        target = fight->scratch[count > 1 ? random_below(&fight->random, count) : 0];
        fight->focus[attacker->side] = aim_at(target);
    }
    return target;
}

bool is_flanked(const Fight *fight, const Fighter *attacker, const Fighter *target)
{
    if (target->profile->traits.immune & THREAT(THREAT_FLANKING)) {
        return false;
    }
    for (int i = 0; i < fight->present; i++) {
        const Fighter *ally = fight->order[i];
        if (ally != attacker && ally->side == attacker->side && ally->counts_as_front &&
            aim_target(ally->aim) == target && is_in_reach(ally, target)) {
            return true;
        }
    }
    return false;
}

static int facing(const Fighter *fighter)
{
    return fighter->side == SIDE_PARTY ? 1 : -1;
}

void fighter_move(Fight *fight, Fighter *fighter, int feet)
{
    if (feet != 0) {
        fighter->position =
            clamp_int(fighter->position + facing(fighter) * feet, -LINE_END_FT, LINE_END_FT);
        TELL(fight, HAPPENS_MOVE, fighter, .amount = feet);
    }
}

void fighter_approach(Fight *fight, Fighter *fighter, const Fighter *target, int feet, int gap)
{
    int way = target->position > fighter->position ? 1 : -1;
    int step = clamp_int(distance_between(fighter, target) - gap, 0, feet);
    fighter_move(fight, fighter, way * facing(fighter) * step);
}
