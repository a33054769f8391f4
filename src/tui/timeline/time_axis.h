/* A stretch of time, cut into the columns of a screen. */
#pragma once

#include "model/time/clock.h"
#include "model/time/trail.h"
#include "tui/ui.h"

enum {
    ZOOM_USUAL = 2,
    ZOOM_FURTHEST = 6,
    AXIS_ROWS = 3,
};

typedef struct {
    int zoom; /* from 0, the closest */
    int64_t start;
    int width;
} TimeAxis;

/* The length of one column. */
int64_t axis_step(const TimeAxis *axis);

/* Where a column starts. It may be out of view. */
int64_t axis_time(const TimeAxis *axis, int column);

/* -1 before the columns in view, and their count after them. */
int axis_column(const TimeAxis *axis, int64_t time);

Period axis_period(const TimeAxis *axis);
void axis_centre(TimeAxis *axis, int64_t time);

/* Two rows of dates, and a ruler that marks the present and the cursor. */
void axis_draw(Ui *ui, const TimeAxis *axis, const Clock *clock, int64_t cursor, Area area);
