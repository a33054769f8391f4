/* The four armor classes, CMB and CMD. */
#include "creatures.h"

TEST(each_bonus_counts_in_its_own_armor_classes)
{
    static const char *const rows[][3] = {{"+2 armor", "12/10/12/10", "0/10"},
                                          {"+2 shield", "12/10/12/10", "0/10"},
                                          {"+2 natural", "12/10/12/10", "0/10"},
                                          {"+2 enhancement ac", "12/10/12/10", "0/10"},
                                          {"+2 deflection", "12/12/12/12", "0/12"},
                                          {"+2 insight ac", "12/12/12/12", "0/12"},
                                          {"+2 dodge", "12/12/10/10", "0/12"},
                                          {"+2 ac", "12/12/12/12", "0/10"},
                                          {"-2 ac", "8/8/8/8", "0/8"},
                                          {"+2 cmb; +1 cmd", "10/10/10/10", "2/11"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Creature pc = person("human", "commoner 1", "");
        wear_charm(&pc, "Charm", rows[i][0]);
        assert_text(armor_classes(&pc), rows[i][1]);
        assert_text(maneuvers(&pc), rows[i][2]);
    }
}

TEST(armor_class_explains_itself)
{
    Creature pc = person("halfling", "rogue 1", "14 14");
    give(&pc, "Chain shirt", PLACE_WORN);
    assert_text(explained(&pc, STAT_AC), "10 + 4 armor (Chain shirt) + 2 Dex + 1 size");
}

TEST(armor_in_a_pack_neither_helps_nor_caps)
{
    Creature pc = person("human", "warrior 1", "16 16");
    give(&pc, "Full plate", PLACE_PACKED);
    give(&pc, "Buckler", PLACE_SHEATHED);
    assert_text(armor_classes(&pc), "13/13/10/10");
}

TEST(bracers_compete_with_armor_and_its_enhancement)
{
    Creature pc = person("human", "warrior 1", "");
    give(&pc, "Leather", PLACE_WORN)->enhancement = 1;
    wear_charm(&pc, "Bracers", "+4 armor");
    assert_text(armor_classes(&pc), "14/10/14/10");
}

TEST(armor_caps_dexterity_but_not_dodge_or_cmd)
{
    Creature pc = person("human", "warrior 1", "16 18");
    pc.feats = "Dodge";
    give(&pc, "Full plate", PLACE_WORN);
    assert_text(armor_classes(&pc), "21/12/19/10");
    assert_text(maneuvers(&pc), "4/19");
}

TEST(the_lowest_cap_counts)
{
    Creature pc = person("human", "warrior 1", "18 18");
    give(&pc, "Chain shirt", PLACE_WORN);
    give(&pc, "Shield, tower", PLACE_OFF_HAND);
    assert_text(armor_classes(&pc), "20/12/18/10");
}

TEST(armor_training_lifts_the_cap_at_levels_3_7_11_and_15)
{
    static const int levels[] = {2, 3, 7, 11, 15};
    for (int i = 0; i < (int)COUNT_OF(levels); i++) {
        Creature pc = person("human", text_format(arena, "fighter %d", levels[i]), "18 24");
        give(&pc, "Full plate", PLACE_WORN);
        assert_int_equal(stat_total(&pc, STAT_AC), 20 + i);
        assert_int_equal(sheet_of(&pc).check_penalty.total, -6 + i);
    }
}

TEST(shield_focus_needs_a_shield)
{
    Creature pc = person("human", "warrior 1", "");
    pc.feats = "Shield Focus";
    assert_int_equal(stat_total(&pc, STAT_AC), 10);
    give(&pc, "Shield, heavy wooden", PLACE_OFF_HAND);
    assert_text(armor_classes(&pc), "13/10/13/10");
}

TEST(a_feat_listed_twice_counts_once)
{
    Creature pc = person("human", "warrior 1", "");
    pc.feats = "Dodge, dodge, DodgeB";
    assert_int_equal(stat_total(&pc, STAT_AC), 11);
}

TEST(size_helps_armor_class_as_much_as_it_harms_maneuvers)
{
    static const int from_fine[] = {8, 4, 2, 1, 0, -1, -2, -4, -8};
    for (int size = 0; size < SIZE_COUNT; size++) {
        Creature beast = monster("animal", size, "1d8", "");
        beast.natural_armor = 3;
        assert_int_equal(stat_total(&beast, STAT_AC), 13 + from_fine[size]);
        assert_int_equal(stat_total(&beast, STAT_AC_TOUCH), 10 + from_fine[size]);
        assert_int_equal(stat_total(&beast, STAT_CMB), -from_fine[size]);
        assert_int_equal(stat_total(&beast, STAT_CMD), 10 - from_fine[size]);
    }
}

TEST(tiny_creatures_maneuver_by_dexterity)
{
    Creature tiny = monster("animal", SIZE_TINY, "1d8", "4 16");
    Creature small = monster("animal", SIZE_SMALL, "1d8", "4 16");
    assert_text(maneuvers(&tiny), "1/8");
    assert_text(maneuvers(&small), "-4/9");
}

TEST(a_creature_without_strength_maneuvers_by_dexterity)
{
    Creature shade = monster("undead", SIZE_MEDIUM, "4d8", "- 16 -");
    assert_text(maneuvers(&shade), "6/16");
}

TEST(feats_change_what_maneuvers_rest_on)
{
    Creature pc = person("human", "wizard 8", "8 16");
    assert_text(maneuvers(&pc), "3/16");
    pc.feats = "Agile Maneuvers; Defensive Combat Training";
    assert_text(maneuvers(&pc), "7/20");
}

TEST(a_monk_adds_wisdom_and_training_to_every_defense)
{
    Creature monk = person("human", "monk 8", "12 14 10 10 16");
    assert_text(armor_classes(&monk), "17/17/15/15");
    assert_text(maneuvers(&monk), "9/24");
}

TEST(a_monk_loses_that_to_armor_a_shield_or_a_load)
{
    Creature armored = person("human", "monk 8", "12 14 10 10 16");
    Creature shielded = armored;
    Creature laden = armored;
    give(&armored, "Leather", PLACE_WORN);
    give(&shielded, "Buckler", PLACE_WORN);
    load_with(&laden, 44);
    assert_int_equal(stat_total(&armored, STAT_AC_TOUCH), 12);
    assert_int_equal(stat_total(&shielded, STAT_AC_TOUCH), 12);
    assert_int_equal(stat_total(&laden, STAT_AC_TOUCH), 12);
}

TEST(a_monk_takes_no_wisdom_penalty)
{
    Creature monk = person("human", "monk 1", "10 10 10 10 6");
    assert_int_equal(stat_total(&monk, STAT_AC), 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bonus_counts_in_its_own_armor_classes),
        cmocka_unit_test(armor_class_explains_itself),
        cmocka_unit_test(armor_in_a_pack_neither_helps_nor_caps),
        cmocka_unit_test(bracers_compete_with_armor_and_its_enhancement),
        cmocka_unit_test(armor_caps_dexterity_but_not_dodge_or_cmd),
        cmocka_unit_test(the_lowest_cap_counts),
        cmocka_unit_test(armor_training_lifts_the_cap_at_levels_3_7_11_and_15),
        cmocka_unit_test(shield_focus_needs_a_shield),
        cmocka_unit_test(a_feat_listed_twice_counts_once),
        cmocka_unit_test(size_helps_armor_class_as_much_as_it_harms_maneuvers),
        cmocka_unit_test(tiny_creatures_maneuver_by_dexterity),
        cmocka_unit_test(a_creature_without_strength_maneuvers_by_dexterity),
        cmocka_unit_test(feats_change_what_maneuvers_rest_on),
        cmocka_unit_test(a_monk_adds_wisdom_and_training_to_every_defense),
        cmocka_unit_test(a_monk_loses_that_to_armor_a_shield_or_a_load),
        cmocka_unit_test(a_monk_takes_no_wisdom_penalty),
    };
    return RUN_WITH_RULES(tests);
}
