#include "cli/generate.h"

#include "cli/output.h"
#include "game/generate/treasure_plan.h"
#include "model/reference.h"
#include "rules/measure.h"

static void add_parcel(Document *document, Block *table, const Parcel *parcel)
{
    Arena *arena = document->arena;
    for (size_t i = 0; i < parcel->finds.count; i++) {
        Find find = parcel->finds.items[i];
        table_add_row(document, table);
        table_add_cell(document, table, find.thing->name, TONE_PLAIN);
        table_add_cell(document, table, text_thousands(arena, find.quantity), TONE_PLAIN);
        table_add_cell(document, table, money_format(arena, find_value_cp(find)), TONE_PLAIN);
        table_add_cell(document, table, parcel_keeping(arena, parcel), TONE_PLAIN);
    }
}

static void view_plan(const TreasurePlan *plan, Document *document)
{
    Arena *arena = document->arena;
    TableShape *shape = ARENA_NEW(arena, TableShape);
    shape_add_column(arena, shape, "Item", false);
    shape_add_column(arena, shape, "Qty", true);
    shape_add_column(arena, shape, "Value", true);
    shape_add_column(arena, shape, "Kept", false);
    document_add(document, BLOCK_TITLE, treasure_plan_summary(arena, plan));
    Block *table = NULL;
    for (size_t i = 0; i < plan->parcels.count; i++) {
        const Parcel *parcel = &plan->parcels.items[i];
        if (i == 0 || parcel[-1].room.number != parcel->room.number) {
            document_add(document, BLOCK_SUBHEADING, parcel->room.text);
            table = document_add_table(document, shape);
        }
        add_parcel(document, table, parcel);
    }
}

bool generate_treasure(Cli *cli)
{
    Work *work = &cli->work;
    const char *name = cli_option(cli, "zone");
    if (!name) {
        return FAIL_AS(ERROR_USAGE, work->error, "say which --zone the treasure is for");
    }
    int64_t zone = 0;
    TreasurePlan plan;
    if (!reference_find_id(work, KIND_ZONE, name, &zone) ||
        !treasure_plan(work, zone, &cli->game.random, &plan)) {
        return false;
    }
    if (plan.parcels.count == 0) {
        output_message(cli, "%s. Nothing to add.", treasure_plan_summary(work->arena, &plan));
        cli->json = json_array();
        return true;
    }
    cli->undo_label = treasure_plan_label(work->arena, &plan);
    view_plan(&plan, &cli->document);
    return game_apply(&cli->game, &(Command){.type = COMMAND_TREASURE, .treasure = &plan}) &&
           (!cli_wants_data(cli) || cli_show_added(cli, KIND_ITEM));
}
