/* Load, check penalties and speed. */
#include "creatures.h"

static const char *limits(const Creature *creature)
{
    Burden burden = sheet_of(creature).burden;
    return text_format(arena, "%g/%g/%g", burden.limits_lb[LOAD_LIGHT],
                       burden.limits_lb[LOAD_MEDIUM], burden.limits_lb[LOAD_HEAVY]);
}

static int speed_in(const char *race, const char *classes, const char *armor)
{
    Creature pc = person(race, classes, "18");
    if (armor) {
        give(&pc, armor, PLACE_WORN);
    }
    return stat_total(&pc, STAT_SPEED);
}

TEST(capacity_comes_from_strength)
{
    static const char *const pairs[][2] = {
        {"1", "3/6/10"}, {"10", "33/66/100"}, {"17", "86/173/260"}, {"29", "466/933/1400"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Creature pc = person("human", "", pairs[i][0]);
        assert_text(limits(&pc), pairs[i][1]);
    }
}

TEST(past_the_table_ten_more_strength_carries_four_times_as_much)
{
    Creature strong = person("human", "", "30");
    Creature stronger = person("human", "", "43");
    assert_text(limits(&strong), "532/1064/1600");
    assert_text(limits(&stronger), "3200/6400/9600");
}

TEST(size_and_four_legs_multiply_capacity)
{
    Creature gnome = person("gnome", "", "13");
    Creature horse = monster("animal", SIZE_MEDIUM + 1, "2d8", "13");
    assert_text(limits(&gnome), "37.5/75/112.5");
    assert_text(limits(&horse), "100/200/300");
    horse.quadruped = true;
    assert_text(limits(&horse), "150/300/450");
    assert_real(sheet_of(&horse).burden.lift_lb, 900);
}

TEST(each_load_starts_just_past_the_limit_of_the_last)
{
    static const struct {
        double pounds;
        const char *load;
        int ac;
        int check_penalty;
        int speed;
    } rows[] = {{33, "light", 15, 0, 30},   {33.02, "medium", 14, -3, 20},
                {66, "medium", 14, -3, 20}, {67, "heavy", 12, -6, 20},
                {100, "heavy", 12, -6, 20}, {101, "overloaded", 10, -6, 5}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Creature pc = person("human", "rogue 1", "10 18");
        pc.feats = "Dodge";
        load_with(&pc, rows[i].pounds);
        Sheet sheet = sheet_of(&pc);
        assert_text(load_names[sheet.burden.load], rows[i].load);
        assert_int_equal(sheet.stats[STAT_AC].total, rows[i].ac);
        assert_int_equal(sheet.check_penalty.total, rows[i].check_penalty);
        assert_int_equal(sheet.stats[STAT_SPEED].total, rows[i].speed);
    }
}

TEST(without_strength_there_is_no_limit)
{
    Creature shade = monster("undead", SIZE_MEDIUM, "3d8", "- 14 -");
    load_with(&shade, 5000);
    assert_false(sheet_of(&shade).burden.limited);
    assert_int_equal(sheet_of(&shade).burden.load, LOAD_LIGHT);
}

TEST(armor_and_shield_penalties_add_and_masterwork_eases_each)
{
    Creature pc = person("human", "warrior 1", "18");
    give(&pc, "Breastplate", PLACE_WORN)->masterwork = true;
    give(&pc, "Shield, heavy wooden", PLACE_OFF_HAND);
    assert_int_equal(sheet_of(&pc).check_penalty.total, -5);
}

TEST(armor_and_load_never_add)
{
    Creature pc = person("human", "warrior 1", "10");
    give(&pc, "Breastplate", PLACE_WORN);
    load_with(&pc, 10);
    assert_int_equal(sheet_of(&pc).check_penalty.total, -4);
    assert_int_equal(stat_total(&pc, STAT_SPEED), 20);
    load_with(&pc, 40);
    assert_int_equal(sheet_of(&pc).check_penalty.total, -6);
}

TEST(medium_and_heavy_armor_slow_all_but_a_dwarf)
{
    assert_int_equal(speed_in("human", "warrior 1", "Chain shirt"), 30);
    assert_int_equal(speed_in("human", "warrior 1", "Breastplate"), 20);
    assert_int_equal(speed_in("halfling", "warrior 1", "Full plate"), 15);
    assert_int_equal(speed_in("dwarf", "warrior 1", "Full plate"), 20);
}

TEST(a_dwarf_is_slowed_only_when_overloaded)
{
    Creature dwarf = person("dwarf", "warrior 1", "10");
    load_with(&dwarf, 100);
    assert_int_equal(stat_total(&dwarf, STAT_SPEED), 20);
    load_with(&dwarf, 1);
    assert_int_equal(stat_total(&dwarf, STAT_SPEED), 5);
}

TEST(armor_training_frees_medium_armor_and_then_heavy)
{
    assert_int_equal(speed_in("human", "fighter 2", "Breastplate"), 20);
    assert_int_equal(speed_in("human", "fighter 3", "Breastplate"), 30);
    assert_int_equal(speed_in("human", "fighter 6", "Full plate"), 20);
    assert_int_equal(speed_in("human", "fighter 7", "Full plate"), 30);
}

TEST(a_barbarian_is_fast_in_all_but_heavy_armor)
{
    assert_int_equal(speed_in("human", "barbarian 1", NULL), 40);
    assert_int_equal(speed_in("human", "barbarian 1", "Breastplate"), 30);
    assert_int_equal(speed_in("human", "barbarian 1", "Full plate"), 20);
}

TEST(a_monk_is_fast_only_without_armor)
{
    assert_int_equal(speed_in("human", "monk 6", NULL), 50);
    assert_int_equal(speed_in("human", "monk 6", "Leather"), 30);
}

TEST(the_speed_of_a_monk_competes_with_magic_boots)
{
    Creature monk = person("human", "monk 6", "");
    wear_charm(&monk, "Boots", "+10 enhancement speed");
    assert_int_equal(stat_total(&monk, STAT_SPEED), 50);
}

TEST(a_load_reduces_any_speed_as_the_table_says)
{
    static const int by_fives[] = {5,  10, 10, 15, 20, 20, 25, 30, 30, 35, 40, 40,
                                   45, 50, 50, 55, 60, 60, 65, 70, 70, 75, 80, 80};
    for (int i = 0; i < (int)COUNT_OF(by_fives); i++) {
        Creature pc = person("human", "", "");
        wear_charm(&pc, "Boots", text_format(arena, "%+d speed", 5 * (i + 1) - 30));
        load_with(&pc, 50);
        assert_int_equal(stat_total(&pc, STAT_SPEED), by_fives[i]);
    }
}

TEST(wealth_counts_everything_and_does_not_overflow)
{
    Creature pc = person("human", "", "");
    LIST_PUSH(arena, &pc.carried, (Carried){.name = "Silver", .coins = true, .value_cp = 250});
    give(&pc, "Dagger", PLACE_PACKED)->value_cp = 200;
    assert_int_equal(sheet_of(&pc).coins_cp, 250);
    assert_int_equal(sheet_of(&pc).wealth_cp, 450);
    give(&pc, "Dagger", PLACE_PACKED)->value_cp = INT64_MAX;
    assert_int_equal(sheet_of(&pc).wealth_cp, INT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capacity_comes_from_strength),
        cmocka_unit_test(past_the_table_ten_more_strength_carries_four_times_as_much),
        cmocka_unit_test(size_and_four_legs_multiply_capacity),
        cmocka_unit_test(each_load_starts_just_past_the_limit_of_the_last),
        cmocka_unit_test(without_strength_there_is_no_limit),
        cmocka_unit_test(armor_and_shield_penalties_add_and_masterwork_eases_each),
        cmocka_unit_test(armor_and_load_never_add),
        cmocka_unit_test(medium_and_heavy_armor_slow_all_but_a_dwarf),
        cmocka_unit_test(a_dwarf_is_slowed_only_when_overloaded),
        cmocka_unit_test(armor_training_frees_medium_armor_and_then_heavy),
        cmocka_unit_test(a_barbarian_is_fast_in_all_but_heavy_armor),
        cmocka_unit_test(a_monk_is_fast_only_without_armor),
        cmocka_unit_test(the_speed_of_a_monk_competes_with_magic_boots),
        cmocka_unit_test(a_load_reduces_any_speed_as_the_table_says),
        cmocka_unit_test(wealth_counts_everything_and_does_not_overflow),
    };
    return RUN_WITH_RULES(tests);
}
