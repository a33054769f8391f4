/* Items as players know them. Hidden ones are left out, and unidentified ones go by their kind. */
#pragma once

#include "mud/turn/phrase.h"
#include "mud/world.h"

enum {
    THINGS_MAX = 500 /* of one heap; the rest come into view as these are taken */
};

typedef struct {
    int64_t id;
    const char *name;
    const char *type; /* "potion"; may be NULL */
    const char *slot; /* where it is equipped, or NULL */
    int64_t container;
    int quantity;
    bool is_identified;
    bool is_carriable;
    bool is_soulbound;
    bool is_equippable;
    bool glows;
    bool has_ability;
} Thing;

typedef LIST(Thing) Things;

/* Each adds to the list. */
bool things_lying_in(Mud *mud, int64_t room, Things *things);
bool things_inside(Mud *mud, int64_t container, Things *things);
bool things_with_id(Mud *mud, int64_t id, Things *things);

/* What is not equipped comes first. What is `carried` goes on into its bags. */
bool things_held_by(Mud *mud, int64_t holder, Things *things);
bool things_carried_by(Mud *mud, int64_t holder, Things *things);

typedef bool ThingTest(const Thing *thing);

Things things_where(Arena *arena, Things things, ThingTest *passes);

/* Those that the phrase means: one, or with `all` any number. */
Things things_named(Arena *arena, Things things, const Phrase *phrase);

/* "Torch", or "Torch ×4". A count of 0 is the whole stack. */
const char *thing_title(Arena *arena, const Thing *thing, int count);

static inline bool thing_is(const Thing *thing, const char *type)
{
    return text_equal(thing->type, type);
}

static inline bool thing_is_container(const Thing *thing)
{
    return thing_is(thing, "container");
}

static inline bool thing_is_equipped(const Thing *thing)
{
    return thing->slot != NULL;
}
