#include "fixture.h"

static const char *split(const char *text, const char *separators)
{
    return text_join(arena, text_split(arena, text, separators), "|");
}

TEST(trimming_takes_every_kind_of_space_from_both_ends)
{
    assert_text(text_trim(arena, " \t old  mill\r\n"), "old  mill");
    assert_text(text_trim(arena, "  "), "");
}

TEST(letter_case_leaves_other_scripts_alone)
{
    assert_text(text_lower(arena, "ÉPÉE Of Oak"), "ÉpÉe of oak");
    assert_text(text_capitalize(arena, "old mill"), "Old mill");
    assert_text(text_capitalize(arena, "épée"), "épée");
    assert_true(text_equal_nocase("Mill", "mILL"));
    assert_false(text_equal_nocase("Mill", "Miller"));
}

TEST(replacing_does_not_look_into_what_it_put_in)
{
    assert_text(text_replace(arena, "a\"b\"", "\"", "\"\""), "a\"\"b\"\"");
    assert_text(text_replace(arena, "aaa", "aa", "b"), "ba");
}

TEST(replacing_nothing_changes_nothing)
{
    assert_text(text_replace(arena, "mill", "", "x"), "mill");
}

TEST(thousands_are_grouped_from_the_right)
{
    assert_text(text_thousands(arena, 999), "999");
    assert_text(text_thousands(arena, 1000), "1,000");
    assert_text(text_thousands(arena, -123456), "-123,456");
    assert_text(text_thousands(arena, INT64_MIN), "-9,223,372,036,854,775,808");
}

TEST(null_is_empty_and_equals_only_null)
{
    assert_true(text_is_empty(NULL));
    assert_true(text_equal(NULL, NULL));
    assert_false(text_equal(NULL, ""));
    assert_text(text_or("", "fallback"), "fallback");
    assert_null(text_copy(arena, NULL));
}

TEST(a_start_or_end_cannot_be_longer_than_the_text)
{
    assert_true(text_starts_with("longbow", "long"));
    assert_true(text_ends_with("longbow", "bow"));
    assert_false(text_starts_with("long", "longbow"));
    assert_false(text_ends_with("bow", "longbow"));
}

TEST(words_are_found_whole_and_in_any_case)
{
    static const char *const words[] = {"slow", "medium", NULL};
    assert_int_equal(text_index(words, "Medium"), 1);
    assert_int_equal(text_index(words, "med"), -1);
    assert_true(text_list_has(text_list_of(arena, words), "SLOW"));
    assert_false(text_list_has(text_list_of(arena, words), "fast"));
}

TEST(splitting_drops_empty_pieces)
{
    assert_text(split(" a ;; b,c, ", ";,"), "a|b|c");
    assert_int_equal(text_split(arena, NULL, ";").count, 0);
}

TEST(splitting_keeps_brackets_whole)
{
    assert_text(split("a (b, [c, d]), e", ","), "a (b, [c, d])|e");
    assert_text(split("a), b (c, d", ","), "a)|b (c, d");
}

TEST(remarks_in_brackets_go_with_their_spaces)
{
    assert_text(text_without_brackets(arena, "rope (50 ft. [hemp]) coil [2]"), "rope coil");
}

TEST(a_buffer_separates_only_after_text)
{
    Buffer buffer = {.arena = arena};
    assert_text(buffer_text(&buffer), "");
    for (int i = 1; i <= 3; i++) {
        buffer_separate(&buffer, ", ");
        buffer_format(&buffer, "%d", i);
    }
    assert_text(buffer_text(&buffer), "1, 2, 3");
}

TEST(a_buffer_keeps_its_text_as_it_grows)
{
    Buffer buffer = {.arena = arena};
    buffer_add(&buffer, "start");
    buffer_repeat(&buffer, " ", 5000);
    buffer_add(&buffer, "end");
    assert_text(buffer_text(&buffer), text_format(arena, "start%5003s", "end"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trimming_takes_every_kind_of_space_from_both_ends),
        cmocka_unit_test(letter_case_leaves_other_scripts_alone),
        cmocka_unit_test(replacing_does_not_look_into_what_it_put_in),
        cmocka_unit_test(replacing_nothing_changes_nothing),
        cmocka_unit_test(thousands_are_grouped_from_the_right),
        cmocka_unit_test(null_is_empty_and_equals_only_null),
        cmocka_unit_test(a_start_or_end_cannot_be_longer_than_the_text),
        cmocka_unit_test(words_are_found_whole_and_in_any_case),
        cmocka_unit_test(splitting_drops_empty_pieces),
        cmocka_unit_test(splitting_keeps_brackets_whole),
        cmocka_unit_test(remarks_in_brackets_go_with_their_spaces),
        cmocka_unit_test(a_buffer_separates_only_after_text),
        cmocka_unit_test(a_buffer_keeps_its_text_as_it_grows),
    };
    return RUN(tests);
}
