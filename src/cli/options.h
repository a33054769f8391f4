/* Reading the options that were given. A value that cannot be read is wrong usage; one that is out
 * of bounds is refused. */
#pragma once

#include "base/text.h"

typedef struct Cli Cli;

/* The option's last value, or NULL if it was not given. */
const char *cli_option(const Cli *cli, const char *name);

bool cli_flag(const Cli *cli, const char *name);

/* Every value of an option that may be repeated, in order. */
TextList cli_option_values(const Cli *cli, const char *name);

/* A whole number within bounds. `name` is what to call it in a refusal. */
bool cli_bounded(Cli *cli, const char *text, const char *name, int least, int most, int *number);

/* These three leave their result as it is if the option was not given. */
bool cli_number_option(Cli *cli, const char *name, int64_t *number);
bool cli_bounded_option(Cli *cli, const char *name, int least, int most, int *number);
bool cli_choice_option(Cli *cli, const char *name, const char *const *choices, int *index);

/* Refuses any of the subcommand's options but these, since one that would be ignored is a slip. */
bool cli_check_options(Cli *cli, TextList taken);

/* "a, b or c", for a message that lists what would do. */
const char *cli_alternatives(Arena *arena, TextList words);
