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

/* The fights that are going on, oldest first, each with a few words beside its id. */
bool fights_list(Work *work, ValueList *fights);

typedef struct {
    int64_t number;
    const char *place; /* or "nowhere" */
    bool is_at_hand;   /* one of the party stands there */
} IdleGroup;

typedef LIST(IdleGroup) IdleGroups;

/* The groups with living foes who are in no fight. Those at hand come first. */
bool idle_groups_list(Work *work, IdleGroups *groups);

/* A group's living foes, as "3 Goblin, Wolf". */
bool group_foes_text(Work *work, int64_t group, const char **text);

/* 0 if it is in none. */
bool fight_of_character(Work *work, int64_t character, int64_t *fight);

/* Checks `*fight`; or, if that is 0, takes the only one. */
bool fight_choose(Work *work, int64_t *fight);

/* A character by its REF. Among several of a name, one who is fighting wins. */
bool fighter_find(Work *work, const char *text, Value *found);
