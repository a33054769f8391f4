/* Questions about places and company. Their cost follows the answer, not the history's length. */
#pragma once

#include "model/time/trail.h"

void visits_sort_by_arrival(Visits visits);

/* The visits to a location that touch the period, in order of arrival. */
bool visitors_of(Work *work, int64_t location, Period period, Visits *visits);

/* Everybody who is at the location, or for 0 anywhere, at that time; by location and name. */
bool visitors_at(Work *work, int64_t location, int64_t time, Visits *visits);

typedef struct {
    Value characters[2];
    Value location;
    Period period;
} Meeting;

typedef LIST(Meeting) Meetings;

/* The times that a character, or for 0 any two, spend in one place, in order. Each touches the
 * period, and is followed beyond it only as far as the visits that do. */
bool meetings_of(Work *work, int64_t character, Period period, Meetings *meetings);

/* All of the past, and the future up to a week after the last stay or now. */
bool period_of_story(Work *work, Period *period);
