#include "game/inventory/stock.h"

#include "model/world/item.h"
#include "rules/measure.h"

#include <inttypes.h>

Stack *stock_find(const Stock *stock, Handle handle)
{
    for (size_t i = 0; handle != 0 && i < stock->stacks.count; i++) {
        if (stock->stacks.items[i]->handle == handle) {
            return stock->stacks.items[i];
        }
    }
    return NULL;
}

const Record *stock_person(const Stock *stock, int64_t id)
{
    for (size_t i = 0; i < stock->people.count; i++) {
        if (stock->people.items[i]->character->record->id == id) {
            return stock->people.items[i]->character->record;
        }
    }
    return NULL;
}

Stack *stock_add(Stock *stock, Handle handle, Record *item)
{
    Stack *stack = ARENA_NEW(stock->work->arena, Stack);
    *stack = (Stack){.handle = handle, .item = item};
    LIST_PUSH(stock->work->arena, &stock->stacks, stack);
    return stack;
}

Stack *stock_container_of(const Stock *stock, const Stack *stack)
{
    return stock_find(stock, record_number(stack->item, F_CONTAINER));
}

/* The walks are bounded, since another program may have put two containers inside each other. */
bool stock_is_within(const Stock *stock, const Stack *stack, const Stack *outer)
{
    for (size_t depth = 0; stack && depth <= stock->stacks.count; depth++) {
        if (stack == outer) {
            return true;
        }
        stack = stock_container_of(stock, stack);
    }
    return false;
}

const Stack *stock_outermost(const Stock *stock, const Stack *stack)
{
    for (size_t depth = 0; depth <= stock->stacks.count; depth++) {
        const Stack *container = stock_container_of(stock, stack);
        if (!container) {
            break;
        }
        stack = container;
    }
    return stack;
}

int64_t stock_carrier(const Stock *stock, const Stack *stack)
{
    return record_number(stock_outermost(stock, stack)->item, F_HOLDER);
}

bool stock_holds(const Stock *stock, const Stack *stack)
{
    const Record *owner = stock->owner;
    if (owner->kind == KIND_ITEM) {
        return stack->item != owner && stock_is_within(stock, stack, stock_find(stock, owner->id));
    }
    FieldId place = owner->kind == KIND_CHARACTER ? F_HOLDER : F_LOCATION;
    return record_number(stock_outermost(stock, stack)->item, place) == owner->id;
}

RecordList stock_worn(const Stock *stock, int64_t holder, const Record *besides)
{
    RecordList worn = {0};
    for (size_t i = 0; i < stock->stacks.count; i++) {
        Record *item = stock->stacks.items[i]->item;
        if (item != besides && record_has(item, F_SLOT) &&
            record_number(item, F_HOLDER) == holder) {
            LIST_PUSH(stock->work->arena, &worn, item);
        }
    }
    return worn;
}

Holdings stock_holdings(const Stock *stock)
{
    Holdings holdings = {0};
    for (size_t i = 0; i < stock->stacks.count; i++) {
        const Stack *stack = stock->stacks.items[i];
        if (!stock_holds(stock, stack)) {
            continue;
        }
        holdings.weight_lb += item_weight(stack->item);
        holdings.value_cp = money_add(holdings.value_cp, item_value_cp(stack->item));
    }
    return holdings;
}

int64_t stock_location(const Stock *stock)
{
    const Record *owner = stock->owner;
    if (owner->kind == KIND_ITEM) {
        return record_number(stock_outermost(stock, stock_find(stock, owner->id))->item,
                             F_LOCATION);
    }
    return owner->kind == KIND_LOCATION ? owner->id : record_number(owner, F_WHEREABOUTS);
}

void stock_derive(const Stock *stock, Character *character)
{
    character->items = (RecordList){0};
    for (size_t i = 0; i < stock->stacks.count; i++) {
        if (stock_carrier(stock, stock->stacks.items[i]) == character->record->id) {
            LIST_PUSH(stock->work->arena, &character->items, stock->stacks.items[i]->item);
        }
    }
    character_derive(stock->work->arena, stock->work->rules, character);
}

const char *stock_origin(Arena *arena, const Record *item)
{
    FieldId place = item_place(item);
    return place ? text_format(arena, "%s:%" PRId64, fields[place].key, record_number(item, place))
                 : "nowhere";
}

void stock_note_holdings(Stock *stock)
{
    for (size_t i = 0; i < stock->stacks.count; i++) {
        Stack *stack = stock->stacks.items[i];
        if (stock_holds(stock, stack)) {
            stack->was_held = true;
            stack->left_from = record_number(stack->item, F_CONTAINER);
        }
    }
}

void stock_begin_steps(Stock *stock)
{
    stock_note_holdings(stock);
    stock->before = stock_holdings(stock);
    if (stock->actor) {
        stock->people.items[0]->before = *stock->actor->record;
    }
}

void stock_end_steps(Stock *stock)
{
    for (size_t i = 0; i < stock->people.count; i++) {
        stock_derive(stock, stock->people.items[i]->character);
    }
}
