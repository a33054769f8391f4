#include "rules/shape/shape_turn.h"

#include <string.h>

static const Orientation as_drawn = {.from = {AXIS_X, AXIS_Y, AXIS_Z}};

Orientation orientation_turned(Orientation orientation, Axis axis)
{
    Axis first = (axis + 1) % AXIS_COUNT;
    Axis second = (axis + 2) % AXIS_COUNT;
    Orientation turned = orientation;
    turned.from[second] = orientation.from[first];
    turned.reversed[second] = orientation.reversed[first];
    turned.from[first] = orientation.from[second];
    turned.reversed[first] = !orientation.reversed[second];
    return turned;
}

static Orientation turned_times(Orientation orientation, Axis axis, int times)
{
    for (int i = 0; i < times; i++) {
        orientation = orientation_turned(orientation, axis);
    }
    return orientation;
}

Orientation orientation_at(int index)
{
    /* One of six faces is brought to the top, and the shape is then spun on the spot. */
    static const struct {
        Axis axis;
        int times;
    } tilts[] = {{AXIS_X, 0}, {AXIS_X, 3}, {AXIS_X, 1}, {AXIS_Z, 1}, {AXIS_Z, 3}, {AXIS_Z, 2}};
    Orientation tilted = turned_times(as_drawn, tilts[index / 4].axis, tilts[index / 4].times);
    return turned_times(tilted, AXIS_Y, index % 4);
}

/* The drawing's face that lies where the axis starts. */
static const char *face_at(Orientation orientation, Axis axis)
{
    static const char *const faces[AXIS_COUNT][2] = {
        {"left side", "right side"}, {"top", "bottom"}, {"front", "back"}};
    return faces[orientation.from[axis]][orientation.reversed[axis]];
}

const char *orientation_name(Arena *arena, Orientation orientation)
{
    return text_format(arena, "%s up, %s forward", face_at(orientation, AXIS_Y),
                       face_at(orientation, AXIS_Z));
}

Cell orientation_size(Orientation orientation, Cell size)
{
    Cell turned = {0};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        turned.along[axis] = size.along[orientation.from[axis]];
    }
    return turned;
}

Shape shape_oriented(const Shape *shape, Orientation orientation)
{
    Shape turned = *shape;
    turned.size = orientation_size(orientation, shape->size);
    memset(turned.cells, SHAPE_EMPTY, sizeof turned.cells);
    Cell cell = {0};
    do {
        Cell source = {0};
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            int from_far_end = turned.size.along[axis] - 1 - cell.along[axis];
            source.along[orientation.from[axis]] =
                orientation.reversed[axis] ? from_far_end : cell.along[axis];
        }
        if (shape_at(shape, source)) {
            shape_put(&turned, cell, shape_at(shape, source));
        }
    } while (cell_next(&cell, turned.size));
    return turned;
}

Shape shape_turned(const Shape *shape, Axis axis)
{
    return shape_oriented(shape, orientation_turned(as_drawn, axis));
}
