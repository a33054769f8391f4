#include "cli/subcommands.h"

static bool run(Cli *cli)
{
    Subject subject;
    if (!cli_subject(cli, true, &subject)) {
        return false;
    }
    Command removal = {.type = COMMAND_REMOVE, .kind = subject.kind, .id = subject.record.number};
    if (!game_apply(&cli->game, &removal)) {
        return false;
    }
    cli_say_done(cli);
    return true;
}

const Subcommand cmd_rm = {
    .name = "rm",
    .usage = "KIND REF",
    .summary = "Delete a record",
    .details = "It takes a whole name or an id. What a character or container held stays behind; "
               "anything else that is still in use is refused.",
    .example = "gmkit rm character 'Goblin 2'",
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = run,
};
