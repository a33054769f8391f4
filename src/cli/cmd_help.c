#include "cli/subcommands.h"

#include "cli/help_json.h"

static Block *add_table(Cli *cli, const char *heading)
{
    TableShape *shape = ARENA_NEW(cli->work.arena, TableShape);
    shape_add_column(cli->work.arena, shape, "", false);
    shape_add_column(cli->work.arena, shape, "", false);
    document_add(&cli->document, BLOCK_HEADING, heading);
    return document_add_table(&cli->document, shape);
}

static void add_row(Cli *cli, Block *table, const char *name, const char *help)
{
    table_add_row(&cli->document, table);
    table_add_cell(&cli->document, table, name, TONE_STRONG);
    table_add_cell(&cli->document, table, help, TONE_PLAIN);
}

static void add_options(Cli *cli, const char *heading, const Option *options)
{
    Block *table = add_table(cli, heading);
    for (const Option *option = options; option->name; option++) {
        add_row(cli, table,
                text_trim(cli->work.arena, text_format(cli->work.arena, "--%s %s", option->name,
                                                       text_or(option->value, ""))),
                option->help);
    }
}

static void explain_all(Cli *cli)
{
    cli_say(cli, "Usage: gmkit [OPTION...] [COMMAND ...]");
    document_add(&cli->document, BLOCK_PROSE,
                 "A game master's toolkit for Pathfinder 1st edition. With no command it opens the "
                 "forms. A REF is an id such as @12, a name, or the start of a name.");
    Block *table = add_table(cli, "Commands");
    for (size_t i = 0; subcommands[i]; i++) {
        add_row(cli, table, subcommands[i]->name, subcommands[i]->summary);
    }
    add_options(cli, "Options, before or after the command", global_options);
    document_add(&cli->document, BLOCK_HEADING, "Example");
    cli_say(cli, "gmkit demo");
    if (cli->format == FORMAT_JSON) {
        cli->json = json_of_command_table(cli->work.arena);
    }
}

static void explain_one(Cli *cli, const Subcommand *command)
{
    cli_say(cli, "Usage: gmkit %s%s%s", command->name, *command->usage ? " " : "", command->usage);
    document_add(
        &cli->document, BLOCK_PROSE,
        text_format(cli->work.arena, "%s. %s", command->summary, text_or(command->details, "")));
    if (command->options) {
        add_options(cli, "Options", command->options);
    }
    document_add(&cli->document, BLOCK_HEADING, "Example");
    cli_say(cli, "%s", command->example);
    if (cli->format == FORMAT_JSON) {
        cli->json = json_of_command(cli->work.arena, command);
    }
}

static bool run(Cli *cli)
{
    const Subcommand *command = NULL;
    if (cli_flag(cli, "version")) {
        cli_say(cli, "gmkit %s", GMKIT_VERSION);
    } else if (cli->words.count == 0) {
        explain_all(cli);
    } else if (subcommand_find(&cli->work, cli->words.items[0], &command)) {
        explain_one(cli, command);
    } else {
        return false;
    }
    return true;
}

const Subcommand cmd_help = {
    .name = "help",
    .usage = "[COMMAND]",
    .summary = "Explain a command",
    .example = "gmkit help inventory",
    .most_words = 1,
    .run = run,
};
