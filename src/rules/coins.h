/* Counting coins out, and what things sell for. Every sum is whole copper. */
#pragma once

#include "base/common.h"

enum {
    COIN_KINDS = 4
};

/* Platinum, gold, silver and copper. */
extern const int64_t coin_worths_cp[COIN_KINDS];

/* Coins of one worth, which need not be one of those four. */
typedef struct {
    int64_t worth_cp; /* of one; above 0 */
    int64_t count;
    int64_t taken; /* the answer of coins_pay and coins_share */
} Pile;

/* The coins that a sum comes in: platinum for each whole 100 gp, and otherwise the fewest. */
void coins_for(int64_t sum_cp, int64_t counts[COIN_KINDS]);

/* INT64_MAX if it is more than that. */
int64_t coins_total(const Pile *piles, size_t count);

/* Takes the largest coins that fit the price, and breaks one more if it must. No coin is taken that
 * the price does not need. Returns the change, or -1 if there is too little. */
int64_t coins_pay(Pile *piles, size_t count, int64_t price_cp);

typedef struct {
    int64_t each_cp;   /* a whole share */
    int64_t loose_cp;  /* the part of it that does not come from dealing out the piles */
    int64_t left_cp;   /* less than a copper each */
    int64_t change_cp; /* the part of that which is not among the coins that were not taken */
} Shares;

/* Shares the piles and a further sum. Each sharer is dealt count / sharers of every pile, and the
 * odd coins are changed. The total must be below INT64_MAX. */
Shares coins_share(Pile *piles, size_t count, int64_t further_cp, int64_t sharers);

/* One of `parts` nearly equal parts of a sum, counted from 0. The first ones take the odd copper.
 */
int64_t coins_part(int64_t sum_cp, int64_t parts, int64_t which);

typedef struct {
    int64_t value_cp; /* of the whole lot, new */
    bool is_trade_good;
    bool is_broken;
    int charges;
    int full_charges; /* 0 if that is not known */
} Wares;

/* Half, or all for trade goods; three quarters of that if broken; and in proportion to the charges
 * that are left. Each fraction of a copper is dropped. */
int64_t sale_price_cp(Wares wares);
