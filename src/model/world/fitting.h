/* Whether things and characters pass openings, go into containers, and can be worn. */
#pragma once

#include "db/db.h"
#include "model/record.h"
#include "rules/shape/shape_fit.h"

typedef struct {
    const char *obstacle;    /* why it does not fit, as a sentence with no full stop; or NULL */
    const char *orientation; /* in which it does; or NULL */
} Fitting;

/* Of an item, or of a character with all that it carries and does not wear. */
bool fitting_through(Work *work, const Record *record, Aperture aperture, Fitting *fitting);

/* One of the stack, in the container as if that were empty. */
bool fitting_into(Work *work, const Record *item, const Record *container, Fitting *fitting);

/* A `slot` of NULL is the first in which the item is worn, or else the torso. */
bool fitting_onto(Work *work, const Record *item, const char *slot, const Record *wearer,
                  Fitting *fitting);

/* Whether a container or a garment refuses what does not fit: always in the cinematic style, and
 * by the book only if the GM gave it its shape or length. */
bool fitting_is_enforced(Work *work, const Record *item, bool *is_enforced);

/* Why a character does not pass an exit's `opening`, which may be NULL; or NULL if it does. */
bool opening_obstacle(Work *work, const char *opening, int64_t character_id, const char **obstacle);
