/* Conditions and lingering abilities: putting them on, their work each round, and their end. */
#pragma once

#include "combat/fight.h"

static inline Attachment attachment_of(Condition condition)
{
    return (Attachment){.condition = condition, .stacks = 1, .harm = HARM_UNTYPED, .ends = ENDLESS};
}

static inline Attachment attachment_of_power(const Power *power)
{
    const Aura *aura = &power->ability->aura;
    return (Attachment){.ability = power->ability,
                        .condition = aura->condition,
                        .stacks = 1,
                        .growth = power->growth,
                        .damage = aura->repeats ? power->damage : (Dice){0},
                        .harm = power->harm,
                        .dc = power->dc};
}

/* It ends just before the turn, that many rounds on, of its anchor or else of whoever's turn it is.
 * The same one again leaves the stronger figures and the later end. False if the fighter has no
 * room for more. */
bool fighter_attach(Fight *fight, Fighter *fighter, Attachment attachment, int rounds);

/* Takes off whatever gives any of these conditions; or what this ability left. */
void fighter_shake_off(Fight *fight, Fighter *fighter, Conditions conditions);
void fighter_dispel(Fight *fight, Fighter *fighter, const AbilityRule *ability);

bool fighter_bears(const Fighter *fighter, const AbilityRule *ability);

/* At the start of a turn: ends what was timed by it, unless it keeps that up. */
void attachments_expire(Fight *fight, Fighter *anchor);

/* At the start of a turn: what repeats on the fighter does its work. */
void attachments_repeat(Fight *fight, Fighter *fighter);

/* Whether something that repeats on it takes hit points. */
bool fighter_suffers_each_round(const Fighter *fighter);

/* Between fights: that many rounds pass, and `ends` becomes the rounds that are left. */
void attachments_outlast(Fight *fight, Fighter *fighter, int rounds);
