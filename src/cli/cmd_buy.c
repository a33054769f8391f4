/* Buying and selling. */
#include "cli/subcommands.h"

#include "cli/money_argument.h"
#include "cli/step_argument.h"
#include "model/reference.h"

static bool trade(Cli *cli, StepType type)
{
    Step step = {.type = type};
    Value character;
    const char *price = cli_option(cli, "price");
    return cli_bounded_option(cli, "count", 1, QUANTITY_MAX, &step.quantity) &&
           (!price || cli_money(cli, price, &step.target)) &&
           reference_find(&cli->work, KIND_CHARACTER, cli->words.items[0], &character) &&
           step_argument_subject(cli, character, cli->words.items[1], &step) &&
           cli_deal(cli, character.number, step);
}

static bool buy(Cli *cli)
{
    return trade(cli, STEP_BUY);
}

static bool sell(Cli *cli)
{
    return trade(cli, STEP_SELL);
}

const Subcommand cmd_buy = {
    .name = "buy",
    .usage = "CHARACTER GEAR [--count N] [--price SUM]",
    .summary = "Buy from the catalogue, making change",
    .details = "It is paid for with the character's coins, those in its bags too.",
    .example = "gmkit buy Aria torch --count 5",
    .options =
        (const Option[]){
            {"count", "N", "How many"},
            {"price", "SUM", "What was agreed for the lot, if not the catalogue's price"},
            {0},
        },
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = buy,
};

const Subcommand cmd_sell = {
    .name = "sell",
    .usage = "CHARACTER ITEM [--count N] [--price SUM]",
    .summary = "Sell at half price, or trade goods at full",
    .details = "What is unidentified or has no price is sold only with --price.",
    .example = "gmkit sell Pell garnet --count 2",
    .options =
        (const Option[]){
            {"count", "N", "How many, if not the whole stack"},
            {"price", "SUM", "What was agreed for the lot"},
            {0},
        },
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = sell,
};
