/* A thing's form, as a block of lettered cells. A Shape is a plain value: copy it freely. */
#pragma once

#include "rules/shape/edge.h"

enum {
    SHAPE_SIDE = 11,
    SHAPE_LETTERS_MAX = 32, /* P, S, C and B among them */
    SHAPE_WEIGHT_MAX = 999,
    SHAPE_PART_NAME_SIZE = 48,
    SHAPE_EMPTY = 0,
};

typedef enum {
    AXIS_X, /* along a row, from left to right */
    AXIS_Y, /* down the rows, from top to bottom */
    AXIS_Z, /* through the planes, from front to back */
    AXIS_COUNT,
} Axis;

/* A cell's place, or a number of cells, along each axis. */
typedef struct {
    int along[AXIS_COUNT];
} Cell;

/* What the cells of one letter are. */
typedef struct {
    char letter;
    Edge edge;
    int weight;
    char name[SHAPE_PART_NAME_SIZE]; /* may be empty */
} ShapeLetter;

typedef struct {
    Cell size;                                      /* as drawn, with any empty margins */
    char cells[SHAPE_SIDE][SHAPE_SIDE][SHAPE_SIDE]; /* [z][y][x]: a letter, or SHAPE_EMPTY */
    ShapeLetter letters[SHAPE_LETTERS_MAX];         /* the first are P, S, C and B, by Edge */
    int letter_count;
} Shape;

/* A slice or a projection. */
typedef struct {
    int width;
    int height;
    char cells[SHAPE_SIDE][SHAPE_SIDE]; /* [row][column] */
} ShapeView;

/* P, S, C and B as they are until a shape declares them. */
extern const ShapeLetter shape_plain_letters[EDGE_COUNT];

/* With no matter yet, and only the plain letters. */
Shape shape_blank(Cell size);

/* Solid B. */
Shape shape_block(Cell size);

/* SHAPE_EMPTY outside the shape. */
char shape_at(const Shape *shape, Cell cell);

/* The cell must lie within SHAPE_SIDE; the size grows to take it in. */
void shape_put(Shape *shape, Cell cell, char letter);

/* Visits every cell of a block that is not empty:
 *
 *     Cell cell = {0};
 *     do { ... } while (cell_next(&cell, size));
 */
bool cell_next(Cell *cell, Cell size);

/* NULL if the shape has no such letter. */
const ShapeLetter *shape_letter(const Shape *shape, char letter);

/* Adds the letter, or replaces what it meant. False when there is no room for another. */
bool shape_declare(Shape *shape, ShapeLetter letter);

/* In cells of matter. */
int shape_volume(const Shape *shape);
int shape_count(const Shape *shape, char letter);

/* Without its empty margins. One with no matter has the size 0. */
Shape shape_trimmed(const Shape *shape);
int shape_longest_side(const Shape *shape);

/* In size and cells, whatever the letters mean. */
bool shape_same_cells(const Shape *a, const Shape *b);

/* The parts that have cells. If none has any weight, each is given 1, so that one can land. */
ShapeParts shape_parts(Arena *arena, const Shape *shape);

/* Views along Z have X across and Y down; along Y, X and Z; along X, Z and Y. */
Cell shape_view_cell(Axis axis, int depth, int row, int column);
ShapeView shape_slice(const Shape *shape, Axis axis, int depth);

/* The nearest matter, as seen from the left, the top or the front. */
ShapeView shape_projection(const Shape *shape, Axis axis);
