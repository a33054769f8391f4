/* The skill of a party: that of whoever in it is best. */
#pragma once

#include "mud/turn/turn.h"

enum {
    TAKING_PAINS = 20, /* the roll of one who keeps trying until it is right */
    PAINS_SECONDS = 120,
};

typedef struct {
    const Being *who;
    int bonus;
} PartyKnack;

bool knack_for_noticing(Turn *turn, PartyKnack *knack);

/* Thieves' tools count. */
bool knack_for_devices(Turn *turn, PartyKnack *knack);
