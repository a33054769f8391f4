/* How large a cell of the grid is drawn. Each holds a box, with gaps to its east and south. */
#pragma once

#include "report/map/canvas.h"
#include "report/map/plan.h"

enum {
    GAP_WIDTH = 5, /* holds all the marks that an exit can have */
    GAP_HEIGHT = 1,
    NARROWEST_BOX = 12,
};

typedef struct {
    int box_width;
    int name_rows;
} Scale;

/* Boxes for these rooms: as wide and as high as their names ask, within the limits. */
Scale scale_for(Arena *arena, const Graph *graph, const int *rooms, int count, Scale most);

/* The widest box with which so many columns fit in a width. It may be too narrow to use. */
int scale_widest_box(int columns, int width);

/* The boxes of some cells, with the gaps between them. */
Window scale_window(Scale scale, Extent cells);

/* The cells that can draw anything in a window. */
Extent scale_cells(Scale scale, Window window);

/* A room's name as the lines in its box. One that must be cut short ends in the room's id. */
TextList scale_name(Arena *arena, Scale scale, const Room *room);
bool scale_cuts_name(Arena *arena, Scale scale, const Room *room);
