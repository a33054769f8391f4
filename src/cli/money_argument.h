/* What the commands for money share: reading a sum, and showing purses. */
#pragma once

#include "cli/cli.h"
#include "game/inventory/loot.h"

/* clang-format off */
#define EXCHANGE_OPTION {"exchange", NULL, "Pay the shares in a few coins, and not in those that were found"}
/* clang-format on */

/* "15 gp" or "2.5", and 1 cp at least. */
bool cli_money(Cli *cli, const char *text, int64_t *copper);

/* Takes one step for a character, and adds it and the character's purse to the result. */
bool cli_deal(Cli *cli, int64_t character, Step step);

/* Adds a loot's sums and the party's purses to the result. */
void cli_show_shares(Cli *cli, const LootPlan *plan);
