#include "cli/subcommands.h"

#include "base/file.h"
#include "cli/output.h"
#include "db/campaign_file.h"
#include "import/new_campaign.h"
#include "tui/tui.h"

static const char demo_name[] = "gmkit-demo.db";

/* A file that was named is used only if it is missing or is the sample already, so that a GM's
 * $GMKIT_FILE never passes for the demo. */
static const char *choose_path(Cli *cli)
{
    Work *work = &cli->work;
    if (!cli->path_given) {
        return demo_name;
    }
    bool usable = !file_exists(cli->path);
    if (!usable && game_open(work, cli->path)) {
        campaign_is_sample(work, &usable);
    }
    db_close(work->db);
    *work = (Work){.arena = work->arena, .error = work->error};
    const char *folder = text_slice(work->arena, cli->path, file_name(cli->path));
    return usable ? cli->path : text_format(work->arena, "%s%s", folder, demo_name);
}

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    if (!tui_check_usable(&cli->game)) {
        return false;
    }
    const char *path = choose_path(cli);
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
