-- Views that need gmkit's own SQL functions. Other programs lack those, so these are not kept in
-- the file: each connection that runs a report makes them for itself.

-- What each encounter is still expected to give. It is rated by the XP that is not yet awarded.
CREATE TEMP VIEW IF NOT EXISTS encounter_treasure AS
SELECT e.encounter_group, e.location_id, ifnull(l.zone_id, 0) AS zone_id, e.awarded,
    cr_of_xp(e.unawarded_xp) AS cr_step, treasure_of_cr(cr_of_xp(e.unawarded_xp)) AS expected_cp
FROM encounter e JOIN location l ON l.id = e.location_id;

-- A zone that has no encounters is measured against one at the APL; with no party either, it has
-- no measure. Zone 0 gathers the locations that have none.
CREATE TEMP VIEW IF NOT EXISTS zone_treasure AS
SELECT zone_id, max(name) AS name, count(expected_cp) AS encounters,
    ifnull(sum(expected_cp), treasure_of_cr((SELECT apl(size, levels) FROM party))) AS expected_cp
FROM (
    SELECT id AS zone_id, name, NULL AS expected_cp FROM zone
    UNION ALL SELECT 0, NULL, NULL
    UNION ALL SELECT zone_id, NULL, expected_cp FROM encounter_treasure
) GROUP BY zone_id;
