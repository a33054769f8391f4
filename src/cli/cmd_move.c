#include "cli/subcommands.h"

#include "cli/time_argument.h"
#include "model/creature/party.h"

static bool read_stay(Cli *cli, Stay *stay)
{
    Work *work = &cli->work;
    const char *every = cli_option(cli, "every");
    Value until;
    *stay = (Stay){.id.is_routine = every != NULL, .note = cli_option(cli, "note")};
    if (!every && cli_option(cli, "until")) {
        return FAIL_AS(
            ERROR_USAGE, work->error,
            "--until ends a routine, and needs --every; a stay ends when the next starts");
    }
    if (!cli_place(cli, cli->words.items[1], &stay->location) ||
        !cli_time_option(cli, "until", &until) ||
        !clock_parse(work, text_or(cli_option(cli, "at"), "now"), &stay->arrived)) {
        return false;
    }
    stay->until = until.type ? until.number : AFTER_ALL;
    return !every || clock_parse_duration(work, every, &stay->every);
}

static bool run(Cli *cli)
{
    Command command = {.type = COMMAND_STAY};
    ValueList characters = {0};
    bool ok = party_or_character(&cli->work, cli->words.items[0], &characters) &&
              read_stay(cli, &command.stay);
    for (size_t i = 0; ok && i < characters.count; i++) {
        command.stay.character = characters.items[i];
        ok = game_apply(&cli->game, &command);
    }
    return ok && cli_show_new_stays(cli, command.stay.id.is_routine);
}

const Subcommand cmd_move = {
    .name = "move",
    .usage = "CHARACTER LOCATION [--at TIME] [--every DURATION]",
    .summary = "Start a stay or a routine, at any time",
    .details = "CHARACTER may be `party`, and LOCATION `nowhere`. The stay lasts until that "
               "character's next one.",
    .example = "gmkit move party Smithy --at 'tomorrow 6am'",
    .options =
        (const Option[]){
            {"at", "TIME", "When it starts, if not now"},
            {"note", "TEXT", "Why, or what happens there"},
            {"every", "DURATION", "Make it a routine, which starts again this often"},
            {"until", "TIME", "When the routine stops"},
            {0},
        },
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = run,
};
