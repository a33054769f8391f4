#include "cli/subcommands.h"

#include "base/scan.h"
#include "model/clock.h"
#include "rules/duration.h"
#include "rules/time_parse.h"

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
        return time_parse(work->arena, &clock->calendar, clock->now, text, time, work->error);
    }
    const char *at = text;
    int64_t seconds = 0;
    scan_text(&at, "+");
    if (!duration_scan(&clock->calendar, &at, &seconds) || !scan_end(&at)) {
        return FAIL(work->error, "\"%s\" is not a length of time such as 8h, 3d, 10m or 2 rounds",
                    text);
    }
    *time = clock->now + seconds;
    return true;
}

static bool run(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Command command = {.type = COMMAND_CLOCK};
    Clock clock;
    if (!clock_load(&cli->work, &clock)) {
        return false;
    }
    if (cli->words.count > 0 &&
        !(read_target(cli, &clock, &command.time) && game_apply(&cli->game, &command) &&
          clock_load(&cli->work, &clock))) {
        return false;
    }
    int index = calendar_weekday(&clock.calendar, clock.now);
    const char *weekday = index >= 0 ? clock.calendar.weekdays.items[index] : NULL;
    const char *now = clock_text(arena, &clock);
    cli->json = json_pack("{so so}", "now", json_of_text(arena, now), "weekday",
                          json_of_text(arena, weekday));
    cli_say(cli, "It is %s%s%s.", text_or(weekday, ""), weekday ? ", " : "", now);
    return true;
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
