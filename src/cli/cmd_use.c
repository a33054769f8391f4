/* Abilities and traps, which need no fight. */
#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "model/reference.h"
#include "model/world/exit.h"
#include "report/view/power_view.h"

static bool list(Cli *cli)
{
    Work *work = &cli->work;
    int64_t id = 0;
    Character *character = NULL;
    PowerRows rows;
    if (!cli_fighter(cli, 0, &id) || !character_load_derived(work, id, &character) ||
        !power_rows_load(work, character, &rows)) {
        return false;
    }
    cli->json = json_of_powers(work->arena, rows);
    view_powers(rows, &cli->document);
    return true;
}

static bool use(Cli *cli)
{
    Deed deed = {.type = DEED_USE, .text = cli->words.items[1], .source = cli_option(cli, "from")};
    bool ok = cli_fighter(cli, 0, &deed.who) && cli_fighter(cli, 2, &deed.target) &&
              cli_table_rolls(cli, &deed.table) && cli_do_deed(cli, &deed);
    cli_tell_events(cli);
    return ok;
}

static bool spring(Cli *cli)
{
    Work *work = &cli->work;
    Deed deed = {.type = DEED_SPRING};
    int64_t location = 0;
    int64_t direction = 0;
    Record *exit = NULL;
    if (!reference_find_id(work, KIND_LOCATION, cli->words.items[0], &location) ||
        !reference_find_id(work, KIND_DIRECTION, cli->words.items[1], &direction) ||
        !exit_load(work, location, direction, &exit)) {
        return false;
    }
    deed.exit = exit->id;
    return cli_fighter(cli, 2, &deed.who) && cli_table_rolls(cli, &deed.table) &&
           cli_treat_character(cli, &deed);
}

const Subcommand cmd_abilities = {
    .name = "abilities",
    .usage = "WHO",
    .summary = "List what a character can do, and has left",
    .example = "gmkit abilities Aria",
    .least_words = 1,
    .most_words = 1,
    .access = ACCESS_READ,
    .run = list,
};

const Subcommand cmd_use = {
    .name = "use",
    .usage = "WHO ABILITY [TARGET]",
    .summary = "Use an ability, in a fight or out of one",
    .example = "gmkit use Aria 'mage armor'",
    .options =
        (const Option[]){
            {"from", "SOURCE", "The class or item whose ability is used"},
            TABLE_OPTIONS,
            {0},
        },
    .least_words = 2,
    .most_words = 3,
    .access = ACCESS_WRITE,
    .run = use,
};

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
    .run = spring,
};
