/* Fights that the MUD plays. They are ordinary fights in the file, which the tracker can show. */
#pragma once

#include "mud/turn/turn.h"

/* From the file, keeping the times of those that are known. */
bool skirmishes_load(Mud *mud);

/* NULL if there is none in the room. It lasts until one starts or ends. */
Skirmish *skirmish_in(const Mud *mud, int64_t room);

/* If hostile creatures and the party are both in the place, they fight, or join the fight. For a
 * player who is alone, the foes who are quicker strike at once. */
bool skirmish_provoke(Mud *mud, const Place *place);
bool skirmishes_provoke_all(Mud *mud);

/* The same for one whom the actor attacks, and its group. */
bool skirmish_pick(Turn *turn, const Being *victim);

/* Whether the deed could be done, once any fight with the victim has been picked. Nothing changes.
 * The victim may be NULL. */
bool skirmish_rehearse(Turn *turn, const Being *victim, const Deed *deed);

/* Refuses if the actor is in a fight that the GM runs in the tracker. */
bool skirmish_check_not_gms(Turn *turn);

/* What the actor does at its next turn. For a player who is alone, that turn is then played. */
bool skirmish_order(Turn *turn, StandingOrder order);

/* Plays on to a lone player's next turn. */
bool skirmish_go_on(Turn *turn);

/* The time of the next timed round, or INT64_MAX. */
int64_t skirmishes_next_due(const Mud *mud);
bool skirmishes_play_next(Mud *mud);

/* For skirmish.c: one round; then, if that decides it, its end. Unless it `takes_turn`, the round
 * stops short of a lone player's turn. */
bool skirmish_play_round(Mud *mud, Skirmish skirmish, bool takes_turn);
void skirmish_forget(Mud *mud, int64_t fight);
