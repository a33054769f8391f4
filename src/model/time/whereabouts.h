/* Who stands where, as pieces of SQL. */
#pragma once

/* For a FROM: the stays `s` at a location that may touch the times from `first` to `last`. A stay's
 * reach bounds its length, so for each reach only a short run of the index can. */
#define STAYS_NEAR_SQL(location, first, last)                                  \
    "stay_reach r CROSS JOIN character_location s INDEXED BY stay_by_location" \
    " ON s.location_id = " location " AND s.reach = r.seconds"                 \
    " AND s.arrived BETWEEN " first " - r.seconds AND " last

/* A query for the ids of all who are at the location at that time, and of a few more. */
#define MAYBE_AT_SQL(location, time)                                           \
    "SELECT s.character_id FROM " STAYS_NEAR_SQL(                              \
        location, time,                                                        \
        time) " UNION SELECT character_id FROM character_location INDEXED BY " \
              "placement_by_location"                                          \
              " WHERE placed AND location_id = " location                      \
              " UNION SELECT character_id FROM routine WHERE location_id = " location

#define MAYBE_HERE_SQL(location) MAYBE_AT_SQL(location, "(SELECT clock FROM campaign)")

/* A condition over a character `t`: it is now in the location with this id. */
#define CHARACTER_AT_SQL(location)                                                              \
    "t.id IN (" MAYBE_HERE_SQL(location) ")"                                                    \
                                         " AND (SELECT location_id FROM character_place WHERE " \
                                         "character_id = t.id) = " location

#define CHARACTER_NOT_AT_SQL(location) "NOT ifnull(" CHARACTER_AT_SQL(location) ", 0)"
