/* Times and places on the command line, and what the commands that move the clock print. */
#pragma once

#include "cli/cli.h"
#include "model/time/clock.h"

/* Null if the option was not given. */
bool cli_time_option(Cli *cli, const char *name, Value *time);

/* "nowhere" is off the map, and gives null, unless a location is called that. */
bool cli_place(Cli *cli, const char *text, Value *location);

/* The time, the game's notes, and what has happened since `before`. */
bool cli_show_clock(Cli *cli, int64_t before);

/* The stays that the game's events have added or changed. */
bool cli_show_new_stays(Cli *cli, bool are_routines);
bool cli_show_stays(Cli *cli, Stays stays);
