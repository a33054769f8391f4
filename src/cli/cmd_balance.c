#include "cli/subcommands.h"

#include "game/fight/balance.h"
#include "game/fight/foresight.h"
#include "report/view/standings_view.h"

enum {
    USUAL_LEVEL = 5
};

static bool run(Cli *cli)
{
    Standings standings = {.level = USUAL_LEVEL, .runs = QUICK_RUNS};
    if (!cli_bounded_option(cli, "level", 1, LEVEL_MAX, &standings.level) ||
        !cli_bounded_option(cli, "runs", 1, RUNS_MAX, &standings.runs) ||
        !balance_stances(&cli->work, cli->game.random, &standings)) {
        return false;
    }
    cli->json = json_of_standings(cli->work.arena, &standings);
    view_standings(&standings, &cli->document);
    return true;
}

const Subcommand cmd_balance = {
    .name = "balance",
    .usage = "[--level N] [--runs N]",
    .summary = "Have every stance duel every other, your own included",
    .details =
        "The duelists are equal fighters in breastplates, in the cinematic style. A stance is "
        "fair if it wins 40% to 60% on average. Nothing is changed.",
    .example = "gmkit balance --level 3 --runs 100",
    .options =
        (const Option[]){
            {"level", "N", "Of the fighters; default 5"},
            {"runs", "N", "For each pair; default 2,000"},
            {0},
        },
    .access = ACCESS_READ,
    .run = run,
};
