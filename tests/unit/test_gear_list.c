#include "fixture.h"

#include "rules/generate/gear_list.h"
#include "rules/name.h"

/* Each entry as its quantity and its thing. */
static const char *things(const char *text)
{
    GearList list = gear_list_parse(arena, text);
    Buffer result = {.arena = arena};
    for (size_t i = 0; i < list.count; i++) {
        buffer_separate(&result, "|");
        buffer_format(&result, "%s:%s", dice_format(arena, list.items[i].quantity),
                      list.items[i].thing);
    }
    return buffer_text(&result);
}

static GearEntry only_entry(const char *text)
{
    GearList list = gear_list_parse(arena, text);
    assert_int_equal(list.count, 1);
    return list.count > 0 ? list.items[0] : (GearEntry){0};
}

TEST(a_count_may_be_digits_words_or_dice)
{
    assert_text(things("3 darts, two nets; an axe, 2d6 sp, and 1,500 gp"),
                "3:darts|2:nets|1:axe|2d6:sp|1500:gp");
}

TEST(a_count_may_follow_in_brackets)
{
    assert_text(things("darts [4], torches (2)"), "4:darts|2:torches");
}

TEST(a_number_in_a_name_is_no_count)
{
    assert_text(things("two-bladed sword, 50 ft. rope"), "1:two-bladed sword|1:50 ft. rope");
}

TEST(ammunition_is_a_thing_of_its_own)
{
    assert_text(things("short bow with 12 arrows"), "1:short bow|12:arrows");
    assert_text(things("sling and 5 stones"), "1:sling|5:stones");
    assert_text(things("longbow (20 arrows), crossbow [8 bolts], club"),
                "1:longbow|20:arrows|1:crossbow|8:bolts|1:club");
}

TEST(a_joining_word_alone_parts_nothing)
{
    assert_text(things("mortar and pestle"), "1:mortar and pestle");
    assert_text(things("headband 2 sizes too big"), "1:headband 2 sizes too big");
    assert_text(things("wand with 9 charges"), "1:wand with 9 charges");
}

TEST(quality_and_size_are_not_part_of_the_thing)
{
    GearEntry axe = only_entry("2 Large +3 flaming axes* (notched, old)");
    assert_text(axe.name, "Large +3 flaming axes (notched, old)");
    assert_text(axe.thing, "flaming axes");
    assert_int_equal(axe.enhancement, 3);
    assert_false(axe.masterwork);
    assert_true(only_entry("mwk pike").masterwork);
    assert_text(only_entry("Masterwork pike").thing, "pike");
}

TEST(what_names_no_thing_is_left_out)
{
    assert_text(things("club plus other treasure, see below, gems only"), "1:club");
    assert_text(things(NULL), "");
}

TEST(gear_is_found_in_the_brackets_of_a_treasure_entry)
{
    assert_text(gear_in_treasure(arena, "NPC gear (pike, darts (3)) or none"), "pike, darts (3)");
    assert_text(gear_in_treasure(arena, "standard (pike"), "pike");
    assert_null(gear_in_treasure(arena, "double (gems only)"));
    assert_null(gear_in_treasure(arena, "standard"));
    assert_null(gear_in_treasure(arena, NULL));
}

TEST(a_name_has_one_key_however_it_is_written)
{
    assert_text(name_key(arena, "Sword, short"), "shortsword");
    assert_text(name_key(arena, "Short-Sword (old, bent)"), "shortsword");
    assert_text(name_spoken(arena, "Shield, light wooden"), "light wooden Shield");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_may_be_digits_words_or_dice),
        cmocka_unit_test(a_count_may_follow_in_brackets),
        cmocka_unit_test(a_number_in_a_name_is_no_count),
        cmocka_unit_test(ammunition_is_a_thing_of_its_own),
        cmocka_unit_test(a_joining_word_alone_parts_nothing),
        cmocka_unit_test(quality_and_size_are_not_part_of_the_thing),
        cmocka_unit_test(what_names_no_thing_is_left_out),
        cmocka_unit_test(gear_is_found_in_the_brackets_of_a_treasure_entry),
        cmocka_unit_test(a_name_has_one_key_however_it_is_written),
    };
    return RUN(tests);
}
