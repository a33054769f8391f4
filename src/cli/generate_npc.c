#include "cli/generate.h"

#include "game/generate/npc.h"
#include "report/view/record_view.h"

#include <string.h>

static bool read_role(Cli *cli, NpcOrder *order)
{
    const char *text = cli_option(cli, "role");
    int role = text ? text_index(role_names, text) : 0;
    order->has_role = text != NULL;
    order->role = (NpcRole)max_int(0, role);
    return role >= 0 ||
           FAIL_AS(ERROR_USAGE, cli->work.error,
                   "--role takes melee, ranged, divine, arcane or skill, not \"%s\"", text);
}

bool generate_npc(Cli *cli)
{
    Work *work = &cli->work;
    NpcOrder order = {.seed = cli->game.random};
    bool is_named = cli->words.count > 1 && !strchr(cli->words.items[1], '=');
    if (is_named) {
        assignments_set(work->arena, &order.assignments, F_NAME, cli->words.items[1]);
    }
    if (!read_role(cli, &order) ||
        !cli_assignments(cli, KIND_CHARACTER, is_named ? 2 : 1, &order.assignments) ||
        !game_apply(&cli->game, &(Command){.type = COMMAND_NPC, .npc = &order})) {
        return false;
    }
    int64_t id = cli->game.events.items[0].id;
    return cli_wants_data(cli) ? json_of_record(work, KIND_CHARACTER, id, &cli->json)
                               : view_record(work, KIND_CHARACTER, id, &cli->document);
}
