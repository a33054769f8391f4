#include "rules/shape/shape.h"

#include <string.h>

const ShapeLetter shape_plain_letters[EDGE_COUNT] = {
    [EDGE_PIERCE] = {.letter = 'P', .edge = EDGE_PIERCE, .weight = 3},
    [EDGE_SLASH] = {.letter = 'S', .edge = EDGE_SLASH, .weight = 6},
    [EDGE_CHOP] = {.letter = 'C', .edge = EDGE_CHOP, .weight = 6},
    [EDGE_BASH] = {.letter = 'B', .edge = EDGE_BASH, .weight = 2},
};

static const Axis view_across[AXIS_COUNT] = {AXIS_Z, AXIS_X, AXIS_X};
static const Axis view_down[AXIS_COUNT] = {AXIS_Y, AXIS_Z, AXIS_Y};

Shape shape_blank(Cell size)
{
    Shape shape = {.size = size, .letter_count = EDGE_COUNT};
    memcpy(shape.letters, shape_plain_letters, sizeof shape_plain_letters);
    return shape;
}

char shape_at(const Shape *shape, Cell cell)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (cell.along[axis] < 0 || cell.along[axis] >= shape->size.along[axis]) {
            return SHAPE_EMPTY;
        }
    }
    return shape->cells[cell.along[AXIS_Z]][cell.along[AXIS_Y]][cell.along[AXIS_X]];
}

void shape_put(Shape *shape, Cell cell, char letter)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        shape->size.along[axis] = max_int(shape->size.along[axis], cell.along[axis] + 1);
    }
    shape->cells[cell.along[AXIS_Z]][cell.along[AXIS_Y]][cell.along[AXIS_X]] = letter;
}

bool cell_next(Cell *cell, Cell size)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (++cell->along[axis] < size.along[axis]) {
            return true;
        }
        cell->along[axis] = 0;
    }
    return false;
}

Shape shape_block(Cell size)
{
    Shape shape = shape_blank(size);
    Cell cell = {0};
    do {
        shape_put(&shape, cell, shape_plain_letters[EDGE_BASH].letter);
    } while (cell_next(&cell, size));
    return shape;
}

const ShapeLetter *shape_letter(const Shape *shape, char letter)
{
    for (int i = 0; i < shape->letter_count; i++) {
        if (shape->letters[i].letter == letter) {
            return &shape->letters[i];
        }
    }
    return NULL;
}

bool shape_declare(Shape *shape, ShapeLetter letter)
{
    const ShapeLetter *known = shape_letter(shape, letter.letter);
    if (!known && shape->letter_count == SHAPE_LETTERS_MAX) {
        return false;
    }
    shape->letters[known ? known - shape->letters : shape->letter_count++] = letter;
    return true;
}

int shape_count(const Shape *shape, char letter)
{
    int count = 0;
    Cell cell = {0};
    do {
        count += shape_at(shape, cell) == letter;
    } while (cell_next(&cell, shape->size));
    return count;
}

int shape_volume(const Shape *shape)
{
    int volume = 0;
    Cell cell = {0};
    do {
        volume += shape_at(shape, cell) != SHAPE_EMPTY;
    } while (cell_next(&cell, shape->size));
    return volume;
}

static Cell first_corner(const Shape *shape)
{
    Cell corner = shape->size;
    Cell cell = {0};
    do {
        for (Axis axis = 0; axis < AXIS_COUNT && shape_at(shape, cell); axis++) {
            corner.along[axis] = min_int(corner.along[axis], cell.along[axis]);
        }
    } while (cell_next(&cell, shape->size));
    return corner;
}

Shape shape_trimmed(const Shape *shape)
{
    Shape trimmed = *shape;
    trimmed.size = (Cell){0};
    memset(trimmed.cells, SHAPE_EMPTY, sizeof trimmed.cells);
    Cell corner = first_corner(shape);
    Cell cell = {0};
    do {
        Cell moved = cell;
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            moved.along[axis] -= corner.along[axis];
        }
        if (shape_at(shape, cell)) {
            shape_put(&trimmed, moved, shape_at(shape, cell));
        }
    } while (cell_next(&cell, shape->size));
    return trimmed;
}

int shape_longest_side(const Shape *shape)
{
    const int *side = shape->size.along;
    return max_int(side[AXIS_X], max_int(side[AXIS_Y], side[AXIS_Z]));
}

bool shape_same_cells(const Shape *a, const Shape *b)
{
    bool same = memcmp(&a->size, &b->size, sizeof a->size) == 0;
    Cell cell = {0};
    do {
        same = same && shape_at(a, cell) == shape_at(b, cell);
    } while (same && cell_next(&cell, a->size));
    return same;
}

ShapeParts shape_parts(Arena *arena, const Shape *shape)
{
    ShapeParts parts = {0};
    int total = 0;
    for (int i = 0; i < shape->letter_count; i++) {
        const ShapeLetter *letter = &shape->letters[i];
        if (shape_count(shape, letter->letter) > 0) {
            const char *name = letter->name[0] ? text_copy(arena, letter->name) : NULL;
            LIST_PUSH(arena, &parts, (ShapePart){name, letter->edge, letter->weight});
            total += letter->weight;
        }
    }
    for (size_t i = 0; total == 0 && i < parts.count; i++) {
        parts.items[i].weight = 1;
    }
    return parts;
}

Cell shape_view_cell(Axis axis, int depth, int row, int column)
{
    Cell cell = {0};
    cell.along[axis] = depth;
    cell.along[view_down[axis]] = row;
    cell.along[view_across[axis]] = column;
    return cell;
}

/* What is seen of the planes from `nearest` to `farthest`. */
static ShapeView view_through(const Shape *shape, Axis axis, int nearest, int farthest)
{
    ShapeView view = {.width = shape->size.along[view_across[axis]],
                      .height = shape->size.along[view_down[axis]]};
    for (int row = 0; row < view.height; row++) {
        for (int column = 0; column < view.width; column++) {
            char *seen = &view.cells[row][column];
            for (int depth = nearest; depth <= farthest && *seen == SHAPE_EMPTY; depth++) {
                *seen = shape_at(shape, shape_view_cell(axis, depth, row, column));
            }
        }
    }
    return view;
}

ShapeView shape_slice(const Shape *shape, Axis axis, int depth)
{
    return view_through(shape, axis, depth, depth);
}

ShapeView shape_projection(const Shape *shape, Axis axis)
{
    return view_through(shape, axis, 0, shape->size.along[axis] - 1);
}
