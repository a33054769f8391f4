#include "game/stock_move.h"

#include "game/equipment.h"
#include "model/item.h"
#include "rules/measure.h"

static Stack *split(Play *play, Stack *stack, int quantity, int which)
{
    int rest = record_int(stack->item, F_QUANTITY) - quantity;
    if (rest == 0) {
        return stack;
    }
    Record *part = record_copy_as(play->work->arena, stack->item, KIND_ITEM);
    record_put(part, F_QUANTITY, value_number(quantity));
    record_put(part, F_SLOT, value_null());
    record_put(stack->item, F_QUANTITY, value_number(rest));
    Stack *split_off = stock_add(play->stock, step_handle(play->step, which), part);
    split_off->was_held = stack->was_held;
    split_off->left_from = stack->left_from;
    return split_off;
}

/* Whether a stack goes along with what is moved. Contents stay with the rest of a split stack. */
static bool goes_along(const Play *play, const Stack *other)
{
    return other == play->stack ||
           (play_is_whole(play) && stock_is_within(play->stock, other, play->stack));
}

static bool check_parting(const Play *play, int64_t carrier)
{
    for (size_t i = 0; carrier && i < play->stock->stacks.count; i++) {
        const Stack *other = play->stock->stacks.items[i];
        if (record_flag(other->item, F_SOULBOUND) && goes_along(play, other)) {
            return FAIL(play->work->error, "%s is soulbound to its holder",
                        record_name(other->item));
        }
    }
    return true;
}

static bool check_carriable(const Play *play)
{
    /* A stack that is being made is not among the stock's yet. */
    const Record *item = play->stack->item;
    for (size_t i = 0; record_flag(item, F_CARRIABLE) && i < play->stock->stacks.count; i++) {
        const Stack *other = play->stock->stacks.items[i];
        if (!record_flag(other->item, F_CARRIABLE) && goes_along(play, other)) {
            item = other->item;
        }
    }
    return record_flag(item, F_CARRIABLE) ||
           FAIL(play->work->error, "%s cannot be carried", record_name(item));
}

static bool check_lifting(const Play *play, int64_t carrier)
{
    Work *work = play->work;
    Character *receiver = NULL;
    if (!stock_fetch_person(play->stock, carrier, &receiver)) {
        return false;
    }
    double more = play->stack->item->values[F_WEIGHT].real * play->quantity;
    for (size_t i = 0; i < play->stock->stacks.count; i++) {
        const Stack *other = play->stock->stacks.items[i];
        more += other != play->stack && goes_along(play, other) ? item_weight(other->item) : 0;
    }
    stock_derive(play->stock, receiver);
    const Burden *burden = &receiver->sheet.burden;
    double total = weight_round(burden->carried_lb + more);
    return !burden->limited || more <= 0 || total <= burden->lift_lb ||
           FAIL(work->error, "%s would have %s lb, and can lift only %s lb",
                record_name(receiver->record), weight_format(work->arena, total),
                weight_format(work->arena, burden->lift_lb));
}

/* Whether it may leave its carrier, and be carried by this one. Id 0 is nobody. */
static bool check_handover(const Play *play, int64_t new_carrier)
{
    int64_t carrier = stock_carrier(play->stock, play->stack);
    return carrier == new_carrier ||
           (check_parting(play, carrier) &&
            (!new_carrier || (check_carriable(play) && check_lifting(play, new_carrier))));
}

void move_split(Play *play)
{
    play->stack = split(play, play->stack, play->quantity, 0);
}

static bool move(Play *play, FieldId place, Value where, int64_t new_carrier)
{
    if (!check_handover(play, new_carrier)) {
        return false;
    }
    if (where.type == VALUE_NULL || record_number(play->stack->item, place) != where.number) {
        move_split(play);
        item_move(play->stack->item, place, where);
    }
    return true;
}

bool move_to_holder(Play *play, const Record *holder)
{
    return move(play, F_HOLDER, record_reference(holder), holder->id);
}

bool move_to_location(Play *play, Value location)
{
    return move(play, F_LOCATION, location, 0);
}

static bool check_nesting(const Play *play, const Stack *container)
{
    int depth = 1;
    for (const Stack *around = container; around;
         around = stock_container_of(play->stock, around)) {
        /* One sack of two can go into the other. */
        bool is_the_item = around == play->stack && play_is_whole(play);
        if (!container_check(play->work, play->stack->item, around->item, is_the_item, depth++)) {
            return false;
        }
    }
    return true;
}

bool move_into(Play *play, Stack *container)
{
    Value where = value_reference(container->handle, record_name(container->item));
    if (!check_nesting(play, container) ||
        !move(play, F_CONTAINER, where, stock_carrier(play->stock, container))) {
        return false;
    }
    /* Of a stack of sacks, one takes the thing, and the others are split off. */
    int spare = record_int(container->item, F_QUANTITY) - 1;
    if (spare > 0) {
        split(play, container, spare, 1);
    }
    return true;
}
