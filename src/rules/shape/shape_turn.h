/* The 24 ways in which right-angle turns can leave a shape. */
#pragma once

#include "rules/shape/shape.h"

enum {
    ORIENTATION_COUNT = 24
};

/* Each axis of the turned shape runs along one of the drawing's, perhaps backward. */
typedef struct {
    Axis from[AXIS_COUNT];
    bool reversed[AXIS_COUNT];
} Orientation;

/* Number 0 is as drawn. */
Orientation orientation_at(int index);

/* After one more quarter turn, clockwise as seen from the left, the top or the front. */
Orientation orientation_turned(Orientation orientation, Axis axis);

/* Where the drawing's faces then point, such as "top up, front forward". */
const char *orientation_name(Arena *arena, Orientation orientation);

Cell orientation_size(Orientation orientation, Cell size);
Shape shape_oriented(const Shape *shape, Orientation orientation);

/* By one quarter turn. */
Shape shape_turned(const Shape *shape, Axis axis);
