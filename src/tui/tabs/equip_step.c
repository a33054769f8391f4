/* Equipping: which slot, and whether the GM's typed numbers already include the gear. */
#include "tui/tabs/item_steps.h"

#include "model/reference.h"
#include "model/world/item.h"
#include "tui/form/stage.h"
#include "tui/widget/dialog.h"
#include "tui/widget/picker.h"

/* The typed numbers that the steps move, as "AC 18 → 22", or NULL. */
static const char *typed_numbers_moved(Arena *arena, const Plan *plan)
{
    const Record *before = &plan->stock.people.items[0]->before;
    const Record *after = plan->planned.record;
    Buffer moved = {.arena = arena};
    for (const FieldId *field = kinds[KIND_CHARACTER].fields; *field; field++) {
        if (version_is_typed_over(plan->planned, *field) &&
            !value_equal(before->values[*field], after->values[*field])) {
            buffer_format(&moved, "%s %s → %s\n", fields[*field].label,
                          value_plain(arena, before->values[*field]),
                          value_plain(arena, after->values[*field]));
        }
    }
    return moved.bytes;
}

void stage_toggle_totals(Ui *ui, Draft *draft)
{
    Command change = draft->change;
    change.keep_totals = !change.keep_totals;
    if (change.steps.count == 0) {
        ui_say(ui, TONE_NOTICE, "No step is staged.");
    } else {
        draft_replace(ui, draft, change);
    }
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

static bool ask_slot(Ui *ui, const Character *wearer, const Record *item, Value *chosen)
{
    ValueList options = {0};
    if (!ui_check(ui, list_slots(ui->work, wearer, item, &options))) {
        return false;
    }
    /* With no slots at all, the step goes ahead to be refused in the rules' own words. */
    *chosen = options.count > 0 ? options.items[0] : value_number(0);
    const char *title = text_format(ui->work->arena, "Equip %s", record_name(item));
    return options.count <= 1 || picker_choose(ui, title, options, "", chosen);
}

Handle stage_equip(Ui *ui, Draft *draft, const Stack *stack)
{
    Arena *arena = ui->work->arena;
    Value slot;
    if (!ask_slot(ui, draft->plan.planned.character, stack->item, &slot)) {
        return 0;
    }
    Step step = {.type = slot.type == VALUE_NULL ? STEP_UNEQUIP : STEP_EQUIP,
                 .subject = stack->handle,
                 .target = slot.number};
    const char *moved_before = typed_numbers_moved(arena, &draft->plan);
    Handle equipped = stage(ui, draft, step);
    const char *moved = typed_numbers_moved(arena, &draft->plan);
    if (step.type == STEP_EQUIP && moved && !text_equal(moved, moved_before) &&
        dialog_confirm(
            ui, "Typed numbers would move",
            text_format(arena, "%s\nKeep them, because they already include this gear?", moved))) {
        stage_toggle_totals(ui, draft);
    }
    return equipped;
}
