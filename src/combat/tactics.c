#include "combat/tactics.h"

#include "combat/aim.h"
#include "combat/attachments.h"
#include "combat/attack.h"
#include "combat/cinematic/impulse.h"
#include "combat/hands.h"
#include "combat/hold.h"
#include "combat/power_use.h"
#include "combat/worth.h"

enum {
    CHARGE_BONUS = 2
};

/* What is left of a turn. */
typedef struct {
    Fight *fight;
    Fighter *self;
    bool is_whole; /* else it has one standard action, or a move in place of that */
    bool spends_nothing;
    Fighter *quarry; /* the foe that it is told to go for, or NULL */
} Turn;

typedef struct {
    const Power *power;
    Fighter *target;
    double worth;
} Choice;

/* The weapons that it would use now, and on whom. */
typedef struct {
    Line line;
    Fighter *target; /* NULL if it can use none */
} Opening;

static int speed_of(const Turn *turn)
{
    return fighter_numbers(turn->self)->speed;
}

static Opening find_opening(const Turn *turn)
{
    Fighter *self = turn->self;
    const Armament *arms = self->profile->arms;
    Fighter *near = arms[LINE_MELEE].best && !is_screened(turn->fight, self)
                        ? choose_target(turn->fight, self, LINE_MELEE)
                        : NULL;
    if (!hands_shots(self) || (near && is_in_reach(self, near))) {
        return (Opening){LINE_MELEE, near};
    }
    /* One who is far better at close quarters does not stand and shoot. */
    if (near && speed_of(turn) > 0 && arms[LINE_MELEE].threat > 1.5 * arms[LINE_RANGED].threat) {
        return (Opening){LINE_MELEE, near};
    }
    return (Opening){LINE_RANGED, choose_target(turn->fight, self, LINE_RANGED)};
}

/* Closes to `range`, and says how many swings that leaves. */
static int close_in(const Turn *turn, Assault *assault, int range)
{
    Fighter *self = turn->self;
    int gap = distance_between(self, assault->target) - range;
    if (gap <= 0) {
        return turn->is_whole ? EVERY_SWING : 1;
    }
    int speed = speed_of(turn);
    int run = turn->is_whole ? 2 * speed : speed;
    fighter_approach(turn->fight, self, assault->target, run, range);
    if (gap <= SQUARE_FT && speed > SQUARE_FT) {
        return turn->is_whole ? EVERY_SWING : 1;
    }
    bool can_charge =
        assault->volley->items[0].line == LINE_MELEE && !fighter_is(self, CANNOT_CHARGE);
    bool pounces = self->profile->traits.pounce && turn->is_whole;
    if (turn->is_whole && gap <= speed && !(can_charge && pounces)) {
        return 1;
    }
    if (gap > run || !can_charge) {
        return 0;
    }
    TELL(turn->fight, HAPPENS_CHARGE, self, .target = assault->target);
    self->charged = true;
    assault->bonus = CHARGE_BONUS;
    return pounces ? EVERY_SWING : 1;
}

static void attack(const Turn *turn, Opening opening)
{
    Fighter *self = turn->self;
    const Volley *volley = self->profile->arms[opening.line].best;
    if (!volley) {
        return;
    }
    Assault assault = {self, opening.target, volley, .moves_on = true};
    bool is_melee = opening.line == LINE_MELEE;
    assault.swings =
        close_in(turn, &assault, is_melee ? self->profile->reach_ft : volley->items[0].range_ft);
    if (assault.swings == 0) {
        return;
    }
    if (is_melee && assault.swings == EVERY_SWING && fighter_is(opening.target, IS_(HELPLESS))) {
        coup_de_grace(turn->fight, self, opening.target, &volley->items[0]);
    } else {
        assault.flanking =
            self->profile->sneaks && is_melee && is_flanked(turn->fight, self, opening.target);
        assault_make(turn->fight, &assault);
    }
    fighter_exert(turn->fight, self);
}

static void consider(const Turn *turn, const Power *power, Fighter *target, Choice *best)
{
    const AbilityRule *ability = power->ability;
    Fighter *self = turn->self;
    bool may_walk = turn->is_whole && ability->timing == TAKES_STANDARD;
    if (!target || distance_between(self, target) - (may_walk ? speed_of(turn) : 0) >
                       power_range(self, power)) {
        return;
    }
    bool is_saved = turn->fight->spares_items && power_uses_up_an_item(self, power) &&
                    power->harm != HARM_HEALING;
    if (is_saved || (turn->spends_nothing && power->pool != NO_POOL)) {
        return;
    }
    /* What runs out must be clearly better than what does not, and what costs money more so. */
    double thrift = 1;
    if (power->pool != NO_POOL) {
        thrift = power_uses_up_an_item(self, power) ? 0.6 : 0.85;
    }
    double worth = thrift * power_worth(turn->fight, self, power, target);
    if (worth > best->worth) {
        *best = (Choice){power, target, worth};
    }
}

static void consider_targets(const Turn *turn, const Power *power, Fighter *const *foes,
                             Choice *best)
{
    const AbilityRule *ability = power->ability;
    if (ability->targets == TARGETS_FOES) {
        consider(turn, power, foes[ability->kind == ABILITY_MELEE ? LINE_MELEE : LINE_RANGED],
                 best);
        return;
    }
    consider(turn, power, turn->self, best);
    bool is_for_one =
        ability->targets == TARGETS_ALLIES && (power->area.size_ft == 0 || ability->range_ft > 0);
    for (int i = 0; is_for_one && i < turn->fight->present; i++) {
        Fighter *ally = turn->fight->order[i];
        if (ally != turn->self && ally->side == turn->self->side &&
            (!power->is_drunk || fighter_is_out(ally))) {
            consider(turn, power, ally, best);
        }
    }
}

/* The best of its abilities that beats `worth`: of the quick ones, or of the others. */
static Choice choose_power(const Turn *turn, Opening opening, bool quick, double worth)
{
    const Profile *profile = turn->self->profile;
    Fighter *foes[LINE_COUNT] = {
        opening.line == LINE_MELEE ? opening.target : NULL,
        turn->quarry ? turn->quarry : choose_target(turn->fight, turn->self, LINE_RANGED)};
    if (!foes[LINE_MELEE] && !is_screened(turn->fight, turn->self)) {
        foes[LINE_MELEE] = choose_target(turn->fight, turn->self, LINE_MELEE);
    }
    Choice best = {.worth = worth};
    for (size_t i = 0; i < profile->choices.count; i++) {
        const Power *power = profile->choices.items[i];
        Timing timing = power->ability->timing;
        bool is_quick = timing == TAKES_SWIFT || timing == TAKES_MOVE;
        bool has_time = turn->is_whole || timing == TAKES_SWIFT || timing == TAKES_STANDARD;
        if (is_quick == quick && has_time && power_is_ready(turn->fight, turn->self, power)) {
            consider_targets(turn, power, foes, &best);
        }
    }
    return best;
}

static double opening_worth(const Turn *turn, Opening opening)
{
    Fighter *self = turn->self;
    if (!opening.target) {
        return 0;
    }
    const Volley *volley = self->profile->arms[opening.line].best;
    int gap = opening.line == LINE_MELEE
                  ? distance_between(self, opening.target) - self->profile->reach_ft
                  : 0;
    double worth = volley_worth(self, opening.target, volley,
                                turn->is_whole && gap <= SQUARE_FT ? EVERY_SWING : 1);
    return gap > 2 * speed_of(turn) ? worth / 3 : worth;
}

/* True if that took the turn. */
static bool use_powers(Turn *turn, Opening opening)
{
    Choice quick = choose_power(turn, opening, true, 0);
    if (quick.power) {
        power_use(turn->fight, turn->self, quick.power, quick.target);
        turn->is_whole &= quick.power->ability->timing == TAKES_SWIFT;
    }
    if (fight_is_decided(turn->fight) || (opening.target && fighter_is_out(opening.target))) {
        return true;
    }
    Choice main = choose_power(turn, opening, false, opening_worth(turn, opening));
    if (main.power) {
        fighter_approach(turn->fight, turn->self, main.target, speed_of(turn),
                         power_range(turn->self, main.power));
        power_use(turn->fight, turn->self, main.power, main.target);
        fighter_exert(turn->fight, turn->self);
    }
    return main.power != NULL;
}

static Fighter *anybody_near(const Turn *turn)
{
    Fight *fight = turn->fight;
    int count = 0;
    for (int i = 0; i < fight->present; i++) {
        Fighter *other = fight->order[i];
        if (other != turn->self && other->counts_as_standing && is_in_reach(turn->self, other)) {
            fight->scratch[count++] = other;
        }
    }
    return count > 0 ? fight->scratch[random_below(&fight->random, count)] : NULL;
}

/* A quarter each: it acts as it would, babbles, hurts itself, or attacks whoever is nearest. */
static bool gives_way_to_confusion(const Turn *turn)
{
    Fight *fight = turn->fight;
    Fighter *self = turn->self;
    const Volley *volley = self->profile->arms[LINE_MELEE].best;
    int quarter = random_below(&fight->random, 4);
    Fighter *victim = quarter == 3 && volley ? anybody_near(turn) : NULL;
    if (victim) {
        assault_make(fight,
                     &(Assault){self, victim, volley, .swings = turn->is_whole ? EVERY_SWING : 1});
    } else if (quarter == 2) {
        Dice dice = {1, 8, fighter_numbers(self)->modifiers[STR]};
        fighter_hurt(fight, self, (Blow){.amount = max_int(1, dice_roll(dice, &fight->random))},
                     "its own confusion");
    } else if (quarter > 0) {
        TELL(fight, HAPPENS_IDLE, self, .name = condition_names[CONDITION_CONFUSED]);
    }
    return quarter > 0;
}

/* True if its conditions decide the turn for it. */
static bool is_ruled_by_conditions(Turn *turn)
{
    Fighter *self = turn->self;
    if (fighter_is(self, CANNOT_STRIKE)) {
        TELL(turn->fight, HAPPENS_IDLE, self,
             .name = condition_names[condition_to_blame(self->conditions, CANNOT_STRIKE)]);
        return true;
    }
    if (fighter_is(self, IS_(PRONE))) {
        bool had_time = turn->is_whole;
        TELL(turn->fight, HAPPENS_STAND_UP, .actor = self);
        fighter_shake_off(turn->fight, self, IS_(PRONE));
        turn->is_whole = false;
        if (!had_time) {
            return true;
        }
    }
    /* Cornered, the frightened fight and the panicked cower. */
    if (fighter_is(self, RUNS_AWAY) && (speed_of(turn) > 0 || fighter_is(self, IS_(PANICKED)))) {
        fighter_move(turn->fight, self, -speed_of(turn) * (turn->is_whole ? 2 : 1));
        return true;
    }
    return fighter_is(self, IS_(CONFUSED)) && gives_way_to_confusion(turn);
}

/* The foe that it is set on, as far as the rows allow. */
static Opening find_opening_at_quarry(const Turn *turn, bool shoots)
{
    Opening opening = find_opening(turn);
    if (shoots && hands_shots(turn->self)) {
        opening = (Opening){LINE_RANGED, choose_target(turn->fight, turn->self, LINE_RANGED)};
    }
    if (opening.target && turn->quarry &&
        (opening.line == LINE_RANGED || !is_screened(turn->fight, turn->quarry))) {
        opening.target = turn->quarry;
    }
    return opening;
}

static void take_opening(Turn *turn, Opening opening, bool thinks_of_powers)
{
    if (thinks_of_powers && turn->self->profile->choices.count > 0 && use_powers(turn, opening)) {
        return;
    }
    if (opening.target) {
        attack(turn, opening);
    } else {
        TELL(turn->fight, HAPPENS_IDLE, .actor = turn->self);
    }
}

static void play_on_impulse(Turn *turn)
{
    Impulse impulse = impulse_follow(turn->fight, turn->self, turn->is_whole);
    if (impulse.took_the_turn) {
        return;
    }
    turn->is_whole &= !impulse.took_a_move;
    turn->quarry = impulse.quarry;
    Opening opening = find_opening_at_quarry(turn, impulse.keeps_away);
    take_opening(turn, opening, !impulse.sees_red || !opening.target);
}

static bool is_free_to_wrestle(const Fighter *self)
{
    return fighter_is_in_hold(self) && !fighter_is(self, hindrances_in_hold(self));
}

void tactics_play(Fight *fight, Fighter *self)
{
    Turn turn = {fight, self, fighter_has_whole_turn(fight, self), false, NULL};
    if (self->conditions && is_free_to_wrestle(self)) {
        hold_play(fight, self, false);
    } else if (self->conditions && is_ruled_by_conditions(&turn)) {
        return;
    } else if (fight->is_cinematic || self->dropped) {
        play_on_impulse(&turn);
    } else {
        take_opening(&turn, find_opening(&turn), true);
    }
}

TurnLeft tactics_begin(Fight *fight, Fighter *self)
{
    Turn turn = {fight, self, fighter_has_whole_turn(fight, self), false, NULL};
    if (!is_free_to_wrestle(self) && is_ruled_by_conditions(&turn)) {
        return LEFT_NOTHING;
    }
    return turn.is_whole ? LEFT_ALL : LEFT_AN_ACTION;
}

void tactics_attack(Fight *fight, Fighter *self, TurnLeft left, Fighter *target, bool shoots)
{
    Turn turn = {fight, self, left == LEFT_ALL, true,
                 target && target->counts_as_standing ? target : NULL};
    if (fighter_is_in_hold(self)) {
        hold_play(fight, self, true);
        return;
    }
    Opening opening = find_opening_at_quarry(&turn, shoots);
    if (opening.target) {
        attack(&turn, opening);
    } else if (!use_powers(&turn, opening)) {
        TELL(fight, HAPPENS_IDLE, .actor = self);
    }
}
