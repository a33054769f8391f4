#include "cli/subcommands.h"

#include <inttypes.h>

/* Things often share a name; people and places more often do so by a slip. */
static bool point_out_namesake(Cli *cli, KindId kind, int64_t id)
{
    if (kind != KIND_CHARACTER && kind != KIND_LOCATION) {
        return true;
    }
    const char *table = kinds[kind].table;
    const char *sql = text_format(cli->work.arena,
                                  "SELECT other.id FROM %s t JOIN %s other USING (name_key)"
                                  " WHERE t.id = ?1 AND other.id <> ?1",
                                  table, table);
    int64_t namesake = 0;
    if (!db_number(&cli->work, sql, ARG_ID(id), &namesake)) {
        return false;
    }
    if (namesake) {
        cli_say(cli, "@%" PRId64 " has that name too. `gmkit undo` takes the new one back.",
                namesake);
    }
    return true;
}

static bool point_out_gear(Cli *cli, KindId kind, int64_t id)
{
    if (kind != KIND_ITEM) {
        return true;
    }
    int64_t gear = 0;
    if (!db_number(&cli->work,
                   "SELECT gear.id FROM item JOIN gear USING (name_key)"
                   " WHERE item.id = ?1 AND item.cost_cp IS NULL",
                   ARG_ID(id), &gear)) {
        return false;
    }
    if (gear) {
        cli_say(cli,
                "For the catalogue's, with its cost and numbers: `gmkit undo`, and then "
                "`gmkit spawn gear @%" PRId64 "`.",
                gear);
    }
    return true;
}

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Command add = {.type = COMMAND_ADD};
    assignments_set(work->arena, &add.assignments, F_NAME, cli->words.items[1]);
    if (!kind_find(work->arena, cli->words.items[0], &add.kind, work->error) ||
        !cli_assignments(cli, add.kind, 2, &add.assignments) || !game_apply(&cli->game, &add)) {
        return false;
    }
    int64_t id = cli->game.events.items[0].id;
    cli_say(cli, "Added %s @%" PRId64 ", %s.", kinds[add.kind].name, id,
            assignments_get(add.assignments, F_NAME));
    return point_out_namesake(cli, add.kind, id) && point_out_gear(cli, add.kind, id) &&
           json_of_record(work, add.kind, id, &cli->json);
}

const Subcommand cmd_add = {
    .name = "add",
    .usage = "KIND NAME [FIELD=VALUE...]",
    .summary = "Create a record",
    .details = "`gmkit fields` lists the kinds, and `gmkit fields KIND` the fields of one.",
    .example = "gmkit add character Wren pc=yes race=elf 'classes=wizard 3' int=18",
    .least_words = 2,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .run = run,
};
