/* What every step on an item shares: the checks on moving it, and splitting its stack. Nothing
 * outside game/stock_* includes this. */
#pragma once

#include "game/stock.h"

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

/* Makes the play's stack one of just the play's quantity. */
void move_split(Play *play);

/* Each checks first, and then moves the play's quantity. A location may be null, for no place. */
bool move_to_holder(Play *play, const Record *holder);
bool move_to_location(Play *play, Value location);
bool move_into(Play *play, Stack *container);
