#include "cli/subcommands.h"

#include "tui/tui.h"

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Subject subject = {.kind = KIND_CHARACTER};
    if (!tui_check_usable(&cli->game) || !game_open(work, cli->path) ||
        (cli->words.count > 0 && !cli_subject(cli, false, &subject))) {
        return false;
    }
    if (subject.kind != KIND_CHARACTER) {
        return FAIL(work->error, "only characters have a form; use `gmkit set %s`",
                    kinds[subject.kind].name);
    }
    return tui_run(&cli->game,
                   (TuiStart){.character = subject.record.number, .tab = cli_option(cli, "tab")});
}

const Subcommand cmd_edit = {
    .name = "edit",
    .usage = "[character REF] [--tab NAME]",
    .summary = "Open the forms, on the list or on one character",
    .example = "gmkit edit character Aria --tab inventory",
    .options =
        (const Option[]){
            {"tab", "NAME", "sheet, classes, inventory or description"},
            {0},
        },
    .most_words = 2,
    .run = run,
};
