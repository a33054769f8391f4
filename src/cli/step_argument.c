#include "cli/step_argument.h"

#include "base/scan.h"
#include "cli/money_argument.h"
#include "game/generate/catalogue.h"
#include "model/reference.h"
#include "model/world/item.h"

#include <string.h>

/* Conditions on an item `t`, where ?3 is the character. */
#define OWN ITEM_CARRIED_BY_SQL("?3")
#define HERE "(SELECT location_id FROM character_place WHERE character_id = ?3)"
#define STANDS_HERE(carrier)                                                                       \
    "t.id IN (SELECT item_id FROM item_place WHERE location_id = " HERE " AND carrier_id " carrier \
    ")"

static const char *const to_add[] = {
    "t.location_id = " HERE, STANDS_HERE("IS NULL"), STANDS_HERE("<> ?3"), "NOT " OWN, OWN, NULL};
static const char *const spare_first[] = {OWN " AND t.slot_id IS NULL", OWN, NULL};
static const char *const to_unequip[] = {"t.holder_id = ?3 AND t.slot_id", OWN, NULL};
static const char *const to_hold[] = {OWN, STANDS_HERE("IS NULL"), NULL};
static const char *const to_identify[] = {OWN " AND NOT t.identified", OWN, NULL};
static const char *const own[] = {OWN, NULL};

/* Spawning leaves identical stacks apart, and then their name fits several. */
static bool find_item(Cli *cli, Value character, const char *const *scopes, const char *name,
                      int64_t *id)
{
    Work *work = &cli->work;
    Command merge = {.type = COMMAND_MERGE, .id = character.number};
    const char *where = text_format(work->arena, "among %s's things", character.text);
    Search search = {
        .scopes = scopes, .subject = character.number, .where = scopes == to_add ? NULL : where};
    Value found;
    bool ok = reference_search(work, KIND_ITEM, name, search, &found) ||
              (work->error->kind == ERROR_REFUSED && game_apply(&cli->game, &merge) &&
               reference_search(work, KIND_ITEM, name, search, &found));
    *id = ok ? found.number : 0;
    return ok;
}

static bool read_quantity(Work *work, const char *text, int *number)
{
    const char *at = text;
    int64_t quantity = 0;
    if (!scan_integer(&at, &quantity) || !scan_end(&at)) {
        return FAIL_AS(ERROR_USAGE, work->error,
                       "\"%s\" is not a quantity; give a name that has : or = by its id", text);
    }
    if (quantity < 1 || quantity > QUANTITY_MAX) {
        return FAIL(work->error, "quantity: %s is not between 1 and %d", text, QUANTITY_MAX);
    }
    *number = (int)quantity;
    return true;
}

static bool read_target(Cli *cli, Value character, const char *name, Step *step)
{
    Work *work = &cli->work;
    bool needed = step->type == STEP_TRADE || step->type == STEP_PUT;
    if (!name) {
        return !needed || FAIL_AS(ERROR_USAGE, work->error, "say where it goes, after an =");
    }
    switch (step->type) {
    case STEP_EQUIP:
        return reference_find_id(work, KIND_SLOT, name, &step->target);
    case STEP_TRADE:
        return reference_find_id(work, KIND_CHARACTER, name, &step->target);
    case STEP_PUT:
        return find_item(cli, character, to_hold, name, &step->target);
    case STEP_BUY:
    case STEP_SELL:
        return cli_money(cli, name, &step->target);
    default:
        return FAIL_AS(ERROR_USAGE, work->error,
                       "it takes no =; give a name that has : or = by its id");
    }
}

bool step_argument_cut(Work *work, const char *argument, StepWords *words)
{
    const char *equals = strchr(argument, '=');
    const char *item = equals ? text_slice(work->arena, argument, equals) : argument;
    const char *colon = strrchr(item, ':');
    *words = (StepWords){.subject = colon ? text_slice(work->arena, item, colon) : item,
                         .target = equals ? equals + 1 : NULL};
    return !colon || read_quantity(work, colon + 1, &words->quantity);
}

bool step_argument_subject(Cli *cli, Value character, const char *name, Step *step)
{
    static const char *const *const scopes[STEP_TYPE_COUNT] = {
        [STEP_ADD] = to_add,           [STEP_EQUIP] = spare_first, [STEP_UNEQUIP] = to_unequip,
        [STEP_IDENTIFY] = to_identify, [STEP_SELL] = spare_first,
    };
    if (!step_acts_on_item(step->type)) {
        return gear_find_and_plus(&cli->work, name, &step->subject, &step->plus);
    }
    return find_item(cli, character, scopes[step->type] ? scopes[step->type] : own, name,
                     &step->subject);
}

bool step_argument_parse(Cli *cli, Value character, StepType type, const char *argument, Step *step)
{
    StepWords words;
    bool ok = step_argument_cut(&cli->work, argument, &words);
    *step = (Step){.id = 1, .type = type, .quantity = words.quantity};
    return (ok && read_target(cli, character, words.target, step) &&
            step_argument_subject(cli, character, words.subject, step)) ||
           FAIL_WITHIN(cli->work.error, "--%s %s", step_names[type], argument);
}
