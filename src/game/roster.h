/* Who is in a location, copied into memory, where steps move them in and out. */
#pragma once

#include "game/game.h"

/* A crowd larger than this is counted, and not listed. */
enum {
    ROSTER_LISTED_MAX = 250
};

/* One character, or the copies of a monster that one step makes. */
typedef struct {
    Handle handle;
    const Record *record; /* the character as it is stored, or the monster */
    int count;
    int64_t place;
    int64_t group; /* or NO_GROUP */
    Templates templates;
    bool deleted;
} Occupant;

typedef struct {
    Work *work;
    const Record *location;
    LIST(Occupant *) occupants; /* all who are there, or were at some point */
    int64_t unlisted;
} Roster;

bool roster_open(Work *work, const Record *location, Roster *roster);

/* Among the occupants, or NULL. */
Occupant *roster_find(const Roster *roster, Handle handle);

/* Plays one step, or refuses it and changes nothing. */
bool roster_play(Roster *roster, const Step *step, Outcome *outcome);

static inline bool roster_has_left(const Roster *roster, const Occupant *occupant)
{
    return occupant->deleted || occupant->place != roster->location->id;
}

/* A character's place, in a form that tells whether it has moved. */
const char *roster_origin(Arena *arena, const Record *character);

/* The groups that its occupants are in or were in, in rising order. */
ValueList roster_groups(Arena *arena, const Roster *roster);

/* A group above all that the file or the roster has. `roster` may be NULL. */
bool roster_unused_group(Work *work, const Roster *roster, int64_t *group);

/* What an encounter group is worth, with its members elsewhere, without the steps and with them. */
bool roster_group_xp(Work *work, const Roster *roster, int64_t group, int64_t *before,
                     int64_t *after);

/* Applies the commands that bring the file to the roster's state. */
bool roster_write(Game *game, const Roster *roster);
