#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "report/view/power_view.h"

static bool run(Cli *cli)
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

const Subcommand cmd_abilities = {
    .name = "abilities",
    .usage = "WHO",
    .summary = "List what a character can do, and has left",
    .example = "gmkit abilities Aria",
    .least_words = 1,
    .most_words = 1,
    .access = ACCESS_READ,
    .run = run,
};
