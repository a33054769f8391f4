/* Who and what is in one room, in words. */
#pragma once

#include "db/db.h"
#include "report/document.h"

/* Adds a sentence each for the party, every encounter, anybody else, and the treasure. */
bool room_note(Work *work, int64_t location, Runs *sentences);
