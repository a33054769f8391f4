/* What is remembered of a fight once its own rows are gone. */
#pragma once

#include "db/db.h"

/* It takes place where the foe is, or else where the hero is. */
bool past_fight_begin(Work *work, int64_t fight, int64_t foe, int64_t hero);

/* Each comes just before the fighters' rows are deleted. */
bool past_fight_leave(Work *work, int64_t character);
bool past_fight_end(Work *work, int64_t fight);
