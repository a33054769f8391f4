#include "rules/shape/shape_fit.h"

#include "base/scan.h"

bool aperture_parse(const char *text, Aperture *aperture, Error *error)
{
    const char *at = text;
    *aperture = (Aperture){0};
    bool is_read = scan_count(&at, &aperture->width) &&
                   (scan_text(&at, "x") || scan_text(&at, "×")) &&
                   scan_count(&at, &aperture->height) && scan_end(&at);
    return (is_read && aperture->width > 0 && aperture->height > 0) ||
           FAIL(error, "\"%s\" is not a width and height in inches, such as 30x80", text);
}

static bool spans_at_most(const Solid *solid, int cells, int inches)
{
    return solid->length * cells <= (int64_t)inches * INCH * shape_longest_side(&solid->shape);
}

bool solid_passes(const Solid *solid, Aperture aperture, Orientation *orientation)
{
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        *orientation = orientation_at(i);
        Cell size = orientation_size(*orientation, solid->shape.size);
        if (spans_at_most(solid, size.along[AXIS_X], aperture.width) &&
            spans_at_most(solid, size.along[AXIS_Y], aperture.height)) {
            return true;
        }
    }
    return false;
}

static bool meets_matter(const Shape *shape, Cell cell, Axis axis, int step)
{
    for (; cell.along[axis] >= 0 && cell.along[axis] < SHAPE_SIDE; cell.along[axis] += step) {
        if (shape_at(shape, cell)) {
            return true;
        }
    }
    return false;
}

bool shape_walls_in(const Shape *shape, Cell cell, Axis axis)
{
    return !shape_at(shape, cell) && meets_matter(shape, cell, axis, -1) &&
           meets_matter(shape, cell, axis, 1);
}

static void fill_walled_in(const Shape *shape, int least_axes, Shape *filled)
{
    Cell cell = {0};
    do {
        int axes = 0;
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            axes += shape_walls_in(shape, cell, axis);
        }
        if (axes >= least_axes) {
            shape_put(filled, cell, shape_plain_letters[EDGE_BASH].letter);
        }
    } while (cell_next(&cell, shape->size));
}

Shape shape_hollow(const Shape *container)
{
    Shape hollow = shape_blank(container->size);
    fill_walled_in(container, 2, &hollow);
    if (shape_volume(&hollow) == 0) {
        hollow = *container;
        fill_walled_in(container, 1, &hollow);
    }
    return shape_trimmed(&hollow);
}

/* Cells along one axis, a bit each. */
typedef unsigned Mask;

/* A thing being tried in a hollow. The two sides of a cell are in a unit that makes both whole. */
typedef struct {
    Shape thing;
    int64_t thing_cell;
    Cell room;
    int64_t room_cell;
    Mask room_rows[SHAPE_SIDE][SHAPE_SIDE]; /* [z][y] */
} Packing;

/* One place along an axis: the hollow's cells that each of the thing's cells then overlaps. */
typedef struct {
    Mask overlaps[SHAPE_SIDE];
} Placing;

typedef struct {
    Placing items[SHAPE_SIDE * SHAPE_SIDE];
    int count;
} Placings;

static Placing placing_at(const Packing *packing, Axis axis, int64_t offset)
{
    Placing placing = {0};
    for (int i = 0; i < packing->thing.size.along[axis]; i++) {
        int64_t start = offset + i * packing->thing_cell;
        int64_t last = (start + packing->thing_cell - 1) / packing->room_cell;
        for (int64_t cell = start / packing->room_cell; cell <= last; cell++) {
            placing.overlaps[i] |= 1U << (unsigned)cell;
        }
    }
    return placing;
}

/* What fits at all can be slid back until one of its faces meets one of the hollow's, so only
 * those places need trying. */
static void list_placings(const Packing *packing, Axis axis, Placings *placings)
{
    int cells = packing->thing.size.along[axis];
    int64_t slack = packing->room.along[axis] * packing->room_cell - cells * packing->thing_cell;
    placings->count = 0;
    for (int face = 0; face < cells; face++) {
        for (int wall = 0; wall < packing->room.along[axis]; wall++) {
            int64_t offset = wall * packing->room_cell - face * packing->thing_cell;
            if (offset >= 0 && offset <= slack) {
                placings->items[placings->count++] = placing_at(packing, axis, offset);
            }
        }
    }
}

static bool has_bit(Mask mask, int bit)
{
    return (mask >> (unsigned)bit) & 1U;
}

/* The columns of the hollow that are free in all of these planes and rows. */
static Mask free_columns(const Packing *packing, Mask planes, Mask rows)
{
    Mask columns = ~0U;
    for (int z = 0; z < packing->room.along[AXIS_Z]; z++) {
        for (int y = 0; has_bit(planes, z) && y < packing->room.along[AXIS_Y]; y++) {
            columns &= has_bit(rows, y) ? packing->room_rows[z][y] : ~0U;
        }
    }
    return columns;
}

/* Narrows down where each of the thing's columns may lie. False once one has nowhere. */
static bool allow_columns(const Packing *packing, const Placing *deep, const Placing *down,
                          Mask *allowed)
{
    const int *size = packing->thing.size.along;
    for (int x = 0; x < size[AXIS_X]; x++) {
        allowed[x] = ~0U;
    }
    for (int z = 0; z < size[AXIS_Z]; z++) {
        for (int y = 0; y < size[AXIS_Y]; y++) {
            Mask columns = free_columns(packing, deep->overlaps[z], down->overlaps[y]);
            for (int x = 0; x < size[AXIS_X]; x++) {
                allowed[x] &= packing->thing.cells[z][y][x] ? columns : ~0U;
                if (!allowed[x]) {
                    return false;
                }
            }
        }
    }
    return true;
}

static bool any_is_allowed(const Placings *across, const Mask *allowed)
{
    for (int i = 0; i < across->count; i++) {
        Mask outside = 0;
        for (int x = 0; x < SHAPE_SIDE; x++) {
            outside |= across->items[i].overlaps[x] & ~allowed[x];
        }
        if (!outside) {
            return true;
        }
    }
    return false;
}

static bool lies_somewhere(const Packing *packing)
{
    Placings placings[AXIS_COUNT];
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        list_placings(packing, axis, &placings[axis]);
        if (placings[axis].count == 0) {
            return false;
        }
    }
    for (int z = 0; z < placings[AXIS_Z].count; z++) {
        for (int y = 0; y < placings[AXIS_Y].count; y++) {
            Mask allowed[SHAPE_SIDE] = {0};
            if (allow_columns(packing, &placings[AXIS_Z].items[z], &placings[AXIS_Y].items[y],
                              allowed) &&
                any_is_allowed(&placings[AXIS_X], allowed)) {
                return true;
            }
        }
    }
    return false;
}

bool solid_enters(const Solid *solid, const Solid *container, Orientation *orientation)
{
    Shape hollow = shape_hollow(&container->shape);
    Packing packing = {
        .thing_cell = solid->length * shape_longest_side(&container->shape),
        .room = hollow.size,
        .room_cell = container->length * shape_longest_side(&solid->shape),
    };
    Cell cell = {0};
    do {
        Mask bit = shape_at(&hollow, cell) ? 1U << (unsigned)cell.along[AXIS_X] : 0;
        packing.room_rows[cell.along[AXIS_Z]][cell.along[AXIS_Y]] |= bit;
    } while (cell_next(&cell, hollow.size));

    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        *orientation = orientation_at(i);
        packing.thing = shape_oriented(&solid->shape, *orientation);
        if (lies_somewhere(&packing)) {
            return true;
        }
    }
    return false;
}
