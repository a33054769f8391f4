#include "cli/sample_path.h"

#include "base/file.h"
#include "db/campaign_file.h"
#include "import/new_campaign.h"

static const char demo_name[] = "gmkit-demo.db";

const char *sample_path(Cli *cli)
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
