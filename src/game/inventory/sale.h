/* What a merchant gives for an item. */
#pragma once

#include "db/db.h"
#include "model/record.h"

/* Refuses coins, and what cannot be carried off. */
bool sale_check(Work *work, const Record *item);

/* The usual price for some of a stack. It also refuses what has no price or is not identified. */
bool sale_price(Work *work, const Record *item, int quantity, int64_t *price_cp);
