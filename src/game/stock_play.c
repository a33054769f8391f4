/* The rules of each kind of inventory step. Every check comes before any change. */
#include "game/stock.h"

#include "game/catalogue.h"
#include "game/equipment.h"
#include "model/item.h"
#include "model/reference.h"
#include "model/store.h"
#include "rules/measure.h"

const char *const step_names[STEP_TYPE_COUNT + 1] = {"add",     "new",   "drop", "equip",
                                                     "unequip", "trade", "put"};

typedef struct {
    Stock *stock;
    Work *work;
    const Step *step;
    Stack *stack;
    int quantity;
    Outcome *outcome;
} Play;

static const char *name_of(const Play *play)
{
    return record_name(play->stack->item);
}

static const Record *actor_of(const Play *play)
{
    return play->stock->actor->record;
}

static bool is_whole(const Play *play)
{
    return play->quantity == record_int(play->stack->item, F_QUANTITY);
}

static void describe(Play *play, const char *verb, const char *preposition, const char *object)
{
    Arena *arena = play->work->arena;
    const char *count =
        is_whole(play) && play->quantity == 1 ? "" : text_format(arena, "%d ", play->quantity);
    const char *rest = object ? text_format(arena, " %s %s", preposition, object) : "";
    play->outcome->text = text_format(arena, "%s %s%s%s", verb, count, name_of(play), rest);
    play->outcome->note = text_format(arena, "%s%s", verb, rest);
}

/* A step can split two stacks, the item and its container, so it has two handles to give. */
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
    Stack *split_off = stock_add(play->stock, -2 * (Handle)play->step->id - which, part);
    split_off->was_carried = stack->was_carried;
    split_off->left_from = stack->left_from;
    return split_off;
}

/* Whether a stack goes along with what is moved. Contents stay with the rest of a split stack. */
static bool goes_along(const Play *play, const Stack *other)
{
    return other == play->stack ||
           (is_whole(play) && stock_is_within(play->stock, other, play->stack));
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
    const Record *fixed = record_flag(play->stack->item, F_CARRIABLE) ? NULL : play->stack->item;
    for (size_t i = 0; !fixed && i < play->stock->stacks.count; i++) {
        const Stack *other = play->stock->stacks.items[i];
        fixed =
            !record_flag(other->item, F_CARRIABLE) && goes_along(play, other) ? other->item : NULL;
    }
    return !fixed || FAIL(play->work->error, "%s cannot be carried", record_name(fixed));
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

static bool check_move(const Play *play, int64_t new_carrier)
{
    int64_t carrier = stock_carrier(play->stock, play->stack);
    return carrier == new_carrier ||
           (check_parting(play, carrier) &&
            (!new_carrier || (check_carriable(play) && check_lifting(play, new_carrier))));
}

static void move(Play *play, FieldId place, Value where)
{
    if (record_number(play->stack->item, place) != where.number) {
        play->stack = split(play, play->stack, play->quantity, 0);
        item_move(play->stack->item, place, where);
    }
}

static bool give(Play *play, const Record *receiver)
{
    if (!check_move(play, receiver->id)) {
        return false;
    }
    move(play, F_HOLDER, record_reference(receiver));
    return true;
}

static bool play_add(Play *play)
{
    Arena *arena = play->work->arena;
    const Record *item = play->stack->item;
    const char *expected = play->step->origin;
    bool own = stock_carrier(play->stock, play->stack) == actor_of(play)->id;
    bool packed = own && record_has(item, F_CONTAINER);
    describe(play, packed ? "take" : "add", packed ? "out of" : "from",
             record_text(item, item_place(item)));
    if (expected && !text_equal(expected, stock_origin(arena, item))) {
        return FAIL(play->work->error, "%s has moved since (now: %s)", name_of(play),
                    item_place_label(arena, item));
    }
    return give(play, actor_of(play));
}

static bool play_new(Play *play)
{
    Record *gear = NULL;
    if (!store_load(play->work, KIND_GEAR, play->step->item, &gear)) {
        return false;
    }
    /* The stack joins the stock only once it is sure to be taken. */
    Stack made = {.item = item_from_gear(play->work->arena, gear)};
    play->stack = &made;
    play->quantity = max_int(1, play->step->quantity);
    record_put(made.item, F_QUANTITY, value_number(play->quantity));
    describe(play, "add", "from", "the catalogue");
    play->outcome->note = "add, new";
    bool given = give(play, actor_of(play));
    play->stack = given ? stock_add(play->stock, -2 * (Handle)play->step->id, made.item) : NULL;
    return given;
}

static bool play_drop(Play *play)
{
    Value here = actor_of(play)->values[F_WHEREABOUTS];
    describe(play, "drop", "at", here.text);
    if (here.type == VALUE_NULL) {
        return FAIL(play->work->error, "%s is nowhere, so there is no place to drop it",
                    record_name(actor_of(play)));
    }
    if (play->step->target && play->step->target != here.number) {
        return FAIL(play->work->error, "%s has moved to %s", record_name(actor_of(play)),
                    here.text);
    }
    if (!check_move(play, 0)) {
        return false;
    }
    move(play, F_LOCATION, here);
    return true;
}

static bool play_trade(Play *play)
{
    Character *receiver = NULL;
    if (!stock_fetch_person(play->stock, play->step->target, &receiver)) {
        return false;
    }
    describe(play, "trade", "to", record_name(receiver->record));
    return receiver == play->stock->actor || give(play, receiver->record);
}

static bool check_reach(const Play *play, const Stack *container)
{
    const Stack *outermost = container;
    int depth = 1;
    for (const Stack *around = container; around;
         around = stock_container_of(play->stock, around)) {
        /* One sack of two can go into the other. */
        bool is_the_item = around == play->stack && is_whole(play);
        if (!container_check(play->work, play->stack->item, around->item, is_the_item, depth++)) {
            return false;
        }
        outermost = around;
    }
    const Record *actor = actor_of(play);
    bool lies_here =
        record_has(actor, F_WHEREABOUTS) &&
        record_number(outermost->item, F_LOCATION) == record_number(actor, F_WHEREABOUTS);
    return lies_here || record_number(outermost->item, F_HOLDER) == actor->id ||
           FAIL(play->work->error, "%s is out of %s's reach", record_name(container->item),
                record_name(actor));
}

static bool play_put(Play *play)
{
    Stack *container = NULL;
    if (!stock_fetch(play->stock, play->step->target, &container)) {
        return false;
    }
    describe(play, "put", "in", record_name(container->item));
    if (!check_reach(play, container) || !check_move(play, stock_carrier(play->stock, container))) {
        return false;
    }
    if (record_number(play->stack->item, F_CONTAINER) == container->handle) {
        return true;
    }
    /* Of a stack of sacks, one takes the thing, and the others are split off. */
    play->stack = split(play, play->stack, play->quantity, 0);
    int spare = record_int(container->item, F_QUANTITY) - 1;
    if (spare > 0) {
        split(play, container, spare, 1);
    }
    item_move(play->stack->item, F_CONTAINER,
              value_reference(container->handle, record_name(container->item)));
    return true;
}

static RecordList worn_besides(const Play *play)
{
    RecordList worn = {0};
    for (size_t i = 0; i < play->stock->stacks.count; i++) {
        Record *item = play->stock->stacks.items[i]->item;
        bool leaves_its_slot = item == play->stack->item && is_whole(play);
        if (record_has(item, F_SLOT) && record_number(item, F_HOLDER) == actor_of(play)->id &&
            !leaves_its_slot) {
            LIST_PUSH(play->work->arena, &worn, item);
        }
    }
    return worn;
}

static bool find_slot(const Play *play, Value *slot)
{
    const Record *item = play->stack->item;
    Record *chosen = NULL;
    if (play->step->target) {
        bool ok = store_load(play->work, KIND_SLOT, play->step->target, &chosen);
        *slot = ok ? record_reference(chosen) : value_null();
        return ok;
    }
    const char *usual = equipment_usual_slot(play->work->arena, item, worn_besides(play));
    *slot = item->values[F_SLOT];
    return (slot->text && !item_is_in(item, "sheathed")) || !usual ||
           reference_find(play->work, KIND_SLOT, usual, slot);
}

static void displace(Play *play, Record *displaced)
{
    record_put(displaced, F_SLOT, value_null());
    for (size_t i = 0; i < play->stock->stacks.count; i++) {
        if (play->stock->stacks.items[i]->item == displaced) {
            play->outcome->displaced = play->stock->stacks.items[i]->handle;
        }
    }
    play->outcome->text = text_format(play->work->arena, "%s, in place of %s", play->outcome->text,
                                      record_name(displaced));
}

static bool play_equip(Play *play)
{
    Value slot;
    Record *displaced = NULL;
    if (!find_slot(play, &slot)) {
        return false;
    }
    if (slot.text && !slot_holds_many(slot) && play->step->quantity > 1) {
        return FAIL(play->work->error, "%s holds only one", slot.text);
    }
    bool already = slot.text && item_is_in(play->stack->item, slot.text);
    play->quantity = slot_holds_many(slot) || already ? play->quantity : 1;
    describe(play, "equip", "in", slot.text ? slot_label(play->work->arena, slot.text) : NULL);
    play->outcome->note = "equip";
    if (already) {
        return true;
    }
    if (!equipment_check(play->work, play->stack->item, slot, worn_besides(play), &displaced)) {
        return false;
    }
    if (displaced) {
        displace(play, displaced);
    }
    play->stack = split(play, play->stack, play->quantity, 0);
    item_move(play->stack->item, F_HOLDER, record_reference(actor_of(play)));
    record_put(play->stack->item, F_SLOT, slot);
    return true;
}

static bool play_unequip(Play *play)
{
    describe(play, "unequip", NULL, NULL);
    if (!record_has(play->stack->item, F_SLOT)) {
        return FAIL(play->work->error, "%s is not equipped", name_of(play));
    }
    record_put(play->stack->item, F_SLOT, value_null());
    return true;
}

static bool take_hold(Play *play)
{
    const Step *step = play->step;
    if (!stock_fetch(play->stock, step->item, &play->stack)) {
        return false;
    }
    int present = record_int(play->stack->item, F_QUANTITY);
    play->quantity = step->quantity ? step->quantity : present;
    describe(play, step_names[step->type], NULL, NULL);
    if (step->type != STEP_ADD && stock_carrier(play->stock, play->stack) != actor_of(play)->id) {
        return FAIL(play->work->error, "%s does not have %s (now: %s)", record_name(actor_of(play)),
                    name_of(play), item_place_label(play->work->arena, play->stack->item));
    }
    return play->quantity <= present ||
           FAIL(play->work->error, "there %s only %d", present == 1 ? "is" : "are", present);
}

bool stock_play(Stock *stock, const Step *step, Outcome *outcome)
{
    static bool (*const players[STEP_TYPE_COUNT])(Play *) = {
        [STEP_ADD] = play_add,     [STEP_NEW] = play_new,         [STEP_DROP] = play_drop,
        [STEP_EQUIP] = play_equip, [STEP_UNEQUIP] = play_unequip, [STEP_TRADE] = play_trade,
        [STEP_PUT] = play_put,
    };
    Play play = {.stock = stock, .work = stock->work, .step = step, .outcome = outcome};
    if (step->quantity < 0 || step->quantity > QUANTITY_MAX) {
        return FAIL(stock->work->error, "a quantity is between 1 and %d", QUANTITY_MAX);
    }
    if ((step->type != STEP_NEW && !take_hold(&play)) || !players[step->type](&play)) {
        return false;
    }
    outcome->stack = play.stack->handle;
    return true;
}
