#include "fixture.h"

#include "base/formula_guard.h"
#include "model/export_stamp.h"

TEST(a_formula_gets_one_apostrophe)
{
    assert_text(formula_guard(arena, "=1+1"), "'=1+1");
    assert_text(formula_guard(arena, "+1 spear"), "'+1 spear");
    assert_text(formula_guard(arena, "-1+2"), "'-1+2");
    assert_text(formula_guard(arena, "@SUM(A1)"), "'@SUM(A1)");
    assert_text(formula_guard(arena, "\tx"), "'\tx");
    assert_text(formula_guard(arena, "  =1"), "'  =1");
    assert_text(formula_guard(arena, "''=1"), "'''=1");
}

TEST(numbers_and_ordinary_text_get_none)
{
    const char *const texts[] = {"", "-3", "+2.5", "'tis", "'", "a=b", " a"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_text(formula_guard(arena, texts[i]), texts[i]);
    }
}

TEST(every_short_text_comes_back_from_its_guard)
{
    static const char letters[] = "'= -1.a\t"; /* its closing zero gives the shorter texts */
    const int base = sizeof letters;
    for (int number = 0; number < base * base * base * base; number++) {
        char text[5] = "";
        for (int i = 0, rest = number; i < 4; i++, rest /= base) {
            text[i] = letters[rest % base];
        }
        assert_text(formula_unguard(formula_guard(arena, text)), text);
    }
}

static uint32_t digest_of(const char *first, const char *second)
{
    return stamp_of(text_list_of(arena, (const char *[]){first, second, NULL}), 0).digest;
}

TEST(a_digest_notices_text_that_moves_between_cells)
{
    assert_int_equal(digest_of("ab", "c"), digest_of("ab", "c"));
    assert_int_not_equal(digest_of("ab", "c"), digest_of("a", "bc"));
    assert_int_not_equal(digest_of("a", ""), digest_of("", "a"));
}

TEST(a_stamp_reads_back)
{
    Stamp stamp;
    assert_text(stamp_format(arena, (Stamp){0x1e5, 0}), "k000001e5");
    assert_text(stamp_format(arena, (Stamp){0x9f3a1c07, 12}), "k9f3a1c07@12");
    assert_true(stamp_parse("k9f3a1c07@12", &stamp));
    assert_int_equal(stamp.digest, 0x9f3a1c07);
    assert_int_equal(stamp.id, 12);

    const char *const others[] = {"", "k", "k123", "k9f3a1c07@", "k9f3a1c07@0", "k9f3a1c07x"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(stamp_parse(others[i], &stamp));
    }
}

TEST(a_reference_splits_at_its_last_id)
{
    const char *name = NULL;
    int64_t id = 0;
    assert_true(stamp_split_reference(arena, stamp_reference(arena, "Hall @2", 7), &name, &id));
    assert_text(name, "Hall @2");
    assert_int_equal(id, 7);

    const char *const others[] = {"Hall", "@7", "Hall@7", "Hall @", "Hall @7b"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(stamp_split_reference(arena, others[i], &name, &id));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_gets_one_apostrophe),
        cmocka_unit_test(numbers_and_ordinary_text_get_none),
        cmocka_unit_test(every_short_text_comes_back_from_its_guard),
        cmocka_unit_test(a_digest_notices_text_that_moves_between_cells),
        cmocka_unit_test(a_stamp_reads_back),
        cmocka_unit_test(a_reference_splits_at_its_last_id),
    };
    return RUN(tests);
}
