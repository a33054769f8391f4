/* A zone's rooms and exits, as plain arrays that refer to each other by index. */
#pragma once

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

/* A zone's name, which may be NULL, as a heading. */
const char *zone_title(const char *name);

/* The name, with " #12" after it if another room has the same. */
const char *room_label(Arena *arena, const Room *room);

/* "down to The Sump in Tallow Mine (hidden, one way)" */
const char *exit_in_words(Arena *arena, const Graph *graph, const Exit *exit);
