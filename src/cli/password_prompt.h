/* Reads a new password from standard input. */
#pragma once

#include "cli/cli.h"

/* A terminal is asked twice, without echo. Anything else needs --password-stdin, and gives a line.
 */
bool password_prompt(Cli *cli, const char **password);
