#include "tui/form/stage.h"

#include "game/staging.h"
#include "game/within_reach.h"
#include "model/item.h"
#include "model/reference.h"
#include "model/store.h"
#include "tui/form/inventory_pickers.h"
#include "tui/widget/dialog.h"
#include "tui/widget/picker.h"

/* A copy without the step at `left_out`, which may be past the end. */
static StepList steps_without(Arena *arena, StepList steps, size_t left_out)
{
    StepList copy = {0};
    for (size_t i = 0; i < steps.count; i++) {
        if (i != left_out) {
            LIST_PUSH(arena, &copy, steps.items[i]);
        }
    }
    return copy;
}

/* The typed numbers that the steps move, as "AC 18 → 22", or NULL. */
static const char *typed_numbers_moved(Arena *arena, const Stock *stock)
{
    const Record *before = &stock->people.items[0]->before;
    const Record *after = stock->actor->record;
    Buffer moved = {.arena = arena};
    for (const FieldId *field = kinds[KIND_CHARACTER].fields; *field; field++) {
        if (draft_is_typed_over(stock->actor, *field) &&
            !value_equal(before->values[*field], after->values[*field])) {
            buffer_format(&moved, "%s %s → %s\n", fields[*field].label,
                          value_plain(arena, before->values[*field]),
                          value_plain(arena, after->values[*field]));
        }
    }
    return moved.bytes;
}

static void ask_about_totals(Ui *ui, Draft *draft)
{
    Arena *arena = ui->work->arena;
    const char *moved = typed_numbers_moved(arena, &draft->stock);
    if (moved &&
        dialog_confirm(
            ui, "Typed numbers would move",
            text_format(arena, "%s\nKeep them, because they already include this gear?", moved))) {
        draft->keep_totals = true;
        draft_plan(ui, draft);
    }
}

static Handle stage(Ui *ui, Draft *draft, Step step)
{
    Arena *arena = ui->work->arena;
    const char *moved_before = typed_numbers_moved(arena, &draft->stock);
    StepList steps = steps_without(arena, draft->steps, draft->steps.count);
    step.id = staging_next_id(steps);
    LIST_PUSH(arena, &steps, step);

    Stock trial;
    if (!draft_try(ui, draft, steps, &trial)) {
        return 0;
    }
    const Outcome *outcome = &trial.outcomes.items[steps.count - 1];
    if (outcome->problem) {
        ui_say(ui, TONE_BAD, "Cannot %s: %s.", outcome->text, outcome->problem);
        return 0;
    }
    steps.items[steps.count - 1].label = outcome->text;
    if (draft_set_steps(ui, draft, steps) && step.type == STEP_EQUIP &&
        !text_equal(moved_before, typed_numbers_moved(arena, &draft->stock))) {
        ask_about_totals(ui, draft);
    }
    return outcome->stack;
}

static const char *title_for(Ui *ui, const char *verb, const Record *item)
{
    return text_format(ui->work->arena, "%s %s", verb, record_name(item));
}

/* A single item needs no question. */
static bool ask_quantity(Ui *ui, const char *verb, const Record *item, Step *step)
{
    int all = record_int(item, F_QUANTITY);
    step->quantity = all;
    return all == 1 || dialog_quantity(ui, title_for(ui, verb, item), all, all, &step->quantity);
}

static Handle stage_new(Ui *ui, Draft *draft, const Record *gear)
{
    Step step = {.type = STEP_NEW, .item = gear->id, .quantity = 1};
    bool usually_one =
        item_is_arms(gear) || item_is(gear, "clothing") || item_is(gear, "container");
    bool known = usually_one ||
                 dialog_quantity(ui, title_for(ui, "Add", gear), 1, QUANTITY_MAX, &step.quantity);
    return known ? stage(ui, draft, step) : 0;
}

Handle stage_add(Ui *ui, Draft *draft)
{
    const Record *chosen = NULL;
    if (!pick_thing_to_add(ui, &draft->stock, &chosen)) {
        return 0;
    }
    if (chosen->kind == KIND_GEAR) {
        return stage_new(ui, draft, chosen);
    }
    Step step = {
        .type = STEP_ADD, .item = chosen->id, .origin = stock_origin(ui->work->arena, chosen)};
    return ask_quantity(ui, "Add", chosen, &step) ? stage(ui, draft, step) : 0;
}

Handle stage_drop(Ui *ui, Draft *draft, const Stack *stack)
{
    Step step = {.type = STEP_DROP,
                 .item = stack->handle,
                 .target = record_number(draft_character(draft)->record, F_WHEREABOUTS)};
    return ask_quantity(ui, "Drop", stack->item, &step) ? stage(ui, draft, step) : 0;
}

static const char *slot_option(Arena *arena, const Character *wearer, Value slot)
{
    const char *label = slot_label(arena, slot.text);
    for (size_t i = 0; !slot_holds_many(slot) && i < wearer->items.count; i++) {
        if (item_is_in(wearer->items.items[i], slot.text)) {
            return text_format(arena, "%s, in place of %s", label,
                               record_name(wearer->items.items[i]));
        }
    }
    return label;
}

static bool list_slots(Work *work, const Character *wearer, const Record *item, ValueList *options)
{
    if (record_has(item, F_SLOT)) {
        LIST_PUSH(work->arena, options, (Value){.type = VALUE_NULL, .text = "unequip"});
    }
    TextList slots = item_slots(work->arena, item);
    for (size_t i = 0; i < slots.count; i++) {
        Value slot;
        if (!reference_find(work, KIND_SLOT, slots.items[i], &slot)) {
            return false;
        }
        if (!item_is_in(item, slot.text)) {
            LIST_PUSH(work->arena, options,
                      value_reference(slot.number, slot_option(work->arena, wearer, slot)));
        }
    }
    return true;
}

Handle stage_equip(Ui *ui, Draft *draft, const Stack *stack)
{
    ValueList options = {0};
    if (!ui_check(ui, list_slots(ui->work, draft_character(draft), stack->item, &options))) {
        return 0;
    }
    /* With no slots at all, the step goes ahead to be refused in the rules' own words. */
    Value chosen = options.count > 0 ? options.items[0] : value_number(0);
    if (options.count > 1 &&
        !picker_choose(ui, title_for(ui, "Equip", stack->item), options, "", &chosen)) {
        return 0;
    }
    StepType type = chosen.type == VALUE_NULL ? STEP_UNEQUIP : STEP_EQUIP;
    return stage(ui, draft, (Step){.type = type, .item = stack->handle, .target = chosen.number});
}

Handle stage_trade(Ui *ui, Draft *draft, const Stack *stack)
{
    Step step = {.type = STEP_TRADE, .item = stack->handle};
    const char *title = text_format(ui->work->arena, "Trade %s to", record_name(stack->item));
    bool known = pick_person(ui, &draft->stock, title, &step.target) &&
                 ask_quantity(ui, "Trade", stack->item, &step);
    return known ? stage(ui, draft, step) : 0;
}

Handle stage_put(Ui *ui, Draft *draft, const Stack *stack)
{
    Arena *arena = ui->work->arena;
    ValueList options;
    if (!ui_check(ui, offer_containers(ui->work, &draft->stock, stack, &options))) {
        return 0;
    }
    if (record_has(stack->item, F_CONTAINER)) {
        LIST_PUSH(arena, &options, (Value){.type = VALUE_NULL, .text = "(take it out)"});
    }
    if (options.count == 0) {
        ui_say(ui, TONE_NOTICE, "There is no container at hand. Press a to add one.");
        return 0;
    }
    Value chosen = value_null();
    Step step = {.item = stack->handle};
    if (!picker_choose(ui, text_format(arena, "Put %s in", record_name(stack->item)), options, "",
                       &chosen) ||
        !ask_quantity(ui, chosen.type == VALUE_NULL ? "Take out" : "Put", stack->item, &step)) {
        return 0;
    }
    step.type = chosen.type == VALUE_NULL ? STEP_ADD : STEP_PUT;
    step.target = chosen.number;
    step.origin = step.type == STEP_ADD ? stock_origin(arena, stack->item) : NULL;
    return stage(ui, draft, step);
}

void stage_take_back(Ui *ui, Draft *draft, size_t index)
{
    Arena *arena = ui->work->arena;
    StepList rest = steps_without(arena, draft->steps, index);
    Stock trial;
    if (!draft_try(ui, draft, rest, &trial)) {
        return;
    }
    StepList kept = {0};
    Buffer dependent = {.arena = arena};
    for (size_t i = 0; i < rest.count; i++) {
        const Outcome *before = &draft->stock.outcomes.items[i < index ? i : i + 1];
        if (trial.outcomes.items[i].problem && !before->problem) {
            buffer_format(&dependent, "%s\n", before->text);
        } else {
            LIST_PUSH(arena, &kept, rest.items[i]);
        }
    }
    const char *text = text_copy(arena, draft->stock.outcomes.items[index].text);
    bool agreed = !dependent.bytes ||
                  dialog_confirm(ui, "These steps depend on it",
                                 text_format(arena, "%s\nUnstage them too?", dependent.bytes));
    if (agreed && draft_set_steps(ui, draft, kept)) {
        ui_say(ui, TONE_GOOD, "Unstaged: %s", text);
    }
}

bool stage_recover(Ui *ui, Draft *draft)
{
    StepList steps = staging_recover(ui->work, draft->id);
    if (steps.count == 0) {
        return false;
    }
    Buffer question = {.arena = ui->work->arena};
    bool equips = false;
    for (size_t i = 0; i < steps.count; i++) {
        buffer_format(&question, "%s\n", steps.items[i].label);
        equips |= steps.items[i].type == STEP_EQUIP;
    }
    buffer_add(&question, "\nStage them again?");
    Action answer =
        dialog_yes_or_no(ui, "These steps were staged and never committed", buffer_text(&question));
    bool wanted = answer == ACTION_YES;
    /* Without an answer the mirror stays, to be offered again. */
    if ((!wanted && answer != ACTION_NO) ||
        !draft_set_steps(ui, draft, wanted ? steps : (StepList){0})) {
        return false;
    }
    if (wanted && equips) {
        ask_about_totals(ui, draft);
    }
    return wanted;
}
