#include "fixture.h"

#include "rules/sheet/routine.h"

static void describe(Buffer *text, const Attack *attack)
{
    buffer_format(text, "[%d|%s|%s|", attack->count, attack->name,
                  attack_bonuses_format(arena, attack));
    buffer_add(text, attack->deals_damage ? dice_format(arena, attack->damage) : "-");
    if (attack->critical.threat != 20 || attack->critical.multiplier != 2) {
        buffer_format(text, "|%d x%d", attack->critical.threat, attack->critical.multiplier);
    }
    buffer_add(text, attack->touch ? "|TOUCH" : "");
    if (attack->extra) {
        buffer_format(text, "|%s", attack->extra);
    }
    buffer_add(text, "]");
}

/* Each attack as [count|name|bonuses|damage], with any critical, TOUCH and extra at its end. */
static const char *parsed(const char *line)
{
    RoutineList routines = routines_parse(arena, line);
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < routines.count; i++) {
        buffer_separate(&text, " OR ");
        for (size_t j = 0; j < routines.items[i].count; j++) {
            describe(&text, &routines.items[i].items[j]);
        }
    }
    return buffer_text(&text);
}

static const char *critical(const char *text)
{
    Critical read;
    return critical_parse(text, &read) ? critical_format(arena, read) : NULL;
}

TEST(other_languages_have_their_own_joints_and_dice)
{
    assert_text(parsed("pince, +8 (1d8+6 et poison) et 2 cornes, +3, (1d4)"),
                "[1|pince|+8|1d8+6|poison][2|cornes|+3|1d4]");
    assert_text(parsed("hache +1, +9/+4 (1d8) ou rayon, +5 contact (1d4 sagesse)"),
                "[1|hache +1|+9/+4|1d8] OR [1|rayon|+5|-|TOUCH|1d4 sagesse]");
    assert_text(parsed("Biss +4 (1W6+2) oder Huf +2 (1W4)"), "[1|Biss|+4|1d6+2] OR [1|Huf|+2|1d4]");
    assert_text(parsed("pico +4 (1d6) y cola +2 (1d4)"), "[1|pico|+4|1d6][1|cola|+2|1d4]");
    assert_text(parsed("net +9, +1 axe +5 (1d6)"), "[1|net|+9|-][1|+1 axe|+5|1d6]");
}

TEST(commas_join_attacks_and_or_parts_routines)
{
    assert_text(parsed("2 hooks +9 (1d6+4), beak +9 (1d8+4) or pike +9/+4 (1d8+6)"),
                "[2|hooks|+9|1d6+4][1|beak|+9|1d8+4] OR [1|pike|+9/+4|1d8+6]");
}

TEST(other_separators_do_the_same)
{
    assert_text(parsed("hook +3 (1d4) and beak -2 (1d3-1); or horn +0 (1d6),"),
                "[1|hook|+3|1d4][1|beak|-2|1d3-1] OR [1|horn|+0|1d6]");
    assert_text(parsed("up to 5 thorns +7 (1d4) and/or up to 3 roots +6 (1d6)"),
                "[5|thorns|+7|1d4] OR [3|roots|+6|1d6]");
    assert_text(parsed("beak +4 (1d6) 2 hooks +3 (1d4)"), "[1|beak|+4|1d6][2|hooks|+3|1d4]");
}

TEST(a_name_may_start_like_a_separator)
{
    assert_text(parsed("beak +4 (1d6), orc axe +4 (1d8)"), "[1|beak|+4|1d6][1|orc axe|+4|1d8]");
}

TEST(an_enhancement_is_part_of_the_name)
{
    assert_text(parsed("+2 pike* +14/+9 (1d8+8)"), "[1|+2 pike|+14/+9|1d8+8]");
    assert_text(parsed("4 +1 cleavers +12 (1d6+3)"), "[4|+1 cleavers|+12|1d6+3]");
    assert_text(parsed("Large +3 maul +18 (3d6+9)"), "[1|Large +3 maul|+18|3d6+9]");
}

TEST(a_remark_in_brackets_is_part_of_the_name)
{
    assert_text(parsed("horn bow (+3 Str) +6 (1d8+3)"), "[1|horn bow (+3 Str)|+6|1d8+3]");
    assert_text(parsed("(angry) maul +6 (2d6)"), "[1|(angry) maul|+6|2d6]");
}

TEST(spaces_and_slashes_may_be_lost_or_doubled)
{
    assert_text(parsed("flail+11/+6+1(1d8 + 3 )"), "[1|flail|+11/+6/+1|1d8+3]");
    assert_text(parsed("hook –1 (1d4– 1)"), "[1|hook|-1|1d4-1]");
}

TEST(a_critical_is_read_in_every_spelling)
{
    static const char *const spellings[] = {"/18-20/x3",   "/18-20/×3",      "/18–20/3",
                                            "/18- 20x3",   ", 18-20/x3",     " /18-20/ x3",
                                            " (18-20/x3)", " 18-20, crit x3"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_text(parsed(text_format(arena, "pick +5 (1d6+2%s)", spellings[i])),
                    "[1|pick|+5|1d6+2|18 x3]");
    }
}

TEST(a_critical_may_follow_the_extras)
{
    assert_text(parsed("beak +8 (2d4+3 plus rot/19-20)"), "[1|beak|+8|2d4+3|19 x2|rot]");
}

TEST(extras_keep_their_own_dice_commas_and_brackets)
{
    assert_text(parsed("beak +8 (2d4 plus d6 bleed, grab, and rot [DC 14]), hook +3 (1)"),
                "[1|beak|+8|2d4|d6 bleed, grab, and rot [DC 14]][1|hook|+3|1]");
    assert_text(parsed("arc +8 (3d6 cold or fire; DC 15)"), "[1|arc|+8|3d6|cold or fire; DC 15]");
}

TEST(touch_is_found_wherever_it_is_said)
{
    assert_text(parsed("icy touch +5 (2d6)"), "[1|icy touch|+5|2d6|TOUCH]");
    assert_text(parsed("2 icy touches +5 (2d6)"), "[2|icy touches|+5|2d6|TOUCH]");
    assert_text(parsed("beam +5 ranged touch (2d6)"), "[1|beam|+5|2d6|TOUCH]");
    assert_text(parsed("spark +5 (touch 2d6)"), "[1|spark|+5|2d6|TOUCH]");
    assert_text(parsed("horn +5 melee (2d6)"), "[1|horn|+5|2d6]");
}

TEST(an_effect_may_be_named_for_a_touch)
{
    assert_text(parsed("palm +5 touch (touch of rust)"), "[1|palm|+5|-|TOUCH|touch of rust]");
    assert_text(parsed("palm +5 (touch of rust)"), "[1|palm|+5|-|touch of rust]");
}

TEST(harm_to_a_score_is_no_damage)
{
    assert_text(parsed("whisper +6 (1d4 Wisdom)"), "[1|whisper|+6|-|1d4 Wisdom]");
    assert_text(parsed("gaze +6 (2 levels)"), "[1|gaze|+6|-|2 levels]");
    assert_text(parsed("fang +6 (1d4 plus 1 Con)"), "[1|fang|+6|1d4|1 Con]");
}

TEST(an_attack_needs_no_damage)
{
    assert_text(parsed("lasso +4 (entangle)"), "[1|lasso|+4|-|entangle]");
    assert_text(parsed("3 beams +9 touch, lash +7/+2"), "[3|beams|+9|-|TOUCH][1|lash|+7/+2|-]");
}

TEST(a_swarm_needs_no_roll)
{
    assert_text(parsed("swarm (2d6 plus itching)"), "[1|swarm||2d6|itching]");
    assert_text(parsed("swarm (itching)"), "[1|swarm||-|itching]");
}

TEST(a_bracket_may_never_close)
{
    assert_text(parsed("maul +9 (2d6+4 plus push"), "[1|maul|+9|2d6+4|push]");
    assert_text(parsed("2 hooks +5 (1d4+2 and beak +5 (1d6)"), "[2|hooks|+5|1d4+2][1|beak|+5|1d6]");
    assert_text(parsed("arbalest +3 (1d12 (19-20)"), "[1|arbalest|+3|1d12|19 x2]");
}

TEST(a_bracket_may_close_twice)
{
    assert_text(parsed("maul +9 (2d6)), beak +4 (1d4)"), "[1|maul|+9|2d6][1|beak|+4|1d4]");
    assert_text(parsed("maul +9 (2d6+4) 1d6 cold)"), "[1|maul|+9|2d6+4|1d6 cold]");
}

TEST(damage_may_have_lost_its_brackets)
{
    assert_text(parsed("pike +7 1d8+3/x3 plus rot, beak +2 1d4"),
                "[1|pike|+7|1d8+3|20 x3|rot][1|beak|+2|1d4]");
    assert_text(parsed("+1 pike 1d8+3, beak +2 (1d4)"), "[1|+1 pike||1d8+3][1|beak|+2|1d4]");
    assert_text(parsed("up to 1d4 darts +2 (1d3)"), "[1|1d4 darts|+2|1d3]");
}

TEST(footnotes_are_no_attacks)
{
    assert_text(parsed("beak +3 (1d4) (by night only)"), "[1|beak|+3|1d4]");
    assert_text(parsed("beak +3 (1d4) Special snare (+4 ranged, DC 11)"), "[1|beak|+3|1d4]");
}

TEST(words_alone_give_no_routines)
{
    assert_text(parsed(NULL), "");
    assert_text(parsed("none"), "");
    assert_null(routines_format(arena, routines_parse(arena, " , or ")));
}

TEST(bonuses_past_the_limit_are_dropped)
{
    assert_text(parsed("blur +1/+2/+3/+4/+5/+6/+7/+8/+9/+10/+11/+12/+13 (1)"),
                "[1|blur|+1/+2/+3/+4/+5/+6/+7/+8/+9/+10/+11/+12|1]");
}

TEST(a_tidy_line_is_written_as_it_was_read)
{
    const char *line = "2 hooks +9 (1d6+4/19-20/x3), beam +5 touch (daze) or swarm (2d6 acid)";
    assert_text(routines_format(arena, routines_parse(arena, line)), line);
}

TEST(a_critical_alone_fills_in_what_it_leaves_out)
{
    assert_text(critical(NULL), "x2");
    assert_text(critical("20"), "x2");
    assert_text(critical("20/x4"), "x4");
    assert_text(critical("18-20"), "18-20/x2");
    assert_text(critical("19–20/×3"), "19-20/x3");
}

TEST(an_impossible_critical_is_refused)
{
    static const char *const texts[] = {"x1", "x10", "1-20", "19-21", "21-20", "3", "x2 maybe"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_null(critical(texts[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_languages_have_their_own_joints_and_dice),
        cmocka_unit_test(commas_join_attacks_and_or_parts_routines),
        cmocka_unit_test(other_separators_do_the_same),
        cmocka_unit_test(a_name_may_start_like_a_separator),
        cmocka_unit_test(an_enhancement_is_part_of_the_name),
        cmocka_unit_test(a_remark_in_brackets_is_part_of_the_name),
        cmocka_unit_test(spaces_and_slashes_may_be_lost_or_doubled),
        cmocka_unit_test(a_critical_is_read_in_every_spelling),
        cmocka_unit_test(a_critical_may_follow_the_extras),
        cmocka_unit_test(extras_keep_their_own_dice_commas_and_brackets),
        cmocka_unit_test(touch_is_found_wherever_it_is_said),
        cmocka_unit_test(an_effect_may_be_named_for_a_touch),
        cmocka_unit_test(harm_to_a_score_is_no_damage),
        cmocka_unit_test(an_attack_needs_no_damage),
        cmocka_unit_test(a_swarm_needs_no_roll),
        cmocka_unit_test(a_bracket_may_never_close),
        cmocka_unit_test(a_bracket_may_close_twice),
        cmocka_unit_test(damage_may_have_lost_its_brackets),
        cmocka_unit_test(footnotes_are_no_attacks),
        cmocka_unit_test(words_alone_give_no_routines),
        cmocka_unit_test(bonuses_past_the_limit_are_dropped),
        cmocka_unit_test(a_tidy_line_is_written_as_it_was_read),
        cmocka_unit_test(a_critical_alone_fills_in_what_it_leaves_out),
        cmocka_unit_test(an_impossible_critical_is_refused),
    };
    return RUN(tests);
}
