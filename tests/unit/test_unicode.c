#include "fixture.h"

#include "base/suggestion.h"
#include "base/unicode.h"

#define ACUTE "\u0301"

static const char *wrapped(const char *text, int width)
{
    return text_join(arena, unicode_wrap(arena, text, width), "|");
}

static const char *suggested(const char *typed)
{
    static const char *const names[] = {"Goblin", "Hobgoblin", "Gargoyle", "Stone giant", "Épée"};
    Suggestion suggestion = suggestion_begin(arena, typed);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        suggestion_consider(&suggestion, names[i]);
    }
    return suggestion_text(&suggestion);
}

TEST(broken_overlong_and_surrogate_bytes_are_invalid)
{
    assert_true(unicode_is_valid("é竜", 5));
    assert_false(unicode_is_valid("é竜", 4));
    assert_false(unicode_is_valid("\xC0\xAF", 2));
    assert_false(unicode_is_valid("\xED\xA0\x80", 3));
}

TEST(width_counts_columns)
{
    assert_int_equal(unicode_width("épée"), 4);
    assert_int_equal(unicode_width("e" ACUTE), 1);
    assert_int_equal(unicode_width("竜の巣"), 6);
    assert_int_equal(unicode_width("\t\x1B\xFF"), 3);
    assert_int_equal(unicode_width_of("竜の巣", 3), 2);
}

TEST(folding_drops_case_accents_and_extra_spaces)
{
    assert_text(unicode_fold(arena, "  ÉPÉE \t Noire "), "epee noire");
    assert_text(unicode_fold(arena, "Cafe" ACUTE), "cafe");
    assert_text(unicode_fold(arena, "Miller’s Straße"), "miller's strasse");
    assert_text(unicode_fold(arena, "竜"), "竜");
}

TEST(folding_keeps_broken_bytes)
{
    assert_text(unicode_fold(arena, "OX\xFF"), "ox\xFF");
}

TEST(control_characters_never_reach_the_terminal)
{
    assert_text(unicode_printable(arena, "a\x1B[2J\x7F\xC2\x9B\xFF"), "a�[2J���");
    assert_text(unicode_printable(arena, "a\tb\nc\r"), "a b c ");
    assert_text(unicode_printable_lines(arena, "a\tb\nc\a"), "a b\nc�");
}

TEST(a_letter_and_its_accent_are_one_step)
{
    const char *text = "e" ACUTE "竜";
    assert_int_equal(unicode_next(text, 0), 3);
    assert_int_equal(unicode_next(text, 3), 6);
    assert_int_equal(unicode_next(text, 6), 6);
    assert_int_equal(unicode_previous(text, 6), 3);
    assert_int_equal(unicode_previous(text, 3), 0);
    assert_int_equal(unicode_previous(text, 0), 0);
}

TEST(a_cut_leaves_room_for_its_ellipsis)
{
    assert_text(unicode_cut(arena, "gargoyle", 8), "gargoyle");
    assert_text(unicode_cut(arena, "gargoyle", 7), "gargoy…");
    assert_text(unicode_cut(arena, "gargoyle", 1), "…");
    assert_text(unicode_cut(arena, "gargoyle", 0), "");
}

TEST(a_cut_splits_no_character)
{
    assert_text(unicode_cut(arena, "竜の巣", 4), "竜…");
    assert_text(unicode_cut(arena, "e" ACUTE "tude", 2), "e" ACUTE "…");
}

TEST(wrapping_breaks_at_the_last_space_that_fits)
{
    assert_text(wrapped("the old mill burns", 7), "the old|mill|burns");
    assert_int_equal(unicode_line_length("the old mill", 7), 8);
}

TEST(wrapping_breaks_a_word_that_is_too_long)
{
    assert_text(wrapped("a gargoyle", 5), "a|gargo|yle");
    assert_text(wrapped("竜の巣", 5), "竜の|巣");
    assert_text(wrapped("竜の", 1), "竜|の");
}

TEST(wrapping_keeps_line_breaks_and_blank_lines)
{
    assert_text(wrapped("one\n\ntwo\r\nthree", 20), "one||two|three");
    assert_text(wrapped("full\nnext", 4), "full|next");
}

TEST(empty_text_wraps_to_one_line)
{
    assert_int_equal(unicode_wrap(arena, "", 10).count, 1);
}

TEST(a_slip_suggests_the_nearest_name)
{
    assert_text(suggested("golbin"), "; did you mean \"Goblin\"?");
    assert_text(suggested("HOBGOBLN"), "; did you mean \"Hobgoblin\"?");
    assert_text(suggested("epe"), "; did you mean \"Épée\"?");
}

TEST(part_of_a_name_suggests_the_whole)
{
    assert_text(suggested("giant"), "; did you mean \"Stone giant\"?");
    assert_text(suggested("grago"), "; did you mean \"Gargoyle\"?");
}

TEST(a_far_word_suggests_nothing)
{
    assert_text(suggested("wyvern"), "");
    assert_text(suggested(""), "");
    assert_text(suggested(text_format(arena, "%0200d", 0)), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_overlong_and_surrogate_bytes_are_invalid),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(folding_drops_case_accents_and_extra_spaces),
        cmocka_unit_test(folding_keeps_broken_bytes),
        cmocka_unit_test(control_characters_never_reach_the_terminal),
        cmocka_unit_test(a_letter_and_its_accent_are_one_step),
        cmocka_unit_test(a_cut_leaves_room_for_its_ellipsis),
        cmocka_unit_test(a_cut_splits_no_character),
        cmocka_unit_test(wrapping_breaks_at_the_last_space_that_fits),
        cmocka_unit_test(wrapping_breaks_a_word_that_is_too_long),
        cmocka_unit_test(wrapping_keeps_line_breaks_and_blank_lines),
        cmocka_unit_test(empty_text_wraps_to_one_line),
        cmocka_unit_test(a_slip_suggests_the_nearest_name),
        cmocka_unit_test(part_of_a_name_suggests_the_whole),
        cmocka_unit_test(a_far_word_suggests_nothing),
    };
    return RUN(tests);
}
