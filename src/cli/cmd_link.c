#include "cli/subcommands.h"

#include "model/reference.h"

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    const char *const *words = cli->words.items;
    bool linking = cli->command == &cmd_link;
    Command command = {.type = linking ? COMMAND_LINK : COMMAND_UNLINK,
                       .one_way = cli_flag(cli, "one-way")};
    /* The fields come first, since a name without its quotes spills over into them. */
    if (!cli_assignments(cli, KIND_EXIT, 3, &command.assignments) ||
        !reference_find_id(work, KIND_LOCATION, words[0], &command.id) ||
        !reference_find_id(work, KIND_DIRECTION, words[1], &command.direction) ||
        (linking && !reference_find_id(work, KIND_LOCATION, words[2], &command.destination)) ||
        !game_apply(&cli->game, &command)) {
        return false;
    }
    cli_say_done(cli);
    return true;
}

static const Option options[] = {
    {"one-way", NULL, "Leave the way back alone"},
    {0},
};

const Subcommand cmd_link = {
    .name = "link",
    .usage = "FROM DIRECTION TO [--one-way] [FIELD=VALUE...]",
    .summary = "Make an exit, and the way back",
    .details =
        "An exit that is taken, at either end, is refused. `gmkit fields exit` lists the fields.",
    .example = "gmkit link 'Village Green' down 'Old Mill' hidden=yes",
    .options = options,
    .least_words = 3,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .run = run,
};

const Subcommand cmd_unlink = {
    .name = "unlink",
    .usage = "FROM DIRECTION [--one-way]",
    .summary = "Remove an exit, and the way back",
    .example = "gmkit unlink 'Village Green' north",
    .options = options,
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = run,
};
