#include "game/inventory/stock_move.h"

#include "game/generate/catalogue.h"
#include "game/inventory/equipment.h"
#include "model/store.h"
#include "model/world/item.h"
#include "rules/measure.h"

void play_describe(Play *play, const char *verb, const char *preposition, const char *object)
{
    Arena *arena = play->work->arena;
    const char *count =
        play_is_whole(play) && play->quantity == 1 ? "" : text_format(arena, "%d ", play->quantity);
    const char *rest = object ? text_format(arena, " %s %s", preposition, object) : "";
    play->outcome->text =
        text_format(arena, "%s %s%s%s", verb, count, record_name(play->stack->item), rest);
    play->outcome->note = text_format(arena, "%s%s", verb, rest);
}

bool play_make(Play *play)
{
    Record *gear = NULL;
    if (!store_load(play->work, KIND_GEAR, play->step->subject, &gear)) {
        return false;
    }
    play->stack = ARENA_NEW(play->work->arena, Stack);
    play->stack->item = item_from_gear_with_plus(play->work->arena, gear, play->step->plus);
    play->quantity = max_int(1, play->step->quantity);
    record_put(play->stack->item, F_QUANTITY, value_number(play->quantity));
    play_describe(play, step_names[play->step->type], NULL, NULL);
    return item_check_value(play->work, play->stack->item);
}

void play_admit(Play *play)
{
    play->stack = stock_add(play->stock, step_handle(play->step, 0), play->stack->item);
}

const Record *play_carrier(const Play *play)
{
    return stock_person(play->stock, stock_carrier(play->stock, play->stack));
}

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

/* A stack that is being made has a line of its own, from the step that makes it. */
static void note_handover(const Play *play, int64_t new_carrier)
{
    Stock *stock = play->stock;
    Arena *arena = play->work->arena;
    const Record *from = play_carrier(play);
    const Record *to = stock_person(stock, new_carrier);
    for (size_t i = 0; from != to && i < stock->stacks.count; i++) {
        const Stack *other = stock->stacks.items[i];
        if (goes_along(play, other)) {
            int quantity =
                other == play->stack ? play->quantity : record_int(other->item, F_QUANTITY);
            ledger_note_handover(arena, &stock->ledger, from, to,
                                 ledger_line_of(arena, other->item, quantity));
        }
    }
}

static bool move(Play *play, FieldId place, Value where, int64_t new_carrier)
{
    if (!check_handover(play, new_carrier)) {
        return false;
    }
    note_handover(play, new_carrier);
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

static bool check_not_in_story(const Play *play)
{
    Value cue = value_null();
    return db_value(play->work, "SELECT name FROM cue WHERE item_id = ?1",
                    ARG_ID(play->stack->handle), &cue) &&
           (!cue.text || FAIL(play->work->error,
                              "the cue \"%s\" needs it; trade it to somebody instead", cue.text));
}

static bool check_unneeded(const Play *play)
{
    const Stock *stock = play->stock;
    for (size_t i = 0; i < stock->stacks.count; i++) {
        if (stock_container_of(stock, stock->stacks.items[i]) == play->stack) {
            return FAIL(play->work->error, "%s is not empty", record_name(play->stack->item));
        }
    }
    int64_t opens = 0;
    return check_not_in_story(play) &&
           db_number(play->work, "SELECT count(*) FROM map WHERE key_id = ?1",
                     ARG_ID(play->stack->handle), &opens) &&
           (opens == 0 ||
            FAIL(play->work->error, "%s is the key of an exit", record_name(play->stack->item)));
}

bool move_out_of_the_world(Play *play)
{
    if ((play_is_whole(play) && !check_unneeded(play)) || !check_handover(play, 0)) {
        return false;
    }
    move_split(play);
    item_move(play->stack->item, F_NONE, value_null());
    play->stack->destroyed = true;
    return true;
}

static int levels_going_along(const Play *play)
{
    const Stock *stock = play->stock;
    int levels = 0;
    for (size_t i = 0; i < stock->stacks.count; i++) {
        const Stack *inner = stock->stacks.items[i];
        int level = 0;
        for (; inner != play->stack && goes_along(play, inner); level++) {
            inner = stock_container_of(stock, inner);
        }
        levels = max_int(levels, level);
    }
    return levels;
}

static bool check_nesting(const Play *play, const Stack *container)
{
    int depth = 1 + levels_going_along(play);
    for (const Stack *around = container; around;
         around = stock_container_of(play->stock, around)) {
        /* One sack of two can go into the other. */
        bool is_the_item = around == play->stack && play_is_whole(play);
        if (!container_check(play->work, play->stack->item, around->item, is_the_item, depth++)) {
            return false;
        }
    }
    return container_check_fit(play->work, play->stack->item, container->item);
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
