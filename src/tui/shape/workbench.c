#include "tui/shape/workbench.h"

#include "rules/shape/shape_text.h"

Workpiece workpiece_of(const Shape *shape)
{
    return (Workpiece){.block = sculpt_block(shape),
                       .turn = orientation_at(0),
                       .cursor = {{BLOCK_MIDDLE, BLOCK_MIDDLE, BLOCK_MIDDLE}}};
}

const char *workpiece_text(Arena *arena, const Workpiece *piece)
{
    Shape unturned = shape_oriented(&piece->block, sculpt_turn_undone(piece->turn));
    Shape drawing = shape_trimmed(&unturned);
    return shape_format(arena, &drawing);
}

static void orient(Workpiece *piece, Orientation orientation)
{
    piece->block = shape_oriented(&piece->block, orientation);
    piece->cursor = sculpt_cell_oriented(piece->cursor, orientation);
}

void workpiece_turn(Workpiece *piece, Axis axis, int quarters)
{
    for (int i = 0; i < quarters; i++) {
        orient(piece, orientation_turned(orientation_at(0), axis));
        piece->turn = orientation_turned(piece->turn, axis);
    }
}

void workpiece_turn_back(Workpiece *piece)
{
    orient(piece, sculpt_turn_undone(piece->turn));
    piece->turn = orientation_at(0);
}

bool workpiece_move(Workpiece *piece, Input input)
{
    static const struct {
        Action action;
        Axis axis;
        int cells;
    } moves[] = {
        {ACTION_LEFT, AXIS_X, -1},
        {ACTION_RIGHT, AXIS_X, 1},
        {ACTION_UP, AXIS_Y, -1},
        {ACTION_DOWN, AXIS_Y, 1},
        {ACTION_PAGE_UP, AXIS_Z, -1},
        {ACTION_PAGE_DOWN, AXIS_Z, 1},
        {ACTION_HOME, AXIS_Z, -SHAPE_SIDE},
        {ACTION_END, AXIS_Z, SHAPE_SIDE},
    };
    int *place = piece->cursor.along;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        if (moves[i].action == input.action) {
            Axis axis = moves[i].axis;
            place[axis] = clamp_int(place[axis] + moves[i].cells, 0, SHAPE_SIDE - 1);
            return true;
        }
    }
    if (input.action == ACTION_CLICK_CELL) {
        place[AXIS_X] = input.index % SHAPE_SIDE;
        place[AXIS_Y] = input.index / SHAPE_SIDE;
    } else if (input.action == ACTION_CLICK_SLICE) {
        place[AXIS_Z] = input.index;
    }
    return input.action == ACTION_CLICK_CELL || input.action == ACTION_CLICK_SLICE;
}

static void take(Workbench *bench, const Workpiece *piece)
{
    bench->piece = *piece;
    bench->brush = min_int(bench->brush, piece->block.letter_count - 1);
}

static bool is_same(const Workpiece *a, const Workpiece *b)
{
    Arena *arena = arena_new();
    bool same = shape_same_cells(&a->block, &b->block) &&
                text_equal(workpiece_text(arena, a), workpiece_text(arena, b));
    arena_free(arena);
    return same;
}

bool workbench_change(Workbench *bench, const Workpiece *changed)
{
    bool differs = !is_same(&bench->piece, changed);
    if (differs) {
        LIST_PUSH(bench->arena, &bench->earlier, bench->piece);
        bench->undone.count = 0;
    }
    take(bench, changed);
    return differs;
}

static bool step(Workbench *bench, Workpieces *from, Workpieces *to)
{
    if (from->count == 0) {
        return false;
    }
    LIST_PUSH(bench->arena, to, bench->piece);
    take(bench, &from->items[--from->count]);
    return true;
}

bool workbench_undo(Workbench *bench)
{
    return step(bench, &bench->earlier, &bench->undone);
}

bool workbench_redo(Workbench *bench)
{
    return step(bench, &bench->undone, &bench->earlier);
}
