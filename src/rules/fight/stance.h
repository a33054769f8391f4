/* A way of fighting, and the tree of moves that its combos are made from. */
#pragma once

#include "rules/dice.h"
#include "rules/shape/edge.h"

typedef enum {
    STANCE_ARMED,
    STANCE_UNARMED, /* plain fists, which alone have counters and holds */
    STANCE_MARTIAL,
    STANCE_NATURAL, /* teeth and claws */
    STANCE_KIND_COUNT,
} StanceKind;

typedef enum {
    MOVE_OPENER,
    MOVE_LEAD_IN,
    MOVE_EXTENDER,
    MOVE_FINISHER,
    MOVE_STEP_COUNT,
} MoveStep;

typedef enum {
    MOVE_JUST_HURTS,
    MOVE_STUNS,
    MOVE_TRIPS,
    MOVE_DISARMS,
    MOVE_UNNERVES,
    MOVE_EFFECT_COUNT,
} MoveEffect;

extern const char *const stance_kind_names[STANCE_KIND_COUNT + 1];
extern const char *const move_step_names[MOVE_STEP_COUNT + 1];
extern const char *const move_effect_names[MOVE_EFFECT_COUNT + 1];

enum {
    STANCE_MOVES_MAX = 64
};

#define MOVE_PLAIN_WORDS "{strike|strikes} at $N"

typedef struct {
    int64_t id;
    const char *name;
    MoveStep step;
    const char *after; /* the names of the moves that it follows, if the GM gave any */
    uint64_t follows;  /* a bit for each of its stance's moves that it can come after */
    int weight;        /* in the choice among those that could come next */
    bool has_edge;     /* the weapon must have a part with `edge`, and strikes with that */
    Edge edge;
    int attack;
    int share; /* of a plain blow's damage, in percent */
    MoveEffect effect;
    const char *words; /* "{cut|cuts} at $N with the $u", where $t is the weapon and $u its part */
} Move;

typedef struct {
    int64_t id;
    const char *name;
    StanceKind kind;
    int attitude;
    int dodge;
    int stun_resistance;
    Dice damage; /* of a Medium creature's bare blows, if better than its own; or none */
    LIST(Move) moves;
} Stance;

typedef LIST(Stance) Stances;

/* Works out what each move follows: those that `after` names, or else all of the step before its
 * own. An opener follows nothing, and nothing follows a finisher. */
void stance_link(Arena *arena, Stance *stance);

static inline bool move_follows(const Move *move, size_t earlier)
{
    return (move->follows >> earlier & 1U) != 0;
}
