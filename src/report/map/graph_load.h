/* Reads zones for the map. Each query touches only the rows of the zone that it is about. */
#pragma once

#include "db/db.h"
#include "report/map/graph.h"

/* Call it inside a transaction. Zone 0 is the locations that have none. */
bool graph_load(Work *work, int64_t zone, Graph *graph);

/* What a player may see of the zone that it is in: the rooms that its character has lately been in,
 * and the plain ways between them. */
bool graph_load_known(Work *work, int64_t character, int64_t here, Graph *graph);

/* Every zone's id with its title, and last zone 0 if any location is in none. */
bool graph_list_zones(Work *work, ValueList *zones);

/* An SQL condition over a character `c`: whether meeting it is an encounter. */
#define IS_FOE_SQL "(NOT c.pc AND (c.encounter_group IS NOT NULL OR c.side IS 'hostile'))"
