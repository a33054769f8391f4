#include "rules/shape/sculpt.h"

#include <string.h>

static const Cell block_size = {{SHAPE_SIDE, SHAPE_SIDE, SHAPE_SIDE}};

static bool is_in_block(Cell cell)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (cell.along[axis] < 0 || cell.along[axis] >= SHAPE_SIDE) {
            return false;
        }
    }
    return true;
}

static Cell stepped(Cell cell, Axis axis, int cells)
{
    cell.along[axis] += cells;
    return cell;
}

static Shape shifted(const Shape *shape, Axis axis, int cells)
{
    Shape block = *shape;
    Cell cell = {0};
    do {
        shape_put(&block, cell, shape_at(shape, stepped(cell, axis, -cells)));
    } while (cell_next(&cell, block_size));
    return block;
}

Shape sculpt_block(const Shape *shape)
{
    Shape block = shape_trimmed(shape);
    Cell size = block.size;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        block = shifted(&block, axis, (SHAPE_SIDE - size.along[axis] + 1) / 2);
    }
    return block;
}

void sculpt_fill(Shape *block, Cell start, char letter)
{
    char old = shape_at(block, start);
    if (old == letter) {
        return;
    }
    Cell waiting[SHAPE_SIDE * SHAPE_SIDE] = {start};
    int count = 1;
    shape_put(block, start, letter);
    while (count > 0) {
        Cell cell = waiting[--count];
        Cell beside[] = {stepped(cell, AXIS_X, -1), stepped(cell, AXIS_X, 1),
                         stepped(cell, AXIS_Y, -1), stepped(cell, AXIS_Y, 1)};
        for (size_t i = 0; i < COUNT_OF(beside); i++) {
            if (is_in_block(beside[i]) && shape_at(block, beside[i]) == old) {
                shape_put(block, beside[i], letter);
                waiting[count++] = beside[i];
            }
        }
    }
}

void sculpt_copy_slice(Shape *block, int from, int to)
{
    ShapeView source = shape_slice(block, AXIS_Z, from);
    memcpy(block->cells[to], source.cells, sizeof source.cells);
}

void sculpt_mirror(Shape *block, Axis axis)
{
    Cell cell = {0};
    do {
        Cell opposite = cell;
        opposite.along[axis] = SHAPE_SIDE - 1 - cell.along[axis];
        if (shape_at(block, cell) == SHAPE_EMPTY) {
            shape_put(block, cell, shape_at(block, opposite));
        }
    } while (cell_next(&cell, block_size));
}

bool sculpt_shift(Shape *block, Axis axis, int cells)
{
    Shape moved = shifted(block, axis, cells);
    if (shape_volume(&moved) != shape_volume(block)) {
        return false;
    }
    *block = moved;
    return true;
}

void sculpt_drop_letter(Shape *block, char letter, char heir)
{
    Cell cell = {0};
    do {
        if (shape_at(block, cell) == letter) {
            shape_put(block, cell, heir);
        }
    } while (cell_next(&cell, block_size));

    int kept = 0;
    for (int i = 0; i < block->letter_count; i++) {
        if (block->letters[i].letter != letter) {
            block->letters[kept++] = block->letters[i];
        } else if (i < EDGE_COUNT) {
            block->letters[kept++] = shape_plain_letters[i];
        }
    }
    block->letter_count = kept;
}

Cell sculpt_cell_oriented(Cell cell, Orientation orientation)
{
    Cell turned = {0};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        int place = cell.along[orientation.from[axis]];
        turned.along[axis] = orientation.reversed[axis] ? SHAPE_SIDE - 1 - place : place;
    }
    return turned;
}

Orientation sculpt_turn_undone(Orientation orientation)
{
    Orientation back = orientation;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        back.from[orientation.from[axis]] = axis;
        back.reversed[orientation.from[axis]] = orientation.reversed[axis];
    }
    return back;
}
