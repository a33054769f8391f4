/* Where the sample adventure is kept. */
#pragma once

#include "cli/cli.h"

/* A file that was named is used only if it is missing or is the sample already, so that a GM's
 * $GMKIT_FILE never passes for the demo. */
const char *sample_path(Cli *cli);
