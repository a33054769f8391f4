/* The decisions about a loot, from options such as --give Dagger:2=Aria. */
#pragma once

#include "cli/cli.h"
#include "game/inventory/loot.h"

/* Adds the steps of every option that is a decision, in order. */
bool loot_argument_decisions(Cli *cli, Loot *loot);
