#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "cli/verb.h"
#include "model/reference.h"
#include "model/world/fights.h"
#include "model/world/item.h"
#include "report/view/tracker_view.h"

enum {
    NUMBER_MAX = 9999
};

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

static bool choose_fight(Cli *cli, int64_t *fight)
{
    return cli_fight_option(cli, fight) && fight_choose(&cli->work, fight);
}

static bool show(Cli *cli)
{
    int64_t fight = 0;
    return choose_fight(cli, &fight) && show_tracker(cli, fight, true);
}

static bool show_log(Cli *cli)
{
    int64_t fight = 0;
    return choose_fight(cli, &fight) &&
           show_rows(cli, "SELECT round, text FROM fight_log WHERE fight_id = ?1", fight);
}

static bool list(Cli *cli)
{
    return show_rows(cli,
                     "SELECT id, encounter_group AS \"group\", round, (SELECT count(*)"
                     " FROM fighter WHERE fight_id = fight.id) AS fighters FROM fight",
                     0);
}

static bool find_fight(Cli *cli, Deed *deed)
{
    return cli_fight_option(cli, &deed->fight) && deed_find_fight(&cli->work, deed);
}

/* What happened, and then the fight as it now stands. */
static bool show_outcome(Cli *cli, int64_t fight)
{
    cli_say_events(cli);
    json_t *events = cli->json;
    bool ok = show_tracker(cli, fight, true);
    if (ok) {
        json_object_update_new(cli->json, events);
    }
    return ok;
}

static bool play(Cli *cli, Deed *deed)
{
    return find_fight(cli, deed) && cli_do_deed(cli, deed) && show_outcome(cli, deed->fight);
}

static bool start(Cli *cli)
{
    Deed deed = {.type = DEED_START};
    return cli_choose_style(cli) && cli_lineup(cli, &deed.lineup) && cli_do_deed(cli, &deed) &&
           show_outcome(cli, cli->game.events.items[0].id);
}

/* Its result is the fight as it last stood. */
static bool end(Cli *cli)
{
    Deed deed = {.type = DEED_END};
    bool ok =
        find_fight(cli, &deed) && show_tracker(cli, deed.fight, false) && cli_do_deed(cli, &deed);
    cli_say_events(cli);
    return ok;
}

static bool next(Cli *cli)
{
    Deed deed = {.type = DEED_NEXT};
    return cli_table_rolls(cli, &deed.table) && play(cli, &deed);
}

static bool join(Cli *cli)
{
    Deed deed = {.type = DEED_JOIN};
    Lineup *lineup = &deed.lineup;
    bool ok = cli_lineup(cli, lineup);
    for (size_t i = 1; ok && i < cli->words.count; i++) {
        Value who;
        Side side = SIDE_FOES;
        ok = reference_find(&cli->work, KIND_CHARACTER, cli->words.items[i], &who) &&
             side_of_character(&cli->work, who.number, &side);
        LIST_PUSH(cli->work.arena, side == SIDE_PARTY ? &lineup->party : &lineup->foes, who);
    }
    if (ok && lineup->group == NO_GROUP && lineup->party.count + lineup->foes.count == 0) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "say who joins, or which --group");
    }
    return ok && play(cli, &deed);
}

/* A deed that needs no more than WHO, and for some a number. */
static bool play_simple(Cli *cli, DeedType type)
{
    Deed deed = {.type = type};
    return cli_fighter(cli, 1, &deed.who) &&
           (cli->words.count < 3 || cli_bounded(cli, cli->words.items[2], cli->verb->name,
                                                -NUMBER_MAX, NUMBER_MAX, &deed.number)) &&
           play(cli, &deed);
}

static bool initiative(Cli *cli)
{
    return play_simple(cli, DEED_INITIATIVE);
}

static bool play_turn(Cli *cli)
{
    return play_simple(cli, DEED_AUTO);
}

static bool move(Cli *cli)
{
    return play_simple(cli, DEED_MOVE);
}

static bool delay(Cli *cli)
{
    return play_simple(cli, DEED_DELAY);
}

static bool step_in(Cli *cli)
{
    return play_simple(cli, DEED_STEP_IN);
}

static bool leave(Cli *cli)
{
    return play_simple(cli, DEED_LEAVE);
}

static bool ready(Cli *cli)
{
    return play(cli, &(Deed){.type = DEED_READY, .text = cli_phrase(cli, 1)});
}

/* A deed that is rolled for, against the character that the word at `target` names. */
static bool play_against(Cli *cli, size_t target, Deed *deed)
{
    return cli_fighter(cli, 1, &deed->who) && cli_fighter(cli, target, &deed->target) &&
           cli_bounded_option(cli, "bonus", -NUMBER_MAX, NUMBER_MAX, &deed->number) &&
           cli_table_rolls(cli, &deed->table) && play(cli, deed);
}

static bool attack(Cli *cli)
{
    Deed deed = {.type = DEED_ATTACK,
                 .text = cli_option(cli, "weapon"),
                 .single = cli_flag(cli, "single"),
                 .ranged = cli_flag(cli, "ranged"),
                 .flanking = cli_flag(cli, "flanking")};
    return play_against(cli, 2, &deed);
}

static bool use(Cli *cli)
{
    Deed deed = {
        .type = DEED_USE, .text = cli->words.items[2], .source = cli_option(cli, "source")};
    return play_against(cli, 3, &deed);
}

static bool maneuver(Cli *cli)
{
    Deed deed = {.type = DEED_MANEUVER,
                 .maneuver = (Maneuver)text_index(maneuver_names, cli->verb->name)};
    return play_against(cli, 2, &deed);
}

static bool hurl(Cli *cli)
{
    static const char *const scopes[] = {ITEM_CARRIED_BY_SQL("?3"), ITEM_BESIDE_SQL("?3"), NULL};
    Search search = {.scopes = scopes, .where = "within the thrower's reach"};
    Value item;
    return cli_fighter(cli, 1, &search.subject) &&
           reference_search(&cli->work, KIND_ITEM, cli->words.items[2], search, &item) &&
           play_against(cli, 3, &(Deed){.type = DEED_HURL, .item = item.number});
}

#define LINEUP "group against with distance "
#define ROLLS "fight roll confirm damage save "

static const Verb verbs[] = {
    {"show", "", 0, 0, "fight", ACCESS_READ, show},
    {"log", "", 0, 0, "fight", ACCESS_READ, show_log},
    {"list", "", 0, 0, "", ACCESS_READ, list},
    {"start", "[--group N]", 0, 0, LINEUP "surprise style", ACCESS_WRITE, start},
    {"next", "", 0, 0, "fight save", ACCESS_WRITE, next},
    {"end", "", 0, 0, "fight", ACCESS_WRITE, end},
    {"initiative", "WHO N", 2, 2, "fight", ACCESS_WRITE, initiative},
    {"attack", "WHO TARGET", 2, 2, ROLLS "weapon single ranged flanking bonus", ACCESS_WRITE,
     attack},
    {"use", "WHO ABILITY [TARGET]", 2, 3, ROLLS "source", ACCESS_WRITE, use},
    {"hurl", "WHO ITEM [TARGET]", 2, 3, ROLLS "bonus", ACCESS_WRITE, hurl},
    {"auto", "", 0, 0, "fight", ACCESS_WRITE, play_turn},
    {"move", "WHO FEET", 2, 2, "fight", ACCESS_WRITE, move},
    {"delay", "[WHO]", 0, 1, "fight", ACCESS_WRITE, delay},
    {"ready", "[WHAT FOR]", 0, ANY_NUMBER, "fight", ACCESS_WRITE, ready},
    {"act", "WHO", 1, 1, "fight", ACCESS_WRITE, step_in},
    {"join", "WHO... | --group N", 0, ANY_NUMBER, LINEUP "fight", ACCESS_WRITE, join},
    {"leave", "WHO", 1, 1, "fight", ACCESS_WRITE, leave},
};

static const Verb any_maneuver = {NULL,         "WHO [TARGET]", 1, 2, "fight roll save bonus",
                                  ACCESS_WRITE, maneuver};

/* Each of the engine's maneuvers is a verb too. */
static bool prepare(Cli *cli)
{
    LIST(Verb) all = {0};
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        LIST_PUSH(cli->work.arena, &all, verbs[i]);
    }
    for (Maneuver i = 0; i < MANEUVER_COUNT; i++) {
        Verb verb = any_maneuver;
        verb.name = maneuver_names[i];
        LIST_PUSH(cli->work.arena, &all, verb);
    }
    return verb_choose(cli, all.items, all.count);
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
            {"weapon", "NAME", "Attack: with this, and the rest of its routine"},
            {"ranged", NULL, "Attack: shoot, even in reach"},
            {"single", NULL, "Attack: once, and not in full"},
            {"flanking", NULL, "Attack: the target is flanked"},
            {"bonus", "N", "Add this to each attack roll"},
            SOURCE_OPTION,
            {0},
        },
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .choices = choices,
    .run = verb_run,
};
