/* A shape drawn in characters: its parts, three projections, and its planes. */
#pragma once

#include "report/document.h"
#include "report/json.h"
#include "rules/shape/shape.h"

void view_shape(const Shape *shape, Document *document);

/* Adds `cells` (across, down and deep), `volume`, `parts` and `planes` to an object. */
void json_add_shape(Arena *arena, const Shape *shape, json_t *object);
