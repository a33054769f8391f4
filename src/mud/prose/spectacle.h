/* One of the engine's happenings, as it is being told to a room. For the prose of fights alone. */
#pragma once

#include "mud/prose/tell.h"

#define FALLEN (IS_(DEAD) | IS_(DYING) | IS_(UNCONSCIOUS))

typedef struct {
    Mud *mud;
    Arena *arena;
    const Place *place;
    bool *is_told; /* for each of the last command's events: it was part of an earlier sentence */
    size_t index;
    const Happening *it;
    const Being *actor;
    const Being *target;
} Spectacle;

/* NULL past the last event, and for one that is no happening. */
static inline const Happening *spectacle_happening(const Spectacle *scene, size_t index)
{
    const Game *game = &scene->mud->game;
    return index < game->events.count ? game->events.items[index].happening : NULL;
}

static inline bool happening_is_attack(const Happening *it)
{
    return it->type >= HAPPENS_MISS && it->type <= HAPPENS_CONCEALED;
}

static inline bool happening_is_hit(const Happening *it)
{
    return it->type == HAPPENS_HIT || it->type == HAPPENS_CRITICAL;
}

static inline Tone tone_of_harm_to(const Being *victim)
{
    return victim->is_friend ? TONE_BAD : TONE_PLAIN;
}

/* The wound that came of the blow or maneuver at that index, or NULL. It then counts as told, with
 * any word of a sneak attack before it. */
const Happening *spectacle_take_wound(const Spectacle *scene, size_t index);

/* "7", "7 fire" or "2 Str". */
const char *damage_text(Arena *arena, const Happening *hurt);

/* Whether it would only clutter what is told around it. */
bool spectacle_goes_without_saying(const Spectacle *scene);

/* Tells what has a phrase: a whole combo, a maneuver, a counter, a mood. False if it has none. */
bool spectacle_tell_phrase(const Spectacle *scene);
