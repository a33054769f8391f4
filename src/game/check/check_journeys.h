/* Warns of a character who is due somewhere sooner than the map lets it get there. */
#pragma once

#include "game/check/check.h"

bool check_journeys(Work *work, FindingList *warnings);
