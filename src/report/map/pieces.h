/* Fits rooms together by their compass exits, into flat pieces. Corridors are stretched to close
 * loops and to keep rooms off each other; a link that contradicts those before it is let go. */
#pragma once

#include "report/map/link.h"

/* A spot for each room, no two the same. Its `level` is the number of the room's piece, which is
 * less than twice the number of rooms, and its x and y count only within that piece. */
Spot *pieces_fit(Arena *arena, int room_count, Links links);
