#include "cli/subcommands.h"

#include "report/view/history_steps.h"

static bool run(Cli *cli)
{
    Table table;
    if (!history_steps(&cli->work, &table)) {
        return false;
    }
    cli_show_table(cli, &table);
    return true;
}

const Subcommand cmd_history = {
    .name = "history",
    .usage = "",
    .summary = "List the changes that can be undone or redone",
    .example = "gmkit history",
    .access = ACCESS_READ,
    .run = run,
};
