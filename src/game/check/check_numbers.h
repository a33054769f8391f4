/* Numbers that another program has put far past their limits. */
#pragma once

#include "game/check/check.h"

bool check_numbers(Work *work, FindingList *warnings);
