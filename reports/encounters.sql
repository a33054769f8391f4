-- title: Encounters by CR
-- about: Each group of living NPCs and traps, rated against the party
-- parameter: zone
-- players: yes

-- query: one party > members
-- line party: APL {apl|unknown: there are no PCs}[: {apl_arithmetic}]
-- line party: Party: {roster}
SELECT
    size AS "party.size",
    apl(size, levels) AS "party.apl",
    apl_explained(size, levels) AS "party.apl_arithmetic",
    (SELECT xp FROM challenge_rating WHERE id = apl(size, levels)) AS "party.average_xp",
    p.wealth_cp AS "party.wealth_cp",
    p.expected_wealth_cp AS "party.expected_wealth_cp",
    (SELECT group_concat(name || ' (' || level || ')', ', ') FROM party_member) AS "party.roster",
    m.character_id AS "members.id",
    m.name AS "members.name",
    m.level AS "members.level"
FROM party p LEFT JOIN party_member m
ORDER BY m.character_id;

-- query: encounters > members
-- chart encounters: value=xp; against=party.average_xp; label={group}[. {location}]; figure=CR {cr}[, {difficulty}]; caption=XP of each group. The line marks an average encounter for the party.
-- heading encounters: Group {group}[, {location}]: CR {cr}, {xp} XP[, {difficulty}]
-- line encounters: Simulated: {simulated_text}
-- line encounters: ! It plays {disagreement}.
-- line encounters: Traps: {traps}
-- table members: id=Id, name=Name, cr=CR, xp_award=XP, hp=hp, ac=AC, initiative=Init, saves=Saves
-- detail members: {attack}
-- detail members: Gear: {gear}
-- link encounters: location location_id
-- link members: character id
-- empty: No living NPC is in an encounter group here. Place some from the bestiary in the forms, or with `gmkit spawn monster NAME group=1`.
WITH living AS MATERIALIZED (
    SELECT encounter_group, ifnull(sum(xp), 0) AS xp, cr_of_xp(ifnull(sum(xp), 0)) AS cr_step
    FROM (
        SELECT encounter_group, xp_award AS xp FROM character
        WHERE alive AND foe AND encounter_group IS NOT NULL
        UNION ALL SELECT encounter_group, xp FROM trap
    )
    GROUP BY encounter_group
),
placed AS MATERIALIZED (SELECT encounter_group, location_id FROM encounter)
SELECT
    g.encounter_group AS "encounters.group",
    l.name AS "encounters.location",
    z.name AS "encounters.zone",
    g.xp AS "encounters.xp",
    cr_text(g.cr_step) AS "encounters.cr",
    difficulty(g.cr_step, (SELECT apl(size, levels) FROM party)) AS "encounters.difficulty",
    (SELECT json_group_array(name || ifnull(' (CR ' || cr_text(cr_step) || ')', ''))
        FROM trap WHERE encounter_group = g.encounter_group) AS "encounters.traps[]",
    c.id AS "members.id",
    c.name AS "members.name",
    cr_text(c.cr_step) AS "members.cr",
    c.xp_award AS "members.xp_award",
    c.hp AS "members.hp",
    c.ac AS "members.ac",
    c.initiative AS "members.initiative",
    printf('%+d/%+d/%+d', c.fort, c.ref, c.will) AS "members.saves",
    ifnull(c.melee_line, c.ranged_line) AS "members.attack",
    (SELECT json_group_array(name) FROM (
        SELECT name FROM item WHERE holder_id = c.id AND slot_id IS NOT NULL ORDER BY slot_id, id
    )) AS "members.gear[]",
    l.id AS "encounters.location_id"
FROM living g
JOIN placed e USING (encounter_group)
LEFT JOIN character c
    ON c.encounter_group = g.encounter_group AND c.alive AND c.foe
LEFT JOIN location l ON l.id = e.location_id
LEFT JOIN zone z ON z.id = l.zone_id
WHERE :zone IS NULL OR l.zone_id = :zone
ORDER BY g.encounter_group, c.cr_step DESC, c.id;
