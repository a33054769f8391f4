/* A typed number wins, and stays alive. */
#include "creatures.h"

static void type_over(Creature *creature, Stat stat, int number)
{
    creature->typed[stat] = (TypedNumber){TYPED_NOW, number};
}

/* Ends the command that typed, as saving the character does. */
static void save(Creature *creature)
{
    Sheet sheet = sheet_of(creature);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (creature->typed[stat].when != TYPED_NOT) {
            creature->typed[stat] = (TypedNumber){TYPED_EARLIER, sheet.adjustments[stat]};
        }
    }
    for (Line line = 0; line < LINE_COUNT; line++) {
        if (creature->lines[line].when == TYPED_NOW) {
            creature->lines[line].when = TYPED_EARLIER;
            creature->lines[line].basis = sheet.lines[line].basis;
        }
    }
}

TEST(any_mix_of_typed_numbers_shows_as_typed_before_and_after_saving)
{
    Random random = {5};
    for (int round = 0; round < 200; round++) {
        Creature pc = person("gnome", "fighter 3/monk 2", "14 15 13 10 12 8");
        give(&pc, "Breastplate", round % 2 ? PLACE_WORN : PLACE_PACKED);
        int numbers[STAT_COUNT] = {0};
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            if (random_below(&random, 2)) {
                numbers[stat] = 1 + random_below(&random, 40);
                type_over(&pc, stat, numbers[stat]);
            }
        }
        Sheet before = sheet_of(&pc);
        save(&pc);
        Sheet after = sheet_of(&pc);
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            assert_true(numbers[stat] == 0 || before.stats[stat].total == numbers[stat]);
            assert_int_equal(after.stats[stat].total, before.stats[stat].total);
        }
    }
}

TEST(a_typed_number_moves_as_the_computed_one_would)
{
    Creature pc = person("human", "fighter 4", "");
    type_over(&pc, STAT_MAX_HP, 40);
    type_over(&pc, STAT_FORT, 9);
    save(&pc);
    pc.scores[CON].value = 14;
    assert_int_equal(stat_total(&pc, STAT_MAX_HP), 48);
    assert_int_equal(stat_total(&pc, STAT_FORT), 11);
}

TEST(what_a_typed_ac_adds_counts_as_armor)
{
    Creature pc = person("human", "fighter 1", "10 14");
    type_over(&pc, STAT_AC, 18);
    assert_text(armor_classes(&pc), "18/12/16/10");
    assert_text(explained(&pc, STAT_AC), "10 + 2 Dex + 6 typed");
    save(&pc);
    give(&pc, "Shield, heavy wooden", PLACE_OFF_HAND);
    assert_text(armor_classes(&pc), "20/12/18/10");
}

TEST(three_typed_armor_classes_give_the_fourth)
{
    /* As for +4 armor, +2 deflection and +1 dodge, which the sheet is not told of. */
    Creature pc = person("human", "fighter 1", "10 14");
    type_over(&pc, STAT_AC, 19);
    type_over(&pc, STAT_AC_TOUCH, 15);
    type_over(&pc, STAT_AC_FLAT, 16);
    assert_text(armor_classes(&pc), "19/15/16/12");
}

TEST(a_typed_bab_carries_into_attacks_and_maneuvers)
{
    Creature pc = person("human", "wizard 1", "");
    give(&pc, "Battleaxe", PLACE_MAIN_HAND);
    type_over(&pc, STAT_BAB, 7);
    assert_text(melee(&pc), "battleaxe +7/+2 (1d8/x3)");
    assert_text(maneuvers(&pc), "7/17");
}

TEST(a_typed_speed_is_still_slowed_by_armor)
{
    Creature pc = person("human", "warrior 1", "16");
    type_over(&pc, STAT_SPEED, 40);
    save(&pc);
    give(&pc, "Breastplate", PLACE_WORN);
    assert_int_equal(stat_total(&pc, STAT_SPEED), 30);
}

TEST(hit_points_never_fall_below_1)
{
    Creature pc = person("human", "fighter 4", "10 10 18");
    type_over(&pc, STAT_MAX_HP, 5);
    save(&pc);
    pc.scores[CON].value = 10;
    assert_int_equal(stat_total(&pc, STAT_MAX_HP), 1);
}

TEST(a_typed_line_wins_over_what_is_wielded)
{
    Creature pc = person("human", "fighter 1", "18");
    give(&pc, "Battleaxe", PLACE_MAIN_HAND);
    pc.lines[LINE_MELEE] = (TypedLine){.when = TYPED_NOW, .text = "2 horns +1 (1d4)"};
    assert_text(melee(&pc), "2 horns +1 (1d4)");
}

TEST(typed_lines_follow_the_scores_that_they_rest_on)
{
    Creature ogre = monster("humanoid", SIZE_MEDIUM, "4d8", "18 10");
    ogre.lines[LINE_MELEE] = (TypedLine){.when = TYPED_NOW, .text = "maul +7 (2d6+6)"};
    ogre.lines[LINE_RANGED] = (TypedLine){.when = TYPED_NOW, .text = "rock +3 (1d6+4)"};
    save(&ogre);
    wear_charm(&ogre, "Belt", "+4 enhancement str; +2 enhancement dex");
    assert_text(melee(&ogre), "maul +9 (2d6+9)");
    assert_text(ranged(&ogre), "rock +4 (1d6+6)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_typed_numbers_shows_as_typed_before_and_after_saving),
        cmocka_unit_test(a_typed_number_moves_as_the_computed_one_would),
        cmocka_unit_test(what_a_typed_ac_adds_counts_as_armor),
        cmocka_unit_test(three_typed_armor_classes_give_the_fourth),
        cmocka_unit_test(a_typed_bab_carries_into_attacks_and_maneuvers),
        cmocka_unit_test(a_typed_speed_is_still_slowed_by_armor),
        cmocka_unit_test(hit_points_never_fall_below_1),
        cmocka_unit_test(a_typed_line_wins_over_what_is_wielded),
        cmocka_unit_test(typed_lines_follow_the_scores_that_they_rest_on),
    };
    return RUN_WITH_RULES(tests);
}
