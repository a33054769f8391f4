/* Pictures of a shape. Each edge has a colour, and the letters tell the parts apart without it. */
#pragma once

#include "rules/shape/shape.h"
#include "tui/ui.h"

enum {
    SHAPE_PICTURE_ROWS = SHAPE_SIDE + 1,          /* with the heading */
    SHAPE_PROJECTIONS_WIDTH = SHAPE_SIDE * 3 + 4, /* with one column to a cell */
};

Style shape_style_of(const Shape *shape, char letter);

/* A letter in its colour, or a dim dot. */
void shape_draw_cell(Ui *ui, Area area, const Shape *shape, char letter, Style added);

/* As many of the front, the side and the top as there is room for, from the row `first_row` on.
 * `cursor` is marked in each, and may be NULL. */
void shape_draw_projections(Ui *ui, Area area, const Shape *shape, const Cell *cursor,
                            int first_row);

/* "11 x 3 x 1 cells, 15 filled" */
const char *shape_extent(Arena *arena, const Shape *shape);

/* The projections of its matter, and under them its parts. */
void shape_draw_preview(Ui *ui, Area area, const Shape *shape);

/* The same for a record of KIND_SHAPE. */
void shape_draw_record(Ui *ui, Area area, const Record *record);
