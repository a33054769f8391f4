/* A fight that is going on. */
#pragma once

#include "model/tracker.h"
#include "report/document.h"
#include "report/json.h"

json_t *json_of_tracker(Arena *arena, const Tracker *tracker);
void view_tracker(const Tracker *tracker, Document *document);

/* "Round 2", or "Surprise round". */
const char *tracker_round_text(Arena *arena, const Tracker *tracker);

/* "12/20", or "12+5/20" with temporary hit points. */
const char *tracker_hp_text(Arena *arena, const TrackerRow *row);

/* Whether some who stand are out of reach of each other, so that positions are worth showing. */
bool tracker_is_spread_out(const Tracker *tracker);
