#include "cli/subcommands.h"

#include "cli/fight_argument.h"

static bool run(Cli *cli)
{
    Deed deed = {.type = DEED_SPRING};
    return cli_exit(cli, 0, &deed.exit) && cli_fighter(cli, 2, &deed.who) &&
           cli_table_rolls(cli, &deed.table) && cli_treat_character(cli, &deed);
}

const Subcommand cmd_spring = {
    .name = "spring",
    .usage = "LOCATION DIRECTION WHO",
    .summary = "Set off the trap on an exit",
    .details = "It stays set. A trap with an area also catches those who stand with WHO.",
    .example = "gmkit spring 'Old Mill' down Aria",
    .options = (const Option[]){TABLE_OPTIONS, {0}},
    .least_words = 3,
    .most_words = 3,
    .access = ACCESS_WRITE,
    .run = run,
};
