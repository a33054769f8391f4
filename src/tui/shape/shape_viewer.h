/* The shape of an item or of gear, to slice and turn. */
#pragma once

#include "rules/shape/solid.h"
#include "tui/form/form_state.h"

/* As the form has it, saved or not. */
void shape_viewer_open(Ui *ui, Form *form);

/* "42 x 11.45 x 3.82 in. · the default shape" */
const char *shape_viewer_caption(Arena *arena, const Record *thing, const Solid *solid);
