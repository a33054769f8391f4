#include "combat/cinematic/impulse.h"

#include "combat/aim.h"
#include "combat/cinematic/props.h"
#include "combat/cinematic/temper.h"
#include "combat/flight.h"
#include "combat/hands.h"
#include "combat/hold.h"
#include "combat/wounds.h"

/* Each is how often it comes to mind, as one turn in so many. */
enum {
    TAUNTS_ONE_IN = 6,
    HURLS_ONE_IN = 4,
    GRAPPLES_ONE_IN = 4,
    GRAPPLES_FOR_FRIENDS_ONE_IN = 2,
};

static const double worthwhile_odds = 0.3;

static bool comes_to_mind(Fight *fight, int one_in)
{
    return random_below(&fight->random, one_in) == 0;
}

/* Whoever a friend holds; else the angry go for their grudge, and the wary for the weakest. */
static Fighter *choose_quarry(const Fight *fight, const Fighter *self, Mood mood)
{
    Side side = side_against(self->side);
    Fighter *weakest = NULL;
    for (int i = 0; i < fight->standing[side]; i++) {
        Fighter *foe = fight->ranks[side][i];
        if (foe->held_by && is_in_reach(self, foe) && mood < MOOD_FURIOUS) {
            return foe;
        }
        if (!is_screened(fight, foe) && (!weakest || fighter_hp(foe) < fighter_hp(weakest))) {
            weakest = foe;
        }
    }
    Fighter *grudge = aim_target(self->grudge);
    if (mood >= MOOD_AGGRESSIVE && grudge && grudge->side == side && grudge->counts_as_standing) {
        return grudge;
    }
    return mood <= MOOD_WARY ? weakest : NULL;
}

static bool has_one_swing(const Fighter *self)
{
    const Volley *volley = self->profile->arms[LINE_MELEE].best;
    return volley && volley->count == 1 &&
           volley->items[0].count * volley->items[0].bonus_count == 1;
}

static bool attempts(Fight *fight, Attempt attempt)
{
    bool is_possible = !maneuver_obstacle(fight, attempt);
    if (is_possible) {
        maneuver_make(fight, attempt);
    }
    return is_possible;
}

/* A full attack is given up for a hold only if there are friends to make use of it. */
static bool grapples(Fight *fight, Fighter *self, Fighter *foe, Mood mood)
{
    bool outnumbers = fight->standing[self->side] > fight->standing[foe->side];
    double odds = chance_to_reach(fighter_numbers(self)->cmb,
                                  fighter_numbers(foe)->cmd[fighter_is_off_guard(foe)]);
    return fighter_fights_plainly(self) && mood >= MOOD_WARY && odds >= worthwhile_odds &&
           (outnumbers || has_one_swing(self)) &&
           comes_to_mind(fight, outnumbers ? GRAPPLES_FOR_FRIENDS_ONE_IN : GRAPPLES_ONE_IN) &&
           attempts(fight, (Attempt){MANEUVER_GRAPPLE, self, foe, 0});
}

/* One who cannot get at its foe throws whatever there is, and one who is angry sometimes does. */
static bool hurls(Fight *fight, Fighter *self, Fighter *foe, Mood mood)
{
    int distance = distance_between(self, foe);
    bool is_kept_off = !hands_shots(self) &&
                       (is_screened(fight, self) || distance > 2 * fighter_numbers(self)->speed);
    const Prop *prop = props_find(fight, self, distance);
    if (!prop ||
        !(is_kept_off || (mood >= MOOD_AGGRESSIVE && comes_to_mind(fight, HURLS_ONE_IN)))) {
        return false;
    }
    TELL(fight, HAPPENS_PICK_UP, self, .name = prop->name);
    props_hurl(fight, self, prop, foe, 0);
    return true;
}

/* Empty hands take up a thing that is better than they are, unless they are trained. */
static bool arms_itself(Fight *fight, Fighter *self)
{
    const Prop *prop = fighter_fights_plainly(self) ? props_find(fight, self, 0) : NULL;
    bool is_better = prop && !hands_holding(self) &&
                     (dice_given(prop->damage) || prop_impact(prop, EDGE_BASH).stun_dc > 0);
    if (is_better) {
        props_grab(fight, self, prop);
    }
    return is_better;
}

/* Only one who would have a single swing anyway spends its move on words. */
static bool taunts(Fight *fight, Fighter *self, Fighter *foe, Mood mood)
{
    return self->profile->speaks && mood >= MOOD_STEADY && has_one_swing(self) &&
           is_in_reach(self, foe) && comes_to_mind(fight, TAUNTS_ONE_IN) &&
           attempts(fight, (Attempt){MANEUVER_TAUNT, self, foe, 0});
}

Impulse impulse_follow(Fight *fight, Fighter *self, bool has_whole_turn)
{
    static const Impulse spent = {.took_the_turn = true};
    Mood mood = fighter_mood(self);
    bool is_npc = !self->profile->is_pc;
    if (mood == MOOD_BROKEN && fighter_may_bolt(self) && fighter_bolts(fight, self)) {
        return spent;
    }
    bool is_content_with_fists = mood >= MOOD_AGGRESSIVE && self->profile->arms[LINE_MELEE].best;
    if (self->dropped && !is_content_with_fists &&
        attempts(fight, (Attempt){MANEUVER_RETRIEVE, .who = self})) {
        return spent;
    }
    if (!fight->is_cinematic) {
        return (Impulse){0};
    }
    Impulse impulse = {.quarry = choose_quarry(fight, self, mood),
                       .keeps_away = mood <= MOOD_DEFENSIVE,
                       .sees_red = mood == MOOD_FURIOUS && is_npc};
    Fighter *foe = impulse.quarry ? impulse.quarry : choose_target(fight, self, LINE_MELEE);
    if (!foe || self->profile->is_mindless) {
        return impulse;
    }
    bool improvises = is_npc && has_whole_turn;
    impulse.took_a_move = improvises && arms_itself(fight, self);
    if (!impulse.took_a_move &&
        ((improvises && hurls(fight, self, foe, mood)) || grapples(fight, self, foe, mood))) {
        fighter_exert(fight, self);
        return spent;
    }
    impulse.took_a_move = impulse.took_a_move || (has_whole_turn && taunts(fight, self, foe, mood));
    return impulse;
}
