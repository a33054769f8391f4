/* The marks of a map as small SVG shapes, which can be told apart without colour. */
#pragma once

#include "report/map/mark.h"

typedef struct {
    int x;
    int y;
} Point;

enum {
    SIGN_SIZE = 15
};

/* `degrees` is the way that its corridor runs, clockwise from the east. */
void sign_draw(Buffer *out, Mark mark, Point centre, int degrees);

/* HTML that explains these marks. */
const char *signs_legend(Arena *arena, Marks marks);
