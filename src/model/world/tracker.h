/* A fight as the file has it, for showing. Reading one works nothing out. */
#pragma once

#include "db/db.h"

typedef struct {
    int64_t id;
    const char *name;
    bool is_pc;
    bool is_foe;
    bool in_back_row;
    bool is_out; /* dead or unconscious */
    bool is_dead;
    int initiative;
    int position;
    int hp;
    int max_hp;
    int temporary_hp;
    int nonlethal;
    int ac;
    int ac_touch;
    int ac_flat;
    int cmd;
    int saves[3];
    TextList conditions;
    TextList effects;
    TextList states;     /* both of those and the rest, as people read them: "blinded (2)" */
    const char *waiting; /* "delaying", "ready" or NULL */
    int64_t aim;         /* whom it last attacked, while that aim holds; or 0 */
    const char *holds;   /* the name of the one whom it has grappled, or NULL */
    const char *held_by;
    bool is_disarmed;
    Value attitude; /* with its mood as the text; null in the book style, and for the mindless */
    const char *stance; /* likewise NULL */
} TrackerRow;

typedef struct {
    int64_t id; /* rises line by line */
    int round;
    const char *text;
    int64_t character; /* whose hit points changed, or 0 */
    int hp_change;
} LogLine;

typedef struct {
    int64_t id;
    Value group;
    int round; /* 0 is the surprise round */
    size_t turn;
    bool is_cinematic;
    bool is_automatic; /* the MUD plays it */
    LIST(TrackerRow) rows;
    TextList shots;    /* what is in the air */
    LIST(LogLine) log; /* the last lines, oldest first */
} Tracker;

bool tracker_load(Work *work, int64_t fight, int log_lines, Tracker *tracker);

/* "The party has won", "The party has fallen", or NULL while both sides stand. */
const char *tracker_outcome(const Tracker *tracker);
