/* A zone's rooms and exits, as plain arrays that refer to each other by index. */
#pragma once

#include "base/value.h"
#include "report/map/compass.h"
#include "report/map/mark.h"

enum {
    NOWHERE = -1 /* the index of no room, exit or link */
};

typedef struct {
    int64_t id;
    const char *name;
    const char *zone; /* NULL if it is in none */
} Outside;

typedef struct {
    int64_t id;
    int from;
    int to;                 /* NOWHERE if it leaves the zone */
    const Outside *outside; /* where it then leads */
    const char *direction;
    Heading heading; /* no two exits of a room share one, but for HEADING_OTHER */
    Marks marks;
} Exit;

typedef struct {
    int64_t id;
    const char *name;
    int number;        /* in a booklet's key, or 0 */
    bool has_namesake; /* in the zone */
    Marks marks;
    int first_exit;
    int end_exit; /* after its last */
} Room;

typedef struct {
    int64_t zone;     /* 0 gathers the locations that have none */
    const char *name; /* NULL for those */
    Room *rooms;      /* by rising id */
    int room_count;
    Exit *exits; /* room by room */
    int exit_count;
} Graph;

/* Both give an index, or NOWHERE. */
int graph_find_room(const Graph *graph, int64_t id);
int graph_find_exit(const Graph *graph, int room, Heading heading);

int64_t graph_destination_id(const Graph *graph, const Exit *exit);

/* From 1, oldest first. The secret rooms come last, so that the others have the same numbers on the
 * GM's map as on the players'. */
void graph_number_rooms(Arena *arena, Graph *graph, ValueList secret);

/* Takes the signs of encounters, NPCs and treasure off the rooms. */
void graph_hide_contents(Graph *graph);

/* A zone's name, which may be NULL, as a heading. */
const char *zone_title(const char *name);

/* The name after its number; or without one, with " #12" after it if another room has the same. */
const char *room_label(Arena *arena, const Room *room);

/* "The Sump in Tallow Mine" */
const char *exit_destination(Arena *arena, const Graph *graph, const Exit *exit);

/* "down to The Sump in Tallow Mine (hidden, one way)" */
const char *exit_in_words(Arena *arena, const Graph *graph, const Exit *exit);
