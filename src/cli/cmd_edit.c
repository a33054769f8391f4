#include "cli/subcommands.h"

#include "base/file.h"
#include "cli/output.h"
#include "cli/sample_path.h"
#include "db/campaign_file.h"
#include "tui/tui.h"

static bool welcome(Cli *cli)
{
    TuiStart start = {.path = cli->path, .sample_path = sample_path(cli)};
    if (!tui_run(&cli->game, start)) {
        return false;
    }
    const char *opened = cli->work.db ? db_path(cli->work.db) : cli->path;
    if (!text_equal(opened, cli->path)) {
        output_message(cli, "`gmkit -f %s` opens that campaign again", opened);
    }
    return true;
}

static bool read_subject(Cli *cli, TuiStart *start)
{
    Work *work = &cli->work;
    if (cli->words.count == 0) {
        return true;
    }
    if (!kind_find(work->arena, cli->words.items[0], &start->kind, work->error)) {
        return false;
    }
    if (cli->words.count == 1 && start->kind != KIND_CAMPAIGN) {
        return !start->tab ||
               FAIL_AS(ERROR_USAGE, work->error, "say which %s --tab is for, by its name or id",
                       kinds[start->kind].name);
    }
    Subject subject;
    if (!cli_subject(cli, false, &subject)) {
        return false;
    }
    start->record = subject.record;
    return subject.next_word == cli->words.count ||
           FAIL_AS(ERROR_USAGE, work->error, "the campaign takes no name: `gmkit edit campaign`");
}

static bool run(Cli *cli)
{
    if (!tui_check_usable(&cli->game)) {
        return false;
    }
    if (cli->words.count == 0 && !file_exists(cli->path)) {
        return welcome(cli);
    }
    TuiStart start = {.kind = KIND_CHARACTER, .tab = cli_option(cli, "tab")};
    return game_open(&cli->work, cli->path) && read_subject(cli, &start) &&
           tui_run(&cli->game, start);
}

const Subcommand cmd_edit = {
    .name = "edit",
    .usage = "[KIND [REF]] [--tab NAME]",
    .summary = "Open the forms, on a list or on one record",
    .details = "`campaign` takes no REF. Without a campaign, it offers to start one or to open the "
               "sample.",
    .example = "gmkit edit character Aria --tab inventory",
    .options =
        (const Option[]){
            {"tab", "NAME", "The tab to start on, such as inventory or exits"},
            {0},
        },
    .most_words = 2,
    .run = run,
};
