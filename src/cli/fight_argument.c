#include "cli/fight_argument.h"

#include "base/scan.h"
#include "model/reference.h"
#include "model/sql_functions.h"
#include "model/world/tracker.h"

bool cli_bounded(Cli *cli, const char *text, const char *name, int least, int most, int *number)
{
    const char *at = text;
    int64_t read = 0;
    if (!scan_integer(&at, &read) || !scan_end(&at)) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "%s takes a whole number, not \"%s\"", name,
                       text);
    }
    if (read < least || read > most) {
        return FAIL(cli->work.error, "%s must be from %d to %d, not %s", name, least, most, text);
    }
    *number = (int)read;
    return true;
}

bool cli_bounded_option(Cli *cli, const char *name, int least, int most, int *number)
{
    const char *text = cli_option(cli, name);
    return !text ||
           cli_bounded(cli, text, text_format(cli->work.arena, "--%s", name), least, most, number);
}

bool cli_fight_option(Cli *cli, int64_t *fight)
{
    int id = 0;
    bool ok = cli_bounded_option(cli, "fight", 1, INT32_MAX, &id);
    *fight = id;
    return ok;
}

static bool read_characters(Cli *cli, const char *option, ValueList *characters)
{
    for (size_t i = 0; i < cli->options.count; i++) {
        Value found;
        if (!text_equal(cli->options.items[i].name, option)) {
            continue;
        }
        if (!reference_find(&cli->work, KIND_CHARACTER, cli->options.items[i].value, &found)) {
            return false;
        }
        LIST_PUSH(cli->work.arena, characters, found);
    }
    return true;
}

bool cli_lineup(Cli *cli, Lineup *lineup)
{
    const char *surprise = cli_option(cli, "surprise");
    int group = NO_GROUP;
    *lineup = (Lineup){.has_surprise = surprise != NULL};
    if (surprise && text_index(side_names, surprise) < 0) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "--surprise takes party or foes, not \"%s\"",
                       surprise);
    }
    lineup->surprised = surprise ? (Side)text_index(side_names, surprise) : SIDE_COUNT;
    bool ok = cli_bounded_option(cli, "group", 0, INT32_MAX, &group) &&
              cli_bounded_option(cli, "distance", 0, DISTANCE_MAX_FT, &lineup->distance_ft) &&
              read_characters(cli, "against", &lineup->foes) &&
              read_characters(cli, "with", &lineup->party);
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

void cli_tell_events(Cli *cli)
{
    TextList texts = {0};
    for (size_t i = 0; i < cli->game.events.count; i++) {
        LIST_PUSH(cli->work.arena, &texts, cli->game.events.items[i].text);
        cli_say(cli, "%s%s", texts.items[i], text_ends_with(texts.items[i], ".") ? "" : ".");
    }
    cli->json = cli->json ? cli->json : json_object();
    json_object_set_new(cli->json, "events", json_of_texts(cli->work.arena, texts));
}

bool cli_treat_character(Cli *cli, const Deed *deed)
{
    bool ok =
        cli_do_deed(cli, deed) &&
        (!cli_wants_data(cli) || json_of_record(&cli->work, KIND_CHARACTER, deed->who, &cli->json));
    cli_tell_events(cli);
    return ok;
}

bool cli_choose_style(Cli *cli)
{
    const char *style = cli_option(cli, "style");
    return !style || sql_functions_choose_style(&cli->work, style);
}
