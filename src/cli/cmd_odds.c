#include "cli/subcommands.h"

#include "game/fight/foresight.h"
#include "model/world/fights.h"
#include "report/view/odds_view.h"

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Value attacker;
    Value target;
    Odds odds;
    if (!fighter_find(work, cli->words.items[0], &attacker) ||
        !fighter_find(work, cli->words.items[1], &target) ||
        !foresee_swing(work, attacker.number, target.number, &odds)) {
        return false;
    }
    cli->json = json_of_odds(work->arena, &odds);
    view_odds(&odds, attacker.text, target.text, &cli->document);
    return true;
}

const Subcommand cmd_odds = {
    .name = "odds",
    .usage = "ATTACKER TARGET",
    .summary = "Work out one swing's chance to hit, and its damage",
    .details = "It is the first attack of the first melee routine, against a target on guard.",
    .example = "gmkit odds Brannock Aria",
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_READ,
    .run = run,
};
