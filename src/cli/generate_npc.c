#include "cli/generate.h"

#include "game/generate/npc.h"
#include "report/view/record_view.h"

#include <string.h>

static bool read_role(Cli *cli, NpcOrder *order)
{
    int role = 0;
    bool ok = cli_choice_option(cli, "role", role_names, &role);
    order->has_role = cli_flag(cli, "role");
    order->role = (NpcRole)role;
    return ok;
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
