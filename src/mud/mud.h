/* The campaign as a MUD: typed lines in, prose out. It knows no sockets and no terminal, and one
 * thread at a time may call it. */
#pragma once

#include "base/random.h"
#include "db/db.h"
#include "report/document.h"

enum {
    MUD_LINE_MAX = 4096, /* bytes */
    MUD_NEVER = -1,
};

typedef struct Mud Mud;
typedef struct Player Player;

typedef struct {
    const char *direction; /* its abbreviation, if it has one */
    int64_t destination;
} KnownExit;

/* A room, as far as the player can see it. In the dark its id is 0. */
typedef struct {
    int64_t id;
    const char *name;
    const char *zone; /* may be NULL */
    bool outdoors;
    LIST(KnownExit) exits;
} KnownRoom;

/* All that one player is told at once. It lasts only for the call that delivers it. */
typedef struct {
    Document text;      /* may be empty */
    const char *prompt; /* printable, and ends in "> " */
    int hp;
    int max_hp;
    bool is_fighting;
    const KnownRoom *room; /* NULL unless it has just been described */
    bool answers;          /* the line that was typed is done, so the next may follow */
    bool is_last;          /* the player has quit, or lost its character: call mud_leave, later */
} Reply;

typedef struct {
    /* Called from mud_run, once what it tells of is in the file. It must not call the MUD. */
    void (*deliver)(void *listener, const Reply *reply);
    bool is_shared; /* fights and the clock go by real time; else the world waits for its player */
    int round_ms;   /* or 0 for the campaign's own setting */
    Random random;
} MudOptions;

/* The connection is open, has been through game_open, and outlives the MUD. */
Mud *mud_new(Db *db, MudOptions options);
void mud_free(Mud *mud);

typedef struct {
    int64_t character;
    const char *account; /* for the history; may be NULL */
    bool is_gm;
    bool leads_party;
    void *listener;
} Entrance;

/* The player's first reply `answers`, as if it had typed a look. A character has one player at a
 * time, so whoever had it must leave first. */
Player *mud_enter(Mud *mud, Entrance entrance);
void mud_leave(Mud *mud, Player *player);

/* One line, of any bytes but NUL. The next must wait for the reply that `answers` this one. */
void mud_type(Player *player, const char *line);

/* Does what has been typed and what is due, and delivers the replies. It never waits for another
 * program's lock. `now_ms` is of a clock that only goes forward. Gives the milliseconds until it
 * should be called again even if nothing is typed, or MUD_NEVER. */
int mud_run(Mud *mud, int64_t now_ms);

/* The words that the last word of a line could become. */
TextList mud_complete(Arena *arena, Player *player, const char *line);
