/* A fight that is going on. */
#pragma once

#include "model/creature/character.h"
#include "model/world/tracker.h"
#include "report/document.h"
#include "report/json.h"

json_t *json_of_tracker(Arena *arena, const Tracker *tracker);
void view_tracker(const Tracker *tracker, Document *document);

/* The log that was loaded, with its latest round first. */
void view_fight_log(const Tracker *tracker, Document *document);

/* What a turn needs of a derived character's stat block: attacks, defences and abilities. */
bool view_fighter(Work *work, const Character *character, Document *document);

/* With a full stop, unless it ends in one, as "advances 30 ft." does. */
const char *tracker_sentence(Arena *arena, const char *text);

/* "Round 2", or "Surprise round". */
const char *tracker_round_text(Arena *arena, const Tracker *tracker);

/* "12/20", or "12+5/20" with temporary hit points. */
const char *tracker_hp_text(Arena *arena, const TrackerRow *row);

/* "16/12/14", with touch and flat-footed; "+5/+2/+9"; and "back row, blinded (2)" or "". */
const char *tracker_ac_text(Arena *arena, const TrackerRow *row);
const char *tracker_saves_text(Arena *arena, const TrackerRow *row);
const char *tracker_states_text(Arena *arena, const TrackerRow *row);

/* Whether some who stand are out of reach of each other, so that positions are worth showing. */
bool tracker_is_spread_out(const Tracker *tracker);
