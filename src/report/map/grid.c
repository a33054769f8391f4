#include "report/map/grid.h"

#include <string.h>

enum {
    LEAST_CELLS = 1024,
    CELLS_PER_ROOM = 10,
};

Grid grid_new(Arena *arena, int room_count)
{
    int capacity = LEAST_CELLS + CELLS_PER_ROOM * room_count;
    size_t slot_count = 1;
    while (slot_count < 2 * (size_t)capacity) {
        slot_count *= 2;
    }
    return (Grid){.cells = ARENA_ARRAY(arena, GridCell, (size_t)capacity),
                  .capacity = capacity,
                  .slots = ARENA_ARRAY(arena, int, slot_count),
                  .slot_count = slot_count};
}

void grid_clear(Grid *grid)
{
    grid->count = 0;
    memset(grid->slots, 0, grid->slot_count * sizeof *grid->slots);
}

static int *slot_of(const Grid *grid, Spot spot)
{
    const uint64_t scatter = 0x9E3779B97F4A7C15U;
    uint64_t hash = (uint32_t)spot.level * scatter;
    hash = (hash ^ (uint32_t)spot.x) * scatter;
    hash = (hash ^ (uint32_t)spot.y) * scatter;
    size_t at = (hash >> 32U) & (grid->slot_count - 1);
    while (grid->slots[at] && !spot_equal(grid->cells[grid->slots[at] - 1].spot, spot)) {
        at = (at + 1) & (grid->slot_count - 1);
    }
    return &grid->slots[at];
}

const GridCell *grid_find(const Grid *grid, Spot spot)
{
    int slot = *slot_of(grid, spot);
    return slot ? &grid->cells[slot - 1] : NULL;
}

int grid_room(const Grid *grid, Spot spot)
{
    const GridCell *cell = grid_find(grid, spot);
    return cell ? cell->room : NOWHERE;
}

int grid_link(const Grid *grid, Spot spot, Heading way_on)
{
    const GridCell *cell = grid_find(grid, spot);
    return cell ? cell->links[way_on - HEADING_EAST] : NOWHERE;
}

GridCell *grid_claim(Grid *grid, Spot spot)
{
    int *slot = slot_of(grid, spot);
    if (!*slot) {
        grid->cells[grid->count] = (GridCell){spot, NOWHERE, {NOWHERE, NOWHERE, NOWHERE, NOWHERE}};
        *slot = ++grid->count;
    }
    return &grid->cells[*slot - 1];
}
