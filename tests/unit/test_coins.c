#include "fixture.h"

#include "base/random.h"
#include "rules/coins.h"

enum {
    TRIALS = 20000,
    PILES_MAX = 7,
};

/* The usual coins, homebrew ones, and the dearest that a field takes. */
static size_t roll_piles(Random *random, Pile *piles)
{
    static const int64_t worths[] = {1, 10, 100, 1000, 50, 3, 7, 240, 1000000000};
    static const int bounds[] = {3, 20, 500, 9999999};
    size_t count = (size_t)random_below(random, PILES_MAX + 1);
    for (size_t i = 0; i < count; i++) {
        piles[i].worth_cp = worths[random_below(random, (int)COUNT_OF(worths))];
        piles[i].count = 1 + random_below(random, bounds[random_below(random, 4)]);
    }
    return count;
}

static int64_t taken_cp(const Pile *piles, size_t count)
{
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        assert_true(piles[i].taken >= 0 && piles[i].taken <= piles[i].count);
        total += piles[i].taken * piles[i].worth_cp;
    }
    return total;
}

static const char *counted_out(int64_t sum_cp)
{
    int64_t counts[COIN_KINDS];
    coins_for(sum_cp, counts);
    return text_format(arena, "%d %d %d %d", (int)counts[0], (int)counts[1], (int)counts[2],
                       (int)counts[3]);
}

TEST(a_sum_comes_in_gold_until_it_is_a_hundred)
{
    assert_text(counted_out(0), "0 0 0 0");
    assert_text(counted_out(9999), "0 99 9 9");
    assert_text(counted_out(15750), "10 57 5 0");
}

TEST(the_coins_for_any_sum_add_up_to_it)
{
    Random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        int64_t sum = (int64_t)(random_bits(&random) >> (1U + (unsigned)random_below(&random, 60)));
        int64_t counts[COIN_KINDS];
        coins_for(sum, counts);
        for (int kind = 0; kind < COIN_KINDS; kind++) {
            sum -= counts[kind] * coin_worths_cp[kind];
        }
        assert_int_equal(sum, 0);
    }
}

TEST(a_payment_less_its_change_is_the_price_and_no_coin_is_needless)
{
    Random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        Pile piles[PILES_MAX];
        size_t count = roll_piles(&random, piles);
        int64_t total = coins_total(piles, count);
        int64_t price = (int64_t)(random_bits(&random) % (uint64_t)(total + total / 8 + 2));
        int64_t change = coins_pay(piles, count, price);
        assert_int_equal(change<0, price> total);
        assert_int_equal(taken_cp(piles, count), change < 0 ? 0 : price + change);
        for (size_t i = 0; i < count; i++) {
            assert_true(piles[i].taken == 0 || piles[i].worth_cp > change);
        }
    }
}

TEST(a_payment_breaks_the_smallest_coin_that_will_do)
{
    Pile piles[] = {{1000, 1, 0}, {100, 2, 0}, {1, 3, 0}};
    assert_int_equal(coins_pay(piles, COUNT_OF(piles), 105), 95);
    assert_int_equal(piles[1].taken, 2);
    assert_int_equal(piles[0].taken + piles[2].taken, 0);
}

TEST(shares_are_equal_and_lose_no_copper)
{
    Random random = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        Pile piles[PILES_MAX];
        size_t count = roll_piles(&random, piles);
        int64_t sharers = 1 + random_below(&random, 9);
        int64_t further = random_below(&random, 2) ? random_below(&random, 100000) : 0;
        int64_t total = coins_total(piles, count);
        Shares shares = coins_share(piles, count, further, sharers);
        int64_t dealt = 0;
        for (size_t i = 0; i < count; i++) {
            dealt += piles[i].count / sharers * piles[i].worth_cp;
        }
        assert_true(shares.loose_cp >= 0 && shares.change_cp >= 0 && shares.left_cp < sharers);
        assert_int_equal(dealt + shares.loose_cp, shares.each_cp);
        assert_int_equal(total - taken_cp(piles, count) + shares.change_cp, shares.left_cp);
        assert_int_equal(shares.each_cp * sharers + shares.left_cp, total + further);
    }
}

TEST(the_parts_of_a_sum_add_up_to_it)
{
    assert_int_equal(coins_part(11, 3, 0), 4);
    assert_int_equal(coins_part(11, 3, 1), 4);
    assert_int_equal(coins_part(11, 3, 2), 3);
}

TEST(a_total_too_large_to_count_does_not_wrap)
{
    Pile piles[] = {{INT64_MAX / 2, 1, 0}, {INT64_MAX / 2, 2, 0}};
    assert_int_equal(coins_total(piles, COUNT_OF(piles)), INT64_MAX);
}

TEST(a_sale_is_rounded_down)
{
    assert_int_equal(sale_price_cp((Wares){.value_cp = 5}), 2);
    assert_int_equal(sale_price_cp((Wares){.value_cp = 5, .is_trade_good = true}), 5);
    assert_int_equal(sale_price_cp((Wares){.value_cp = 1500, .is_broken = true}), 562);
    assert_int_equal(sale_price_cp((Wares){75000, .charges = 10, .full_charges = 50}), 7500);
    assert_int_equal(sale_price_cp((Wares){75000, .charges = 60, .full_charges = 50}), 37500);
    assert_int_equal(sale_price_cp((Wares){INT64_MAX, .charges = 1, .full_charges = 2}),
                     INT64_MAX / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sum_comes_in_gold_until_it_is_a_hundred),
        cmocka_unit_test(the_coins_for_any_sum_add_up_to_it),
        cmocka_unit_test(a_payment_less_its_change_is_the_price_and_no_coin_is_needless),
        cmocka_unit_test(a_payment_breaks_the_smallest_coin_that_will_do),
        cmocka_unit_test(shares_are_equal_and_lose_no_copper),
        cmocka_unit_test(the_parts_of_a_sum_add_up_to_it),
        cmocka_unit_test(a_total_too_large_to_count_does_not_wrap),
        cmocka_unit_test(a_sale_is_rounded_down),
    };
    return RUN(tests);
}
