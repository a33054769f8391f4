#include "fixture.h"

#include "rules/fight/formula.h"

/* For one with Con 14, Cha 7 and no other scores. NULL if it cannot be read. */
static const char *at_level(int level, const char *text)
{
    const Score scores[ABILITY_COUNT] = {[CON] = {true, 14}, [CHA] = {true, 7}};
    Formula formula;
    return formula_parse(text, &formula) ? dice_format(arena, formula_dice(&formula, level, scores))
                                         : NULL;
}

TEST(plain_amounts_do_not_grow)
{
    assert_text(at_level(9, "7"), "7");
    assert_text(at_level(9, "2d6+3"), "2d6+3");
    assert_text(at_level(9, "1d6 plus 2d6 plus 1"), "3d6+1");
}

TEST(a_term_grows_with_the_level_up_to_its_limit)
{
    assert_text(at_level(3, "1d8 plus 1 per level (max 5)"), "1d8+3");
    assert_text(at_level(9, "1d8 plus 1 per level (max 5)"), "1d8+5");
    assert_text(at_level(3, "1d4+1 per level"), "3d4+3");
    assert_text(at_level(4, "1d6/level"), "4d6");
}

TEST(steps_of_several_levels_round_down_unless_it_says_otherwise)
{
    assert_text(at_level(5, "1d6 per 2 levels"), "2d6");
    assert_text(at_level(5, "1d6 per 2 levels or part"), "3d6");
    assert_text(at_level(5, "1d6 per odd level"), "3d6");
    assert_text(at_level(6, "1d6 per odd level"), "3d6");
}

TEST(early_levels_can_be_left_out)
{
    assert_text(at_level(2, "1 per 4 levels or part after 2"), "0");
    assert_text(at_level(6, "1 per 4 levels or part after 2"), "1");
    assert_text(at_level(7, "1 per 4 levels or part after 2"), "2");
}

TEST(a_score_stands_for_its_modifier)
{
    assert_text(at_level(3, "2 plus 2 per level plus con"), "10");
    assert_text(at_level(3, "3 + Charisma"), "1");
    assert_text(at_level(3, "con per level"), "6");
    assert_text(at_level(3, "3 plus wis"), "3");
}

TEST(a_huge_amount_is_capped)
{
    assert_text(at_level(INT32_MAX, "9999 per level plus 9999 per level"), "99999");
}

TEST(what_cannot_be_read_is_refused)
{
    static const char *const texts[] = {
        NULL,
        "",
        "lots",
        "1d6 plus",
        "1d6 per",
        "1d6 per 0 levels",
        "1d6 per level (max)",
        "1d6 per level (max 5",
        "1 per level after",
        "1d6 plus 1d8",
        "1d6 fire",
        "1 plus 1 plus 1 plus 1 plus 1",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_null(at_level(1, texts[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_amounts_do_not_grow),
        cmocka_unit_test(a_term_grows_with_the_level_up_to_its_limit),
        cmocka_unit_test(steps_of_several_levels_round_down_unless_it_says_otherwise),
        cmocka_unit_test(early_levels_can_be_left_out),
        cmocka_unit_test(a_score_stands_for_its_modifier),
        cmocka_unit_test(a_huge_amount_is_capped),
        cmocka_unit_test(what_cannot_be_read_is_refused),
    };
    return RUN(tests);
}
