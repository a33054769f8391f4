#include "fixture.h"

#include "rules/sum.h"

#include <string.h>

/* Adds up the bonuses of two sources. */
static Sum stacked(const char *ring, const char *cloak, Target target)
{
    BonusList bonuses = {0};
    Error error;
    assert_true(bonuses_parse(arena, rules, ring, "Ring", &bonuses, &error));
    assert_true(bonuses_parse(arena, rules, cloak, "Cloak", &bonuses, &error));
    Sum sum = {0};
    sum_add_stacked(arena, &sum, bonuses, target);
    return sum;
}

static const char *read_for(const char *text, Target target)
{
    Sum sum = stacked(text, NULL, target);
    return sum_explain(arena, &sum);
}

static const char *refusal(const char *text)
{
    BonusList bonuses = {0};
    Error error = {0};
    assert_false(bonuses_parse(arena, rules, text, "Ring", &bonuses, &error));
    return text_copy(arena, error.message);
}

TEST(a_bonus_has_an_amount_a_type_and_a_target)
{
    const char *text = "+4 enhancement str; -1 Luck penalty to Will, +2 initiative";
    assert_text(read_for(text, TARGET_STR), "4 enhancement (Ring)");
    assert_text(read_for(text, TARGET_WILL), "-1 luck (Ring)");
    assert_text(read_for(text, TARGET_INITIATIVE), "2 Ring");
    assert_text(read_for(text, TARGET_DEX), "0");
}

TEST(saves_means_all_three)
{
    for (Target save = TARGET_FORT; save <= TARGET_WILL; save++) {
        assert_text(read_for("+1 resistance bonus on saves", save), "1 resistance (Ring)");
    }
}

TEST(a_type_that_only_protects_needs_no_target)
{
    assert_text(read_for("+2 deflection", TARGET_AC), "2 deflection (Ring)");
    assert_text(read_for("+3 natural", TARGET_AC), "3 natural armor (Ring)");
}

TEST(a_skill_is_a_target)
{
    assert_text(read_for("+5 competence Knowledge (arcana)", TARGET_SKILL), "5 competence (Ring)");
}

TEST(a_refusal_says_what_is_wrong)
{
    assert_non_null(strstr(refusal("2 luck saves"), "\"2 luck saves\" is not a bonus"));
    assert_non_null(strstr(refusal("+1000 hp"), "\"+1000 hp\" is not a bonus"));
    assert_non_null(strstr(refusal("+1 luck"), "does not say what it adds to"));
    assert_non_null(strstr(refusal("+1 ac; +1 luck charm"), "\"charm\" is not"));
}

TEST(only_the_highest_of_a_type_counts)
{
    assert_int_equal(stacked("+1 deflection", "+3 deflection", TARGET_AC).total, 3);
    assert_int_equal(stacked("+3 deflection", "+1 deflection", TARGET_AC).total, 3);
}

TEST(different_types_add)
{
    Sum sum = stacked("+1 deflection; -2 ac", "+3 luck ac", TARGET_AC);
    assert_int_equal(sum.total, 2);
    assert_text(sum_explain(arena, &sum), "1 deflection (Ring) - 2 Ring + 3 luck (Cloak)");
}

TEST(dodge_bonuses_always_add)
{
    assert_int_equal(stacked("+1 dodge; +1 dodge", "+2 dodge", TARGET_AC).total, 4);
}

TEST(circumstance_and_untyped_bonuses_add_only_from_different_sources)
{
    assert_int_equal(stacked("+1 circumstance ac", "+2 circumstance ac", TARGET_AC).total, 3);
    assert_int_equal(stacked("+1 circumstance ac; +2 circumstance ac", NULL, TARGET_AC).total, 2);
    assert_int_equal(stacked("+1 cmb; +2 cmb", "+4 cmb", TARGET_CMB).total, 6);
}

TEST(untyped_penalties_add_even_from_one_source)
{
    assert_int_equal(stacked("-1 attack; -2 attack", "-1 attack", TARGET_ATTACK).total, -4);
}

TEST(the_worst_typed_penalty_counts_beside_the_best_bonus)
{
    assert_int_equal(stacked("-1 luck will; -3 luck will", "+2 luck will", TARGET_WILL).total, -1);
}

TEST(an_enhancement_to_natural_armor_adds_to_it)
{
    assert_int_equal(stacked("+2 enhancement natural armor", "+3 natural armor", TARGET_AC).total,
                     5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bonus_has_an_amount_a_type_and_a_target),
        cmocka_unit_test(saves_means_all_three),
        cmocka_unit_test(a_type_that_only_protects_needs_no_target),
        cmocka_unit_test(a_skill_is_a_target),
        cmocka_unit_test(a_refusal_says_what_is_wrong),
        cmocka_unit_test(only_the_highest_of_a_type_counts),
        cmocka_unit_test(different_types_add),
        cmocka_unit_test(dodge_bonuses_always_add),
        cmocka_unit_test(circumstance_and_untyped_bonuses_add_only_from_different_sources),
        cmocka_unit_test(untyped_penalties_add_even_from_one_source),
        cmocka_unit_test(the_worst_typed_penalty_counts_beside_the_best_bonus),
        cmocka_unit_test(an_enhancement_to_natural_armor_adds_to_it),
    };
    return RUN_WITH_RULES(tests);
}
