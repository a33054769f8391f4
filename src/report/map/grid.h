/* What lies in each cell of a map. Only cells that hold something take memory. */
#pragma once

#include "report/map/link.h"

enum {
    WAYS_ON = COMPASS_POINTS / 2
};

typedef struct {
    Spot spot;
    int room; /* NOWHERE in a stretch of corridor */

    /* The links that run on to the east, southeast, south and southwest, or NOWHERE. The other
     * four ways belong to the neighbours. */
    int links[WAYS_ON];
} GridCell;

typedef struct {
    GridCell *cells;
    int count;
    int capacity;
    int *slots; /* a hash table of indexes from 1 */
    size_t slot_count;
} Grid;

static inline Heading heading_of_way(int way)
{
    return (Heading)(HEADING_EAST + way);
}

/* With cells for the rooms, and for several times as much corridor. */
Grid grid_new(Arena *arena, int room_count);
void grid_clear(Grid *grid);

/* NULL for an empty cell. */
const GridCell *grid_find(const Grid *grid, Spot spot);

/* The room in a cell, and the link that runs on from it: each NOWHERE if there is none. */
int grid_room(const Grid *grid, Spot spot);
int grid_link(const Grid *grid, Spot spot, Heading way_on);

/* Finds the cell, or adds it. The grid must not be full. */
GridCell *grid_claim(Grid *grid, Spot spot);
