#include "fixture.h"

#include "base/scan.h"

/* Each gives what was read, a bar, and what is left. */
static const char *integer(const char *at)
{
    int64_t number = 0;
    bool read = scan_integer(&at, &number);
    return text_format(arena, "%s|%s", read ? text_format(arena, "%lld", (long long)number) : "",
                       at);
}

static const char *amount(const char *at)
{
    double number = 0;
    bool read = scan_amount(&at, &number);
    return text_format(arena, "%s|%s", read ? text_format(arena, "%g", number) : "", at);
}

TEST(a_word_must_end_where_a_text_need_not)
{
    const char *at = "  Orc band";
    assert_false(scan_word(&at, "or"));
    assert_text(at, "  Orc band");
    assert_true(scan_text(&at, "or"));
    assert_text(at, "c band");
}

TEST(an_accented_letter_goes_on_with_a_word)
{
    const char *at = "orée";
    assert_false(scan_word(&at, "or"));
}

TEST(every_dash_is_a_minus)
{
    static const char *const texts[] = {"-3", "–3", "−3", "—3", " - 3"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *at = texts[i];
        int number = 0;
        assert_true(scan_signed(&at, &number));
        assert_int_equal(number, -3);
    }
}

TEST(a_signed_number_needs_both_sign_and_digits)
{
    const char *bare = "3";
    const char *sign = "+x";
    int number = 0;
    assert_false(scan_signed(&bare, &number));
    assert_false(scan_signed(&sign, &number));
    assert_text(sign, "+x");
}

TEST(a_count_has_a_limit)
{
    const char *at = "99999 100000";
    int count = 0;
    assert_true(scan_count(&at, &count));
    assert_false(scan_count(&at, &count));
    assert_int_equal(count, 99999);
    assert_text(at, " 100000");
}

TEST(commas_group_an_integer_only_in_threes)
{
    assert_text(integer("-3,276,800 XP"), "-3276800| XP");
    assert_text(integer("10,"), "10|,");
    assert_text(integer("1,20"), "1|,20");
    assert_text(integer("1,2000"), "1|,2000");
}

TEST(an_integer_has_at_most_15_digits)
{
    assert_text(integer("999999999999999"), "999999999999999|");
    assert_text(integer("1000000000000000"), "|1000000000000000");
}

TEST(an_amount_takes_either_decimal_mark)
{
    assert_text(amount("1,200.5"), "1200.5|");
    assert_text(amount(".5 lb"), "0.5| lb");
    assert_text(amount("0,125"), "0.125|");
    assert_text(amount("5."), "5|.");
}

TEST(an_amount_takes_fractions)
{
    assert_text(amount("1/4"), "0.25|");
    assert_text(amount("2 1/2"), "2.5|");
    assert_text(amount("2-1/2 feet"), "2.5| feet");
    assert_text(amount("1½"), "1.5|");
}

TEST(an_amount_is_never_negative_or_divided_by_zero)
{
    assert_text(amount("-1"), "|-1");
    assert_text(amount("1/0"), "1|/0");
    assert_text(amount("2-3"), "2|-3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_must_end_where_a_text_need_not),
        cmocka_unit_test(an_accented_letter_goes_on_with_a_word),
        cmocka_unit_test(every_dash_is_a_minus),
        cmocka_unit_test(a_signed_number_needs_both_sign_and_digits),
        cmocka_unit_test(a_count_has_a_limit),
        cmocka_unit_test(commas_group_an_integer_only_in_threes),
        cmocka_unit_test(an_integer_has_at_most_15_digits),
        cmocka_unit_test(an_amount_takes_either_decimal_mark),
        cmocka_unit_test(an_amount_takes_fractions),
        cmocka_unit_test(an_amount_is_never_negative_or_divided_by_zero),
    };
    return RUN(tests);
}
