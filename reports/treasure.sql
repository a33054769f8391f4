-- title: Treasure by Zone
-- about: What can be found, against what the party should get
-- parameter: zone

-- query: one party > members
-- heading party: The party[, APL {apl}]: {wealth_cp} of {expected_wealth_cp} by level
-- table members: name=PC, level=Level, wealth_cp=Wealth, expected_wealth_cp=By level, verdict=Verdict
-- link members: character id
SELECT
    size AS "party.size",
    apl(size, levels) AS "party.apl",
    p.wealth_cp AS "party.wealth_cp",
    p.expected_wealth_cp AS "party.expected_wealth_cp",
    m.character_id AS "members.id",
    m.name AS "members.name",
    m.level AS "members.level",
    m.wealth_cp AS "members.wealth_cp",
    m.expected_wealth_cp AS "members.expected_wealth_cp",
    verdict(m.wealth_cp, m.expected_wealth_cp) AS "members.verdict"
FROM party p LEFT JOIN party_member m
ORDER BY m.character_id;

-- query: zones > locations > items
-- heading zones: {name|In no zone}: {total_cp}[ of {expected_cp} expected][, {verdict}]
-- heading locations: {name}: {total_cp}
-- table items: name=Item, quantity=Qty, value_cp=Value, kept=Kept, stats=Stats
-- link zones: zone id
-- link locations: location id
-- link items: item id
-- empty: There are no zones. Add one under Setup in the forms, or with `gmkit add zone NAME`.
WITH treasure AS MATERIALIZED (
    SELECT i.id, i.name, i.quantity, i.cost_cp * i.quantity AS value_cp, c.name AS holder,
        bag.name AS container, l.id AS location_id, l.name AS location,
        ifnull(l.zone_id, 0) AS zone_id
    FROM item_place p
    JOIN item i ON i.id = p.item_id
    JOIN location l ON l.id = p.location_id
    LEFT JOIN character c ON c.id = p.carrier_id
    LEFT JOIN item bag ON bag.id = i.container_id
    WHERE NOT ifnull(c.pc, 0)
),
due AS MATERIALIZED (
    SELECT ifnull(l.zone_id, 0) AS zone_id, sum(treasure_of_cr(cr_of_xp(e.xp))) AS expected_cp
    FROM encounter e JOIN location l ON l.id = e.location_id
    GROUP BY 1
),
-- Zone 0 gathers the locations that have none.
every_zone AS (
    SELECT id, name FROM zone
    UNION ALL
    SELECT 0, NULL WHERE 0 IN (SELECT zone_id FROM treasure UNION SELECT zone_id FROM due)
),
audit AS MATERIALIZED (
    SELECT z.id, z.name, ifnull(found.total_cp, 0) AS total_cp,
        ifnull(due.expected_cp, treasure_of_cr((SELECT apl(size, levels) FROM party))) AS expected_cp
    FROM every_zone z
    LEFT JOIN due ON due.zone_id = z.id
    LEFT JOIN (SELECT zone_id, sum(value_cp) AS total_cp FROM treasure GROUP BY zone_id) found
        ON found.zone_id = z.id
    WHERE :zone IS NULL OR z.id = :zone
),
listed AS (
    SELECT
        nullif(a.id, 0) AS "zones.id",
        a.name AS "zones.name",
        a.total_cp AS "zones.total_cp",
        a.expected_cp AS "zones.expected_cp",
        verdict(a.total_cp, a.expected_cp) AS "zones.verdict",
        t.location_id AS "locations.id",
        t.location AS "locations.name",
        sum(iif(t.id, ifnull(t.value_cp, 0), NULL)) OVER (PARTITION BY t.location_id)
            AS "locations.total_cp",
        t.id AS "items.id",
        t.name AS "items.name",
        t.quantity AS "items.quantity",
        iif(t.id, ifnull(t.value_cp, 0), NULL) AS "items.value_cp",
        t.holder AS "items.holder",
        t.container AS "items.container",
        coalesce('by ' || t.holder, 'in ' || t.container) AS "items.kept"
    FROM audit a LEFT JOIN treasure t ON t.zone_id = a.id
    ORDER BY a.id = 0, a.id, t.location_id, t.holder, t.value_cp DESC, t.id
)
-- Describing an item is slow, so it is left until the row is read. SQLite keeps the order.
SELECT *, item_stats("items.id") AS "items.stats" FROM listed;
