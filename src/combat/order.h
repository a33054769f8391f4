/* Initiative, and the passing of turns. */
#pragma once

#include "combat/fight.h"

/* Takes its place in the order by a roll of its own, with its health rolled if that is due. */
void fight_enter(Fight *fight, Fighter *fighter);

/* At the end of the order, as it was when the fight was last saved. */
void fight_resume(Fight *fight, Fighter *fighter);

void fight_leave(Fight *fight, Fighter *fighter);

/* Once the fight has begun, the turn stays with whoever has it. */
void fight_set_initiative(Fight *fight, Fighter *fighter, int initiative);

/* Once all have entered. `surprised` is a side, or SIDE_COUNT for neither. */
void fight_open(Fight *fight, Side surprised);

static inline Fighter *fight_current(const Fight *fight)
{
    return fight->order[fight->turn];
}

/* Starts the first turn, unless that has been done. The turn still goes to whoever is on top. */
void fight_wake(Fight *fight);

/* The same, and from now on the turn stays with whoever has it. */
void fight_begin(Fight *fight);

/* Passes over the dead and the surprised. */
void fight_next(Fight *fight);

/* One who waited takes the turn from whoever has it, and from now on comes just before that one. */
void fight_step_in(Fight *fight, Fighter *fighter);
