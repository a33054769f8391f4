/* What the parts of a thing do to whatever they strike. */
#pragma once

#include "base/text.h"

typedef enum {
    EDGE_PIERCE,
    EDGE_SLASH,
    EDGE_CHOP,
    EDGE_BASH,
    EDGE_COUNT,
} Edge;

extern const char *const edge_names[EDGE_COUNT + 1];

typedef struct {
    const char *name; /* "hilt"; NULL for matter that has no name of its own */
    Edge edge;
    int weight; /* in the choice of which part lands; with 0 it lands only when it is meant to */
} ShapePart;

typedef LIST(ShapePart) ShapeParts;
