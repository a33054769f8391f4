/* Playing one player's line, inside a transaction that is somebody else's to end. */
#pragma once

#include "mud/world.h"

typedef enum {
    LINE_READS,
    LINE_WRITES,
    LINE_EDITS, /* a step of the GM's, which has a transaction to itself */
} LineNeeds;

LineNeeds session_needs(Player *player);

/* False only if the file has failed. The player is told of any refusal. */
bool session_play(Player *player);

/* Fills in the prompt, and the rest of a reply that is about to go. */
bool session_seal(Player *player);
