#include "cli/subcommands.h"

#include "model/store.h"

#include <inttypes.h>

static bool run(Cli *cli)
{
    Subject subject;
    Command command = {.type = COMMAND_COPY};
    if (!cli_subject(cli, false, &subject) ||
        !cli_assignments(cli, subject.kind, subject.next_word, &command.assignments)) {
        return false;
    }
    command.kind = subject.kind;
    command.id = subject.record.number;
    Record *copy = NULL;
    if (!game_apply(&cli->game, &command) ||
        !store_load(&cli->work, command.kind, cli->game.events.items[0].id, &copy)) {
        return false;
    }
    cli_say(cli, "Copied %s as %s @%" PRId64 ", %s.", subject.record.text, kinds[copy->kind].name,
            copy->id, record_name(copy));
    return json_of_record(&cli->work, copy->kind, copy->id, &cli->json);
}

const Subcommand cmd_copy = {
    .name = "copy",
    .usage = "KIND REF [FIELD=VALUE...]",
    .summary = "Create a record like another",
    .details = "The copy gets a free name, unless you give one. A character's things and a "
               "container's contents are copied too; a location's exits and occupants are not.",
    .example = "gmkit copy class fighter name=knight skill_ranks=4",
    .least_words = 2,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .run = run,
};
