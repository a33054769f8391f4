#include "fixture.h"

#include "rules/sheet/line_shift.h"

static const LineBasis typed = {.attack = 8, .strength = 4, .size = SIZE_MEDIUM};

/* As the line stands once the Strength modifier is no longer 4. */
static const char *at_strength(const char *line, bool ranged, int strength)
{
    LineBasis now = typed;
    now.strength = strength;
    now.attack += ranged ? 0 : strength - typed.strength;
    return line_shift(arena, line, ranged, typed, now);
}

TEST(a_bonus_is_shared_out_and_a_penalty_counts_once)
{
    assert_int_equal(strength_damage(3, 1), 1);
    assert_int_equal(strength_damage(3, 3), 4);
    assert_int_equal(strength_damage(-3, 1), -3);
    assert_int_equal(strength_damage(-3, 3), -3);
    assert_int_equal(strength_damage(-3, 0), 0);
}

TEST(an_unchanged_creature_keeps_its_line_to_the_letter)
{
    assert_text(at_strength("hook  +8(1d4 + 4)", false, 4), "hook  +8(1d4 + 4)");
}

TEST(numbers_move_and_words_stay)
{
    assert_text(at_strength("Old Tooth +8/+3 (1d8+4/19-20 plus 1d6 cold; DC 14)", false, 6),
                "Old Tooth +10/+5 (1d8+6/19-20 plus 1d6 cold; DC 14)");
}

TEST(each_attack_keeps_its_share_of_strength)
{
    assert_text(at_strength("maul +8 (2d6+6) or beak +8 (1d6+4), tail +3 (1d4+2)", false, 8),
                "maul +12 (2d6+12) or beak +12 (1d6+8), tail +7 (1d4+4)");
}

TEST(an_enhancement_is_not_taken_for_strength)
{
    assert_text(at_strength("+2 mace +10 (1d8+6)", false, 8), "+2 mace +14 (1d8+10)");
}

TEST(a_penalty_replaces_the_whole_share)
{
    assert_text(at_strength("maul +8 (2d6+6), tail +3 (1d4+2)", false, -1),
                "maul +3 (2d6-1), tail -2 (1d4-1)");
}

TEST(touches_and_swarms_take_no_strength)
{
    assert_text(at_strength("icy touch +8 (2d6)", false, 6), "icy touch +10 (2d6)");
    assert_text(at_strength("swarm (2d6)", false, 6), "swarm (2d6)");
}

TEST(thrown_weapons_and_composite_bows_follow_strength)
{
    assert_text(at_strength("dart +8 (1d4+4) or composite longbow +8 (1d8+4)", true, 2),
                "dart +8 (1d4+2) or composite longbow +8 (1d8+2)");
}

TEST(a_plain_bow_takes_only_a_penalty_and_a_crossbow_nothing)
{
    const char *line = "longbow +8 (1d8) or crossbow +8 (1d8)";
    assert_text(at_strength(line, true, 6), line);
    assert_text(at_strength(line, true, -2), "longbow +8 (1d8-2) or crossbow +8 (1d8)");
}

TEST(flat_damage_stays_at_least_1)
{
    assert_text(at_strength("nip +8 (4)", false, -2), "nip +2 (1)");
}

TEST(size_moves_the_dice_and_a_damage_bonus_adds)
{
    LineBasis now = {.attack = 7, .damage = 2, .strength = 4, .size = SIZE_MEDIUM + 1};
    assert_text(line_shift(arena, "axe +8 (1d8+4 plus 1d6 fire)", false, typed, now),
                "axe +7 (2d6+6 plus 1d6 fire)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bonus_is_shared_out_and_a_penalty_counts_once),
        cmocka_unit_test(an_unchanged_creature_keeps_its_line_to_the_letter),
        cmocka_unit_test(numbers_move_and_words_stay),
        cmocka_unit_test(each_attack_keeps_its_share_of_strength),
        cmocka_unit_test(an_enhancement_is_not_taken_for_strength),
        cmocka_unit_test(a_penalty_replaces_the_whole_share),
        cmocka_unit_test(touches_and_swarms_take_no_strength),
        cmocka_unit_test(thrown_weapons_and_composite_bows_follow_strength),
        cmocka_unit_test(a_plain_bow_takes_only_a_penalty_and_a_crossbow_nothing),
        cmocka_unit_test(flat_damage_stays_at_least_1),
        cmocka_unit_test(size_moves_the_dice_and_a_damage_bonus_adds),
    };
    return RUN(tests);
}
