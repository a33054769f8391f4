#include "game/inventory/purse.h"

#include "game/generate/catalogue.h"
#include "game/inventory/merge.h"
#include "model/store.h"
#include "model/world/item.h"
#include "rules/measure.h"

bool purse_takes(const Stack *stack)
{
    const Record *item = stack->item;
    return !stack->destroyed && item_is(item, "coins") && record_number(item, F_COST) > 0 &&
           record_flag(item, F_CARRIABLE) && !record_flag(item, F_SOULBOUND);
}

void purse_include(Arena *arena, Purse *purse, Stack *stack)
{
    LIST_PUSH(arena, &purse->stacks, stack);
    LIST_PUSH(arena, &purse->piles,
              (Pile){.worth_cp = record_number(stack->item, F_COST),
                     .count = record_number(stack->item, F_QUANTITY)});
}

/* What a character can spend, in its bags too. */
static Purse purse_of(const Stock *stock, int64_t carrier)
{
    Purse purse = {0};
    for (size_t i = 0; i < stock->stacks.count; i++) {
        Stack *stack = stock->stacks.items[i];
        if (purse_takes(stack) && stock_carrier(stock, stack) == carrier) {
            purse_include(stock->work->arena, &purse, stack);
        }
    }
    return purse;
}

int64_t purse_total_cp(const Purse *purse)
{
    return coins_total(purse->piles.items, purse->piles.count);
}

Stack *purse_remove_taken(Purse *purse)
{
    Stack *first = NULL;
    for (size_t i = 0; i < purse->stacks.count; i++) {
        Stack *stack = purse->stacks.items[i];
        const Pile *pile = &purse->piles.items[i];
        if (pile->taken == pile->count) {
            item_move(stack->item, F_NONE, value_null());
            stack->destroyed = true;
        } else {
            record_put(stack->item, F_QUANTITY, value_number(pile->count - pile->taken));
        }
        first = first || pile->taken == 0 ? first : stack;
    }
    return first;
}

/* Coins go by their worth and not their name, so that a GM can rename them. */
static bool mint_kind(Work *work, int64_t worth_cp, int64_t count, Record **coins)
{
    int64_t id = 0;
    Record *gear = NULL;
    if (!db_number(work,
                   "SELECT g.id FROM gear g JOIN item_type t ON t.id = g.type_id"
                   " WHERE t.name = 'coins' AND cost_cp = ?1 ORDER BY NOT g.builtin, g.id LIMIT 1",
                   ARGS(value_number(worth_cp)), &id)) {
        return false;
    }
    if (!id) {
        return FAIL(work->error, "the gear catalogue has no coin that is worth %s",
                    money_format(work->arena, worth_cp));
    }
    if (!store_load(work, KIND_GEAR, id, &gear)) {
        return false;
    }
    *coins = item_from_gear(work->arena, gear);
    record_put(*coins, F_QUANTITY, value_number(count));
    return true;
}

bool purse_mint(Work *work, int64_t sum_cp, Minted *minted)
{
    int64_t counts[COIN_KINDS];
    coins_for(sum_cp, counts);
    *minted = (Minted){0};
    bool ok = counts[0] <= QUANTITY_MAX || FAIL(work->error, "%s is more coins than a stack holds",
                                                money_format(work->arena, sum_cp));
    for (int kind = 0; ok && kind < COIN_KINDS; kind++) {
        ok = counts[kind] == 0 ||
             mint_kind(work, coin_worths_cp[kind], counts[kind], &minted->coins[kind]);
    }
    return ok;
}

/* Beside the owner's coins of that name, or else beside any of its coins. */
static void place(const Stock *stock, const Record *owner, Record *coins)
{
    bool is_carried = owner->kind == KIND_CHARACTER;
    Purse purse = is_carried ? purse_of(stock, owner->id) : (Purse){0};
    const Record *beside = NULL;
    for (size_t i = 0; i < purse.stacks.count; i++) {
        const Record *held = purse.stacks.items[i]->item;
        beside = !beside || text_equal(record_name(held), record_name(coins)) ? held : beside;
    }
    if (beside) {
        item_move(coins, item_place(beside), beside->values[item_place(beside)]);
    } else {
        item_move(coins, is_carried ? F_HOLDER : F_LOCATION, record_reference(owner));
    }
}

/* They join a stack now and not only once they are written, so that a preview shows one row. */
static Stack *put(Stock *stock, const Record *owner, const Record *like, int count, Handle handle)
{
    Record *coins = record_copy_as(stock->work->arena, like, KIND_ITEM);
    record_put(coins, F_QUANTITY, value_number(count));
    record_put(coins, F_OWNER, value_null());
    place(stock, owner, coins);
    for (size_t i = 0; i < stock->stacks.count; i++) {
        Stack *twin = stock->stacks.items[i];
        if (purse_takes(twin) && merge_are_twins(twin->item, coins)) {
            record_put(twin->item, F_QUANTITY,
                       value_number(record_number(twin->item, F_QUANTITY) + count));
            return twin;
        }
    }
    return stock_add(stock, handle, coins);
}

Stack *purse_put(Stock *stock, const Record *owner, const Minted *minted, const Step *step)
{
    Stack *first = NULL;
    for (int kind = 0; kind < COIN_KINDS; kind++) {
        const Record *coins = minted->coins[kind];
        if (coins) {
            Handle handle = step ? step_handle(step, STEP_FIRST_COIN + kind) : 0;
            Stack *stack = put(stock, owner, coins, record_int(coins, F_QUANTITY), handle);
            first = first ? first : stack;
        }
    }
    return first;
}

Stack *purse_put_like(Stock *stock, const Record *owner, const Record *coins, int count)
{
    return count > 0 ? put(stock, owner, coins, count, 0) : NULL;
}

bool purse_plan_payment(const Stock *stock, const Record *payer, int64_t price_cp, Payment *payment)
{
    Work *work = stock->work;
    Purse *purse = &payment->purse;
    *purse = purse_of(stock, payer->id);
    int64_t change = coins_pay(purse->piles.items, purse->piles.count, price_cp);
    if (change < 0) {
        return FAIL(work->error, "%s has only %s, which is %s short", record_name(payer),
                    money_format(work->arena, purse_total_cp(purse)),
                    money_format(work->arena, price_cp - purse_total_cp(purse)));
    }
    return purse_mint(work, change, &payment->change);
}
