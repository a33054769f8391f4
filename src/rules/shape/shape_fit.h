/* Whether a solid passes an opening or goes into a container, in any of its 24 orientations. */
#pragma once

#include "rules/shape/shape_turn.h"
#include "rules/shape/solid.h"

/* In whole inches. */
typedef struct {
    int width;
    int height;
} Aperture;

/* "30x80". */
bool aperture_parse(const char *text, Aperture *aperture, Error *error);

/* It goes straight through, and may touch the sides. `orientation` is the first that does. */
bool solid_passes(const Solid *solid, Aperture aperture, Orientation *orientation);

/* Whether the cell is empty, with matter on both sides of it along the axis. */
bool shape_walls_in(const Shape *shape, Cell cell, Axis axis);

/* The cells that are walled in along two axes or more, trimmed. A container that is drawn with
 * none is taken to be hollow throughout its outline. */
Shape shape_hollow(const Shape *container);

/* Whether it can lie somewhere with each of its cells wholly within the container's hollow. */
bool solid_enters(const Solid *solid, const Solid *container, Orientation *orientation);
