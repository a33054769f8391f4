/* A shape that is being looked at or worked on, with what it was before each change. */
#pragma once

#include "rules/shape/sculpt.h"
#include "tui/ui.h"

/* Clicks on what workbench_draw shows. */
enum {
    ACTION_CLICK_CELL = ACTION_OWN, /* the index is row * SHAPE_SIDE + column */
    ACTION_CLICK_SLICE,
    ACTION_CLICK_PART,
    ACTION_OF_WORKBENCH,
};

/* The block lies as the GM sees it. Its turn is remembered, so that the drawing is not turned. */
typedef struct {
    Shape block;
    Orientation turn;
    Cell cursor; /* its Z is the slice in view */
} Workpiece;

typedef LIST(Workpiece) Workpieces;

typedef struct {
    Arena *arena; /* outlives the screen */
    Workpiece piece;
    Workpieces undone;
    Workpieces earlier;
    int brush; /* among the block's letters; negative where nothing is painted */
    bool pen_is_down;
} Workbench;

Workpiece workpiece_of(const Shape *shape);

/* The text of the drawing, whichever way the piece is turned and wherever it lies in the block. */
const char *workpiece_text(Arena *arena, const Workpiece *piece);

void workpiece_turn(Workpiece *piece, Axis axis, int quarters);
void workpiece_turn_back(Workpiece *piece);

/* False for an input that is no move of the cursor. */
bool workpiece_move(Workpiece *piece, Input input);

/* Takes the changed piece, as one step to undo. False if it is the same as the old one. */
bool workbench_change(Workbench *bench, const Workpiece *changed);

/* Each is false if there is no such step. */
bool workbench_undo(Workbench *bench);
bool workbench_redo(Workbench *bench);

static inline const ShapeLetter *workbench_brush(const Workbench *bench)
{
    return &bench->piece.block.letters[bench->brush];
}

/* The slice, the projections and the parts. */
void workbench_draw(Ui *ui, const Workbench *bench, Area area);
