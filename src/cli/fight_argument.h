/* The words and options that the commands for fights share, and their results. */
#pragma once

#include "cli/cli.h"
#include "game/fight/deed.h"

/* clang-format off */
#define LINEUP_OPTIONS                                                                  \
    {"group", "N", "The foes; without it, the group that stands where the party is"},   \
    {"against", "WHO", "One more foe; may be repeated"},                                \
    {"with", "WHO", "Who fights them, if not the party and its allies; may be repeated"}, \
    {"distance", "FEET", "How far apart the sides are; without it, in reach"},          \
    {"surprise", "SIDE", "Who is caught unawares: party or foes"}

#define TABLE_OPTIONS                                                                   \
    {"roll", "N,...", "The table's d20 for each attack"},                               \
    {"confirm", "N,...", "The table's d20 to confirm each critical hit"},               \
    {"damage", "N,...", "The table's total damage for each hit"},                       \
    {"save", "N,...", "The table's d20 for each save"}

#define SOURCE_OPTION {"source", "SOURCE", "The class or item whose ability is used"}
#define STYLE_OPTION {"style", "STYLE", "book or cinematic, if not the campaign's"}
#define FIGHT_OPTION {"fight", "ID", "Which fight, when there are several"}
/* clang-format on */

bool cli_fight_option(Cli *cli, int64_t *fight);

/* Heeds --style, from here on. */
bool cli_choose_style(Cli *cli);

/* Encounter groups, by their numbers. `name` is what to call them in a refusal. */
bool cli_groups(Cli *cli, TextList numbers, const char *name, ValueList *groups);

bool cli_lineup(Cli *cli, Lineup *lineup);
bool cli_table_rolls(Cli *cli, TableRolls *table);

/* The character that the word at that place names. Without that word, `id` stays as it is. */
bool cli_fighter(Cli *cli, size_t place, int64_t *id);

bool cli_do_deed(Cli *cli, const Deed *deed);

/* Does the deed; the result is the character that it was done to. */
bool cli_treat_character(Cli *cli, const Deed *deed);
