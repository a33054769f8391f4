-- title: The Campaign
-- about: Zone by zone: XP on offer, the party's level, and its wealth

-- query: one party > members
-- line party: Party: {roster|there are no PCs}
-- line party: APL {apl}, on the {track} track
-- line party: Absent: {absent}
-- line party: Wealth now: {wealth_cp} of {expected_wealth_cp} by level
SELECT
    size AS "party.size",
    apl(size, levels) AS "party.apl",
    p.wealth_cp AS "party.wealth_cp",
    p.expected_wealth_cp AS "party.expected_wealth_cp",
    (SELECT track FROM campaign) AS "party.track",
    (SELECT group_concat(name || ' (' || level || ')', ', ') FROM party_member) AS "party.roster",
    (SELECT json_group_array(name) FROM character WHERE pc AND absent AND alive) AS "party.absent[]",
    m.character_id AS "members.id",
    m.name AS "members.name",
    m.level AS "members.level"
FROM party p LEFT JOIN party_member m
ORDER BY m.character_id;

-- query: zones
-- chart zones: value=xp; label={name}; figure={xp} XP[, level {arrive_level} to {leave_level}]; caption=XP on offer, and the level at which the party arrives and leaves.
-- chart zones: value=wealth_cp; against=expected_wealth_cp; label={name}; figure={wealth_cp|no party}[, {verdict}]; caption=The party's wealth on leaving. The line marks its wealth by level.
-- table zones: name=Zone, xp=XP, xp_each=Each, arrive_level=Arrive, leave_level=Leave, wealth_cp=Wealth then, expected_wealth_cp=By level, verdict=Verdict
-- detail zones: On arrival: {encounters}
-- link zones: zone id
-- empty: There are no zones. Add one under Setup in the forms, or with `gmkit add zone NAME`.
WITH RECURSIVE
-- A PC that was entered by its level has at least the XP that the level takes.
hero AS MATERIALIZED (
    SELECT m.level, max(xp, xp_of_level(m.level)) AS xp, m.expected_wealth_cp
    FROM party_member m JOIN character c ON c.id = m.character_id
),
totals AS MATERIALIZED (SELECT * FROM party),
unawarded AS MATERIALIZED (
    SELECT encounter_group, unawarded_xp AS xp, ifnull(l.zone_id, 0) AS zone_id
    FROM encounter e LEFT JOIN location l ON l.id = e.location_id
    WHERE NOT e.awarded
),
-- Each piece of XP. A cue has no CR; of two that rule each other out, only one counts.
offer (zone_id, cr_step, xp) AS (
    SELECT zone_id, c.cr_step, c.xp_award FROM unawarded JOIN character c USING (encounter_group)
    WHERE NOT c.awarded AND c.foe
    UNION ALL
    SELECT zone_id, t.cr_step, t.xp FROM trap t JOIN unawarded USING (encounter_group)
    WHERE NOT t.awarded
    UNION ALL
    SELECT ifnull(l.zone_id, 0), NULL, c.xp
    FROM cue c
    LEFT JOIN cue rival ON rival.id = c.unless_id
    LEFT JOIN location l ON l.id = coalesce(
        c.location_id,
        (SELECT location_id FROM character_place WHERE character_id = c.character_id),
        (SELECT location_id FROM item WHERE id = c.item_id))
    WHERE c.xp > 0 AND NOT c.fired AND NOT ifnull(
        rival.fired OR (rival.xp > 0 AND (rival.unless_id IS NOT c.id OR rival.id < c.id)), 0)
),
-- A row for each zone, with its offers and its encounters' CRs as JSON. Zone 0 is none.
stage AS MATERIALIZED (
    SELECT row_number() OVER (ORDER BY s.zone_id = 0, sort_order NULLS LAST, s.zone_id) AS place,
        s.zone_id, z.name, max(offers) AS offers, max(ratings) AS ratings,
        ifnull(max(treasure_cp), 0) AS treasure_cp
    FROM (
        SELECT id AS zone_id, NULL AS offers, NULL AS ratings, NULL AS treasure_cp FROM zone
        UNION ALL
        SELECT zone_id, json_group_array(json_array(cr_step, xp)), NULL, NULL
        FROM (SELECT zone_id, cr_step, sum(xp) AS xp FROM offer GROUP BY 1, 2) GROUP BY zone_id
        UNION ALL
        SELECT zone_id, NULL, json_group_array(cr_of_xp(xp)), NULL FROM unawarded GROUP BY zone_id
        UNION ALL
        SELECT zone_id, NULL, NULL, sum(value_cp) FROM treasure GROUP BY zone_id
    ) s LEFT JOIN zone z ON z.id = s.zone_id
    GROUP BY s.zone_id
),
-- What each PC has gained on arriving, which sets the APL, which says what is still worth XP.
march (place, arrived, apl, xp) AS (
    SELECT 0, 0, NULL, 0
    UNION ALL
    SELECT m.place + 1, m.arrived + ifnull(m.xp / size, 0),
        (SELECT apl(size, sum(max(level, level_of_xp(h.xp + m.arrived + m.xp / size)))) FROM hero h),
        (SELECT ifnull(sum(json_extract(value, '$[1]')), 0) FROM json_each(s.offers)
            WHERE is_worth_xp(json_extract(value, '$[0]'), (
                SELECT apl(size, sum(max(level, level_of_xp(h.xp + m.arrived + m.xp / size))))
                FROM hero h)) IS NOT 0)
    FROM march m CROSS JOIN totals JOIN stage s ON s.place = m.place + 1
),
course AS (
    SELECT s.*, m.apl, m.xp, m.xp / size AS xp_each, m.arrived, m.arrived + m.xp / size AS gained,
        iif(size, t.wealth_cp + sum(treasure_cp) OVER (ORDER BY s.place), NULL) AS wealth_cp
    FROM march m JOIN stage s USING (place) CROSS JOIN totals t
),
rated AS MATERIALIZED (
    SELECT *, (
        SELECT sum(iif(a.id > h.level, a.wealth_cp, h.expected_wealth_cp))
        FROM hero h JOIN advancement a ON a.id = level_of_xp(h.xp + gained)
    ) AS expected_wealth_cp
    FROM course
)
SELECT
    nullif(zone_id, 0) AS id,
    ifnull(name, 'In no zone') AS name,
    xp,
    xp_each,
    apl,
    (SELECT CAST(round(avg(max(level, level_of_xp(h.xp + arrived)))) AS INTEGER) FROM hero h)
        AS arrive_level,
    (SELECT CAST(round(avg(max(level, level_of_xp(h.xp + gained)))) AS INTEGER) FROM hero h)
        AS leave_level,
    treasure_cp,
    wealth_cp,
    expected_wealth_cp,
    verdict(wealth_cp, expected_wealth_cp) AS verdict,
    (SELECT group_concat(counted, ', ') FROM (
        SELECT count(*) || ' ' || word AS counted
        FROM (SELECT value, difficulty(value, apl) AS word FROM json_each(ratings))
        GROUP BY word ORDER BY min(value)
    )) AS encounters
FROM rated
ORDER BY place;
