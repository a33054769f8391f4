/* Maps for standard output. */
#pragma once

#include "report/json.h"
#include "report/map/plan.h"

/* Adds a zone's levels, each in as many sheets as it takes to fit the width. Every exit is either
 * a line on a sheet, or in words under it. */
void map_to_document(const MapPlan *plan, int width, Document *document);

/* A line for those of a room's exits that its sheet does not show, if there are any. */
void map_add_exit_words(Document *document, const Room *room, TextList exits);

json_t *map_to_json(Arena *arena, const MapPlan *plan);

/* Adds a flat object for each exit, and for each room that has none. */
void map_to_rows(Arena *arena, const MapPlan *plan, json_t *rows);
TextList map_row_keys(Arena *arena);

/* One Graphviz graph, with a cluster for each zone and an edge for each exit or pair. */
const char *map_to_dot(Arena *arena, const Graph *graphs, size_t count);
