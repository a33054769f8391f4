#include "cli/subcommands.h"

#include "cli/output.h"
#include "db/backup.h"
#include "game/check/check.h"

static TextList texts_of(Arena *arena, FindingList findings)
{
    TextList texts = {0};
    for (size_t i = 0; i < findings.count; i++) {
        LIST_PUSH(arena, &texts, findings.items[i].text);
    }
    return texts;
}

static void say_findings(Cli *cli, const char *heading, TextList findings)
{
    if (findings.count > 0) {
        document_add(&cli->document, BLOCK_HEADING, heading);
    }
    for (size_t i = 0; i < findings.count; i++) {
        cli_say(cli, "%s", findings.items[i]);
    }
}

static bool run(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Findings findings;
    if ((cli_flag(cli, "repair") && !game_apply(&cli->game, &(Command){.type = COMMAND_REPAIR})) ||
        !check_campaign(&cli->work, &findings)) {
        return false;
    }
    TextList damage = texts_of(arena, findings.damage);
    TextList warnings = texts_of(arena, findings.warnings);
    bool sound = damage.count == 0;
    if (sound) {
        cli_say(cli, "The campaign is sound.");
    } else if (cli->access == ACCESS_WRITE) {
        return FAIL(cli->work.error, "%s has damage that --repair cannot mend: %s", cli->path,
                    damage.items[0]);
    } else {
        output_message(cli, "%s is damaged; %s", cli->path,
                       findings.repairable ? "`gmkit check --repair` mends this" : RESTORE_ADVICE);
        cli->status = STATUS_REFUSED;
    }
    say_findings(cli, "Damage", damage);
    say_findings(cli, "Warnings", warnings);
    cli->json = json_pack("{sb so so}", "ok", sound, "damage", json_of_texts(arena, damage),
                          "warnings", json_of_texts(arena, warnings));
    return true;
}

static bool prepare(Cli *cli)
{
    cli->access = cli_flag(cli, "repair") ? ACCESS_WRITE : ACCESS_READ;
    return true;
}

const Subcommand cmd_check = {
    .name = "check",
    .usage = "[--repair]",
    .summary = "Look for damage, and for slips in the preparation",
    .details = "Damage gives exit status 1; warnings do not.",
    .example = "gmkit check",
    .options =
        (const Option[]){
            {"repair", NULL,
             "First work out the stored derived values again, as is needed after another program "
             "has written to the file"},
            {0},
        },
    .access = ACCESS_READ,
    .prepare = prepare,
    .run = run,
};
