/* The story: what the campaign's cues have to say to what players do. */
#pragma once

#include "mud/turn/turn.h"

typedef struct {
    int64_t id;
    const char *text;
    const char *topic;
    const char *at;
    int64_t character;
    int64_t item;
    bool ends;
    bool has_fired;
} Cue;

typedef LIST(Cue) Cues;

/* What that one can be asked about, the newest first. */
bool cues_of_asking(Turn *turn, const Being *asked, Cues *cues);

/* Tells its words, and the first time does what else it does. */
bool cue_fire(Turn *turn, const Cue *cue);

bool cues_of_entering(Turn *turn);
bool cues_of_showing(Turn *turn, const Being *shown_to, const Thing *thing, bool *is_answered);
bool cues_of_using(Turn *turn, const Thing *thing, bool *is_answered);

/* Those whose time has come, told to every player. */
bool cues_of_time(Mud *mud);
