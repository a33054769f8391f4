/* Working on a shape inside a block of the greatest size, where there is room on every side. */
#pragma once

#include "rules/shape/shape_turn.h"

enum {
    BLOCK_MIDDLE = SHAPE_SIDE / 2
};

/* The shape's matter, in the middle of a block. All that follows takes a block. */
Shape sculpt_block(const Shape *shape);

/* In the slice along Z: the cell, and all like it that it reaches side by side. */
void sculpt_fill(Shape *block, Cell start, char letter);

/* Along Z. A slice outside the block is empty. */
void sculpt_copy_slice(Shape *block, int from, int to);

/* Each empty cell takes what lies opposite it, across the middle of the axis. */
void sculpt_mirror(Shape *block, Axis axis);

/* False, with nothing moved, if matter would leave the block. */
bool sculpt_shift(Shape *block, Axis axis, int cells);

/* The letter's cells become `heir`, which may be SHAPE_EMPTY. A plain letter is only reset. */
void sculpt_drop_letter(Shape *block, char letter, char heir);

/* Where a turn of the block takes a cell. */
Cell sculpt_cell_oriented(Cell cell, Orientation orientation);

/* The turn that takes this one back. */
Orientation sculpt_turn_undone(Orientation orientation);
