/* The steps in which coins pass between a character and the world. */
#include "game/inventory/stock_move.h"

#include "game/inventory/purse.h"
#include "game/inventory/sale.h"
#include "model/world/item.h"
#include "rules/measure.h"

static bool check_actor(const Play *play)
{
    return play->stock->actor || FAIL(play->work->error, "only a character has a purse");
}

static void note(Play *play, LedgerKind kind, LedgerLine line)
{
    ledger_note(play->work->arena, &play->stock->ledger, kind, play->stock->owner, line);
}

static void describe_deal(Play *play, int64_t price_cp)
{
    play_describe(play, step_names[play->step->type], "for",
                  money_format(play->work->arena, price_cp));
}

/* The change comes first, so that it goes into the bag which the coins were in. */
static Stack *hand_over(Play *play, Payment *payment)
{
    Purse *purse = &payment->purse;
    purse_put(play->stock, play->stock->owner, &payment->change, play->step);
    for (size_t i = 0; i < purse->stacks.count; i++) {
        purse->piles.items[i].count = record_number(purse->stacks.items[i]->item, F_QUANTITY);
    }
    return purse_remove_taken(purse);
}

static bool asking_price(const Play *play, int64_t *price_cp)
{
    const Record *item = play->stack->item;
    *price_cp = play->step->target ? play->step->target : item_value_of_cp(item, play->quantity);
    return sale_check(play->work, item) &&
           (play->step->target || record_has(item, F_COST) ||
            FAIL(play->work->error, "%s has no price", record_name(item)));
}

bool play_buy(Play *play)
{
    int64_t price = 0;
    Payment payment;
    if (!check_actor(play) || !play_make(play) || !asking_price(play, &price)) {
        return false;
    }
    describe_deal(play, price);
    if (!purse_plan_payment(play->stock, play->stock->owner, price, &payment) ||
        !move_to_holder(play, play->stock->owner)) {
        return false;
    }
    play_admit(play);
    hand_over(play, &payment);
    LedgerLine line = ledger_line_of(play->work->arena, play->stack->item, play->quantity);
    line.coins_cp = -price;
    note(play, LEDGER_BOUGHT, line);
    return true;
}

bool play_sell(Play *play)
{
    Stock *stock = play->stock;
    const Record *item = play->stack->item;
    int64_t price = play->step->target;
    Minted takings;
    if ((!stock->is_loot && !check_actor(play)) ||
        !(price ? sale_check(play->work, item)
                : sale_price(play->work, item, play->quantity, &price))) {
        return false;
    }
    describe_deal(play, price);
    if (!purse_mint(play->work, price, &takings) || !move_out_of_the_world(play)) {
        return false;
    }
    LedgerLine line = ledger_line_reversed(ledger_line_of(play->work->arena, item, play->quantity));
    line.coins_cp = price;
    if (stock->is_loot) {
        stock->takings_cp += price;
        line.goods_cp = 0; /* nobody in the party ever had them */
        ledger_note_for_party(play->work->arena, &stock->ledger, LEDGER_SOLD, line);
        return true;
    }
    purse_put(stock, stock->owner, &takings, play->step);
    note(play, LEDGER_SOLD, line);
    return true;
}

static bool begin_plain_sum(Play *play)
{
    Arena *arena = play->work->arena;
    const Step *step = play->step;
    Outcome *outcome = play->outcome;
    outcome->note =
        text_format(arena, "%s %s", step_names[step->type], money_format(arena, step->target));
    outcome->text = text_is_empty(step->origin)
                        ? outcome->note
                        : text_format(arena, "%s for %s", outcome->note, step->origin);
    return check_actor(play) &&
           (step->target > 0 || FAIL(play->work->error, "the sum must be 1 cp or more"));
}

bool play_pay(Play *play)
{
    const Step *step = play->step;
    Payment payment;
    if (!begin_plain_sum(play) ||
        !purse_plan_payment(play->stock, play->stock->owner, step->target, &payment)) {
        return false;
    }
    play->stack = hand_over(play, &payment);
    note(play, LEDGER_PAID,
         (LedgerLine){.what = text_or(step->origin, "expenses"), .coins_cp = -step->target});
    return true;
}

bool play_earn(Play *play)
{
    const Step *step = play->step;
    Minted income;
    if (!begin_plain_sum(play) || !purse_mint(play->work, step->target, &income)) {
        return false;
    }
    play->stack = purse_put(play->stock, play->stock->owner, &income, step);
    note(play, LEDGER_EARNED,
         (LedgerLine){.what = text_or(step->origin, "income"), .coins_cp = step->target});
    return true;
}
