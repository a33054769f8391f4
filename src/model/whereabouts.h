/* Who stands where. */
#pragma once

/* An SQL condition over a character `t`: it is now in the location with this id. The first half
 * lets an index find the few who ever were. */
#define CHARACTER_AT_SQL(location)                                                           \
    "t.id IN (SELECT character_id FROM character_location WHERE location_id = " location ")" \
    " AND (SELECT location_id FROM character_place WHERE character_id = t.id) = " location

#define CHARACTER_NOT_AT_SQL(location) "NOT ifnull(" CHARACTER_AT_SQL(location) ", 0)"
