#include "cli/subcommands.h"

#include "base/suggestion.h"
#include "cli/fight_argument.h"
#include "model/reference.h"
#include "model/world/item.h"
#include "report/view/tracker_view.h"

enum {
    NUMBER_MAX = 9999
};

typedef struct {
    const char *name;
    const char *usage;
    size_t least; /* words, after the verb */
    size_t most;
    const char *options;                /* besides --fight */
    bool (*read)(Cli *cli, Deed *deed); /* NULL for one that only shows */
    DeedType type;
} Verb;

static bool read_who(Cli *cli, Deed *deed)
{
    return cli_fighter(cli, 1, &deed->who);
}

static bool read_lineup(Cli *cli, Deed *deed)
{
    return cli_choose_style(cli) && cli_lineup(cli, &deed->lineup);
}

static bool read_newcomers(Cli *cli, Deed *deed)
{
    Lineup *lineup = &deed->lineup;
    bool ok = cli_lineup(cli, lineup);
    for (size_t i = 1; ok && i < cli->words.count; i++) {
        Value who;
        Side side = SIDE_FOES;
        ok = reference_find(&cli->work, KIND_CHARACTER, cli->words.items[i], &who) &&
             side_of_character(&cli->work, who.number, &side);
        LIST_PUSH(cli->work.arena, side == SIDE_PARTY ? &lineup->party : &lineup->foes, who);
    }
    return ok && (lineup->group != NO_GROUP || lineup->party.count + lineup->foes.count > 0 ||
                  FAIL_AS(ERROR_USAGE, cli->work.error, "say who joins, or which --group"));
}

static bool read_number(Cli *cli, Deed *deed)
{
    return read_who(cli, deed) && cli_bounded(cli, cli->words.items[2], cli->words.items[0],
                                              -NUMBER_MAX, NUMBER_MAX, &deed->number);
}

static bool read_trigger(Cli *cli, Deed *deed)
{
    TextList rest = {cli->words.items + 1, cli->words.count - 1, 0};
    deed->text = text_join(cli->work.arena, rest, " ");
    return true;
}

static bool read_rolls(Cli *cli, Deed *deed)
{
    return cli_table_rolls(cli, &deed->table);
}

static bool read_attack(Cli *cli, Deed *deed)
{
    deed->text = cli_option(cli, "weapon");
    deed->single = cli_option(cli, "single") != NULL;
    deed->ranged = cli_option(cli, "ranged") != NULL;
    deed->flanking = cli_option(cli, "flanking") != NULL;
    return read_who(cli, deed) && cli_fighter(cli, 2, &deed->target) &&
           cli_bounded_option(cli, "bonus", -NUMBER_MAX, NUMBER_MAX, &deed->number) &&
           cli_table_rolls(cli, &deed->table);
}

static bool read_use(Cli *cli, Deed *deed)
{
    deed->text = cli->words.items[2];
    deed->source = cli_option(cli, "from");
    return read_who(cli, deed) && cli_fighter(cli, 3, &deed->target) &&
           cli_table_rolls(cli, &deed->table);
}

static bool read_maneuver(Cli *cli, Deed *deed)
{
    deed->maneuver = (Maneuver)text_index(maneuver_names, cli->words.items[0]);
    return read_who(cli, deed) && cli_fighter(cli, 2, &deed->target) &&
           cli_bounded_option(cli, "bonus", -NUMBER_MAX, NUMBER_MAX, &deed->number) &&
           cli_table_rolls(cli, &deed->table);
}

static bool read_hurl(Cli *cli, Deed *deed)
{
    static const char *const scopes[] = {ITEM_CARRIED_BY_SQL("?3"), ITEM_BESIDE_SQL("?3"), NULL};
    Value item = value_null();
    bool ok =
        read_who(cli, deed) &&
        reference_search(&cli->work, KIND_ITEM, cli->words.items[2],
                         (Search){false, scopes, deed->who, "within the thrower's reach"}, &item);
    deed->item = item.number;
    return ok && cli_fighter(cli, 3, &deed->target) &&
           cli_bounded_option(cli, "bonus", -NUMBER_MAX, NUMBER_MAX, &deed->number) &&
           cli_table_rolls(cli, &deed->table);
}

#define ROLLS "roll confirm damage save"

static const Verb verbs[] = {
    {"start", "[--group N]", 0, 0, "group against with distance surprise style", read_lineup,
     DEED_START},
    {"show", "", 0, 0, "", NULL, 0},
    {"list", "", 0, 0, "", NULL, 0},
    {"log", "", 0, 0, "", NULL, 0},
    {"next", "", 0, 0, "save", read_rolls, DEED_NEXT},
    {"end", "", 0, 0, "", read_who, DEED_END},
    {"initiative", "WHO N", 2, 2, "", read_number, DEED_INITIATIVE},
    {"attack", "WHO TARGET", 2, 2, ROLLS " weapon single ranged flanking bonus", read_attack,
     DEED_ATTACK},
    {"use", "WHO ABILITY [TARGET]", 2, 3, ROLLS " from", read_use, DEED_USE},
    {"hurl", "WHO ITEM [TARGET]", 2, 3, ROLLS " bonus", read_hurl, DEED_HURL},
    {"auto", "", 0, 0, "", read_who, DEED_AUTO},
    {"move", "WHO FEET", 2, 2, "", read_number, DEED_MOVE},
    {"delay", "[WHO]", 0, 1, "", read_who, DEED_DELAY},
    {"ready", "[WHAT FOR]", 0, SIZE_MAX, "", read_trigger, DEED_READY},
    {"act", "WHO", 1, 1, "", read_who, DEED_STEP_IN},
    {"join", "WHO... | --group N", 0, SIZE_MAX, "group against with distance", read_newcomers,
     DEED_JOIN},
    {"leave", "WHO", 1, 1, "", read_who, DEED_LEAVE},
};

static bool find_verb(Cli *cli, Verb *verb)
{
    const char *name = cli->words.count ? cli->words.items[0] : "show";
    Suggestion suggestion = suggestion_begin(cli->work.arena, name);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (text_equal(verbs[i].name, name)) {
            *verb = verbs[i];
            return true;
        }
        suggestion_consider(&suggestion, verbs[i].name);
    }
    for (Maneuver i = 0; i < MANEUVER_COUNT; i++) {
        if (text_equal(maneuver_names[i], name)) {
            *verb =
                (Verb){name, "WHO [TARGET]", 1, 2, "roll save bonus", read_maneuver, DEED_MANEUVER};
            return true;
        }
        suggestion_consider(&suggestion, maneuver_names[i]);
    }
    return FAIL_AS(ERROR_USAGE, cli->work.error, "there is no `fight %s`%s", name,
                   text_or(suggestion_text(&suggestion), "; `gmkit help fight` has the list"));
}

static bool prepare(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Verb verb;
    if (!find_verb(cli, &verb)) {
        return false;
    }
    size_t given = cli->words.count - (cli->words.count > 0);
    if (given < verb.least || given > verb.most) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "usage: gmkit fight %s %s", verb.name,
                       verb.usage);
    }
    cli->access = verb.read ? ACCESS_WRITE : ACCESS_READ;
    const char *taken =
        text_format(arena, "%s %s", verb.options, verb.read == read_lineup ? "" : "fight");
    return cli_check_options(cli, text_split(arena, taken, " "));
}

static bool show_rows(Cli *cli, const char *sql, int64_t fight)
{
    Table table;
    Query query = query_begin(&cli->work, sql, ARG_ID(fight));
    bool ok = table_read(&query, &table);
    if (ok) {
        cli_show_table(cli, &table);
    }
    return ok;
}

static bool show_tracker(Cli *cli, int64_t fight, bool is_drawn)
{
    Tracker tracker;
    if (!tracker_load(&cli->work, fight, 0, &tracker)) {
        return false;
    }
    cli->json = json_of_tracker(cli->work.arena, &tracker);
    cli->rows = json_incref(json_object_get(cli->json, "order"));
    if (is_drawn) {
        view_tracker(&tracker, &cli->document);
    }
    return true;
}

static bool show(Cli *cli, const Verb *verb, int64_t fight)
{
    if (text_equal(verb->name, "list")) {
        return show_rows(cli,
                         "SELECT id, encounter_group AS \"group\", round, (SELECT count(*)"
                         " FROM fighter WHERE fight_id = fight.id) AS fighters FROM fight",
                         0);
    }
    return fight_choose(&cli->work, &fight) &&
           (text_equal(verb->name, "log")
                ? show_rows(cli, "SELECT round, text FROM fight_log WHERE fight_id = ?1", fight)
                : show_tracker(cli, fight, true));
}

/* The result of `end` is the fight as it last stood. */
static bool end(Cli *cli, const Deed *deed)
{
    bool ok = show_tracker(cli, deed->fight, false) && cli_do_deed(cli, deed);
    cli_tell_events(cli);
    return ok;
}

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Verb verb;
    Deed deed = {0};
    if (!find_verb(cli, &verb) || !cli_fight_option(cli, &deed.fight)) {
        return false;
    }
    deed.type = verb.type;
    if (!verb.read) {
        return show(cli, &verb, deed.fight);
    }
    if (!verb.read(cli, &deed) || (deed.type != DEED_START && !deed_find_fight(work, &deed))) {
        return false;
    }
    if (deed.type == DEED_END) {
        return end(cli, &deed);
    }
    if (!cli_do_deed(cli, &deed)) {
        return false;
    }
    cli_tell_events(cli);
    json_t *events = cli->json;
    bool ok = show_tracker(cli, deed.fight ? deed.fight : cli->game.events.items[0].id, true);
    if (ok) {
        json_object_update_new(cli->json, events);
    }
    return ok;
}

static TextList choices(Arena *arena)
{
    TextList words = text_list_of(arena, maneuver_names);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        LIST_PUSH(arena, &words, verbs[i].name);
    }
    return words;
}

const Subcommand cmd_fight = {
    .name = "fight",
    .usage = "start | show | next | attack WHO TARGET | use WHO ABILITY [TARGET] | end",
    .summary = "Run a fight at the table",
    .details =
        "There are also `initiative WHO N`; `move WHO FEET`, toward the foe; `delay` and "
        "`ready [WHAT FOR]`, and then `act WHO`; `auto`, which lets the engine play the "
        "turn; `join WHO...` and `leave WHO`; `log`; and `list`. The maneuvers take WHO [TARGET]: "
        "`trip`, `disarm`, `retrieve`, `grapple`, `pin`, `squeeze`, `release` and `escape`; and in "
        "the cinematic style `taunt`, `choke`, `lock` and `throw`, with `hurl WHO ITEM [TARGET]`.",
    .example = "gmkit fight start --group 1 --distance 30",
    .options =
        (const Option[]){
            FIGHT_OPTION,
            LINEUP_OPTIONS,
            STYLE_OPTION,
            TABLE_OPTIONS,
            {"weapon", "NAME", "Attack with this, and the rest of its routine"},
            {"ranged", NULL, "Shoot, even in reach"},
            {"single", NULL, "Make one attack, not a full one"},
            {"flanking", NULL, "The target is flanked"},
            {"bonus", "N", "Add this to each attack roll"},
            {"from", "SOURCE", "The class or item whose ability is used"},
            {0},
        },
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .choices = choices,
    .run = run,
};
