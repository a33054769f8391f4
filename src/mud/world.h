/* The inside of a Mud. Nothing outside mud/ includes this. */
#pragma once

#include "game/fight/deed.h"
#include "game/game.h"
#include "mud/mud.h"
#include "mud/scene/census.h"
#include "mud/scene/way.h"

enum {
    PARTY_MAX = 16, /* that one player gives orders to */
    WORDS_SIZE = 128,
    ROOMS_RECALLED = 32,
};

typedef enum {
    POSTURE_STANDING,
    POSTURE_RESTING,
    POSTURE_ASLEEP,
} Posture;

/* An Order, in a form that outlasts the command that gave it. */
typedef struct {
    int64_t who;
    OrderType type;
    int64_t target;
    int64_t item;
    Maneuver maneuver;
    int64_t exit; /* to flee by */
    int64_t ability;
} StandingOrder;

struct Player {
    Mud *mud;
    Player *next;
    void *listener;
    int64_t character;
    char account[WORDS_SIZE];
    bool is_gm;
    bool leads_party; /* once it has entered */

    char line[MUD_LINE_MAX + 1];
    bool has_line;
    bool has_entered;
    int64_t waits_since; /* for another program's lock; or 0 */
    int64_t busy_until;  /* with hard going */

    Posture posture;
    int64_t rest_seconds;
    int64_t came_from;                 /* a room */
    int64_t described[ROOMS_RECALLED]; /* the rooms that it has lately been told of in full */
    int next_described;
    bool is_in_dark; /* as it was last told */
    int64_t last_teller;
    StandingOrder orders[PARTY_MAX];
    int known_hp; /* as its last prompt had them */
    uint64_t known_conditions;

    Reply reply; /* being gathered */
};

/* What changes only when the GM edits the campaign. */
typedef struct {
    Arena *arena;
    const Rulebook *rules;
    Ways ways;
    int round_ms;
} Lore;

/* A fight that the MUD plays. */
typedef struct {
    int64_t fight;
    int64_t room;
    int64_t due_ms;
} Skirmish;

typedef LIST(Skirmish) Skirmishes; /* from malloc */

/* The room that was last read, while nothing can have changed it. A crowd is many queries. */
typedef struct {
    Arena *arena;
    const struct Place *place; /* or NULL */
    bool is_kept;              /* which it is only outside a write */
} Glimpse;

struct Mud {
    MudOptions options;
    Work work; /* its arena is new for each command */
    Error error;
    Game game;
    Arena *batch; /* holds the replies, until they are delivered */
    int64_t now_ms;

    Player *players;
    Skirmishes skirmishes;
    Lore lore;
    Census census;
    Glimpse glimpse;
    int64_t version; /* of the file, when the lore and the census were read */
    bool is_stale;   /* they must be read again, whatever the version */
    bool is_stirred; /* foes may have come upon players, which only a write can see to */
    int64_t clock;
    int64_t tick_due_ms;
    bool is_paused;
    bool has_written; /* for the command in hand */
};

/* Applies a command. If it is refused, the rest of the transaction stands. The events are those of
 * this command alone. */
bool mud_apply(Mud *mud, const Command *command);
bool mud_do_deed(Mud *mud, const Deed *deed);
bool mud_set(Mud *mud, KindId kind, int64_t id, FieldId field, const char *text);

/* Whether the deeds would be done, one after another. Nothing changes. */
bool mud_rehearse(Mud *mud, const Deed *deeds, size_t count);

/* NULL if nobody is playing it. */
Player *mud_player_of(const Mud *mud, int64_t character);

static inline bool mud_file_failed(const Mud *mud)
{
    return mud->error.kind == ERROR_FILE;
}
