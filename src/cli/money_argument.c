#include "cli/money_argument.h"

#include "model/store.h"
#include "report/view/change_text.h"
#include "rules/measure.h"

bool cli_money(Cli *cli, const char *text, int64_t *copper)
{
    return (money_parse(text, copper) && *copper > 0) ||
           FAIL(cli->work.error,
                "\"%s\" is not a sum of 1 cp or more, such as 15gp or \"2 gp 5 sp\"", text);
}

/* Makes the result's object, and the array in it, on first use. */
static json_t *result_array(Cli *cli, const char *key)
{
    cli->json = cli->json ? cli->json : json_object();
    if (!json_object_get(cli->json, key)) {
        json_object_set_new(cli->json, key, json_array());
    }
    return json_object_get(cli->json, key);
}

static void show_purse(Cli *cli, const Record *before, const Record *after)
{
    Arena *arena = cli->work.arena;
    json_t *purses = result_array(cli, "purses");
    json_array_append_new(purses, json_pack("{so sI sI sI so}", "character",
                                            json_of_text(arena, record_name(after)), "character_id",
                                            (json_int_t)after->id, "coins_before_cp",
                                            (json_int_t)record_number(before, F_COINS), "coins_cp",
                                            (json_int_t)record_number(after, F_COINS), "load",
                                            json_of_text(arena, record_text(after, F_LOAD))));
    cli->rows = cli->rows ? cli->rows : json_incref(purses);
    cli_say(cli, "%s: %s", record_name(after), view_purse_change(arena, before, after));
}

bool cli_deal(Cli *cli, int64_t character, Step step)
{
    Work *work = &cli->work;
    Record *before = NULL;
    Record *after = NULL;
    step.id = 1;
    Command command = {
        .type = COMMAND_SET, .kind = KIND_CHARACTER, .id = character, .steps = {&step, 1, 1}};
    if (!store_load(work, KIND_CHARACTER, character, &before) ||
        !game_apply(&cli->game, &command) || !store_load(work, KIND_CHARACTER, character, &after)) {
        return false;
    }
    const char *text = cli->game.events.items[cli->game.events.count - 1].text;
    json_array_append_new(result_array(cli, "events"), json_of_text(work->arena, text));
    cli_say(cli, "%s", text);
    show_purse(cli, before, after);
    return true;
}

void cli_show_shares(Cli *cli, const LootPlan *plan)
{
    result_array(cli, "purses");
    json_object_set_new(cli->json, "each_cp", json_integer(plan->each_cp));
    json_object_set_new(cli->json, "left_cp", json_integer(plan->left_cp));
    document_add(&cli->document, BLOCK_HEADING, loot_summary(cli->work.arena, plan));
    for (size_t i = 0; i < plan->party_size; i++) {
        const Person *member = plan->stock.people.items[i];
        show_purse(cli, &member->before, member->character->record);
    }
}
