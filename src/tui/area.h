/* A rectangle of the screen, in columns and rows. */
#pragma once

#include <stdbool.h>

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Area;

bool area_holds(Area area, int x, int y);

/* One row of an area, and a stretch of a row. Both are cut to fit inside it. */
Area area_row(Area area, int row);
Area area_span(Area area, int offset, int width);

/* The first rows of an area, and what is left under them. */
Area area_top(Area area, int height);
Area area_below(Area area, int rows);
