#include "fixture.h"

#include "rules/generate/gear_list.h"
#include "rules/measure.h"

enum {
    REFUSED = -1
};

static int64_t copper(const char *text)
{
    int64_t amount = 0;
    return money_parse(text, &amount) ? amount : REFUSED;
}

static double pounds(const char *text)
{
    double amount = 0;
    return weight_parse(text, &amount) ? amount : REFUSED;
}

static double feet(const char *text)
{
    double amount = 0;
    return feet_parse(text, &amount) ? amount : REFUSED;
}

TEST(each_coin_is_worth_ten_of_the_next)
{
    assert_int_equal(copper("1 pp"), 1000);
    assert_int_equal(copper("6,000 GP."), 600000);
    assert_int_equal(copper("3sp"), 30);
    assert_int_equal(copper("7 copper"), 7);
    assert_int_equal(copper("2 gp, 5 sp 1 cp"), 251);
}

TEST(a_bare_number_is_gold)
{
    assert_int_equal(copper("15"), 1500);
    assert_int_equal(copper("0.07"), 7);
    assert_int_equal(copper("1/2"), 50);
}

TEST(money_is_whole_copper_that_is_not_negative)
{
    static const char *const texts[] = {
        "", "gp", "-5 gp", "0.5 cp", "2 gp 5", "5 geese", "999999999999999 pp"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(copper(texts[i]), REFUSED);
    }
}

TEST(money_is_shown_in_gold_unless_it_is_less)
{
    assert_text(money_format(arena, 125000), "1,250 gp");
    assert_text(money_format(arena, 705), "7.05 gp");
    assert_text(money_format(arena, 50), "5 sp");
    assert_text(money_format(arena, 53), "53 cp");
    assert_text(money_format(arena, 0), "0 gp");
    assert_text(money_format(arena, -750), "-7.50 gp");
}

TEST(money_reads_back_as_it_was_shown)
{
    Random random = {11};
    for (int i = 0; i < 2000; i++) {
        int64_t amount = i % 2 ? i : random_below(&random, 2000000000);
        assert_int_equal(copper(money_format(arena, amount)), amount);
    }
}

TEST(weight_is_in_pounds)
{
    assert_real(pounds("5 lbs"), 5);
    assert_real(pounds("1/10 lb."), 0.1);
    assert_real(pounds("1,200 pounds"), 1200);
    assert_real(pounds("2 kg"), -1);
    assert_text(weight_format(arena, 2.5), "2.5");
    assert_text(weight_format(arena, 1.0 / 3), "0.33");
}

TEST(fifty_coins_weigh_exactly_a_pound)
{
    double total = 0;
    for (int i = 0; i < 50; i++) {
        total = weight_round(total + 0.02);
    }
    assert_true(total == 1);
}

TEST(distance_is_in_feet)
{
    assert_real(feet("2-1/2"), 2.5);
    assert_real(feet("10 ft."), 10);
    assert_real(feet("15'"), 15);
    assert_real(feet("3 m"), -1);
}

TEST(gear_weighs_twice_as_much_with_each_size)
{
    assert_real(weight_at_size(25, SIZE_SMALL), 12.5);
    assert_real(weight_at_size(25, SIZE_MEDIUM + 1), 50);
}

TEST(an_enhancement_costs_its_square_on_top_of_masterwork)
{
    assert_int_equal(quality_price_cp(true, false, 0), 0);
    assert_int_equal(quality_price_cp(true, true, 0), 30000);
    assert_int_equal(quality_price_cp(true, false, 2), 830000);
    assert_int_equal(quality_price_cp(false, true, 3), 915000);
}

TEST(a_curse_adds_nothing_to_a_price)
{
    assert_int_equal(quality_price_cp(true, false, -2), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_coin_is_worth_ten_of_the_next),
        cmocka_unit_test(a_bare_number_is_gold),
        cmocka_unit_test(money_is_whole_copper_that_is_not_negative),
        cmocka_unit_test(money_is_shown_in_gold_unless_it_is_less),
        cmocka_unit_test(money_reads_back_as_it_was_shown),
        cmocka_unit_test(weight_is_in_pounds),
        cmocka_unit_test(fifty_coins_weigh_exactly_a_pound),
        cmocka_unit_test(distance_is_in_feet),
        cmocka_unit_test(gear_weighs_twice_as_much_with_each_size),
        cmocka_unit_test(an_enhancement_costs_its_square_on_top_of_masterwork),
        cmocka_unit_test(a_curse_adds_nothing_to_a_price),
    };
    return RUN(tests);
}
