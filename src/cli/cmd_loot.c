#include "cli/subcommands.h"

#include "cli/item_table.h"
#include "cli/loot_argument.h"
#include "cli/money_argument.h"
#include "model/reference.h"
#include "model/world/item.h"
#include "rules/measure.h"

static json_t *json_of_row(Arena *arena, const LootRow *row)
{
    const Record *item = row->stack->item;
    return json_pack("{sI so si sI so so sb sb so}", "id", (json_int_t)item->id, "name",
                     json_of_text(arena, item_title(arena, item)), "quantity", row->quantity,
                     "value_cp", (json_int_t)item_value_of_cp(item, row->quantity), "sale_cp",
                     json_of_value(arena, row->sale_cp), "from",
                     json_of_text(arena, record_name(row->source)), "identified",
                     record_flag(item, F_IDENTIFIED), "hidden", row->is_hidden, "fate",
                     json_of_text(arena, *row->fate ? row->fate : NULL));
}

static void show_row(Document *document, Block *table, const LootRow *row)
{
    Arena *arena = document->arena;
    const Record *item = row->stack->item;
    const char *const cells[] = {
        text_thousands(arena, row->quantity),
        money_format(arena, item_value_of_cp(item, row->quantity)),
        record_name(row->source),
        *row->fate ? row->fate : row->remarks,
    };
    item_table_add_row(document, table, item, row->depth, cells);
}

static void show(Cli *cli, const LootPlan *plan)
{
    static const Column columns[] = {
        {"Qty", true, 0}, {"Value", true, 0}, {"From", false, 0}, {"Fate", false, 0}};
    Arena *arena = cli->work.arena;
    Document *document = &cli->document;
    document_add(document, BLOCK_TITLE, text_format(arena, "Loot of %s", plan->title));
    Block *table =
        plan->rows.count > 0 ? item_table_add(document, columns, COUNT_OF(columns)) : NULL;
    cli->rows = json_array();
    for (size_t i = 0; i < plan->rows.count; i++) {
        show_row(document, table, &plan->rows.items[i]);
        json_array_append_new(cli->rows, json_of_row(arena, &plan->rows.items[i]));
    }
    if (plan->stock.unlisted > 0) {
        cli_say(cli, "Only the first %d stacks that lie there are listed, and all the coins.",
                STOCK_LISTED_MAX);
    }
    cli->json = json_pack("{sO sI sI sb}", "items", cli->rows, "coins_cp",
                          (json_int_t)plan->coins_cp, "sold_cp", (json_int_t)plan->stock.takings_cp,
                          "taken", cli->access == ACCESS_WRITE);
    cli_show_shares(cli, plan);
    if (cli->access != ACCESS_WRITE) {
        document_add(document, BLOCK_PROSE,
                     "Nothing has been taken. Add --share, or another decision.");
    }
}

static bool read_site(Cli *cli, Loot *loot)
{
    int group = 0;
    if ((cli->words.count > 0) == (cli_flag(cli, "group"))) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "give either a LOCATION or --group N");
    }
    if (cli->words.count > 0) {
        return reference_find_id(&cli->work, KIND_LOCATION, cli->words.items[0], &loot->location);
    }
    bool ok = cli_bounded_option(cli, "group", 0, INT32_MAX, &group);
    loot->group = group;
    return ok;
}

static bool run(Cli *cli)
{
    Loot loot = {.exchanges = cli_flag(cli, "exchange")};
    LootPlan plan;
    Command command = {.type = COMMAND_LOOT, .loot = &loot};
    if (!read_site(cli, &loot) || !loot_argument_decisions(cli, &loot) ||
        !loot_plan(&cli->work, &loot, &plan) ||
        (cli->access == ACCESS_WRITE && !game_apply(&cli->game, &command))) {
        return false;
    }
    show(cli, &plan);
    return true;
}

/* Without a decision it only looks. */
static bool prepare(Cli *cli)
{
    cli->access = ACCESS_READ;
    for (const Option *option = cli->command->options; option->name; option++) {
        if (!text_equal(option->name, "group") && cli_option(cli, option->name)) {
            cli->access = ACCESS_WRITE;
        }
    }
    return true;
}

const Subcommand cmd_loot = {
    .name = "loot",
    .usage = "LOCATION | --group N [DECISION...]",
    .summary = "List what the fallen carry, and keep, hand out or sell it",
    .details = "A location's loot includes what lies there. Without a decision it is only listed. "
               "With any, the coins and the takings are shared among the party, and what no "
               "decision names stays. A name means every stack that has it.",
    .example = "gmkit loot \"Reeve's House\" --identify-all --sell-rest",
    .options =
        (const Option[]){
            {"group", "N", "The dead and the unconscious of this group"},
            {"identify", "ITEM", "The party learns what it is"},
            {"keep", "ITEM[:N]", "It goes to whoever has the most room"},
            {"give", "ITEM[:N]=CHARACTER", "Hand it out"},
            {"sell", "ITEM[:N][=SUM]", "At half price, trade goods at full, or as agreed"},
            {"identify-all", NULL, "All that is not hidden"},
            {"keep-rest", NULL, "All that no earlier decision has taken"},
            {"sell-rest", NULL, "The same, as far as it can be sold"},
            {"share", NULL, "Share the coins, even with no other decision"},
            EXCHANGE_OPTION,
            {0},
        },
    .most_words = 1,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = run,
};
