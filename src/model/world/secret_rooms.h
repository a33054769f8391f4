/* The locations that are reached only by hidden ways. */
#pragma once

#include "db/db.h"

/* Wherever a PC is or has been. */
#define VISITED_ROOMS_SQL                                                 \
    "SELECT location_id FROM character c CROSS JOIN character_location s" \
    " ON s.character_id = c.id WHERE c.pc AND location_id NOT NULL"       \
    " AND (s.placed OR s.arrived <= (SELECT clock FROM campaign))"        \
    " UNION SELECT location_id FROM character c"                          \
    " CROSS JOIN character_place p ON p.character_id = c.id WHERE c.pc AND location_id NOT NULL"

/* Gives their ids, rising. The search starts wherever a PC has been; in a part of the world that no
 * exit leads to from there, it starts at the oldest location that no hidden exit enters. */
bool secret_rooms_find(Work *work, ValueList *rooms);
