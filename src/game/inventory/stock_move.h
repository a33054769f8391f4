/* What every step on an item shares: the checks on moving it, and splitting its stack. Nothing
 * outside game/inventory/stock_* includes this. */
#pragma once

#include "game/inventory/stock.h"

typedef struct {
    Stock *stock;
    Work *work;
    const Step *step;
    Stack *stack;
    int quantity;
    Outcome *outcome;
} Play;

static inline bool play_is_whole(const Play *play)
{
    return play->quantity == record_int(play->stack->item, F_QUANTITY);
}

/* Words the outcome: "drop 2 Torch at Old Mill". Without an object there is no preposition. */
void play_describe(Play *play, const char *verb, const char *preposition, const char *object);

/* Makes the play's stack from its gear. It is admitted to the stock once it is sure to be taken. */
bool play_make(Play *play);
void play_admit(Play *play);

/* Who carries the play's stack, or NULL. */
const Record *play_carrier(const Play *play);

/* Makes the play's stack one of just the play's quantity. */
void move_split(Play *play);

/* Each checks first, and then moves the play's quantity. A location may be null, for no place. */
bool move_to_holder(Play *play, const Record *holder);
bool move_to_location(Play *play, Value location);
bool move_into(Play *play, Stack *container);
bool move_out_of_the_world(Play *play);

/* The steps in stock_money.c. */
bool play_buy(Play *play);
bool play_sell(Play *play);
bool play_pay(Play *play);
bool play_earn(Play *play);
