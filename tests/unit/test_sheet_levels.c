/* What follows from levels and hit dice: BAB, saves, hit points, advancement and CR. */
#include "creatures.h"

TEST(classes_add_their_levels_attack_and_saves)
{
    Creature pc = person("human", "fighter 5/wizard 1", "");
    assert_int_equal(stat_total(&pc, STAT_LEVEL), 6);
    assert_int_equal(stat_total(&pc, STAT_BAB), 5);
    assert_text(saves(&pc), "4/1/3");
}

TEST(each_class_rounds_down_before_they_add)
{
    Creature pc = person("human", "rogue 1/cleric 1/wizard 1", "");
    assert_int_equal(stat_total(&pc, STAT_BAB), 0);
    assert_text(saves(&pc), "2/2/4");
}

TEST(at_level_20_the_three_rates_of_attack_are_20_15_and_10)
{
    Creature fighter = person("human", "fighter 20", "");
    Creature rogue = person("human", "rogue 20", "");
    Creature wizard = person("human", "wizard 20", "");
    assert_int_equal(stat_total(&fighter, STAT_BAB), 20);
    assert_int_equal(stat_total(&rogue, STAT_BAB), 15);
    assert_int_equal(stat_total(&wizard, STAT_BAB), 10);
    assert_text(saves(&rogue), "6/12/6");
}

TEST(a_monster_takes_attack_and_saves_from_its_type)
{
    Creature beast = monster("animal", SIZE_MEDIUM, "6d8", "10 14 16 2 12");
    assert_int_equal(stat_total(&beast, STAT_BAB), 4);
    assert_text(saves(&beast), "8/7/3");
    assert_int_equal(stat_total(&beast, STAT_MAX_HP), 45);
}

TEST(feats_add_to_saves_and_initiative)
{
    Creature pc = person("human", "commoner 1", "10 12");
    pc.feats = "great fortitude, Lightning ReflexesB; Iron Will; Improved Initiative; Juggling";
    assert_text(saves(&pc), "2/3/2");
    assert_int_equal(stat_total(&pc, STAT_INITIATIVE), 5);
}

TEST(a_paladin_adds_a_charisma_bonus_to_saves_from_level_2)
{
    Creature novice = person("human", "paladin 1", "10 10 10 10 10 16");
    Creature graced = person("human", "paladin 2", "10 10 10 10 10 16");
    Creature dour = person("human", "paladin 2", "10 10 10 10 10 6");
    assert_text(saves(&novice), "2/0/2");
    assert_text(saves(&graced), "6/3/6");
    assert_text(saves(&dour), "3/0/3");
}

TEST(average_hit_points_are_rounded_once)
{
    Creature npc = person("human", "fighter 1/rogue 1", "");
    assert_int_equal(stat_total(&npc, STAT_MAX_HP), 10);
}

TEST(only_a_first_die_from_a_pc_class_is_full)
{
    Creature pc = person("human", "wizard 1/barbarian 2", "");
    Creature npc = person("human", "warrior 1/barbarian 2", "");
    Creature beast = monster("humanoid", SIZE_MEDIUM, "2d8", "");
    add_classes(&beast, "barbarian 2");
    pc.first_die_max = npc.first_die_max = beast.first_die_max = true;
    assert_int_equal(stat_total(&pc, STAT_MAX_HP), 19);
    assert_int_equal(stat_total(&npc, STAT_MAX_HP), 18);
    assert_int_equal(stat_total(&beast, STAT_MAX_HP), 22);
}

TEST(rolled_hit_points_replace_the_average)
{
    Creature pc = person("human", "fighter 3", "10 10 14");
    pc.classes.items[0].hit_points = 25;
    assert_int_equal(stat_total(&pc, STAT_MAX_HP), 31);
}

TEST(each_die_gives_at_least_one_hit_point)
{
    Creature frail = person("human", "wizard 5", "10 10 1");
    assert_int_equal(stat_total(&frail, STAT_MAX_HP), 5);
    frail.first_die_max = true;
    frail.scores[CON].value = 3;
    assert_int_equal(stat_total(&frail, STAT_MAX_HP), 6);
}

TEST(toughness_gives_3_and_then_one_a_die)
{
    Creature low = person("human", "warrior 2", "");
    Creature high = person("human", "warrior 8", "");
    low.feats = high.feats = "Toughness";
    assert_int_equal(stat_total(&low, STAT_MAX_HP), 14);
    assert_int_equal(stat_total(&high, STAT_MAX_HP), 52);
}

TEST(a_raised_score_carries_into_what_follows_from_it)
{
    Creature pc = person("human", "fighter 4", "10 10 12");
    wear_charm(&pc, "Belt", "+4 enhancement con");
    assert_int_equal(sheet_of(&pc).scores[CON].value, 16);
    assert_int_equal(stat_total(&pc, STAT_MAX_HP), 34);
    assert_text(saves(&pc), "7/1/1");
}

TEST(a_missing_score_adds_nothing_and_cannot_be_raised)
{
    Creature statue = monster("construct", SIZE_MEDIUM, "4d10", "14 10 - - 10 1");
    wear_charm(&statue, "Belt", "+4 enhancement con");
    assert_false(sheet_of(&statue).scores[CON].present);
    assert_int_equal(stat_total(&statue, STAT_MAX_HP), 22);
    assert_text(saves(&statue), "1/1/1");
}

TEST(undead_live_on_charisma)
{
    Creature ghoul = monster("undead", SIZE_MEDIUM, "4d8", "10 10 - 10 10 16");
    assert_int_equal(stat_total(&ghoul, STAT_MAX_HP), 30);
    assert_text(saves(&ghoul), "4/1/4");
}

static const char *wounds_at(const Creature *creature, int hp)
{
    Sheet sheet = sheet_of(creature);
    return conditions_format(arena, sheet_wounds(arena, rules, &sheet, creature, hp, 0));
}

TEST(the_living_die_at_minus_their_constitution)
{
    Creature pc = person("human", "fighter 1", "10 10 12");
    assert_null(wounds_at(&pc, 1));
    assert_text(wounds_at(&pc, 0), "disabled");
    assert_text(wounds_at(&pc, -11), "dying");
    assert_text(wounds_at(&pc, -12), "dead");
}

TEST(undead_are_destroyed_at_0)
{
    Creature ghoul = monster("undead", SIZE_MEDIUM, "4d8", "10 10 -");
    assert_text(wounds_at(&ghoul, 0), "dead");
}

TEST(skill_points_are_at_least_one_a_level)
{
    Creature pc = person("elf", "fighter 3", "");
    assert_int_equal(class_skill_points(&pc.classes.items[0], (Score){true, 14}), 12);
    assert_int_equal(class_skill_points(&pc.classes.items[0], (Score){true, 3}), 3);
    assert_int_equal(class_skill_points(&pc.classes.items[0], (Score){false, 0}), 0);
}

TEST(there_is_a_next_level_until_20)
{
    Creature third = person("human", "bard 3", "");
    Creature last = person("human", "bard 20", "");
    assert_int_equal(stat_total(&third, STAT_XP_NEEDED), 9000);
    assert_int_equal(sheet_of(&third).expected_wealth_cp, 300000);
    assert_true(sheet_of(&third).has_next_level);
    assert_false(sheet_of(&last).has_next_level);
}

TEST(at_level_1_wealth_is_what_the_class_starts_with)
{
    Creature pc = person("human", "fighter 1", "");
    assert_int_equal(sheet_of(&pc).expected_wealth_cp, 17500);
}

TEST(a_half_elf_favors_two_classes)
{
    Creature half_elf = person("half-elf", "bard 1", "");
    Creature elf = person("elf", "bard 1", "");
    assert_int_equal(sheet_of(&half_elf).favored_classes_allowed, 2);
    assert_int_equal(sheet_of(&elf).favored_classes_allowed, 1);
}

TEST(an_npc_rates_one_below_its_level_or_two_without_a_pc_class)
{
    static const char *const pairs[][2] = {{"commoner 1", "1/3"},
                                           {"warrior 2", "1/2"},
                                           {"rogue 1", "1/2"},
                                           {"adept 7", "5"},
                                           {"expert 5/fighter 2", "6"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Creature npc = person("human", pairs[i][0], "");
        assert_text(rating(&npc), pairs[i][1]);
    }
}

TEST(a_monster_has_no_rating_until_it_is_given_one)
{
    Creature giant = monster("humanoid", SIZE_MEDIUM, "8d8", "");
    add_classes(&giant, "fighter 2/warrior 4");
    assert_null(rating(&giant));
    giant.has_base_cr = true;
    giant.base_cr = 6;
    assert_text(rating(&giant), "9");
}

TEST(only_a_pc_class_can_be_key)
{
    Creature giant = monster("humanoid", SIZE_MEDIUM, "8d8", "");
    add_classes(&giant, "fighter 2/warrior 4");
    giant.has_base_cr = true;
    giant.base_cr = 6;
    giant.classes.items[0].key = giant.classes.items[1].key = true;
    assert_text(rating(&giant), "10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classes_add_their_levels_attack_and_saves),
        cmocka_unit_test(each_class_rounds_down_before_they_add),
        cmocka_unit_test(at_level_20_the_three_rates_of_attack_are_20_15_and_10),
        cmocka_unit_test(a_monster_takes_attack_and_saves_from_its_type),
        cmocka_unit_test(feats_add_to_saves_and_initiative),
        cmocka_unit_test(a_paladin_adds_a_charisma_bonus_to_saves_from_level_2),
        cmocka_unit_test(average_hit_points_are_rounded_once),
        cmocka_unit_test(only_a_first_die_from_a_pc_class_is_full),
        cmocka_unit_test(rolled_hit_points_replace_the_average),
        cmocka_unit_test(each_die_gives_at_least_one_hit_point),
        cmocka_unit_test(toughness_gives_3_and_then_one_a_die),
        cmocka_unit_test(a_raised_score_carries_into_what_follows_from_it),
        cmocka_unit_test(a_missing_score_adds_nothing_and_cannot_be_raised),
        cmocka_unit_test(undead_live_on_charisma),
        cmocka_unit_test(the_living_die_at_minus_their_constitution),
        cmocka_unit_test(undead_are_destroyed_at_0),
        cmocka_unit_test(skill_points_are_at_least_one_a_level),
        cmocka_unit_test(there_is_a_next_level_until_20),
        cmocka_unit_test(at_level_1_wealth_is_what_the_class_starts_with),
        cmocka_unit_test(a_half_elf_favors_two_classes),
        cmocka_unit_test(an_npc_rates_one_below_its_level_or_two_without_a_pc_class),
        cmocka_unit_test(a_monster_has_no_rating_until_it_is_given_one),
        cmocka_unit_test(only_a_pc_class_can_be_key),
    };
    return RUN_WITH_RULES(tests);
}
