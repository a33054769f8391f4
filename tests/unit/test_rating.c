#include "fixture.h"

#include "rules/rating.h"

static const char *reread(const char *text)
{
    int cr = 0;
    return rating_parse(text, &cr) ? rating_format(arena, cr) : NULL;
}

static int cr_of(const char *text)
{
    int cr = 0;
    assert_true(rating_parse(text, &cr));
    return cr;
}

TEST(a_fraction_is_read_however_it_was_rounded)
{
    static const char *const pairs[][2] = {{"1/8", "1/8"},  {"0.13", "1/8"}, {"0.125", "1/8"},
                                           {"0.16", "1/6"}, {"0.17", "1/6"}, {".25", "1/4"},
                                           {"0,33", "1/3"}, {"⅓", "1/3"},    {"0.50", "1/2"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_text(reread(pairs[i][0]), pairs[i][1]);
    }
}

TEST(whole_ratings_run_from_0_to_50)
{
    assert_text(reread("0"), "0");
    assert_text(reread("CR 3"), "3");
    assert_text(reread("12.0"), "12");
    assert_text(reread("50"), "50");
    assert_null(reread("51"));
}

TEST(what_is_no_rating_is_refused)
{
    static const char *const texts[] = {"", "-1", "1/5", "2.5", "0.75", "1/0", "3 or 4"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_null(reread(texts[i]));
    }
}

TEST(xp_comes_from_the_table)
{
    assert_int_equal(rating_xp(rules, cr_of("0")), 0);
    assert_int_equal(rating_xp(rules, cr_of("1/8")), 50);
    assert_int_equal(rating_xp(rules, cr_of("1/3")), 135);
    assert_int_equal(rating_xp(rules, 1), 400);
    assert_int_equal(rating_xp(rules, 10), 9600);
    assert_int_equal(rating_xp(rules, 30), 9830400);
}

TEST(past_cr_30_xp_doubles_every_two_steps)
{
    assert_int_equal(rating_xp(rules, 31), 13107200);
    assert_int_equal(rating_xp(rules, 32), 19660800);
    assert_int_equal(rating_xp(rules, 39), 209715200);
}

TEST(treasure_stays_at_the_last_row_of_its_table)
{
    assert_int_equal(rating_treasure_cp(rules, cr_of("1/2")), 13000);
    assert_int_equal(rating_treasure_cp(rules, 25), 20800000);
    assert_int_equal(rating_treasure_cp(rules, 45), 20800000);
}

TEST(the_nearest_rating_wins_and_a_tie_goes_up)
{
    assert_int_equal(rating_of_xp(rules, 999), 3);
    assert_int_equal(rating_of_xp(rules, 1000), 4);
    assert_int_equal(rating_of_xp(rules, 1), CR_EIGHTH);
    assert_int_equal(rating_of_xp(rules, 0), CR_NONE);
    assert_int_equal(rating_of_xp(rules, INT64_MAX), CR_ENCOUNTER_MAX);
}

TEST(groups_rate_as_the_table_of_equivalencies_says)
{
    static const struct {
        int creatures;
        int increase;
    } rows[] = {{1, 0}, {2, 2}, {3, 3}, {4, 4}, {6, 5}, {8, 6}, {12, 7}, {16, 8}};
    for (int cr = 1; cr <= 20; cr++) {
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            int64_t xp = rows[i].creatures * rating_xp(rules, cr);
            assert_int_equal(rating_of_xp(rules, xp), cr + rows[i].increase);
        }
    }
}

TEST(key_levels_add_one_each)
{
    assert_int_equal(rating_with_levels(4, 3, 0), 7);
}

TEST(other_levels_add_half_until_they_reach_the_original_rating)
{
    assert_int_equal(rating_with_levels(4, 0, 3), 5);
    assert_int_equal(rating_with_levels(4, 0, 4), 6);
    assert_int_equal(rating_with_levels(4, 0, 7), 9);
}

TEST(the_party_level_is_the_mean_with_halves_rounded_up)
{
    assert_int_equal(party_level(4, 17), 4);
    assert_int_equal(party_level(4, 18), 5);
    assert_text(party_level_explained(arena, 4, 16), "16 levels / 4 PCs = 4");
}

TEST(the_party_level_moves_with_the_size_of_the_party)
{
    assert_int_equal(party_level(3, 15), 4);
    assert_int_equal(party_level(5, 25), 5);
    assert_int_equal(party_level(6, 28), 6);
    assert_text(rating_format(arena, party_level(1, 1)), "1/2");
    assert_text(party_level_explained(arena, 6, 28),
                "28 levels / 6 PCs = 4.67, rounded to 5, +1 for six or more");
}

TEST(difficulty_is_the_distance_from_the_party_level)
{
    static const char *const from_cr_2[] = {"trivial", "trivial",      "easy",
                                            "average", "challenging",  "hard",
                                            "epic",    "overwhelming", "overwhelming"};
    for (size_t i = 0; i < COUNT_OF(from_cr_2); i++) {
        assert_text(encounter_difficulty(2 + (int)i, 5), from_cr_2[i]);
    }
    assert_text(encounter_difficulty(cr_of("1/2"), 1), "easy");
}

TEST(a_giant_and_four_gargoyles_challenge_six_pcs_of_level_8)
{
    int64_t xp = rating_xp(rules, 8) + 4 * rating_xp(rules, 4);
    assert_int_equal(xp, 9600);
    assert_text(encounter_difficulty(rating_of_xp(rules, xp), party_level(6, 48)), "challenging");
}

TEST(treasure_is_fair_from_80_to_120_percent)
{
    assert_text(treasure_verdict(799, 1000), "low");
    assert_text(treasure_verdict(800, 1000), "fair");
    assert_text(treasure_verdict(1200, 1000), "fair");
    assert_text(treasure_verdict(1201, 1000), "high");
    assert_text(treasure_verdict(7, 9), "low");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fraction_is_read_however_it_was_rounded),
        cmocka_unit_test(whole_ratings_run_from_0_to_50),
        cmocka_unit_test(what_is_no_rating_is_refused),
        cmocka_unit_test(xp_comes_from_the_table),
        cmocka_unit_test(past_cr_30_xp_doubles_every_two_steps),
        cmocka_unit_test(treasure_stays_at_the_last_row_of_its_table),
        cmocka_unit_test(the_nearest_rating_wins_and_a_tie_goes_up),
        cmocka_unit_test(groups_rate_as_the_table_of_equivalencies_says),
        cmocka_unit_test(key_levels_add_one_each),
        cmocka_unit_test(other_levels_add_half_until_they_reach_the_original_rating),
        cmocka_unit_test(the_party_level_is_the_mean_with_halves_rounded_up),
        cmocka_unit_test(the_party_level_moves_with_the_size_of_the_party),
        cmocka_unit_test(difficulty_is_the_distance_from_the_party_level),
        cmocka_unit_test(a_giant_and_four_gargoyles_challenge_six_pcs_of_level_8),
        cmocka_unit_test(treasure_is_fair_from_80_to_120_percent),
    };
    return RUN_WITH_RULES(tests);
}
