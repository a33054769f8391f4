/* The locations, exits and keys in memory, and a walk through them. Only the check uses this. */
#pragma once

#include "db/db.h"

typedef struct CheckedExit CheckedExit;
typedef struct Key Key;
typedef LIST(CheckedExit *) PassageList;

typedef struct {
    int64_t id;
    const char *name;
    int64_t zone;
    PassageList exits;
    LIST(Key *) keys; /* that lie here, at any depth of containers, or that an NPC here has */

    /* Filled by world_walk. */
    bool reached;
    const CheckedExit *behind; /* the last door that had to be forced on the way here, or NULL */
} CheckedRoom;

struct Key {
    int64_t id;
    const char *name;
    const char *holder; /* NULL if nobody carries it */
    bool with_pc;
    CheckedRoom *room; /* NULL if it is nowhere */
    PassageList opens;
    bool found; /* by world_walk */
    bool told;  /* a warning names it already */
};

struct CheckedExit {
    CheckedRoom *from;
    CheckedRoom *to;
    const char *direction;
    Key *key;      /* NULL unless it is locked and has one */
    Value lock_dc; /* null if it cannot be picked */
};

typedef LIST(CheckedRoom *) RoomList;

/* The rooms and keys are in order of id. */
typedef struct {
    LIST(CheckedRoom) rooms;
    LIST(Key) keys;
    RoomList party; /* where its members stand */
} World;

bool world_load(Work *work, World *world);

/* The oldest room of the largest part of the world that hangs together. There must be a room. */
CheckedRoom *world_likely_start(Arena *arena, World *world);

/* Goes wherever exits lead, and picks up keys on the way. Whenever only locked doors are left it
 * forces them all and goes on. Returns the doors that it forced. */
PassageList world_walk(Arena *arena, World *world, RoomList starts);
