/* Writes a planned stock to the file. */
#include "game/inventory/stock.h"

#include "game/inventory/merge.h"
#include "model/world/item.h"

static bool has_moved(const Record *item)
{
    return item_changed_place(item) || item->changed[F_SLOT];
}

/* A slot takes one thing at a time, so everything that moves leaves its slot first. */
static bool vacate_slots(const Stock *stock)
{
    bool ok = true;
    for (size_t i = 0; ok && i < stock->stacks.count; i++) {
        Record *item = stock->stacks.items[i]->item;
        if (item->id && has_moved(item)) {
            item->changed[F_SLOT] = true;
            ok = db_run(stock->work, "UPDATE item SET slot_id = NULL WHERE id = ?1 AND slot_id",
                        ARG_ID(item->id));
        }
    }
    return ok;
}

/* A new container is saved before its contents, which need its id. */
static bool save_stack(const Stock *stock, Stack *stack)
{
    Stack *container = stock_container_of(stock, stack);
    if (container && container->handle < 0) {
        if (container->item->id == 0 && !save_stack(stock, container)) {
            return false;
        }
        record_put(stack->item, F_CONTAINER, record_reference(container->item));
    }
    return item_save(stock->work, stack->item);
}

static bool save_stacks(const Stock *stock)
{
    bool ok = vacate_slots(stock);
    for (size_t i = 0; ok && i < stock->stacks.count; i++) {
        Stack *stack = stock->stacks.items[i];
        bool saved_as_container = stack->handle < 0 && stack->item->id != 0;
        bool never_made = stack->handle < 0 && stack->destroyed;
        ok = saved_as_container || never_made || save_stack(stock, stack);
    }
    /* Last, once what was in them has been moved out. */
    for (size_t i = 0; ok && i < stock->stacks.count; i++) {
        const Stack *stack = stock->stacks.items[i];
        ok = !stack->destroyed || stack->handle < 0 || item_discard(stock->work, stack->item);
    }
    return ok;
}

bool stock_write(Stock *stock)
{
    Work *work = stock->work;
    bool ok = save_stacks(stock);
    for (size_t i = stock->stacks.count; ok && i > 0; i--) {
        const Stack *stack = stock->stacks.items[i - 1];
        ok = stack->destroyed || !has_moved(stack->item) || merge_with_twins(work, stack->item->id);
    }
    for (size_t i = 0; ok && i < stock->people.count; i++) {
        Character *character = stock->people.items[i]->character;
        ok = character_load_items(work, character) && character_save(work, character);
    }
    return ok && ledger_write(work, stock->ledger);
}
