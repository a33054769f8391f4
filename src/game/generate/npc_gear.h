/* Spending a quick NPC's allowance on the catalogue. */
#pragma once

#include "game/generate/outfit.h"
#include "rules/generate/npc_kit.h"

/* What is not spent becomes gems and coins, so the outfit is worth the allowance exactly. Gear
 * that the catalogue has lost is passed over. */
bool npc_gear_buy(Work *work, const Kit *kit, NpcRole role, const int64_t allowance[SPENDING_COUNT],
                  Outfit *outfit);
