/* The fixed words that a subcommand or an option takes, for a shell to complete. */
#pragma once

#include "cli/cli.h"

/* In the order of Format, and ended by NULL. */
extern const char *const format_names[];

/* For the word at the subcommand's `choices_place`. */
TextList choices_of_command(Arena *arena, const Subcommand *command);

TextList choices_of_option(Arena *arena, const Option *option);
