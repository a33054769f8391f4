/* Warns of skill ranks that the rules do not allow, and of class skills that no longer exist. */
#pragma once

#include "game/check/check.h"

bool check_skills(Work *work, FindingList *warnings);
