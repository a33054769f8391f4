#include "rules/coins.h"

enum {
    PLATINUM_FROM_CP = 10000
};

const int64_t coin_worths_cp[COIN_KINDS] = {1000, 100, 10, 1};

void coins_for(int64_t sum_cp, int64_t counts[COIN_KINDS])
{
    int64_t rest = sum_cp % PLATINUM_FROM_CP;
    counts[0] = (sum_cp - rest) / coin_worths_cp[0];
    for (int kind = 1; kind < COIN_KINDS; kind++) {
        counts[kind] = rest / coin_worths_cp[kind];
        rest %= coin_worths_cp[kind];
    }
}

int64_t coins_total(const Pile *piles, size_t count)
{
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t value = 0;
        if (__builtin_mul_overflow(piles[i].worth_cp, piles[i].count, &value) ||
            __builtin_add_overflow(total, value, &total)) {
            return INT64_MAX;
        }
    }
    return total;
}

/* Of the piles that have coins to spare, or NULL. */
static Pile *largest_within(Pile *piles, size_t count, int64_t sum_cp)
{
    Pile *best = NULL;
    for (size_t i = 0; i < count; i++) {
        Pile *pile = &piles[i];
        bool fits = pile->taken < pile->count && pile->worth_cp <= sum_cp;
        if (fits && (!best || pile->worth_cp > best->worth_cp)) {
            best = pile;
        }
    }
    return best;
}

static Pile *smallest(Pile *piles, size_t count)
{
    Pile *best = NULL;
    for (size_t i = 0; i < count; i++) {
        Pile *pile = &piles[i];
        if (pile->taken < pile->count && (!best || pile->worth_cp < best->worth_cp)) {
            best = pile;
        }
    }
    return best;
}

/* Adds to what has been taken. Returns what is still owed, which is negative for change. */
static int64_t take(Pile *piles, size_t count, int64_t owed_cp)
{
    for (Pile *pile = largest_within(piles, count, owed_cp); pile;
         pile = largest_within(piles, count, owed_cp)) {
        int64_t coins = min_int64(pile->count - pile->taken, owed_cp / pile->worth_cp);
        pile->taken += coins;
        owed_cp -= coins * pile->worth_cp;
    }
    Pile *broken = owed_cp > 0 ? smallest(piles, count) : NULL;
    if (broken) {
        broken->taken++;
        owed_cp -= broken->worth_cp;
    }
    return owed_cp;
}

int64_t coins_pay(Pile *piles, size_t count, int64_t price_cp)
{
    for (size_t i = 0; i < count; i++) {
        piles[i].taken = 0;
    }
    if (coins_total(piles, count) < price_cp) {
        return -1;
    }
    int64_t change = -take(piles, count, price_cp);
    /* Small coins that would only come back as change stay in the purse. */
    for (size_t i = 0; i < count; i++) {
        int64_t spared = min_int64(piles[i].taken, change / piles[i].worth_cp);
        piles[i].taken -= spared;
        change -= spared * piles[i].worth_cp;
    }
    return change;
}

Shares coins_share(Pile *piles, size_t count, int64_t further_cp, int64_t sharers)
{
    int64_t total = coins_total(piles, count) + further_cp;
    Shares shares = {.each_cp = total / sharers, .left_cp = total % sharers};
    shares.loose_cp = shares.each_cp;
    for (size_t i = 0; i < count; i++) {
        int64_t dealt = piles[i].count / sharers;
        piles[i].taken = dealt * sharers;
        shares.loose_cp -= dealt * piles[i].worth_cp;
    }
    shares.change_cp = -take(piles, count, shares.loose_cp * sharers - further_cp);
    return shares;
}

int64_t coins_part(int64_t sum_cp, int64_t parts, int64_t which)
{
    return sum_cp / parts + (which < sum_cp % parts);
}

/* Rounded down, and without the overflow of multiplying first. */
static int64_t fraction_of(int64_t sum_cp, int64_t parts, int64_t whole)
{
    return sum_cp / whole * parts + sum_cp % whole * parts / whole;
}

int64_t sale_price_cp(Wares wares)
{
    int64_t price = wares.is_trade_good ? wares.value_cp : wares.value_cp / 2;
    if (wares.is_broken) {
        price = fraction_of(price, 3, 4);
    }
    if (wares.charges < wares.full_charges) {
        price = fraction_of(price, wares.charges, wares.full_charges);
    }
    return price;
}
