#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "game/award.h"
#include "model/creature/party.h"
#include "report/view/award_view.h"

/* Options that may come more than once. */
static bool read_repeated(Cli *cli, Command *command)
{
    for (size_t i = 0; i < cli->options.count; i++) {
        const GivenOption *option = &cli->options.items[i];
        int number = 0;
        if (text_equal(option->name, "story")) {
            command->count = min_int(command->count + 1, STORY_AWARDS_MAX);
        } else if (text_equal(option->name, "xp")) {
            if (!cli_bounded(cli, option->value, "--xp", 1, (int)fields[F_XP].max, &number)) {
                return false;
            }
            command->xp += number;
        } else if (text_equal(option->name, "group")) {
            if (!cli_bounded(cli, option->value, "--group", 0, INT32_MAX, &number)) {
                return false;
            }
            LIST_PUSH(cli->work.arena, &command->groups, value_number(number));
        }
    }
    return command->groups.count > 0 || command->xp > 0 || command->count > 0 ||
           FAIL_AS(ERROR_USAGE, cli->work.error, "say what to award: --group N, --xp N or --story");
}

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Command command = {.type = COMMAND_AWARD, .reason = cli_option(cli, "reason")};
    AwardPlan plan;
    if (!read_repeated(cli, &command) ||
        !party_or_character(work, text_or(cli_option(cli, "character"), "party"),
                            &command.characters) ||
        !award_preview(work, &command, &plan) || !game_apply(&cli->game, &command)) {
        return false;
    }
    cli->undo_label = award_label(work->arena, &plan);
    cli->json = json_of_award(work->arena, &plan);
    cli->rows = json_incref(json_object_get(cli->json, "characters"));
    view_award(&plan, &cli->document);
    return true;
}

const Subcommand cmd_award = {
    .name = "award",
    .usage = "[--group N]... [--xp N] [--story] [--reason TEXT]",
    .summary = "Share XP among the party, and name who levels up",
    .details = "The sum is divided among the PCs who are present, and rounded down. A group's foes "
               "and traps are awarded once.",
    .example = "gmkit award --group 1 --story",
    .options =
        (const Option[]){
            {"group", "N", "An encounter group that has been overcome; may be repeated"},
            {"xp", "N", "So much, to be shared"},
            {"story", NULL, "A story award: twice the XP of a CR equal to the APL"},
            {"reason", "TEXT", "What it is for, as the recap will say"},
            {"character", "CHARACTER", "Who gets it, if not the party"},
            {0},
        },
    .access = ACCESS_WRITE,
    .run = run,
};
