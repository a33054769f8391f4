#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "game/award.h"
#include "model/creature/party.h"
#include "report/view/award_view.h"

static bool read_xp(Cli *cli, Command *command)
{
    TextList sums = cli_option_values(cli, "xp");
    for (size_t i = 0; i < sums.count; i++) {
        int xp = 0;
        if (!cli_bounded(cli, sums.items[i], "--xp", 1, (int)fields[F_XP].max, &xp)) {
            return false;
        }
        command->xp += xp;
    }
    return true;
}

static bool read_sources(Cli *cli, Command *command)
{
    if (!read_xp(cli, command) ||
        !cli_groups(cli, cli_option_values(cli, "group"), "--group", &command->groups)) {
        return false;
    }
    command->count = min_int((int)cli_option_values(cli, "story").count, STORY_AWARDS_MAX);
    return command->groups.count > 0 || command->xp > 0 || command->count > 0 ||
           FAIL_AS(ERROR_USAGE, cli->work.error, "say what to award: --group N, --xp N or --story");
}

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Command command = {.type = COMMAND_AWARD, .reason = cli_option(cli, "reason")};
    AwardPlan plan;
    if (!read_sources(cli, &command) ||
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
