/* Subcommands whose first word says what to do, as in `fight next`. */
#pragma once

#include "cli/cli.h"

struct Verb {
    const char *name;
    const char *usage; /* what follows the name */
    int least_words;   /* after the name */
    int most_words;
    const char *options; /* those of the subcommand's that it takes, between spaces */
    Access access;
    bool (*run)(Cli *cli);
};

/* For a subcommand's `prepare`: checks the words and options, and sets `verb` and `access`.
 * Without any word, the verb is the first of the table. */
bool verb_choose(Cli *cli, const Verb *verbs, size_t count);

/* A subcommand's `run`. */
bool verb_run(Cli *cli);
