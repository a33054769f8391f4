#include "cli/subcommands.h"

#include "model/sql_functions.h"

static bool run(Cli *cli)
{
    if (!sql_functions_define_with_rules(&cli->work)) {
        return false;
    }
    Table table;
    Query query = query_begin_read_only(&cli->work, cli->words.items[0]);
    if (!table_read(&query, &table)) {
        return false;
    }
    cli_show_table(cli, &table);
    return true;
}

const Subcommand cmd_sql = {
    .name = "sql",
    .usage = "QUERY",
    .summary = "Run a read-only SQL query",
    .example = "gmkit sql 'SELECT name, hp, ac FROM character WHERE pc'",
    .least_words = 1,
    .most_words = 1,
    .access = ACCESS_READ,
    .run = run,
};
