/* The stages of planning a loot. Nothing outside game/inventory/loot* includes this. */
#pragma once

#include "game/inventory/loot.h"

/* Reads the party and all that can be taken, and lists the rows. */
bool loot_gather(Work *work, const Loot *loot, LootPlan *plan);

/* How many of a row no step has taken so far. */
int loot_unclaimed(const LootPlan *plan, const LootRow *row);

/* Fills in what the steps have made of each row. */
bool loot_describe(const Loot *loot, LootPlan *plan);

/* Shares the coins that are left and the takings among the party. */
bool loot_share(const Loot *loot, LootPlan *plan);
