/* A shape file, under a heading that is read as its length and as an opening. */
#include "harness.h"

#include "rules/shape/shape_fit.h"
#include "rules/shape/shape_text.h"

static void check_round_trip(const Shape *shape)
{
    const char *printed = shape_format(arena, shape);
    Shape again;
    Error error = {0};
    REQUIRE_DONE(shape_parse(printed, &again, &error), &error);
    REQUIRE(shape_same_cells(shape, &again));
    REQUIRE_SAME(shape_format(arena, &again), printed);
}

static void check_turns(const Shape *shape)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        REQUIRE_WITHIN(shape->size.along[axis], 1, SHAPE_SIDE);
        Shape turned = *shape;
        for (int quarter = 0; quarter < 4; quarter++) {
            turned = shape_turned(&turned, axis);
        }
        REQUIRE(shape_same_cells(shape, &turned));
    }
}

/* Whether it fits cannot depend on the way in which it was drawn. */
static void check_fits(const Shape *shape, const char *heading)
{
    Solid solid = {shape_trimmed(shape), 0};
    if (!length_parse(heading, &solid.length)) {
        solid.length = 30L * INCH;
    }
    REQUIRE_WITHIN(solid.length, 1, (int64_t)LENGTH_MAX_IN * INCH);
    Solid turned = {shape_turned(&solid.shape, AXIS_Y), solid.length};
    Solid larger = {solid.shape, 300L * INCH};
    Aperture opening;
    Orientation way;
    if (aperture_parse(heading, &opening, &(Error){0})) {
        REQUIRE(solid_passes(&solid, opening, &way) == solid_passes(&turned, opening, &way));
    } else if (*heading) {
        REQUIRE(solid_enters(&solid, &larger, &way) == solid_enters(&turned, &larger, &way));
    }
}

void fuzz(Input input)
{
    const char *heading = take_heading(&input);
    Shape shape;
    Error error = {0};
    if (!shape_parse(input.bytes, &shape, &error)) {
        REQUIRE(is_refusal(&error));
        REQUIRE_DONE(!is_utf8(input.bytes) || is_utf8(error.message), &error);
        return;
    }
    REQUIRE(shape_volume(&shape) > 0);
    REQUIRE(shape.letter_count <= SHAPE_LETTERS_MAX);
    REQUIRE(!is_utf8(input.bytes) || is_utf8(shape_format(arena, &shape)));
    check_round_trip(&shape);
    check_turns(&shape);
    check_fits(&shape, heading);
}
