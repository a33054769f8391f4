/* Attitude in a fight: what moves it, and what follows from it. */
#pragma once

#include "combat/fight.h"
#include "rules/fight/attitude.h"

/* Its own temper, and its stance's shift. */
int fighter_attitude(const Fighter *fighter);

static inline Mood fighter_mood(const Fighter *fighter)
{
    return mood_of(fighter_attitude(fighter));
}

/* Up or down, however it is faring. The mindless are moved by nothing. */
void temper_move(Fight *fight, Fighter *fighter, int amount);

/* Whether a foe whose nerve has gone would run, as only NPCs do. */
static inline bool fighter_may_bolt(const Fighter *fighter)
{
    return !fighter->profile->is_pc && fighter->side == SIDE_FOES;
}

/* Whether moving its attitude so far would send it running. */
bool temper_would_rout(const Fighter *fighter, int amount);

/* After a wound, which may have felled it before its friends' eyes. */
void temper_after_wound(Fight *fight, Fighter *fighter, int amount, Conditions before);

void temper_taunt(Fight *fight, Fighter *who, Fighter *target, int bonus);

/* What its stance and attitude add to its AC against this attacker. */
int fighter_guard(const Fighter *attacker, const Fighter *target);

/* Against what its sheer strength does: a choke, a throw or a stunning blow. */
int might_dc(Fighter *fighter);

int fighter_stun_resistance(const Fighter *fighter);

/* A Fortitude save, or it is stunned for a round. */
void fighter_risk_stun(Fight *fight, Fighter *fighter, int dc);
