/* The attack lines that follow from what is wielded. */
#include "creatures.h"

static Creature wielding(const char *classes, const char *scores, const char *weapon)
{
    Creature pc = person("human", classes, scores);
    give(&pc, weapon, PLACE_MAIN_HAND);
    return pc;
}

/* The routine with both weapons, of a warrior with BAB +6 and Str 18. */
static const char *with_two_weapons(const char *off_hand, const char *feats)
{
    Creature pc = wielding("warrior 6", "18", "Battleaxe");
    give(&pc, off_hand, PLACE_OFF_HAND);
    pc.feats = feats;
    RoutineList routines = sheet_of(&pc).lines[LINE_MELEE].routines;
    assert_int_equal(routines.count, 2);
    routines.count = 1;
    return routines_format(arena, routines);
}

TEST(further_attacks_come_at_6_11_and_16)
{
    static const char *const pairs[][2] = {{"warrior 5", "+5"},
                                           {"warrior 6", "+6/+1"},
                                           {"warrior 11", "+11/+6/+1"},
                                           {"warrior 16", "+16/+11/+6/+1"},
                                           {"warrior 20/fighter 1", "+21/+16/+11/+6"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Creature pc = wielding(pairs[i][0], "", "Battleaxe");
        assert_text(melee(&pc), text_format(arena, "battleaxe %s (1d8/x3)", pairs[i][1]));
    }
}

TEST(two_hands_multiply_a_strength_bonus_but_not_a_penalty)
{
    Creature strong = wielding("warrior 1", "20", "Guisarme");
    Creature weak = wielding("warrior 1", "6", "Guisarme");
    assert_text(melee(&strong), "guisarme +6 (2d4+7/x3)");
    assert_text(melee(&weak), "guisarme -1 (2d4-2/x3)");
}

TEST(an_enhancement_replaces_masterwork_and_adds_to_damage)
{
    Creature pc = wielding("warrior 1", "14", "Battleaxe");
    pc.carried.items[0].masterwork = true;
    pc.carried.items[0].enhancement = 2;
    assert_text(melee(&pc), "+2 battleaxe +5 (1d8+4/x3)");
    assert_text(sheet_of(&pc).lines[LINE_MELEE].explanation,
                "+2 battleaxe +5 = 1 BAB + 2 Str + 2 enhancement, "
                "damage +4 = 2 Str + 2 enhancement");
}

TEST(a_weapon_is_made_for_its_wielder_unless_it_has_a_size)
{
    Creature gnome = person("gnome", "warrior 1", "");
    Carried *guisarme = give(&gnome, "Guisarme", PLACE_MAIN_HAND);
    assert_text(melee(&gnome), "guisarme +2 (1d6/x3)");
    guisarme->size = SIZE_MEDIUM;
    assert_text(melee(&gnome), "guisarme +0 (2d4/x3)");
}

TEST(two_weapons_cost_less_with_a_light_one_or_the_feat)
{
    assert_text(with_two_weapons("Longsword", NULL),
                "battleaxe +4/-1 (1d8+4/x3), longsword +0 (1d8+2/19-20)");
    assert_text(with_two_weapons("Kama", NULL), "battleaxe +6/+1 (1d8+4/x3), kama +2 (1d6+2)");
    assert_text(with_two_weapons("Longsword", "Two-Weapon Fighting"),
                "battleaxe +6/+1 (1d8+4/x3), longsword +6 (1d8+2/19-20)");
    assert_text(with_two_weapons("Kama", "Two-Weapon Fighting"),
                "battleaxe +8/+3 (1d8+4/x3), kama +8 (1d6+2)");
}

TEST(later_feats_give_the_off_hand_more_attacks_and_full_strength)
{
    assert_text(
        with_two_weapons("Kama", "Two-Weapon Fighting; Improved Two-Weapon Fighting; Double Slice"),
        "battleaxe +8/+3 (1d8+4/x3), kama +8/+3 (1d6+4)");
}

TEST(the_second_end_of_a_double_weapon_is_a_light_weapon)
{
    Creature pc = wielding("warrior 1", "18", "Hammer, gnome hooked");
    pc.carried.items[0].name = "Hook";
    pc.feats = "Two-Weapon Fighting";
    assert_text(melee(&pc), "Hook +5 (1d8+6/x3) or Hook +3 (1d8+4/x3), Hook +3 (1d6+2/x4)");
}

TEST(finesse_aims_light_and_finesse_weapons_by_dexterity)
{
    Creature dagger = wielding("warrior 1", "12 18", "Dagger");
    Creature axe = wielding("warrior 1", "12 18", "Battleaxe");
    Creature brute = wielding("warrior 1", "18 12", "Rapier");
    dagger.feats = axe.feats = brute.feats = "Weapon Finesse";
    assert_text(melee(&dagger), "dagger +5 (1d4+1/19-20)");
    assert_text(melee(&axe), "battleaxe +2 (1d8+1/x3)");
    assert_text(melee(&brute), "rapier +5 (1d6+4/18-20)");
}

TEST(a_feat_knows_its_weapon_by_any_spelling)
{
    static const char *const spellings[] = {"short sword", "Shortsword", "sword, short",
                                            "bite, short sword"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Creature pc = wielding("warrior 1", "", "Sword, short");
        pc.feats = text_format(arena, "Weapon Focus (%s)", spellings[i]);
        assert_text(melee(&pc), "short sword +2 (1d6/19-20)");
    }
}

TEST(weapon_feats_help_only_their_weapon)
{
    Creature sword = wielding("warrior 1", "", "Longsword");
    Creature axe = wielding("warrior 1", "", "Battleaxe");
    sword.feats = axe.feats = "Weapon Focus (longsword); Greater Weapon Focus (longsword); "
                              "Weapon Specialization (longsword); Improved Critical (longsword)";
    assert_text(melee(&sword), "longsword +3 (1d8+2/17-20)");
    assert_text(melee(&axe), "battleaxe +1 (1d8/x3)");
}

TEST(to_a_feat_a_composite_longbow_is_a_longbow)
{
    Creature pc = wielding("warrior 1", "", "Longbow, composite");
    pc.feats = "Weapon Focus (longbow)";
    assert_text(ranged(&pc), "composite longbow +2 (1d8/x3)");
}

TEST(a_keen_edge_does_not_add_to_improved_critical)
{
    Creature pc = wielding("warrior 1", "", "Rapier");
    pc.carried.items[0].special = "keen";
    assert_text(melee(&pc), "rapier +1 (1d6/15-20)");
    pc.feats = "Improved Critical (rapier)";
    assert_text(melee(&pc), "rapier +1 (1d6/15-20)");
}

TEST(weapon_training_is_best_in_the_group_chosen_first)
{
    static const char *const spellings[] = {"Weapon Training (axes); Weapon Training (bows)",
                                            "Weapon Training (axes, bows)"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Creature pc = wielding("fighter 9", "", "Battleaxe");
        give(&pc, "Longbow", PLACE_SHEATHED);
        pc.feats = spellings[i];
        assert_text(melee(&pc), "battleaxe +11/+6 (1d8+2/x3)");
        assert_text(ranged(&pc), "longbow +10/+5 (1d8+1/x3)");
    }
}

TEST(fists_are_nonlethal_without_training)
{
    Creature pc = person("human", "warrior 1", "14");
    assert_text(melee(&pc), "unarmed strike +3 (1d3+2 nonlethal)");
    pc.feats = "Improved Unarmed Strike";
    assert_text(melee(&pc), "unarmed strike +3 (1d3+2)");
}

TEST(a_monster_without_weapons_has_no_line)
{
    Creature beast = monster("animal", SIZE_MEDIUM, "2d8", "");
    assert_null(melee(&beast));
    assert_null(ranged(&beast));
}

TEST(a_monk_may_flurry_unless_armored)
{
    Creature monk = person("human", "monk 8", "14");
    assert_text(melee(&monk), "unarmed strike +8/+3 (1d10+2) or "
                              "unarmed strike flurry of blows +8/+8/+3/+3 (1d10+2)");
    give(&monk, "Leather", PLACE_WORN);
    assert_text(melee(&monk), "unarmed strike +8/+3 (1d10+2)");
}

TEST(a_flurry_takes_a_monk_weapon_and_the_attack_of_other_classes)
{
    Creature kama = wielding("monk 1/warrior 2", "", "Kama");
    Creature axe = wielding("monk 1/warrior 2", "", "Battleaxe");
    assert_text(melee(&kama), "kama +2 (1d6) or kama flurry of blows +1/+1 (1d6)");
    assert_text(melee(&axe), "battleaxe +2 (1d8/x3)");
}

TEST(a_bow_takes_a_strength_bonus_only_if_it_is_composite)
{
    Creature plain = wielding("warrior 6", "16 14", "Longbow");
    Creature weak = wielding("warrior 6", "8 14", "Longbow");
    Creature composite = wielding("warrior 6", "16 14", "Longbow, composite");
    assert_text(ranged(&plain), "longbow +8/+3 (1d8/x3)");
    assert_text(ranged(&weak), "longbow +8/+3 (1d8-1/x3)");
    assert_text(ranged(&composite), "composite longbow +8/+3 (1d8+3/x3)");
}

TEST(a_crossbow_ignores_strength_and_shoots_once_unless_it_repeats)
{
    Creature pc = wielding("warrior 6", "6 14", "Crossbow, light");
    assert_text(ranged(&pc), "light crossbow +8 (1d8/19-20)");
    pc.carried.items[0].special = "repeating";
    assert_text(ranged(&pc), "light crossbow +8/+3 (1d8/19-20)");
}

TEST(a_thrown_weapon_aims_by_dexterity_and_adds_strength_once)
{
    Creature pc = wielding("warrior 1", "18 12", "Spear");
    assert_text(melee(&pc), "spear +5 (1d8+6/x3)");
    assert_text(ranged(&pc), "spear +2 (1d8+4/x3)");
}

TEST(a_sheathed_weapon_is_on_the_line_only_if_it_is_ranged)
{
    Creature pc = person("human", "warrior 1", "14");
    give(&pc, "Dagger", PLACE_SHEATHED);
    give(&pc, "Longbow", PLACE_PACKED);
    give(&pc, "Javelin", PLACE_SHEATHED);
    give(&pc, "Net", PLACE_SHEATHED);
    assert_text(ranged(&pc), "javelin +1 (1d6+2) or net +1 touch");
}

TEST(the_smallest_weapon_still_deals_1)
{
    Creature pc = person("halfling", "warrior 1", "6");
    give(&pc, "Shuriken", PLACE_MAIN_HAND);
    assert_text(ranged(&pc), "shuriken +2 (1)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(further_attacks_come_at_6_11_and_16),
        cmocka_unit_test(two_hands_multiply_a_strength_bonus_but_not_a_penalty),
        cmocka_unit_test(an_enhancement_replaces_masterwork_and_adds_to_damage),
        cmocka_unit_test(a_weapon_is_made_for_its_wielder_unless_it_has_a_size),
        cmocka_unit_test(two_weapons_cost_less_with_a_light_one_or_the_feat),
        cmocka_unit_test(later_feats_give_the_off_hand_more_attacks_and_full_strength),
        cmocka_unit_test(the_second_end_of_a_double_weapon_is_a_light_weapon),
        cmocka_unit_test(finesse_aims_light_and_finesse_weapons_by_dexterity),
        cmocka_unit_test(a_feat_knows_its_weapon_by_any_spelling),
        cmocka_unit_test(weapon_feats_help_only_their_weapon),
        cmocka_unit_test(to_a_feat_a_composite_longbow_is_a_longbow),
        cmocka_unit_test(a_keen_edge_does_not_add_to_improved_critical),
        cmocka_unit_test(weapon_training_is_best_in_the_group_chosen_first),
        cmocka_unit_test(fists_are_nonlethal_without_training),
        cmocka_unit_test(a_monster_without_weapons_has_no_line),
        cmocka_unit_test(a_monk_may_flurry_unless_armored),
        cmocka_unit_test(a_flurry_takes_a_monk_weapon_and_the_attack_of_other_classes),
        cmocka_unit_test(a_bow_takes_a_strength_bonus_only_if_it_is_composite),
        cmocka_unit_test(a_crossbow_ignores_strength_and_shoots_once_unless_it_repeats),
        cmocka_unit_test(a_thrown_weapon_aims_by_dexterity_and_adds_strength_once),
        cmocka_unit_test(a_sheathed_weapon_is_on_the_line_only_if_it_is_ranged),
        cmocka_unit_test(the_smallest_weapon_still_deals_1),
    };
    return RUN_WITH_RULES(tests);
}
