/* The text of a shape file: declarations such as "h = bash 1 hilt", and then the planes. */
#pragma once

#include "base/error.h"
#include "rules/shape/shape.h"

/* Short rows and planes are filled out with empty cells. An error starts with "line N". */
bool shape_parse(const char *text, Shape *shape, Error *error);

/* One declaration. */
bool shape_letter_parse(const char *line, ShapeLetter *letter, Error *error);
const char *shape_letter_format(Arena *arena, const ShapeLetter *letter);

/* What shape_parse reads back as the same shape. It has no last line break. */
const char *shape_format(Arena *arena, const Shape *shape);

/* One row of a view, with dots for its empty cells. */
const char *shape_view_row(Arena *arena, const ShapeView *view, int row);
