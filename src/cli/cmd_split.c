#include "cli/subcommands.h"

#include "cli/money_argument.h"
#include "model/reference.h"

static bool run(Cli *cli)
{
    Loot loot = {.coins_only = true, .exchanges = cli_flag(cli, "exchange")};
    LootPlan plan;
    if (!reference_find_id(&cli->work, KIND_LOCATION, cli->words.items[0], &loot.location) ||
        !loot_plan(&cli->work, &loot, &plan) ||
        !game_apply(&cli->game, &(Command){.type = COMMAND_LOOT, .loot = &loot})) {
        return false;
    }
    cli_show_shares(cli, &plan);
    if (plan.coins_cp == 0) {
        cli_say(cli, "No coins lie in plain sight at %s.", plan.title);
    }
    return true;
}

const Subcommand cmd_split = {
    .name = "split",
    .usage = "LOCATION [--exchange]",
    .summary = "Share the coins that lie somewhere among the party",
    .details = "Coins in containers count, and hidden ones do not. Odd coins are changed, and what "
               "is less than a copper each stays.",
    .example = "gmkit split \"Reeve's House\"",
    .options = (const Option[]){EXCHANGE_OPTION, {0}},
    .least_words = 1,
    .most_words = 1,
    .access = ACCESS_WRITE,
    .run = run,
};
