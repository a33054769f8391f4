#include "creatures.h"

#include "rules/sheet/skills.h"

static Skills skills_of(const Creature *creature)
{
    Sheet sheet = sheet_of(creature);
    return skills_derive(arena, rules, creature, &sheet);
}

static SkillRow row_of(const Creature *creature, const char *name)
{
    Skills skills = skills_of(creature);
    const SkillRow *row = skills_find(&skills, name);
    assert_non_null(row);
    return row ? *row : (SkillRow){0};
}

static int total(const Creature *creature, const char *name)
{
    return row_of(creature, name).total.total;
}

static const char *printed(const char *text)
{
    SkillEntries totals = skill_totals_parse(arena, rules, text);
    Buffer list = {.arena = arena};
    for (size_t i = 0; i < totals.count; i++) {
        buffer_separate(&list, "; ");
        buffer_format(&list, "%s %d", totals.items[i].name, totals.items[i].number);
    }
    return buffer_text(&list);
}

TEST(a_class_skill_needs_a_rank_and_counts_once)
{
    Creature pc = person("human", "fighter 1/rogue 1", "14");
    assert_int_equal(total(&pc, "Climb"), 2);
    pc.skill_ranks = "Climb 1; Heal 2";
    assert_int_equal(total(&pc, "Climb"), 6);
    assert_int_equal(total(&pc, "Heal"), 2);
    pc.class_skills = "Heal";
    assert_int_equal(total(&pc, "Heal"), 5);
}

TEST(armor_hinders_only_str_and_dex_skills)
{
    Creature pc = person("human", "fighter 1", "14");
    give(&pc, "Breastplate", PLACE_WORN);
    assert_int_equal(total(&pc, "Swim"), -2);
    assert_int_equal(row_of(&pc, "Ride").check_penalty, -4);
    assert_int_equal(total(&pc, "Bluff"), 0);
}

TEST(size_moves_stealth_and_fly)
{
    Creature tiny = monster("fey", SIZE_TINY, "1d6", "");
    Creature large = monster("fey", SIZE_MEDIUM + 1, "1d6", "");
    assert_int_equal(total(&tiny, "Stealth"), 8);
    assert_int_equal(total(&tiny, "Fly"), 4);
    assert_int_equal(total(&large, "Stealth"), -4);
    assert_int_equal(total(&large, "Climb"), 0);
}

TEST(racial_traits_add_to_skills)
{
    Creature halfling = person("halfling", "wizard 1", "");
    Creature half_orc = person("half-orc", "wizard 1", "");
    assert_int_equal(total(&halfling, "Perception"), 2);
    assert_int_equal(total(&halfling, "Acrobatics"), 2);
    assert_int_equal(total(&half_orc, "Intimidate"), 2);
    assert_int_equal(total(&half_orc, "Perception"), 0);
}

TEST(feats_double_in_the_skill_that_has_ten_ranks)
{
    Creature pc = person("elf", "fighter 10", "");
    pc.feats = "Alertness; Skill Focus (Perception)";
    pc.skill_ranks = "Perception 9";
    assert_int_equal(total(&pc, "Perception"), 9 + 2 + 2 + 3);
    pc.skill_ranks = "Perception 10";
    assert_int_equal(total(&pc, "Perception"), 10 + 2 + 4 + 6);
    assert_int_equal(total(&pc, "Sense Motive"), 2);
}

TEST(a_feats_brackets_choose_its_skills)
{
    Creature pc = person("gnome", "fighter 1", "");
    pc.feats = "Skill Focus (Knowledge [arcana], Bluff); Obsessive (Craft (gems)); Skill Focus";
    assert_int_equal(total(&pc, "Knowledge (arcana)"), 3);
    assert_int_equal(total(&pc, "Bluff"), 3);
    assert_int_equal(total(&pc, "Craft (gems)"), 2);
    assert_int_equal(total(&pc, "Craft"), 0);
}

TEST(bonuses_of_one_type_do_not_stack)
{
    Creature pc = person("human", "fighter 1", "");
    pc.skill_ranks = "Perform (song) 1";
    wear_charm(&pc, "Stone", "+1 competence skills");
    wear_charm(&pc, "Harp", "+5 competence Perform");
    assert_int_equal(total(&pc, "Perform (song)"), 6);
    assert_int_equal(total(&pc, "Heal"), 1);
}

TEST(a_trained_only_skill_needs_a_rank)
{
    Creature pc = person("human", "wizard 1", "");
    assert_false(row_of(&pc, "Spellcraft").usable);
    pc.skill_ranks = "Spellcraft 1";
    assert_true(row_of(&pc, "Spellcraft").usable);
}

TEST(choices_go_to_the_other_skills_with_most_ranks)
{
    Creature pc = person("human", "fighter 3", "");
    pc.class_skills = "any 1";
    pc.skill_ranks = "Bluff 1; Climb 3; Heal 2";
    assert_true(row_of(&pc, "Heal").class_skill);
    assert_false(row_of(&pc, "Bluff").class_skill);
}

TEST(the_budget_counts_class_int_race_and_favor)
{
    Creature pc = person("human", "fighter 3/rogue 1", "10 10 10 6");
    pc.classes.items[0].favored = true;
    pc.favored_hp = 1;
    Skills skills = skills_of(&pc);
    assert_text(sum_explain(arena, &skills.budget),
                "3 fighter + 6 rogue + 4 Skilled + 2 favored class");
    assert_int_equal(skills.ranks_available, 15);
    assert_int_equal(skills.ranks_max, 4);
}

TEST(racial_hit_dice_give_ranks_and_class_skills)
{
    Creature beast = monster("dragon", SIZE_MEDIUM, "5d12", "10 10 10 14");
    Creature mindless = monster("vermin", SIZE_MEDIUM, "5d8", "10 10 10 -");
    assert_int_equal(skills_of(&beast).ranks_available, 40);
    assert_true(row_of(&beast, "Fly").class_skill);
    assert_int_equal(skills_of(&mindless).ranks_available, 0);
    beast.type = NULL;
    assert_false(skills_of(&beast).budget_known);
}

TEST(printed_totals_are_read_without_their_remarks)
{
    assert_text(printed("Acrobatics +3 (+7 jumping, +9 falling), Juggling +1, Swim -2"),
                "Acrobatics 3; Swim -2");
    assert_text(printed("Craft (trap-making and Bows) +4; Racial Modifiers +4 Fly, Swim +8"),
                "Craft (trap-making) 4; Craft (bows) 4");
    assert_int_equal(skill_totals_parse(arena, rules, "Knowledge (all) +9").count, 10);
}

TEST(one_skills_ranks_change_in_place)
{
    const char *ranks = "Bluff 1; Stealth 4";
    assert_text(skill_ranks_with(arena, ranks, "Climb", 2), "Bluff 1; Climb 2; Stealth 4");
    assert_text(skill_ranks_with(arena, ranks, "Stealth", 3), "Bluff 1; Stealth 3");
    assert_text(skill_ranks_with(arena, ranks, "Bluff", 0), "Stealth 4");
    assert_text(skill_ranks_with(arena, NULL, "Bluff", 0), "");
    assert_text(skill_ranks_with(arena, "oops", "Bluff", 1), "Bluff 1; oops");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_class_skill_needs_a_rank_and_counts_once),
        cmocka_unit_test(armor_hinders_only_str_and_dex_skills),
        cmocka_unit_test(size_moves_stealth_and_fly),
        cmocka_unit_test(racial_traits_add_to_skills),
        cmocka_unit_test(feats_double_in_the_skill_that_has_ten_ranks),
        cmocka_unit_test(a_feats_brackets_choose_its_skills),
        cmocka_unit_test(bonuses_of_one_type_do_not_stack),
        cmocka_unit_test(a_trained_only_skill_needs_a_rank),
        cmocka_unit_test(choices_go_to_the_other_skills_with_most_ranks),
        cmocka_unit_test(the_budget_counts_class_int_race_and_favor),
        cmocka_unit_test(racial_hit_dice_give_ranks_and_class_skills),
        cmocka_unit_test(printed_totals_are_read_without_their_remarks),
        cmocka_unit_test(one_skills_ranks_change_in_place),
    };
    return RUN_WITH_RULES(tests);
}
