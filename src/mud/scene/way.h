/* The campaign's directions, as players call them. */
#pragma once

#include "db/db.h"
#include "mud/mud.h"

typedef struct {
    int64_t id;
    const char *name;
    const char *key;
    const char *abbreviation; /* folded; may be "" */
} Way;

typedef LIST(Way) Ways;

bool ways_load(Work *work, Ways *ways);

/* Never NULL. */
const Way *mud_way(const Mud *mud, int64_t id);

/* The direction with just that name or abbreviation, or NULL. */
const Way *way_called(const Mud *mud, const char *word);

/* The same, or failing that the shortest whose name the word starts. */
const Way *way_named(const Mud *mud, const char *word);
