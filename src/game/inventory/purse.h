/* Coins among the stacks of a stock: paying them, and being paid. Like every step, each of these
 * checks before it changes anything. */
#pragma once

#include "game/inventory/stock.h"
#include "rules/coins.h"

/* Stacks of coins, each with its pile. */
typedef struct {
    LIST(Stack *) stacks;
    LIST(Pile) piles;
} Purse;

/* Whether it is money that can change hands. */
bool purse_takes(const Stack *stack);
void purse_include(Arena *arena, Purse *purse, Stack *stack);

int64_t purse_total_cp(const Purse *purse);

/* Takes from each stack what its pile says was taken. Returns the first that lost any, or NULL. */
Stack *purse_remove_taken(Purse *purse);

/* A sum in the catalogue's coins, not yet placed. A kind that is not needed is NULL. */
typedef struct {
    Record *coins[COIN_KINDS];
} Minted;

bool purse_mint(Work *work, int64_t sum_cp, Minted *minted);

/* The owner is a character, whose coins join those that it has, or a location. `step` gives new
 * stacks their handles, and may be NULL. These return the first stack that gained, or NULL. */
Stack *purse_put(Stock *stock, const Record *owner, const Minted *minted, const Step *step);
Stack *purse_put_like(Stock *stock, const Record *owner, const Record *coins, int count);

/* A payment that is sure to succeed. */
typedef struct {
    Purse purse;
    Minted change;
} Payment;

bool purse_plan_payment(const Stock *stock, const Record *payer, int64_t price_cp,
                        Payment *payment);
