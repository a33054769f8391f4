/* Identical stacks in one place become one. */
#pragma once

#include "db/db.h"
#include "model/record.h"

/* Whether they are alike, lie in one place, and would fit in one stack. */
bool merge_are_twins(const Record *a, const Record *b);

/* Pours the stack, and any others like it, into the oldest of their twins. The id may be of a
 * stack that has been merged away already. */
bool merge_with_twins(Work *work, int64_t id);
