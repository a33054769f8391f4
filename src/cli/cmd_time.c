#include "cli/subcommands.h"

#include "cli/time_argument.h"
#include "cli/verb.h"

static bool show(Cli *cli)
{
    Clock clock;
    return clock_load(&cli->work, &clock) && cli_show_clock(cli, clock.now);
}

static bool move_clock(Cli *cli, int64_t from, int64_t to)
{
    return game_apply(&cli->game, &(Command){.type = COMMAND_CLOCK, .time = to}) &&
           cli_show_clock(cli, from);
}

static bool set(Cli *cli)
{
    Clock clock;
    int64_t time = 0;
    return clock_load(&cli->work, &clock) && clock_parse(&cli->work, cli_phrase(cli, 1), &time) &&
           move_clock(cli, clock.now, time);
}

static bool advance(Cli *cli)
{
    Clock clock;
    int64_t seconds = 0;
    return clock_load(&cli->work, &clock) &&
           clock_parse_duration(&cli->work, cli_phrase(cli, 1), &seconds) &&
           move_clock(cli, clock.now, clock.now + seconds);
}

static const Verb verbs[] = {
    {"show", "", 0, 0, "", ACCESS_READ, show},
    {"set", "TIME", 1, ANY_NUMBER, "", ACCESS_WRITE, set},
    {"advance", "DURATION", 1, ANY_NUMBER, "", ACCESS_WRITE, advance},
};

static bool prepare(Cli *cli)
{
    return verb_choose(cli, verbs, COUNT_OF(verbs));
}

const Subcommand cmd_time = {
    .name = "time",
    .usage = "[show | set TIME | advance DURATION]",
    .summary = "Read the campaign clock, or move it",
    .details =
        "TIME is like `3 March 1488 18:30`, `tomorrow 6am` or `2 days ago`. DURATION is like "
        "8h, 3d, 10m or `2 rounds`.",
    .example = "gmkit time set tomorrow 6am",
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = verb_run,
};
