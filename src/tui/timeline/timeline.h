/* What the timeline shows: a lane for each character, and a cursor on one lane at one time. */
#pragma once

#include "model/time/visitors.h"
#include "tui/timeline/time_axis.h"
#include "tui/widget/list_cursor.h"

/* The lanes in view, kept until they, the time in view or the file change. */
typedef struct {
    Arena *arena;
    bool is_loaded;
    Period period;
    int top;
    int end;
    Visits *trails;        /* from the top lane on */
    const char **problems; /* why a trail is missing, or NULL */
} LanesInView;

typedef struct {
    Arena *arena; /* of the clock and the characters; emptied by each reload */
    Clock clock;
    ValueList characters; /* the party, then those who move, then the rest */
    ListCursor lanes;
    TimeAxis axis;
    int64_t time;  /* of the cursor */
    StayId nudged; /* by the last key, or id 0 */
    bool has_started;
    LanesInView in_view;
} Timeline;

Timeline timeline_new(void);
void timeline_free(Timeline *timeline);

/* The cursor stays on its character. */
void timeline_reload(Ui *ui, Timeline *timeline);

/* Brings the cursor into a view of this size, and reads the lanes in it. */
void timeline_fit(Ui *ui, Timeline *timeline, int width, int height);

/* Null if there are no characters. */
Value timeline_character(const Timeline *timeline);
void timeline_select(Timeline *timeline, int64_t character);

/* The cursor stays where it is if the time is outside the calendar's years. */
void timeline_go(Ui *ui, Timeline *timeline, int64_t time);

/* The selected character's visit at a time. Like the rest, it shows its own failure. */
bool timeline_visit_at(Ui *ui, const Timeline *timeline, int64_t time, Visit *visit);
