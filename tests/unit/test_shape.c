#include "fixture.h"

#include "base/random.h"
#include "rules/shape/shape_fit.h"
#include "rules/shape/shape_text.h"

#include <string.h>

enum {
    RUNS = 40
};

static Shape parsed(const char *text)
{
    Shape shape;
    Error error;
    assert_true(shape_parse(text, &shape, &error));
    return shape;
}

/* With matter in about `tenths` of its cells. */
static Shape random_shape(Random *random, int most, int tenths)
{
    Cell size = {0};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        size.along[axis] = 1 + random_below(random, most);
    }
    Shape shape = shape_blank(size);
    shape_declare(&shape, (ShapeLetter){'h', EDGE_BASH, random_below(random, 9), "long grip"});
    Cell cell = {0};
    do {
        if (random_below(random, 10) < tenths) {
            shape_put(&shape, cell, "PSCBh"[random_below(random, 5)]);
        }
    } while (cell_next(&cell, size));
    shape_put(&shape, (Cell){0}, 'B');
    return shape;
}

TEST(four_quarter_turns_are_the_identity)
{
    Random random = {1};
    for (int run = 0; run < RUNS; run++) {
        Shape shape = random_shape(&random, SHAPE_SIDE, 5);
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            Shape turned = shape;
            for (int turn = 0; turn < 4; turn++) {
                turned = shape_turned(&turned, axis);
            }
            assert_true(shape_same_cells(&turned, &shape));
        }
    }
}

TEST(no_rotation_changes_the_volume)
{
    Random random = {2};
    for (int run = 0; run < RUNS; run++) {
        Shape shape = random_shape(&random, SHAPE_SIDE, 5);
        for (int i = 0; i < ORIENTATION_COUNT; i++) {
            Shape turned = shape_oriented(&shape, orientation_at(i));
            assert_int_equal(shape_volume(&turned), shape_volume(&shape));
            assert_int_equal(shape_count(&turned, 'h'), shape_count(&shape, 'h'));
        }
    }
}

static int orientations_matching(const Shape *shape, const Shape *wanted)
{
    int count = 0;
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        Shape turned = shape_oriented(shape, orientation_at(i));
        count += shape_same_cells(&turned, wanted);
    }
    return count;
}

TEST(the_orientations_are_distinct_closed_under_turning_and_never_mirror)
{
    Shape corner = parsed("BP\nS\n\nC");
    Shape mirrored = parsed("PB\n.S\n\n.C");
    TextList names = {0};
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        Shape oriented = shape_oriented(&corner, orientation_at(i));
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            Shape turned = shape_turned(&oriented, axis);
            assert_int_equal(orientations_matching(&corner, &turned), 1);
        }
        const char *name = orientation_name(arena, orientation_at(i));
        assert_false(text_list_has(names, name));
        LIST_PUSH(arena, &names, name);
    }
    assert_int_equal(orientations_matching(&corner, &mirrored), 0);
    assert_text(names.items[0], "top up, front forward");
}

TEST(a_turn_is_clockwise_from_the_front)
{
    Shape row = parsed("PSB");
    Shape turned = shape_turned(&row, AXIS_Z);
    assert_text(shape_format(arena, &turned), "P\nS\nB");
}

TEST(formatting_and_parsing_round_trip)
{
    Random random = {3};
    for (int run = 0; run < RUNS; run++) {
        Shape shape = random_shape(&random, SHAPE_SIDE, run % 10);
        const char *text = shape_format(arena, &shape);
        Shape again = parsed(text);
        assert_true(shape_same_cells(&again, &shape));
        assert_text(shape_format(arena, &again), text);
    }
}

TEST(a_mangled_file_is_read_or_refused_by_its_line)
{
    static const char noise[] = "\n\r =.hB9\t?-";
    Random random = {4};
    for (int run = 0; run < 50 * RUNS; run++) {
        char *text = text_copy(arena, "h = bash 1 hilt\n\nPSSSSSSShhh\n.B.\n\nBBB\n");
        for (int i = 0; i < 3; i++) {
            text[random_below(&random, (int)strlen(text))] =
                noise[random_below(&random, sizeof noise - 1)];
        }
        Shape shape;
        Error error;
        assert_true(shape_parse(text, &shape, &error) ? shape_volume(&shape) > 0
                                                      : text_starts_with(error.message, "line "));
    }
}

static bool lies_at(const Shape *thing, int thing_cell, const Shape *hollow, int room_cell,
                    Cell offset)
{
    Cell extent = thing->size;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        extent.along[axis] *= thing_cell;
    }
    Cell point = {0};
    do {
        Cell own = {0};
        Cell around = {0};
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            own.along[axis] = point.along[axis] / thing_cell;
            around.along[axis] = (point.along[axis] + offset.along[axis]) / room_cell;
        }
        if (shape_at(thing, own) && !shape_at(hollow, around)) {
            return false;
        }
    } while (cell_next(&point, extent));
    return true;
}

/* Tries every whole offset, point by point. */
static bool enters_slowly(const Shape *thing, int thing_cell, const Shape *hollow, int room_cell)
{
    Cell room = hollow->size;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        room.along[axis] *= room_cell;
    }
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        Shape turned = shape_oriented(thing, orientation_at(i));
        Cell offset = {0};
        do {
            if (lies_at(&turned, thing_cell, hollow, room_cell, offset)) {
                return true;
            }
        } while (cell_next(&offset, room));
    }
    return false;
}

static Solid solid_with_cells_of(int side, Shape shape)
{
    Solid solid = {.shape = shape_trimmed(&shape)};
    solid.length = (int64_t)side * shape_longest_side(&solid.shape);
    return solid;
}

TEST(packing_agrees_with_trying_every_place)
{
    Random random = {5};
    int entered = 0;
    for (int run = 0; run < 3 * RUNS; run++) {
        int thing_cell = 1 + random_below(&random, 3);
        int room_cell = 1 + random_below(&random, 3);
        Solid thing = solid_with_cells_of(thing_cell, random_shape(&random, 3, 6));
        Solid box = solid_with_cells_of(room_cell, random_shape(&random, 6, 4));
        Shape hollow = shape_hollow(&box.shape);
        Orientation orientation;
        bool enters = solid_enters(&thing, &box, &orientation);
        assert_int_equal(enters, enters_slowly(&thing.shape, thing_cell, &hollow, room_cell));
        entered += enters;
    }
    assert_in_range(entered, RUNS / 2, 5 * RUNS / 2);
}

TEST(passing_does_not_depend_on_how_a_thing_was_drawn)
{
    Random random = {6};
    for (int run = 0; run < RUNS; run++) {
        Solid solid = solid_with_cells_of(INCH, random_shape(&random, SHAPE_SIDE, 5));
        Aperture aperture = {1 + random_below(&random, 9), 1 + random_below(&random, 9)};
        Orientation orientation;
        bool passes = solid_passes(&solid, aperture, &orientation);
        for (int i = 0; i < ORIENTATION_COUNT; i++) {
            Solid turned = {shape_oriented(&solid.shape, orientation_at(i)), solid.length};
            assert_int_equal(solid_passes(&turned, aperture, &orientation), passes);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_quarter_turns_are_the_identity),
        cmocka_unit_test(no_rotation_changes_the_volume),
        cmocka_unit_test(the_orientations_are_distinct_closed_under_turning_and_never_mirror),
        cmocka_unit_test(a_turn_is_clockwise_from_the_front),
        cmocka_unit_test(formatting_and_parsing_round_trip),
        cmocka_unit_test(a_mangled_file_is_read_or_refused_by_its_line),
        cmocka_unit_test(packing_agrees_with_trying_every_place),
        cmocka_unit_test(passing_does_not_depend_on_how_a_thing_was_drawn),
    };
    return RUN(tests);
}
