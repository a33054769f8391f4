/* Telling players things. One event is worded afresh for each who witnesses it. */
#pragma once

#include "mud/scene/place.h"

/* In `text`, $n is the actor and $N the target: "you", a name, or "someone" to one who cannot see
 * it. $s is "your" or "Aria's". $t and $u are `thing` and `other`, which are never read as
 * patterns. {take|takes} agrees with the actor. */
typedef struct {
    const char *text;
    const Being *actor;
    const Being *target;
    const char *thing;
    const char *other;
    Tone tone;
    bool is_heard;           /* so it is told even to those who see nothing of it */
    bool spares_actor;       /* and those who follow it */
    const char *unseen_text; /* if given, the text for those who cannot see the actor */
} Telling;

/* Text in a form that can be made part of a Telling's, and is then told as it is. */
const char *telling_quote(Arena *arena, const char *text);

void tell_place(const Place *place, Telling telling);

/* To one player, who need not be in the place of those it names. */
void tell_one(const Place *place, const Being *observer, Telling telling);

/* A paragraph for one player. */
Block *tell_player(Player *player, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
