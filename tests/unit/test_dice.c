#include "fixture.h"

#include "rules/dice.h"
#include "rules/sheet/hit_dice.h"

enum {
    LARGE = SIZE_MEDIUM + 1,
    HUGE = SIZE_MEDIUM + 2,
    COLOSSAL = SIZE_COUNT - 1,
};

static const char *reread(const char *text)
{
    Dice dice;
    return dice_parse(text, &dice) ? dice_format(arena, dice) : NULL;
}

static const char *resized(const char *text, int from_size, int to_size)
{
    Dice dice = {0};
    assert_true(dice_parse(text, &dice));
    return dice_format(arena, dice_resize(dice, from_size, to_size));
}

static const char *hit_dice(const char *text)
{
    HitDice dice;
    return hit_dice_parse(text, &dice) ? hit_dice_format(arena, &dice) : "refused";
}

TEST(dice_are_read_as_people_write_them)
{
    assert_text(reread("2d6+3"), "2d6+3");
    assert_text(reread(" D10 "), "1d10");
    assert_text(reread("1d4 – 1"), "1d4-1");
    assert_text(reread("1d8+0"), "1d8");
    assert_text(reread("4"), "4");
}

TEST(impossible_dice_are_refused)
{
    static const char *const texts[] = {NULL,   "",       "d",      "0d6",     "1d0",
                                        "2d6+", "1001d6", "1d1001", "2d6+1d4", "-1"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_null(reread(texts[i]));
    }
}

TEST(the_count_of_further_dice_is_no_modifier)
{
    const char *at = "2d6+1d4";
    Dice dice = {0};
    assert_true(dice_scan(&at, &dice));
    assert_text(dice_format(arena, dice), "2d6");
    assert_text(at, "+1d4");
}

TEST(rolls_follow_the_odds_of_two_dice)
{
    static const int in_36[] = {1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1};
    int seen[COUNT_OF(in_36)] = {0};
    Random random = {7};
    for (int i = 0; i < 36000; i++) {
        int roll = dice_roll((Dice){2, 6, 3}, &random);
        assert_in_range(roll, 5, 15);
        seen[roll - 5]++;
    }
    for (size_t i = 0; i < COUNT_OF(in_36); i++) {
        assert_in_range(seen[i], in_36[i] * 900, in_36[i] * 1100);
    }
}

TEST(weapon_damage_follows_the_table_of_sizes)
{
    static const char *const tiny_to_large[][4] = {
        {"1", "1", "1d2", "1d3"},       {"1", "1d2", "1d3", "1d4"},   {"1d2", "1d3", "1d4", "1d6"},
        {"1d3", "1d4", "1d6", "1d8"},   {"1d4", "1d6", "1d8", "2d6"}, {"1d6", "1d8", "1d10", "2d8"},
        {"1d8", "1d10", "1d12", "3d6"}, {"1d4", "1d6", "2d4", "2d6"}, {"1d8", "1d10", "2d6", "3d6"},
        {"1d10", "2d6", "2d8", "3d8"},  {"2d6", "2d8", "2d10", "4d8"}};
    for (size_t row = 0; row < COUNT_OF(tiny_to_large); row++) {
        for (int size = SIZE_TINY; size <= LARGE; size++) {
            assert_text(resized(tiny_to_large[row][2], SIZE_MEDIUM, size),
                        tiny_to_large[row][size - SIZE_TINY]);
        }
    }
}

TEST(a_small_creature_grows_by_one_step_of_the_ladder)
{
    static const char *const ladder[] = {"1d2", "1d3", "1d4",  "1d6",  "1d8", "1d10", "2d6",
                                         "2d8", "3d6", "3d8",  "4d6",  "4d8", "6d6",  "6d8",
                                         "8d6", "8d8", "12d6", "12d8", "16d6"};
    for (size_t i = 1; i < COUNT_OF(ladder); i++) {
        assert_text(resized(ladder[i - 1], SIZE_SMALL, SIZE_MEDIUM), ladder[i]);
        assert_text(resized(ladder[i], SIZE_MEDIUM, SIZE_SMALL), ladder[i - 1]);
    }
}

TEST(a_big_creature_takes_two_steps_unless_its_dice_are_small)
{
    assert_text(resized("1d8+4", SIZE_MEDIUM, COLOSSAL), "6d6+4");
    assert_text(resized("1d6", LARGE, HUGE), "1d8");
    assert_text(resized("3d6", HUGE, LARGE), "2d6");
    assert_text(resized("1d8", HUGE, LARGE), "1d6");
}

TEST(resizing_stops_at_the_ends_of_the_ladder)
{
    assert_text(resized("1d3+2", SIZE_MEDIUM, 0), "3");
    assert_text(resized("12d8", LARGE, COLOSSAL), "16d6");
    assert_text(resized("20d6", LARGE, HUGE), "20d6");
}

TEST(a_penalty_leaves_flat_damage_at_1)
{
    assert_text(dice_format(arena, dice_add_damage((Dice){.modifier = 2}, -4)), "1");
    assert_text(dice_format(arena, dice_add_damage((Dice){1, 4, 2}, -4)), "1d4-2");
}

TEST(hit_dice_leave_out_flat_bonuses)
{
    assert_text(hit_dice("5d8+15"), "5d8");
    assert_text(hit_dice("(3d10 -3)"), "3d10");
    assert_text(hit_dice("9d10++9"), "9d10");
    assert_text(hit_dice("8d6+16 plus 12 from a spell"), "8d6");
    assert_text(hit_dice("7 HD; 4d8+3d12+14"), "4d8+3d12");
}

TEST(a_bare_count_of_hit_dice_is_d8s)
{
    assert_text(hit_dice("6"), "6d8");
    assert_text(hit_dice("6 HD"), "6d8");
    assert_null(hit_dice(NULL));
}

TEST(hit_dice_have_limits)
{
    assert_text(hit_dice("many"), "refused");
    assert_text(hit_dice("6 heads"), "refused");
    assert_text(hit_dice("600d8+401d6"), "refused");
    assert_text(hit_dice("1d2+1d3+1d4+1d6+1d8+1d10+1d12"), "refused");
}

TEST(class_dice_come_off_the_end_of_a_printed_total)
{
    HitDice dice;
    assert_true(hit_dice_parse("4d8+1d10+3d8", &dice));
    assert_true(hit_dice_remove(&dice, 3, 8));
    assert_false(hit_dice_remove(&dice, 2, 10));
    assert_text(hit_dice_format(arena, &dice), "4d8+1d10");
    assert_int_equal(hit_dice_count(&dice), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_are_read_as_people_write_them),
        cmocka_unit_test(impossible_dice_are_refused),
        cmocka_unit_test(the_count_of_further_dice_is_no_modifier),
        cmocka_unit_test(rolls_follow_the_odds_of_two_dice),
        cmocka_unit_test(weapon_damage_follows_the_table_of_sizes),
        cmocka_unit_test(a_small_creature_grows_by_one_step_of_the_ladder),
        cmocka_unit_test(a_big_creature_takes_two_steps_unless_its_dice_are_small),
        cmocka_unit_test(resizing_stops_at_the_ends_of_the_ladder),
        cmocka_unit_test(a_penalty_leaves_flat_damage_at_1),
        cmocka_unit_test(hit_dice_leave_out_flat_bonuses),
        cmocka_unit_test(a_bare_count_of_hit_dice_is_d8s),
        cmocka_unit_test(hit_dice_have_limits),
        cmocka_unit_test(class_dice_come_off_the_end_of_a_printed_total),
    };
    return RUN(tests);
}
