/* Stances that cannot start a combo, and moves that no combo can use as they are written. */
#pragma once

#include "game/check/check.h"

bool check_stances(Work *work, FindingList *warnings);
