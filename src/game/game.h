/* The one write path. A front end hands in commands; the game checks the rules, writes, and tells
 * what happened as events. It never prints, prompts or exits. */
#pragma once

#include "base/random.h"
#include "game/step.h"
#include "model/assignment.h"
#include "model/time/stay.h"
#include "rules/rest.h"

typedef enum {
    COMMAND_ADD,
    COMMAND_COPY, /* then sets the assignments on the copy; its first event is the EVENT_ADDED */
    COMMAND_SET,
    COMMAND_REMOVE,
    COMMAND_SPAWN,
    COMMAND_NPC,
    COMMAND_LINK,
    COMMAND_UNLINK,
    COMMAND_MERGE, /* the identical stacks that a character carries or stands beside */
    COMMAND_CLOCK,
    COMMAND_REST,
    COMMAND_STAY, /* adds one, or with an id changes it; its event has the id */
    COMMAND_UNSTAY,
    COMMAND_TRAVEL,
    COMMAND_STEP,     /* the characters are at the destination from now on */
    COMMAND_FOLLOW,   /* the character follows the one in `destination`, or for 0 nobody */
    COMMAND_AWARD,    /* the characters share `xp`, and what the foes and groups are still worth */
    COMMAND_CUE,      /* the characters share its XP, and the one in `destination` gets its gift */
    COMMAND_TREASURE, /* each of its events is a new item */
    COMMAND_DEED,
    COMMAND_LOOT,
    COMMAND_REPAIR,
    COMMAND_UNDO,
    COMMAND_REDO,
} CommandType;

enum {
    SPAWN_MAX = 1000
};

typedef struct {
    CommandType type;
    KindId kind;
    int64_t id; /* the record, the template, the character, or the location linked from */
    Assignments assignments;

    /* add: a new record to start from, or NULL. A character takes only its read-only fields. */
    Record *draft;
    int count;           /* spawn; award: how many story awards */
    Templates templates; /* spawn */

    int64_t direction; /* link and unlink */
    int64_t destination;
    const char *dig; /* link: the name of a new room, in place of a destination */
    bool one_way;
    bool redirect; /* link: an exit that is there already moves, with its door and all */

    int64_t time;         /* clock; travel: when they set out for the destination */
    ValueList characters; /* rest and travel */
    ValueList foes;
    ValueList groups;
    int64_t xp;
    const char *reason; /* award; may be NULL */
    Rest rest;
    Stay stay; /* travel takes only its note */

    const struct TreasurePlan *treasure; /* see game/generate/treasure_plan.h */
    const struct NpcOrder *npc;          /* see game/generate/npc.h */
    const struct Deed *deed;             /* see game/fight/deed.h */
    const struct Loot *loot;             /* see game/inventory/loot.h */

    bool with_exits; /* remove: a location takes the exits from it and to it along */

    StepList steps;         /* set; they follow the assignments */
    Assignments expected;   /* set: the version_fingerprint() of fields, as the GM last saw them */
    bool keep_totals;       /* of the character; or for an item, of whoever comes to carry it */
    bool is_placed_already; /* an item is put back where it was packed or worn, fit or not */
} Command;

/* The COMMAND_SET of one field. */
Command command_set(Arena *arena, KindId kind, int64_t id, FieldId field, const char *text);

typedef enum {
    EVENT_ADDED,
    EVENT_CHANGED,
    EVENT_REMOVED,
    EVENT_STEP,
    EVENT_NOTE,
    EVENT_AWARDED, /* to a character: "135 XP" */
    EVENT_GIVEN,   /* an item */
} EventType;

typedef struct {
    EventType type;
    int64_t id;                        /* of the record that it happened to, or 0 */
    const char *text;                  /* such as "add character Aria" */
    const struct Happening *happening; /* of the fight engine, or NULL */
} Event;

typedef struct {
    Work *work;
    Random random;
    int64_t now;       /* Unix time, for the history */
    const char *actor; /* who the history says did it */
    bool dry_run;      /* game_commit then rolls back */
    bool is_terse;     /* a refusal gives just its reason, and not the step that it was of */
    bool unrecorded;   /* leaves no undo step */

    /* Since game_begin. They live in the arena that the work had then. */
    LIST(Event) events;
    Arena *event_arena;
    bool in_step;

    /* A side effect that the GM should hear of, since game_begin; or empty. */
    char notice[ERROR_MESSAGE_SIZE];
} Game;

/* Each sets work->db, which the caller closes even after a failure. */
bool game_open(Work *work, const char *path);
bool game_create(Work *work);
bool game_open_copy(Work *work, Work *copy); /* for a rehearsal; see db_open_copy */

/* Everything applied between game_begin and game_commit is one transaction and one undo step.
 * After a failure, call game_abandon. Without a label, the events name the step. */
bool game_begin(Game *game);
bool game_apply(Game *game, const Command *command);
bool game_commit(Game *game, const char *label);
void game_abandon(Game *game);

/* Applies a command so that a refusal leaves the rest of the transaction standing. */
bool game_try(Game *game, const Command *command);

/* Starts the undo step, for one who writes bookkeeping beside the commands. */
bool game_join_step(Game *game);

/* Keeps a long step small. Events from now on live in `arena`. */
void game_forget_events(Game *game, Arena *arena);

/* All of that, for one command. */
bool game_run(Game *game, const Command *command);
