/* Warns of locations that the party cannot reach, and of keys that it cannot get. */
#pragma once

#include "game/check/check.h"

bool check_routes(Work *work, FindingList *warnings);
