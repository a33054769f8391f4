/* Shopping, spending and earning on the Inventory tab. */
#include "tui/tabs/item_steps.h"

#include "model/world/item.h"
#include "rules/measure.h"
#include "tui/form/stage.h"
#include "tui/widget/money_dialog.h"
#include "tui/widget/record_picker.h"

static PickerRow describe_wares(Arena *arena, const void *context, const Record *gear)
{
    const int64_t *purse_cp = context;
    int64_t price = record_number(gear, F_COST);
    return (PickerRow){.cells = {record_name(gear), record_text(gear, F_ITEM_TYPE),
                                 weight_format(arena, gear->values[F_WEIGHT].real),
                                 record_has(gear, F_COST) ? money_format(arena, price) : "",
                                 price > *purse_cp ? "too dear" : ""},
                       .note = item_caption(arena, gear)};
}

static bool pick_wares(Ui *ui, const Stock *stock, const Record **gear)
{
    static const Column columns[] = {{"Gear", false, 0},
                                     {"Type", false, 9},
                                     {"lb", true, 5},
                                     {"Price", true, 11},
                                     {"", false, 8}};
    Arena *arena = ui->work->arena;
    int64_t purse_cp = record_number(stock->owner, F_COINS);
    Listing catalogue = {.kind = KIND_GEAR,
                         .condition = "t.carriable AND t.type_id IS NOT"
                                      " (SELECT id FROM item_type WHERE name = 'coins')"};
    RecordPicker picker = {.title = text_format(arena, "Buy: %s has %s", record_name(stock->owner),
                                                money_format(arena, purse_cp)),
                           .listings = &catalogue,
                           .listing_count = 1,
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .describe = describe_wares,
                           .context = &purse_cp};
    Picked picked;
    bool chosen = record_picker_run(ui, &picker, "", 0, &picked);
    *gear = chosen ? picked.record : NULL;
    return chosen;
}

static bool ask_price(Ui *ui, const char *name, Step *step)
{
    const char *title = text_format(ui->work->arena, "The price of %d %s", step->quantity, name);
    return money_dialog(ui, title, &step->target, NULL);
}

Handle stage_buy(Ui *ui, Draft *draft, bool haggles)
{
    const Record *gear = NULL;
    Step step = {.type = STEP_BUY};
    if (!pick_wares(ui, &draft->plan.stock, &gear) || !ask_how_many_new(ui, "Buy", gear, &step)) {
        return 0;
    }
    bool has_price = !haggles && record_has(gear, F_COST);
    return has_price || ask_price(ui, record_name(gear), &step) ? stage(ui, draft, step) : 0;
}

Handle stage_sell(Ui *ui, Draft *draft, const Stack *stack)
{
    Step step = {.type = STEP_SELL, .subject = stack->handle};
    return ask_how_many(ui, "Sell", stack->item, &step) ? stage(ui, draft, step) : 0;
}

Handle stage_sell_as_agreed(Ui *ui, Draft *draft, const Stack *stack)
{
    Step step = {.type = STEP_SELL, .subject = stack->handle};
    const char *name = record_name(stack->item);
    return ask_how_many(ui, "Sell", stack->item, &step) && ask_price(ui, name, &step)
               ? stage(ui, draft, step)
               : 0;
}

Handle stage_sum(Ui *ui, Draft *draft, StepType type)
{
    Step step = {.type = type};
    const char *title =
        text_format(ui->work->arena, "%s %ss", record_name(draft_record(draft)), step_names[type]);
    return money_dialog(ui, title, &step.target, &step.origin) ? stage(ui, draft, step) : 0;
}
