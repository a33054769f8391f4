/* Arenas, lists, and the other small pieces of base/. */
#include "fixture.h"

#include "base/error.h"
#include "base/random.h"
#include "base/value.h"

#include <stdalign.h>
#include <string.h>

TEST(pieces_are_zeroed_aligned_and_apart)
{
    static const size_t sizes[] = {1, 7, 16, 33, 70000, 3};
    unsigned char *pieces[COUNT_OF(sizes)];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        pieces[i] = arena_alloc(arena, sizes[i]);
        assert_int_equal((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        assert_int_equal(pieces[i][0] + pieces[i][sizes[i] - 1], 0);
        memset(pieces[i], (int)i + 1, sizes[i]);
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(pieces[i][0], i + 1);
        assert_int_equal(pieces[i][sizes[i] - 1], i + 1);
    }
}

TEST(a_reset_arena_hands_out_zeroes_again)
{
    static const char zeroes[64];
    Arena *own = arena_new();
    memset(arena_alloc(own, sizeof zeroes), 'x', sizeof zeroes);
    arena_reset(own);
    assert_memory_equal(arena_alloc(own, sizeof zeroes), zeroes, sizeof zeroes);
    arena_free(own);
}

TEST(a_list_keeps_its_items_as_it_grows)
{
    LIST(int) squares = {0};
    for (int i = 0; i < 1000; i++) {
        LIST_PUSH(arena, &squares, i * i);
    }
    assert_int_equal(squares.count, 1000);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(squares.items[i], i * i);
    }
}

TEST(halves_round_down)
{
    assert_int_equal(floor_half(7), 3);
    assert_int_equal(floor_half(-1), -1);
    assert_int_equal(floor_half(-2), -1);
    assert_int_equal(floor_half(-3), -2);
}

TEST(a_prefix_keeps_the_kind_and_field_of_an_error)
{
    Error error;
    error_set(&error, ERROR_FILE, "%d is too many", 9);
    error.field = "quantity";
    error_prefix(&error, "line %d", 4);
    assert_text(error.message, "line 4: 9 is too many");
    assert_text(error.field, "quantity");
    assert_int_equal(error.kind, ERROR_FILE);
}

TEST(a_long_message_is_cut_to_fit)
{
    Error error;
    error_set(&error, ERROR_REFUSED, "%5000d", 1);
    error_prefix(&error, "%5000d", 2);
    assert_int_equal(strlen(error.message), ERROR_MESSAGE_SIZE - 1);
}

TEST(a_seed_gives_the_reference_sequence_of_splitmix64)
{
    /* From seed 0 it starts 16294208416658607535, 7960286522194355700. */
    Random random = {0};
    assert_int_equal(random_below(&random, 1000000), 883310); /* that share of 2^64 */
    assert_true(random_bits(&random) == 7960286522194355700U);
}

TEST(values_are_equal_by_type_and_content)
{
    assert_true(value_equal(value_reference(3, "Mill"), value_number(3)));
    assert_true(value_equal(value_text(NULL), value_reference(0, "Mill")));
    assert_false(value_equal(value_number(0), value_null()));
    assert_false(value_equal(value_text("a"), value_text("A")));
    assert_false(value_equal(value_real(0.5), value_real(0.25)));
}

TEST(a_value_shows_its_name_before_its_number)
{
    assert_text(value_plain(arena, value_reference(3, "Mill")), "Mill");
    assert_text(value_plain(arena, value_number(-3)), "-3");
    assert_text(value_plain(arena, value_real(0.1)), "0.1");
    assert_text(value_plain(arena, value_null()), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_zeroed_aligned_and_apart),
        cmocka_unit_test(a_reset_arena_hands_out_zeroes_again),
        cmocka_unit_test(a_list_keeps_its_items_as_it_grows),
        cmocka_unit_test(halves_round_down),
        cmocka_unit_test(a_prefix_keeps_the_kind_and_field_of_an_error),
        cmocka_unit_test(a_long_message_is_cut_to_fit),
        cmocka_unit_test(a_seed_gives_the_reference_sequence_of_splitmix64),
        cmocka_unit_test(values_are_equal_by_type_and_content),
        cmocka_unit_test(a_value_shows_its_name_before_its_number),
    };
    return RUN(tests);
}
