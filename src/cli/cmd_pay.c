/* Plain spending and income. */
#include "cli/subcommands.h"

#include "cli/money_argument.h"
#include "model/creature/party.h"

static const Option options[] = {
    {"reason", "TEXT", "What the ledger says it was for"},
    {0},
};

static bool settle(Cli *cli, StepType type)
{
    ValueList characters = {0};
    int64_t sum = 0;
    bool ok = party_or_character(&cli->work, cli->words.items[0], &characters) &&
              cli_money(cli, cli->words.items[1], &sum);
    for (size_t i = 0; ok && i < characters.count; i++) {
        Step step = {.type = type,
                     .target = coins_part(sum, (int64_t)characters.count, (int64_t)i),
                     .origin = cli_option(cli, "reason")};
        ok = step.target == 0 || cli_deal(cli, characters.items[i].number, step);
    }
    return ok;
}

static bool pay(Cli *cli)
{
    return settle(cli, STEP_PAY);
}

static bool earn(Cli *cli)
{
    return settle(cli, STEP_EARN);
}

const Subcommand cmd_pay = {
    .name = "pay",
    .usage = "CHARACTER|party SUM [--reason TEXT]",
    .summary = "Spend money on something that is no item",
    .details = "The party's members pay equal parts.",
    .example = "gmkit pay party 2gp --reason 'a night at the inn'",
    .options = options,
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = pay,
};

const Subcommand cmd_earn = {
    .name = "earn",
    .usage = "CHARACTER|party SUM [--reason TEXT]",
    .summary = "Take in a reward or wages",
    .details = "The party's members get equal parts.",
    .example = "gmkit earn party 200gp --reason 'finding the bell'",
    .options = options,
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = earn,
};
