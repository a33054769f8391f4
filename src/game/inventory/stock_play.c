/* The rules of each kind of inventory step. Every check comes before any change. */
#include "game/inventory/stock_move.h"

#include "game/inventory/equipment.h"
#include "model/reference.h"
#include "model/store.h"
#include "model/world/item.h"

static const char *name_of(const Play *play)
{
    return record_name(play->stack->item);
}

static const Record *owner_of(const Play *play)
{
    return play->stock->owner;
}

static bool give_to_owner(Play *play)
{
    const Record *owner = owner_of(play);
    switch (owner->kind) {
    case KIND_CHARACTER:
        return move_to_holder(play, owner);
    case KIND_LOCATION:
        return move_to_location(play, record_reference(owner));
    default:
        return move_into(play, stock_find(play->stock, owner->id));
    }
}

static bool play_add(Play *play)
{
    Arena *arena = play->work->arena;
    const Record *item = play->stack->item;
    const char *expected = play->step->origin;
    bool own = stock_holds(play->stock, play->stack);
    bool packed = own && record_has(item, F_CONTAINER);
    play_describe(play, packed ? "take" : "add", packed ? "out of" : "from",
                  record_text(item, item_place(item)));
    if (expected && !text_equal(expected, stock_origin(arena, item))) {
        return FAIL(play->work->error, "%s has moved since (now: %s)", name_of(play),
                    item_place_label(arena, item));
    }
    return give_to_owner(play);
}

static bool play_new(Play *play)
{
    Arena *arena = play->work->arena;
    if (!play_make(play)) {
        return false;
    }
    play_describe(play, "add", "from", "the catalogue");
    play->outcome->note = "add, new";
    if (!give_to_owner(play)) {
        return false;
    }
    play_admit(play);
    ledger_note(arena, &play->stock->ledger, LEDGER_RECEIVED, play_carrier(play),
                ledger_line_of(arena, play->stack->item, play->quantity));
    return true;
}

static bool play_drop(Play *play)
{
    Value here = owner_of(play)->values[F_WHEREABOUTS];
    play_describe(play, "drop", "at", here.text);
    if (here.type == VALUE_NULL) {
        return FAIL(play->work->error, "%s is nowhere, so there is no place to drop it",
                    record_name(owner_of(play)));
    }
    if (play->step->target && play->step->target != here.number) {
        return FAIL(play->work->error, "%s has moved to %s", record_name(owner_of(play)),
                    here.text);
    }
    return move_to_location(play, here);
}

static bool play_trade(Play *play)
{
    Character *receiver = NULL;
    if (!stock_fetch_person(play->stock, play->step->target, &receiver)) {
        return false;
    }
    play_describe(play, play->stock->is_loot ? "give" : "trade", "to",
                  record_name(receiver->record));
    return receiver == play->stock->actor || move_to_holder(play, receiver->record);
}

/* A character also reaches what lies beside it, and a container the one that it is in. */
static bool check_reach(const Play *play, const Stack *container)
{
    const Record *owner = owner_of(play);
    int64_t lies_at = record_number(stock_outermost(play->stock, container)->item, F_LOCATION);
    bool lies_here = lies_at != 0 && lies_at == record_number(owner, F_WHEREABOUTS);
    bool surrounds = container->handle == record_number(owner, F_CONTAINER);
    return lies_here || surrounds || stock_holds(play->stock, container) ||
           FAIL(play->work->error, "%s is out of %s's reach", record_name(container->item),
                record_name(owner));
}

static bool play_put(Play *play)
{
    Stack *container = NULL;
    if (!stock_fetch(play->stock, play->step->target, &container)) {
        return false;
    }
    play_describe(play, "put", "in", record_name(container->item));
    return check_reach(play, container) && move_into(play, container);
}

static bool play_move(Play *play)
{
    Record *place = NULL;
    if (play->step->target && !store_load(play->work, KIND_LOCATION, play->step->target, &place)) {
        return false;
    }
    if (place) {
        play_describe(play, "move", "to", record_name(place));
    } else {
        play_describe(play, "drop", "off", "the map");
    }
    return move_to_location(play, place ? record_reference(place) : value_null());
}

static bool play_destroy(Play *play)
{
    Arena *arena = play->work->arena;
    const Record *carrier = play_carrier(play);
    play_describe(play, "destroy", NULL, NULL);
    if (!move_out_of_the_world(play)) {
        return false;
    }
    ledger_note(arena, &play->stock->ledger, LEDGER_LOST, carrier,
                ledger_line_reversed(ledger_line_of(arena, play->stack->item, play->quantity)));
    return true;
}

static bool play_identify(Play *play)
{
    if (record_flag(play->stack->item, F_IDENTIFIED)) {
        return FAIL(play->work->error, "%s is identified already", name_of(play));
    }
    move_split(play);
    record_put(play->stack->item, F_IDENTIFIED, value_number(true));
    return true;
}

/* The rest of a stack that is split stays in its slot. */
static RecordList worn_besides(const Play *play)
{
    const Record *leaving = play_is_whole(play) ? play->stack->item : NULL;
    return stock_worn(play->stock, owner_of(play)->id, leaving);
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

/* In the cinematic style, whatever it can lift goes in the main hand, and gains that slot. */
static bool find_slots_to_wield(const Play *play, Value *slot, Value *slots)
{
    Work *work = play->work;
    const Record *item = play->stack->item;
    const Burden *burden = &play->stock->actor->sheet.burden;
    *slots = item->values[F_SLOTS];
    bool is_for_the_hand = slot->text ? text_equal(slot->text, "main_hand") : !slots->text;
    if (!work->rules->is_cinematic || !is_for_the_hand ||
        text_list_has(item_slots(work->arena, item), "main_hand")) {
        return true;
    }
    if (burden->limited && item->values[F_WEIGHT].real > burden->limits_lb[LOAD_HEAVY]) {
        return FAIL(work->error, "%s is too heavy to swing", record_name(item));
    }
    *slots = value_text(slots->text ? text_format(work->arena, "%s; main_hand", slots->text)
                                    : "main_hand");
    return reference_find(work, KIND_SLOT, "main_hand", slot);
}

static bool play_equip(Play *play)
{
    Value slot;
    Record *displaced = NULL;
    if (!play->stock->actor) {
        return FAIL(play->work->error, "only a character can equip things");
    }
    Record as_wielded = *play->stack->item;
    if (!find_slot(play, &slot) || !find_slots_to_wield(play, &slot, &as_wielded.values[F_SLOTS])) {
        return false;
    }
    if (slot.text && !slot_holds_many(slot) && play->step->quantity > 1) {
        return FAIL(play->work->error, "%s holds only one", slot.text);
    }
    bool already = slot.text && item_is_in(play->stack->item, slot.text);
    play->quantity = slot_holds_many(slot) || already ? play->quantity : 1;
    play_describe(play, "equip", "in", slot.text ? slot_label(play->work->arena, slot.text) : NULL);
    play->outcome->note = "equip";
    if (already) {
        return true;
    }
    if (!equipment_check(play->work, &as_wielded, slot, worn_besides(play), &displaced) ||
        !equipment_check_fit(play->work, play->stack->item, slot.text,
                             play->stock->actor->record)) {
        return false;
    }
    if (displaced) {
        displace(play, displaced);
    }
    move_split(play);
    item_move(play->stack->item, F_HOLDER, record_reference(owner_of(play)));
    record_put(play->stack->item, F_SLOTS, as_wielded.values[F_SLOTS]);
    record_put(play->stack->item, F_SLOT, slot);
    return true;
}

static bool play_unequip(Play *play)
{
    play_describe(play, "unequip", NULL, NULL);
    if (!record_has(play->stack->item, F_SLOT)) {
        return FAIL(play->work->error, "%s is not equipped", name_of(play));
    }
    record_put(play->stack->item, F_SLOT, value_null());
    return true;
}

static bool take_hold(Play *play)
{
    const Step *step = play->step;
    if (!stock_fetch(play->stock, step->subject, &play->stack)) {
        return false;
    }
    int present = record_int(play->stack->item, F_QUANTITY);
    play->quantity = step->quantity ? step->quantity : present;
    play_describe(play, step_names[step->type], NULL, NULL);
    if (play->stack->destroyed) {
        return FAIL(play->work->error, "an earlier step destroys it");
    }
    if (step->type != STEP_ADD && !stock_holds(play->stock, play->stack)) {
        return FAIL(play->work->error, "%s does not have %s (now: %s)", record_name(owner_of(play)),
                    name_of(play), item_place_label(play->work->arena, play->stack->item));
    }
    return play->quantity <= present ||
           FAIL(play->work->error, "there %s only %d", present == 1 ? "is" : "are", present);
}

bool stock_play(Stock *stock, const Step *step, Outcome *outcome)
{
    static bool (*const players[STEP_TYPE_COUNT])(Play *) = {
        [STEP_ADD] = play_add,         [STEP_NEW] = play_new,
        [STEP_DROP] = play_drop,       [STEP_EQUIP] = play_equip,
        [STEP_UNEQUIP] = play_unequip, [STEP_TRADE] = play_trade,
        [STEP_PUT] = play_put,         [STEP_MOVE] = play_move,
        [STEP_DESTROY] = play_destroy, [STEP_IDENTIFY] = play_identify,
        [STEP_BUY] = play_buy,         [STEP_SELL] = play_sell,
        [STEP_PAY] = play_pay,         [STEP_EARN] = play_earn,
    };
    Play play = {.stock = stock, .work = stock->work, .step = step, .outcome = outcome};
    if (step->quantity < 0 || step->quantity > QUANTITY_MAX) {
        return FAIL(stock->work->error, "a quantity is between 1 and %d", QUANTITY_MAX);
    }
    if ((step->type == STEP_BUY || step->type == STEP_SELL) && step->target < 0) {
        return FAIL(stock->work->error, "a price cannot be negative");
    }
    if ((step_acts_on_item(step->type) && !take_hold(&play)) || !players[step->type](&play)) {
        return false;
    }
    outcome->subject = play.stack->handle;
    stock_note_holdings(stock);
    return true;
}
