/* Whole characters, with the numbers that the published rules give for them. */
#include "creatures.h"

static const char *summary(const Creature *creature)
{
    return text_format(arena, "CR %s AC %s BAB %d saves %s CM %s hp %d init %d",
                       shown(rating(creature)), armor_classes(creature),
                       stat_total(creature, STAT_BAB), saves(creature), maneuvers(creature),
                       stat_total(creature, STAT_MAX_HP), stat_total(creature, STAT_INITIATIVE));
}

TEST(a_fighter_with_sword_and_shield)
{
    Creature npc = person("human", "fighter 1", "17 14 12 8 13 10");
    npc.feats = "Iron Will; Power Attack; Toughness";
    npc.first_die_max = true;
    give(&npc, "Breastplate", PLACE_WORN);
    give(&npc, "Shield, heavy wooden", PLACE_OFF_HAND);
    give(&npc, "Longsword", PLACE_MAIN_HAND);
    assert_text(summary(&npc), "CR 1/2 AC 20/12/18/10 BAB 1 saves 3/2/3 CM 4/16 hp 14 init 2");
    assert_text(melee(&npc), "longsword +4 (1d8+3/19-20)");
}

TEST(a_warrior_with_a_dexterity_penalty)
{
    Creature npc = person("human", "warrior 3", "15 9 10 8 12 11");
    npc.feats = "Toughness; Weapon Focus (guisarme)";
    npc.favored_hp = 3;
    give(&npc, "Chain shirt", PLACE_WORN);
    give(&npc, "Guisarme", PLACE_MAIN_HAND)->masterwork = true;
    assert_text(summary(&npc), "CR 1 AC 13/9/13/9 BAB 3 saves 3/0/2 CM 5/14 hp 22 init -1");
    assert_text(melee(&npc), "mwk guisarme +7 (2d4+3/x3)");
}

TEST(a_small_fencer_who_dodges)
{
    Creature npc = person("gnome", "fighter 2", "12 15 14 13 10 10");
    npc.feats = "Dodge; Weapon Finesse";
    npc.first_die_max = true;
    npc.favored_hp = 2;
    give(&npc, "Studded leather", PLACE_WORN);
    give(&npc, "Buckler", PLACE_WORN)->masterwork = true;
    give(&npc, "Rapier", PLACE_MAIN_HAND)->masterwork = true;
    assert_text(summary(&npc), "CR 1 AC 18/14/15/11 BAB 2 saves 5/2/0 CM 2/15 hp 21 init 2");
    assert_text(melee(&npc), "mwk rapier +6 (1d4+1/18-20)");
}

TEST(a_fighter_whose_training_lifts_the_cap_of_a_breastplate)
{
    Creature npc = person("elf", "fighter 5", "14 18 14 15 8 10");
    npc.first_die_max = true;
    npc.favored_hp = 5;
    give(&npc, "Breastplate", PLACE_WORN);
    wear_charm(&npc, "Cloak", "+1 resistance saves");
    give(&npc, "Curve blade, elven", PLACE_MAIN_HAND)->masterwork = true;
    assert_text(summary(&npc), "CR 4 AC 20/14/16/10 BAB 5 saves 7/6/1 CM 7/21 hp 47 init 4");
    assert_text(melee(&npc), "mwk elven curve blade +8 (1d10+3/18-20)");
}

TEST(a_warrior_with_a_second_attack)
{
    Creature npc = person("human", "warrior 6", "14 10 12 9 11 8");
    npc.feats = "Toughness";
    npc.favored_hp = 6;
    give(&npc, "Half-plate", PLACE_WORN);
    wear_charm(&npc, "Cloak", "+1 resistance saves");
    give(&npc, "Flail, heavy", PLACE_MAIN_HAND)->masterwork = true;
    assert_text(summary(&npc), "CR 4 AC 18/10/18/10 BAB 6 saves 7/3/3 CM 8/18 hp 51 init 0");
    assert_text(melee(&npc), "mwk heavy flail +9/+4 (1d10+3/19-20)");
}

TEST(two_classes_that_each_bring_a_good_fortitude)
{
    Creature npc = person("human", "fighter 2/ranger 2", "17 14 14 10 12 8");
    npc.feats = "Weapon Focus (bolas); Weapon Focus (guisarme)";
    give(&npc, "Studded leather", PLACE_WORN);
    give(&npc, "Guisarme", PLACE_MAIN_HAND)->masterwork = true;
    assert_text(summary(&npc), "CR 3 AC 15/12/13/10 BAB 4 saves 8/5/1 CM 7/19 hp 30 init 2");
    assert_text(melee(&npc), "mwk guisarme +9 (2d4+4/x3)");
}

TEST(an_expert_with_a_strength_penalty_and_magic_armor)
{
    Creature npc = person("human", "expert 4/warrior 1", "9 11 10 12 14 10");
    npc.feats = "Great Fortitude";
    give(&npc, "Leather", PLACE_WORN)->enhancement = 1;
    give(&npc, "Dagger", PLACE_MAIN_HAND);
    assert_text(summary(&npc), "CR 3 AC 13/10/13/10 BAB 4 saves 5/1/6 CM 3/13 hp 23 init 0");
    assert_text(melee(&npc), "dagger +3 (1d4-1/19-20)");
}

TEST(a_halfling_ranger_with_a_bonus_to_every_save)
{
    Creature npc = person("halfling", "ranger 2", "12 17 10 13 12 10");
    npc.first_die_max = true;
    give(&npc, "Studded leather", PLACE_WORN);
    assert_text(summary(&npc), "CR 1 AC 17/14/14/11 BAB 2 saves 4/7/2 CM 2/15 hp 15 init 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fighter_with_sword_and_shield),
        cmocka_unit_test(a_warrior_with_a_dexterity_penalty),
        cmocka_unit_test(a_small_fencer_who_dodges),
        cmocka_unit_test(a_fighter_whose_training_lifts_the_cap_of_a_breastplate),
        cmocka_unit_test(a_warrior_with_a_second_attack),
        cmocka_unit_test(two_classes_that_each_bring_a_good_fortitude),
        cmocka_unit_test(an_expert_with_a_strength_penalty_and_magic_armor),
        cmocka_unit_test(a_halfling_ranger_with_a_bonus_to_every_save),
    };
    return RUN_WITH_RULES(tests);
}
