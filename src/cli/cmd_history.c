#include "cli/subcommands.h"

static bool run(Cli *cli)
{
    Table table;
    Query query = query_begin(
        &cli->work,
        "SELECT id AS step, strftime('%Y-%m-%d %H:%M', made_at, 'unixepoch', 'localtime')"
        " AS time, actor, iif(undone, 'undone', 'done') AS state, label"
        " FROM undo_step ORDER BY id",
        NO_ARGS);
    if (!table_read(&query, &table)) {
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
