#include "cli/subcommands.h"

#include "db/campaign_file.h"

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    const char *path = cli->words.items[0];
    if (!game_open(work, cli->path) ||
        !(cli->game.dry_run ? db_name_is_free(work, path) : db_save_as(work, path))) {
        return false;
    }
    cli_say(cli, "Copied %s to %s.", cli->path, path);
    cli->json = json_pack("{so}", "file", json_of_text(work->arena, path));
    return true;
}

const Subcommand cmd_backup = {
    .name = "backup",
    .usage = "FILE",
    .summary = "Copy the campaign safely, even while it is in use",
    .details = "A file that exists is never overwritten.",
    .example = "gmkit backup before-the-finale.db",
    .least_words = 1,
    .most_words = 1,
    .run = run,
};
