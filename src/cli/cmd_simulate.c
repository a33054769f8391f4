#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "game/fight/foresight.h"
#include "report/view/forecast_view.h"

static bool read_route(Cli *cli, ValueList *route)
{
    const char *text = cli_option(cli, "route");
    TextList groups = text_split(cli->work.arena, text, ", ");
    if (text && (groups.count == 0 || cli_option(cli, "group") || cli_option(cli, "against"))) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "--route takes groups, such as 1,2,3, in place of --group and --against");
    }
    return cli_groups(cli, groups, "--route", route);
}

static bool read_targeting(Cli *cli, Targeting *targeting)
{
    int index = text_index(targeting_names, "random");
    bool ok = cli_choice_option(cli, "targeting", targeting_names, &index);
    *targeting = (Targeting)index;
    return ok;
}

static bool run(Cli *cli)
{
    ForecastQuestion question = {.runs = USUAL_RUNS, .seed = cli->game.random};
    Forecast forecast;
    if (!cli_choose_style(cli) || !cli_lineup(cli, &question.lineup) ||
        !read_route(cli, &question.route) || !read_targeting(cli, &question.targeting) ||
        !cli_bounded_option(cli, "runs", 1, RUNS_MAX, &question.runs) ||
        !cli_bounded_option(cli, "threads", 1, THREADS_MAX, &question.threads) ||
        !foresee_fights(&cli->work, &question, &forecast)) {
        return false;
    }
    cli->json = json_of_forecast(cli->work.arena, &forecast);
    view_forecast(&forecast, &cli->document);
    return true;
}

const Subcommand cmd_simulate = {
    .name = "simulate",
    .usage = "[--group N | --route N,N...] [--runs N]",
    .summary = "Play a fight out many times, and say how it goes",
    .details = "Everybody starts as they now are, wounds and spent spells included. "
               "Nothing is changed.",
    .example = "gmkit simulate --group 1 --targeting focus",
    .options =
        (const Option[]){
            LINEUP_OPTIONS,
            STYLE_OPTION,
            {"route", "N,N...", "Fight these groups in a row, with wounds and uses carried over"},
            {"targeting", "HOW", "random, weakest or focus; default random"},
            {"runs", "N", "How many fights; default 10,000"},
            {"threads", "N", "How many at once; default: one for each core"},
            {0},
        },
    .access = ACCESS_READ,
    .run = run,
};
