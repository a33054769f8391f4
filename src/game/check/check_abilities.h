/* Warns of traps and items whose ability can never go off. */
#pragma once

#include "game/check/check.h"

bool check_abilities(Work *work, FindingList *warnings);
