#include "cli/subcommands.h"

#include "import/new_campaign.h"

static bool run(Cli *cli)
{
    static const char *const contents[] = {
        [CONTENT_RULES] = "the rules and gear",
        [CONTENT_BESTIARY] = "the rules, gear and the starter bestiary",
        [CONTENT_ADVENTURE] = "the starter bestiary and the sample adventure",
    };
    if (cli_flag(cli, "empty") && cli_flag(cli, "sample")) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "give --empty or --sample, not both");
    }
    Content content = cli_flag(cli, "sample") ? CONTENT_ADVENTURE : CONTENT_BESTIARY;
    content = cli_flag(cli, "empty") ? CONTENT_RULES : content;
    if (!new_campaign(&cli->work, cli->path, content, cli->game.dry_run)) {
        return false;
    }
    cli_say(cli, "Created %s, with %s.", cli->path, contents[content]);
    cli->json = json_pack("{so}", "file", json_of_text(cli->work.arena, cli->path));
    return true;
}

const Subcommand cmd_init = {
    .name = "init",
    .usage = "[--empty | --sample]",
    .summary = "Start a new campaign",
    .details = "It has the rules, the gear catalogue and a starter bestiary. A file that exists is "
               "never overwritten.",
    .example = "gmkit -f westmarch.db init",
    .options =
        (const Option[]){
            {"empty", NULL, "Leave out the bestiary"},
            {"sample", NULL, "Add the sample adventure"},
            {0},
        },
    .run = run,
};
