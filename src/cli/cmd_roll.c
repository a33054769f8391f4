#include "cli/subcommands.h"

#include "rules/handful.h"

#include <inttypes.h>

static bool run(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Handful handful;
    if (!handful_throw(arena, cli_phrase(cli, 0), &cli->game.random, &handful, cli->work.error)) {
        return false;
    }
    json_t *dice = json_array();
    json_t *dropped = json_array();
    for (size_t i = 0; i < handful.dice.count; i++) {
        ThrownDie die = handful.dice.items[i];
        json_array_append_new(dice, json_integer(die.face));
        if (die.is_dropped) {
            json_array_append_new(dropped, json_integer(die.face));
        }
    }
    cli->json = json_pack("{sI so so}", "total", (json_int_t)handful.total, "dice", dice, "dropped",
                          dropped);
    cli_say(cli, "%" PRId64 " = %s", handful.total, handful.working);
    return true;
}

const Subcommand cmd_roll = {
    .name = "roll",
    .usage = "DICE",
    .summary = "Roll dice",
    .details = "DICE is like 2d6+3, d%, or 1d8+2d6-1. kh3 keeps the highest three, and kl1 the "
               "lowest one.",
    .example = "gmkit roll 4d6kh3",
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_NONE,
    .run = run,
};
