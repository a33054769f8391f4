/* Exits, as players meet them. */
#pragma once

#include "mud/turn/turn.h"

typedef struct {
    int64_t id;
    int64_t direction;
    int64_t destination;
    const char *short_desc;
    int minutes;
    bool has_door;
    bool is_open;
    bool is_locked;
    int64_t key;
    int lock_dc;
    bool is_hidden;
    int hidden_dc;
    const char *ward;
    const char *opening;
    bool is_trapped; /* and not yet spent */
    bool trap_is_found;
    int trap_dc;
} Passage;

typedef LIST(Passage) Passages;

bool passages_from(Mud *mud, int64_t room, bool with_hidden, Passages *passages);

static inline bool passage_is_shut(const Passage *passage)
{
    return passage->is_locked || (passage->has_door && !passage->is_open);
}

/* " (closed, trapped)", or "". */
const char *passage_remarks(Arena *arena, const Passage *passage);

/* The exit in that direction that the actor knows of. */
bool passage_toward(const Turn *turn, const Way *way, Passage *passage);

/* The exit that the words name; without a direction among them, the one that `suits`. */
bool passage_meant(Turn *turn, bool (*suits)(const Passage *), const char *none, Passage *passage);

/* Whether its ward keeps this one out. */
bool passage_bars(Mud *mud, const Passage *passage, const Being *being, bool *bars);

/* Tells a place that somebody has come from another room, or gone to it. */
bool passage_tell(Mud *mud, const Place *place, const Being *mover, int64_t other, bool arrives);
