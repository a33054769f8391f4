#include "cli/fight_argument.h"

#include "model/reference.h"
#include "model/sql_functions.h"
#include "model/world/fights.h"

bool cli_fight_option(Cli *cli, int64_t *fight)
{
    int id = 0;
    bool ok = cli_bounded_option(cli, "fight", 1, INT32_MAX, &id);
    *fight = id;
    return ok;
}

bool cli_groups(Cli *cli, TextList numbers, const char *name, ValueList *groups)
{
    for (size_t i = 0; i < numbers.count; i++) {
        int group = 0;
        if (!cli_bounded(cli, numbers.items[i], name, 0, INT32_MAX, &group)) {
            return false;
        }
        LIST_PUSH(cli->work.arena, groups, value_number(group));
    }
    return true;
}

static bool read_characters(Cli *cli, const char *option, ValueList *characters)
{
    TextList names = cli_option_values(cli, option);
    for (size_t i = 0; i < names.count; i++) {
        Value found;
        if (!reference_find(&cli->work, KIND_CHARACTER, names.items[i], &found)) {
            return false;
        }
        LIST_PUSH(cli->work.arena, characters, found);
    }
    return true;
}

bool cli_lineup(Cli *cli, Lineup *lineup)
{
    int surprised = SIDE_COUNT;
    int group = NO_GROUP;
    *lineup = (Lineup){.has_surprise = cli_flag(cli, "surprise")};
    bool ok = cli_choice_option(cli, "surprise", side_names, &surprised) &&
              cli_bounded_option(cli, "group", 0, INT32_MAX, &group) &&
              cli_bounded_option(cli, "distance", 0, DISTANCE_MAX_FT, &lineup->distance_ft) &&
              read_characters(cli, "against", &lineup->foes) &&
              read_characters(cli, "with", &lineup->party);
    lineup->surprised = (Side)surprised;
    lineup->group = group;
    return ok;
}

static bool read_rolls(Cli *cli, const char *option, int most, TableDice *dice)
{
    return table_dice_parse(&cli->work, cli_option(cli, option), most, dice) ||
           FAIL_WITHIN(cli->work.error, "--%s", option);
}

bool cli_table_rolls(Cli *cli, TableRolls *table)
{
    return read_rolls(cli, "roll", 20, &table->attacks) &&
           read_rolls(cli, "confirm", 20, &table->confirmations) &&
           read_rolls(cli, "damage", AMOUNT_MAX, &table->damage) &&
           read_rolls(cli, "save", 20, &table->saves);
}

bool cli_fighter(Cli *cli, size_t place, int64_t *id)
{
    Value found = value_number(*id);
    bool ok =
        place >= cli->words.count || fighter_find(&cli->work, cli->words.items[place], &found);
    *id = found.number;
    return ok;
}

bool cli_do_deed(Cli *cli, const Deed *deed)
{
    return game_apply(&cli->game, &(Command){.type = COMMAND_DEED, .deed = deed});
}

bool cli_treat_character(Cli *cli, const Deed *deed)
{
    bool ok =
        cli_do_deed(cli, deed) &&
        (!cli_wants_data(cli) || json_of_record(&cli->work, KIND_CHARACTER, deed->who, &cli->json));
    cli_say_events(cli);
    return ok;
}

bool cli_choose_style(Cli *cli)
{
    const char *style = cli_option(cli, "style");
    return !style || sql_functions_choose_style(&cli->work, style);
}
