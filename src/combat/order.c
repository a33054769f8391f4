#include "combat/order.h"

#include "combat/attachments.h"
#include "combat/hold.h"
#include "combat/rule_set.h"
#include "combat/shots.h"
#include "combat/wounds.h"

enum {
    TIEBREAKS = 1 << 20
};

static bool goes_before(const Fighter *one, const Fighter *other)
{
    if (one->initiative != other->initiative) {
        return one->initiative > other->initiative;
    }
    if (one->numbers.initiative != other->numbers.initiative) {
        return one->numbers.initiative > other->numbers.initiative;
    }
    return one->tiebreak > other->tiebreak;
}

static bool has_turns(const Fight *fight, const Fighter *fighter)
{
    return !fighter_is(fighter, IS_(DEAD)) && !(fight->round == 0 && fighter->surprised);
}

static int place_of(const Fight *fight, const Fighter *fighter)
{
    int place = 0;
    while (place < fight->present - 1 && fight->order[place] != fighter) {
        place++;
    }
    return place;
}

static void take_out(Fight *fight, const Fighter *fighter)
{
    int place = place_of(fight, fighter);
    fight->present--;
    for (int i = place; i < fight->present; i++) {
        fight->order[i] = fight->order[i + 1];
    }
}

static void put_in(Fight *fight, Fighter *fighter)
{
    int place = fight->present++;
    for (; place > 0 && goes_before(fighter, fight->order[place - 1]); place--) {
        fight->order[place] = fight->order[place - 1];
    }
    fight->order[place] = fighter;
}

/* After a change of the order. `current` had the turn before it. */
static void find_turn(Fight *fight, const Fighter *current)
{
    fight->turn = fight->begun ? place_of(fight, current) : 0;
    while (!fight->begun && fight->turn < fight->present - 1 &&
           !has_turns(fight, fight_current(fight))) {
        fight->turn++;
    }
}

void fight_resume(Fight *fight, Fighter *fighter)
{
    fight->order[fight->present++] = fighter;
    fighter->is_present = true;
    fighter_settle(fight, fighter);
}

void fight_enter(Fight *fight, Fighter *fighter)
{
    const Fighter *current = fight->begun ? fight_current(fight) : NULL;
    if (fighter->rolls_health) {
        fighter->health = fight->rule_set->starting_health(fight, fighter);
        fighter->rolls_health = false;
    }
    fighter->initiative = fight_d20(fight) + fighter_numbers(fighter)->initiative;
    fighter->tiebreak = random_below(&fight->random, TIEBREAKS);
    fighter->last_round = NEVER;
    fighter->is_present = true;
    fighter_settle(fight, fighter);
    put_in(fight, fighter);
    find_turn(fight, current);
}

void fight_leave(Fight *fight, Fighter *fighter)
{
    if (fight->begun && fight_current(fight) == fighter) {
        fight_next(fight);
    }
    const Fighter *current = fight_current(fight);
    fighter->is_present = false;
    fighter->life++;
    fighter_settle(fight, fighter);
    hold_review(fight, fighter);
    take_out(fight, fighter);
    find_turn(fight, current);
}

void fight_set_initiative(Fight *fight, Fighter *fighter, int initiative)
{
    const Fighter *current = fight_current(fight);
    take_out(fight, fighter);
    fighter->initiative = initiative;
    put_in(fight, fighter);
    find_turn(fight, current);
}

void fight_open(Fight *fight, Side surprised)
{
    for (int i = 0; i < fight->present; i++) {
        fight->order[i]->surprised = fight->order[i]->side == surprised;
    }
    fight->round = surprised == SIDE_COUNT ? 1 : 0;
    fight->begun = false;
    find_turn(fight, NULL);
}

/* What is timed by a fighter's turn happens even if it is dead. */
static void start_turn(Fight *fight, Fighter *fighter)
{
    if (fighter->last_round == fight->round) {
        return;
    }
    if (fight->has_timed) {
        attachments_expire(fight, fighter);
    }
    if (fight->shot_count > 0) {
        shots_fly(fight, fighter);
    }
    if (!has_turns(fight, fighter)) {
        return;
    }
    fighter->last_round = fight->round;
    fighter->waiting = WAITS_NOT;
    fighter->charged = fighter->has_countered = false;
    if (fighter->attachment_count > 0) {
        attachments_repeat(fight, fighter);
    }
    fighter_mend_or_fade(fight, fighter);
}

void fight_wake(Fight *fight)
{
    if (!fight->begun) {
        start_turn(fight, fight_current(fight));
    }
}

void fight_begin(Fight *fight)
{
    fight_wake(fight);
    fight->begun = true;
}

void fight_next(Fight *fight)
{
    fight_begin(fight);
    /* Twice round is enough to get past a surprise round. If all are dead, anybody will do. */
    for (int passed = 0; passed < 2 * fight->present; passed++) {
        if (++fight->turn == fight->present) {
            fight->turn = 0;
            fight->round++;
            TELL(fight, HAPPENS_ROUND, .amount = fight->round);
        }
        start_turn(fight, fight_current(fight));
        if (has_turns(fight, fight_current(fight))) {
            return;
        }
    }
}

void fight_step_in(Fight *fight, Fighter *fighter)
{
    Fighter *current = fight_current(fight);
    fighter->waiting = WAITS_NOT;
    if (current == fighter) {
        return;
    }
    take_out(fight, fighter);
    fight->turn = place_of(fight, current);
    for (int i = fight->present++; i > fight->turn; i--) {
        fight->order[i] = fight->order[i - 1];
    }
    fight->order[fight->turn] = fighter;
    fighter->initiative = current->initiative;
    start_turn(fight, fighter);
}
