/* The command table as JSON. The manual page and the shells' completions are made from it. */
#pragma once

#include "cli/cli.h"

json_t *json_of_command(Arena *arena, const Subcommand *command);

/* The version, the options that every command takes, and the commands. */
json_t *json_of_command_table(Arena *arena);
