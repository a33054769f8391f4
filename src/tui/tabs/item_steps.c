#include "tui/tabs/item_steps.h"

#include "model/world/item.h"
#include "tui/form/stage.h"
#include "tui/tabs/pickers.h"
#include "tui/widget/dialog.h"

static const char *title_for(Ui *ui, const char *verb, const Record *item)
{
    return text_format(ui->work->arena, "%s %s", verb, record_name(item));
}

bool ask_how_many(Ui *ui, const char *verb, const Record *item, Step *step)
{
    int all = record_int(item, F_QUANTITY);
    step->quantity = all;
    return all == 1 || dialog_quantity(ui, title_for(ui, verb, item), all, all, &step->quantity);
}

bool ask_how_many_new(Ui *ui, const char *verb, const Record *gear, Step *step)
{
    step->subject = gear->id;
    step->quantity = 1;
    bool usually_one =
        item_is_arms(gear) || item_is(gear, "clothing") || item_is(gear, "container");
    return usually_one ||
           dialog_quantity(ui, title_for(ui, verb, gear), 1, QUANTITY_MAX, &step->quantity);
}

static Handle stage_some(Ui *ui, Draft *draft, const char *verb, const Record *item, Step step)
{
    return ask_how_many(ui, verb, item, &step) ? stage(ui, draft, step) : 0;
}

static Handle stage_new(Ui *ui, Draft *draft, const Record *gear)
{
    Step step = {.type = STEP_NEW};
    return ask_how_many_new(ui, "Add", gear, &step) ? stage(ui, draft, step) : 0;
}

Handle stage_add(Ui *ui, Draft *draft)
{
    const Record *chosen = NULL;
    if (!pick_thing_to_add(ui, &draft->plan.stock, &chosen)) {
        return 0;
    }
    if (chosen->kind == KIND_GEAR) {
        return stage_new(ui, draft, chosen);
    }
    Step step = {
        .type = STEP_ADD, .subject = chosen->id, .origin = stock_origin(ui->work->arena, chosen)};
    return stage_some(ui, draft, "Add", chosen, step);
}

/* Out of a container, a thing lands beside it. */
static Step step_out_of(const Record *container)
{
    FieldId place = item_place(container);
    int64_t target = record_number(container, place);
    switch (place) {
    case F_HOLDER:
        return (Step){.type = STEP_TRADE, .target = target};
    case F_CONTAINER:
        return (Step){.type = STEP_PUT, .target = target};
    default:
        return (Step){.type = STEP_MOVE, .target = target};
    }
}

Handle stage_drop(Ui *ui, Draft *draft, const Stack *stack)
{
    const Record *owner = draft_record(draft);
    Step step = {.type = STEP_MOVE}; /* from a location, to no place */
    if (owner->kind == KIND_CHARACTER) {
        step = (Step){.type = STEP_DROP, .target = record_number(owner, F_WHEREABOUTS)};
    } else if (owner->kind == KIND_ITEM) {
        step = step_out_of(owner);
    }
    step.subject = stack->handle;
    return stage_some(ui, draft, "Drop", stack->item, step);
}

Handle stage_trade(Ui *ui, Draft *draft, const Stack *stack)
{
    Step step = {.type = STEP_TRADE, .subject = stack->handle};
    const char *title = text_format(ui->work->arena, "Trade %s to", record_name(stack->item));
    return pick_receiver(ui, &draft->plan.stock, title, &step.target)
               ? stage_some(ui, draft, "Trade", stack->item, step)
               : 0;
}

Handle stage_move(Ui *ui, Draft *draft, const Stack *stack)
{
    Step step = {.type = STEP_MOVE, .subject = stack->handle};
    return pick_destination(ui, record_name(stack->item), stock_location(&draft->plan.stock),
                            &step.target)
               ? stage_some(ui, draft, "Move", stack->item, step)
               : 0;
}

Handle stage_destroy(Ui *ui, Draft *draft, const Stack *stack)
{
    return stage_some(ui, draft, "Destroy", stack->item,
                      (Step){.type = STEP_DESTROY, .subject = stack->handle});
}

Handle stage_identify(Ui *ui, Draft *draft, const Stack *stack)
{
    return stage(ui, draft, (Step){.type = STEP_IDENTIFY, .subject = stack->handle});
}

Handle stage_put(Ui *ui, Draft *draft, const Stack *stack)
{
    Value container = value_null();
    if (!pick_container(ui, &draft->plan.stock, stack, &container)) {
        return 0;
    }
    if (container.type != VALUE_NULL) {
        Step step = {.type = STEP_PUT, .subject = stack->handle, .target = container.number};
        return stage_some(ui, draft, "Put", stack->item, step);
    }
    Step step = {.type = STEP_ADD,
                 .subject = stack->handle,
                 .origin = stock_origin(ui->work->arena, stack->item)};
    return stage_some(ui, draft, "Take out", stack->item, step);
}
