#include "cli/subcommands.h"

#include "game/generate/catalogue.h"
#include "game/generate/rebuild.h"
#include "model/reference.h"

static bool find_template(Cli *cli, Command *spawn)
{
    const char *name = cli->words.items[1];
    return spawn->kind == KIND_GEAR
               ? gear_find_with_plus(&cli->work, name, &spawn->id, &spawn->assignments)
               : reference_find_id(&cli->work, spawn->kind, name, &spawn->id);
}

static bool read_templates(Cli *cli, Templates *templates)
{
    const char *names = text_join(cli->work.arena, cli_option_values(cli, "template"), ",");
    return templates_parse(&cli->work, names, templates);
}

static bool run(Cli *cli)
{
    KindId kind = KIND_MONSTER;
    if (!kind_find(cli->work.arena, cli->words.items[0], &kind, cli->work.error)) {
        return false;
    }
    if (!kind_is(kind, KIND_TEMPLATE)) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "spawn copies a monster or gear");
    }
    int64_t count = 1;
    KindId made = kind == KIND_MONSTER ? KIND_CHARACTER : KIND_ITEM;
    Command spawn = {.type = COMMAND_SPAWN, .kind = kind};
    if (!cli_number_option(cli, "count", &count) || !find_template(cli, &spawn) ||
        !read_templates(cli, &spawn.templates) ||
        !cli_assignments(cli, made, 2, &spawn.assignments)) {
        return false;
    }
    spawn.count = count > 0 && count <= INT32_MAX ? (int)count : 0;
    return game_apply(&cli->game, &spawn) && cli_show_added(cli, made);
}

const Subcommand cmd_spawn = {
    .name = "spawn",
    .usage = "monster|gear REF [--count N] [--template TEMPLATE] [FIELD=VALUE...]",
    .summary = "Put copies of a monster or of gear into the world",
    .details = "Monsters come with their listed gear, and several are numbered. Several of a gear "
               "are one stack.",
    .example = "gmkit spawn monster gargoyle --count 4 'location=Village Green' group=20",
    .options =
        (const Option[]){
            {"count", "N", "How many"},
            {"template", "TEMPLATE",
             "Rebuild a monster as advanced, giant or young; may be repeated"},
            {0},
        },
    .least_words = 2,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .run = run,
};
