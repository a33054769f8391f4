#include "cli/subcommands.h"

#include "cli/time_argument.h"
#include "model/creature/party.h"

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Command command = {.type = COMMAND_REST, .rest.is_tended = cli_flag(cli, "care")};
    const char *length = text_or(cli_phrase(cli, 0), "8h");
    Clock before;
    cli->undo_label = text_format(work->arena, "rest for %s", length);
    return clock_load(work, &before) && clock_parse_duration(work, length, &command.rest.seconds) &&
           party_or_character(work, text_or(cli_option(cli, "character"), "party"),
                              &command.characters) &&
           game_apply(&cli->game, &command) && cli_show_clock(cli, before.now);
}

const Subcommand cmd_rest = {
    .name = "rest",
    .usage = "[DURATION] [--care]",
    .summary = "Let time pass, and heal the party",
    .details = "It is 8 hours unless you say. Those heal 1 hp a level, and each whole day heals 2.",
    .example = "gmkit rest 2d --care",
    .options =
        (const Option[]){
            {"care", NULL, "Under long-term care, which heals twice as much"},
            {"character", "CHARACTER", "Who rests, if not the party"},
            {0},
        },
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .run = run,
};
