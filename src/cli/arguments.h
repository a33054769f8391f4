/* Sorts the command line into a subcommand, its words and its options. */
#pragma once

#include "cli/cli.h"

/* --help and --version become the subcommand `help`, and no subcommand becomes `edit`. */
bool arguments_parse(Cli *cli, int count, char **arguments);
