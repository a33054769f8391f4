/* What `generate` can make. Each reads the words after its own name. */
#pragma once

#include "cli/cli.h"

bool generate_encounter(Cli *cli);
bool generate_npc(Cli *cli);
bool generate_treasure(Cli *cli);
