#include "cli/subcommands.h"

#include "cli/fight_argument.h"

static bool run(Cli *cli)
{
    Deed deed = {
        .type = DEED_USE, .text = cli->words.items[1], .source = cli_option(cli, "source")};
    return cli_fighter(cli, 0, &deed.who) && cli_fighter(cli, 2, &deed.target) &&
           cli_table_rolls(cli, &deed.table) && cli_treat_character(cli, &deed);
}

const Subcommand cmd_use = {
    .name = "use",
    .usage = "WHO ABILITY [TARGET]",
    .summary = "Use an ability, in a fight or out of one",
    .example = "gmkit use Aria 'mage armor'",
    .options =
        (const Option[]){
            SOURCE_OPTION,
            TABLE_OPTIONS,
            {0},
        },
    .least_words = 2,
    .most_words = 3,
    .access = ACCESS_WRITE,
    .run = run,
};
