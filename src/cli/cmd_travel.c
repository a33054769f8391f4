#include "cli/subcommands.h"

#include "cli/time_argument.h"
#include "model/creature/party.h"
#include "model/reference.h"

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Command command = {.type = COMMAND_TRAVEL, .stay.note = cli_option(cli, "note")};
    Value goal;
    if (!party_or_character(work, cli->words.items[0], &command.characters) ||
        !reference_find(work, KIND_LOCATION, cli->words.items[1], &goal) ||
        !clock_parse(work, text_or(cli_option(cli, "at"), "now"), &command.time)) {
        return false;
    }
    command.destination = goal.number;
    const char *who = command.characters.count > 1 ? "the party" : command.characters.items[0].text;
    cli->undo_label = text_format(work->arena, "send %s to %s", who, goal.text);
    if (!game_apply(&cli->game, &command) || !cli_show_new_stays(cli, false)) {
        return false;
    }
    cli_say(cli, "The journey is made as the clock moves: `gmkit time advance DURATION`.");
    return true;
}

const Subcommand cmd_travel = {
    .name = "travel",
    .usage = "CHARACTER LOCATION [--at TIME]",
    .summary = "Find the quickest way, and write its stays",
    .details = "CHARACTER may be `party`. Each exit takes its `minutes` at a speed of 30 ft. The "
               "clock does not move.",
    .example = "gmkit travel party Smithy --at 10pm",
    .options =
        (const Option[]){
            {"at", "TIME", "When to set out, if not now"},
            {"note", "TEXT", "For the last stay"},
            {0},
        },
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = run,
};
