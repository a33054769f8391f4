#include "cli/subcommands.h"

#include "cli/item_table.h"
#include "cli/step_argument.h"
#include "game/plan.h"
#include "model/reference.h"
#include "model/store.h"
#include "model/world/item.h"
#include "report/view/change_text.h"
#include "rules/measure.h"

/* Each step is a command of its own, in the one transaction, so that a later step can name what
 * an earlier one brought. */
static bool apply_steps(Cli *cli, Value character, json_t *steps)
{
    for (size_t i = 0; i < cli->options.count; i++) {
        const GivenOption *option = &cli->options.items[i];
        int type = text_index(step_names, option->name);
        if (type < 0) {
            continue;
        }
        Step step;
        Command command = {.type = COMMAND_SET,
                           .kind = KIND_CHARACTER,
                           .id = character.number,
                           .steps = {&step, 1, 1},
                           .keep_totals = cli_flag(cli, "keep-totals")};
        if (!step_argument_parse(cli, character, (StepType)type, option->value, &step) ||
            !game_apply(&cli->game, &command)) {
            return false;
        }
        const char *text = cli->game.events.items[cli->game.events.count - 1].text;
        cli_say(cli, "%s", text);
        json_array_append_new(steps, json_pack("{ss so}", "step", option->name, "text",
                                               json_of_text(cli->work.arena, text)));
    }
    return true;
}

static void show_items(Cli *cli, const Stock *stock)
{
    static const Column columns[] = {{"Qty", true, 0},
                                     {"lb", true, 0},
                                     {"Value", true, 0},
                                     {"Slot", false, 0},
                                     {"Stats", false, 0}};
    Arena *arena = cli->work.arena;
    StockRows rows = stock_rows(arena, stock);
    if (rows.count == 0) {
        return;
    }
    Block *table = item_table_add(&cli->document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < rows.count; i++) {
        const Record *item = rows.items[i].stack->item;
        const char *const cells[] = {
            text_thousands(arena, record_number(item, F_QUANTITY)),
            weight_format(arena, item_weight(item)),
            money_format(arena, item_value_cp(item)),
            slot_label(arena, record_text(item, F_SLOT)),
            item_summary(arena, item),
        };
        item_table_add_row(&cli->document, table, item, rows.items[i].depth, cells);
    }
}

static bool add_record(Cli *cli, const char *key, int64_t id)
{
    json_t *record = NULL;
    bool ok = json_of_record(&cli->work, KIND_CHARACTER, id, &record);
    json_object_set_new(cli->json, key, record);
    return ok;
}

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    Value character;
    Record *before = NULL;
    Plan plan;
    json_t *steps = json_array();
    cli->json = json_pack("{sn sn so}", "before", "after", "steps", steps);
    if (!reference_find(work, KIND_CHARACTER, cli->words.items[0], &character) ||
        !store_load(work, KIND_CHARACTER, character.number, &before) ||
        !add_record(cli, "before", before->id) || !apply_steps(cli, character, steps) ||
        !add_record(cli, "after", before->id) ||
        !plan_change(work, &(Command){.kind = KIND_CHARACTER, .id = before->id}, &plan)) {
        return false;
    }
    cli->rows = json_incref(steps);
    document_add(&cli->document, BLOCK_HEADING,
                 text_format(work->arena, "%s: %s", character.text,
                             view_change(work->arena, before, plan.planned.record)));
    if (json_array_size(steps) == 0) {
        show_items(cli, &plan.stock);
    }
    return true;
}

/* Without steps it only looks, which a read-only or busy file allows too. */
static bool prepare(Cli *cli)
{
    cli->access = ACCESS_READ;
    for (size_t i = 0; i < cli->options.count; i++) {
        if (text_index(step_names, cli->options.items[i].name) >= 0) {
            cli->access = ACCESS_WRITE;
        }
    }
    return true;
}

const Subcommand cmd_inventory = {
    .name = "inventory",
    .usage = "CHARACTER [STEP...] [--keep-totals]",
    .summary = "Show or change what a character carries",
    .details = "The steps are taken in order, and all are written or none. Without :N a step takes "
               "the whole stack. Give a name that has : or = by its id.",
    .example = "gmkit inventory Aria --new torch:3 --trade torch:1=Brannock",
    .options =
        (const Option[]){
            {"add", "ITEM[:N]", "Take it from the world, or out of a bag"},
            {"new", "GEAR[:N]", "Make it from the catalogue"},
            {"drop", "ITEM[:N]", "Leave it where the character stands"},
            {"equip", "ITEM[=SLOT]", "Wear or wield it, in place of what was there"},
            {"unequip", "ITEM", "Take it off"},
            {"trade", "ITEM[:N]=CHARACTER", "Give it away"},
            {"put", "ITEM[:N]=CONTAINER", "Stow it"},
            {"destroy", "ITEM[:N]", "Use it up"},
            {"buy", "GEAR[:N][=SUM]", "Pay for it, making change"},
            {"sell", "ITEM[:N][=SUM]", "At half price, trade goods at full, or as agreed"},
            {"identify", "ITEM[:N]", "Learn what it is"},
            {"keep-totals", NULL, "The typed numbers already include this gear"},
            {0},
        },
    .least_words = 1,
    .most_words = 1,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = run,
};
