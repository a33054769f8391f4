#include "cli/subcommands.h"

#include "base/file.h"
#include "cli/output.h"
#include "cli/sample_path.h"
#include "import/new_campaign.h"
#include "tui/tui.h"

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    if (!tui_check_usable(&cli->game)) {
        return false;
    }
    const char *path = sample_path(cli);
    if ((!file_exists(path) && !new_campaign(work, path, CONTENT_ADVENTURE, false)) ||
        !game_open(work, path)) {
        return false;
    }
    const char *greeting = text_format(work->arena, "This is the sample adventure, in %s.", path);
    if (!tui_run(&cli->game, (TuiStart){.greeting = greeting})) {
        return false;
    }
    output_message(cli, "the sample is in %s; try `gmkit -f %s report encounters`", path, path);
    return true;
}

const Subcommand cmd_demo = {
    .name = "demo",
    .usage = "",
    .summary = "Open the forms on the sample adventure",
    .details = "It is kept in gmkit-demo.db, or in the file that -f names if that does not exist "
               "yet. Your changes stay; delete the file to start afresh.",
    .example = "gmkit demo",
    .run = run,
};
