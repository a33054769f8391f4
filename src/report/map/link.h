/* The exits that could be lines: a compass exit with its way back, or one that has none. */
#pragma once

#include "report/map/graph.h"

typedef struct {
    int64_t age; /* the id of its older exit */
    int from;
    int to;
    Heading heading;
    int exit;
    int back;    /* the exit that comes straight back, or NOWHERE */
    Marks marks; /* of both */
} Link;

typedef LIST(Link) Links;

/* No two links share a side of a room. They come in the order of their claim to be drawn: two-way
 * before one-way, straight before diagonal, and old before new. */
Links links_find(Arena *arena, const Graph *graph);
