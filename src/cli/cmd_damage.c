/* Changing a character's hit points, in a fight or out of one. */
#include "cli/subcommands.h"

#include "cli/fight_argument.h"

static bool read_deed(Cli *cli, Deed *deed)
{
    return cli_fight_option(cli, &deed->fight) && cli_fighter(cli, 0, &deed->who) &&
           (cli->words.count < 2 || amount_parse(&cli->work, cli->words.items[1], &deed->dice));
}

static bool damage(Cli *cli)
{
    Deed deed = {.type = DEED_DAMAGE, .text = cli_option(cli, "type")};
    return read_deed(cli, &deed) && cli_treat_character(cli, &deed);
}

static bool heal(Cli *cli)
{
    Deed deed = {.type = DEED_HEAL, .temporary = cli_flag(cli, "temporary")};
    return read_deed(cli, &deed) && cli_treat_character(cli, &deed);
}

static bool revive(Cli *cli)
{
    Deed deed = {.type = DEED_REVIVE};
    return read_deed(cli, &deed) && cli_treat_character(cli, &deed);
}

const Subcommand cmd_damage = {
    .name = "damage",
    .usage = "WHO N [--type TYPE]",
    .summary = "Wound a character",
    .details = "N may be dice. It is taken in full, unless --type says what it is: then DR, "
               "resistance and immunity count.",
    .example = "gmkit damage Aria 2d6 --type fire",
    .options =
        (const Option[]){
            {"type", "TYPE", "fire, nonlethal, str, physical, \"magic slashing\" and the like"},
            FIGHT_OPTION,
            {0},
        },
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = damage,
};

const Subcommand cmd_heal = {
    .name = "heal",
    .usage = "WHO N [--temporary]",
    .summary = "Give hit points back",
    .details = "N may be dice. Any healing stops bleeding, and stabilizes the dying.",
    .example = "gmkit heal Aria 1d8+3",
    .options =
        (const Option[]){
            {"temporary", NULL, "Give temporary hit points"},
            FIGHT_OPTION,
            {0},
        },
    .least_words = 2,
    .most_words = 2,
    .access = ACCESS_WRITE,
    .run = heal,
};

const Subcommand cmd_revive = {
    .name = "revive",
    .usage = "WHO",
    .summary = "Bring back the dead or the fallen, with 1 hp",
    .example = "gmkit revive Aria",
    .options = (const Option[]){FIGHT_OPTION, {0}},
    .least_words = 1,
    .most_words = 1,
    .access = ACCESS_WRITE,
    .run = revive,
};
