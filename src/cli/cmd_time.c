#include "cli/subcommands.h"

#include "cli/time_argument.h"

static bool prepare(Cli *cli)
{
    static const char *const verbs[] = {"set", "advance", NULL};
    if (cli->words.count == 0) {
        cli->access = ACCESS_READ;
        return true;
    }
    return (text_index(verbs, cli->words.items[0]) >= 0 && cli->words.count > 1) ||
           FAIL_AS(ERROR_USAGE, cli->work.error,
                   "time takes `set TIME`, `advance DURATION` or nothing");
}

static bool read_target(Cli *cli, const Clock *clock, int64_t *time)
{
    Work *work = &cli->work;
    /* A time needs no quotes around it. */
    TextList rest = {cli->words.items + 1, cli->words.count - 1, 0};
    const char *text = text_join(work->arena, rest, " ");
    if (text_equal_nocase(cli->words.items[0], "set")) {
        return clock_parse(work, text, time);
    }
    int64_t seconds = 0;
    bool ok = clock_parse_duration(work, text, &seconds);
    *time = clock->now + seconds;
    return ok;
}

static bool run(Cli *cli)
{
    Command command = {.type = COMMAND_CLOCK};
    Clock before;
    return clock_load(&cli->work, &before) &&
           (cli->words.count == 0 ||
            (read_target(cli, &before, &command.time) && game_apply(&cli->game, &command))) &&
           cli_show_clock(cli, before.now);
}

const Subcommand cmd_time = {
    .name = "time",
    .usage = "[set TIME | advance DURATION]",
    .summary = "Read the campaign clock, or move it",
    .details =
        "TIME is like `3 March 1488 18:30`, `tomorrow 6am` or `2 days ago`. DURATION is like "
        "8h, 3d, 10m or `2 rounds`.",
    .example = "gmkit time set tomorrow 6am",
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = run,
};
