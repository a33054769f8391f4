#include "cli/subcommands.h"

#include "cli/fight_argument.h"

static bool run(Cli *cli)
{
    bool removes = cli_flag(cli, "remove");
    if (removes && cli_option(cli, "rounds")) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "--remove goes without --rounds");
    }
    Deed deed = {.type = removes ? DEED_RELIEVE : DEED_CONDITION, .text = cli_phrase(cli, 1)};
    return cli_fight_option(cli, &deed.fight) && cli_fighter(cli, 0, &deed.who) &&
           cli_bounded_option(cli, "rounds", 1, AMOUNT_MAX, &deed.number) &&
           cli_treat_character(cli, &deed);
}

/* With hyphens for spaces, which a shell would want quoted. */
static TextList choices(Arena *arena)
{
    TextList words = {0};
    for (size_t i = 0; condition_names[i]; i++) {
        LIST_PUSH(arena, &words, text_replace(arena, condition_names[i], " ", "-"));
    }
    return words;
}

const Subcommand cmd_condition = {
    .name = "condition",
    .usage = "WHO NAME [--rounds N | --remove]",
    .summary = "Give a condition, or take one away",
    .details = "NAME may also be an ability that lasts, with figures of its own: "
               "'poison (1d3 Str, DC 14)'. No save is rolled.",
    .example = "gmkit condition Aria shaken --rounds 3",
    .options =
        (const Option[]){
            {"rounds", "N", "It ends by itself after so many"},
            {"remove", NULL, "End it now"},
            FIGHT_OPTION,
            {0},
        },
    .least_words = 2,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .choices_place = 1,
    .choices = choices,
    .run = run,
};
