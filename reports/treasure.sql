-- title: Treasure by Zone
-- about: What can be found, against what the party should get
-- parameter: zone
-- players: yes

-- query: one party > members
-- heading party: The party[, APL {apl}]: {wealth_cp} of {expected_wealth_cp} by level
-- chart members: value=wealth_cp; against=expected_wealth_cp; label={name}; figure={wealth_cp}[, {verdict}]; caption=Wealth. The line marks wealth by level.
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
-- chart zones: value=total_cp; against=expected_cp; label={name|In no zone}; figure={total_cp}[, {verdict}]; caption=Treasure in each zone. A line marks what its encounters call for.
-- heading zones: {name|In no zone}: {total_cp}[ of {expected_cp} expected][, {verdict}]
-- heading locations: {name}: {total_cp}
-- table items: name=Item, quantity=Qty, value_cp=Value, kept=Kept, stats=Stats
-- link zones: zone id
-- link locations: location id
-- link items: item id
-- empty: There is no zone to report on. Add one under Setup in the forms, or with `gmkit add zone NAME`.
WITH mixed AS (
    -- Zones and items meet in a window. SQLite would join them by reading every item for each zone.
    -- The players' copy lacks whatever they have not seen, so there a zone cannot be judged.
    SELECT zone_id, name AS zone, iif(:players, NULL, expected_cp) AS expected_cp, encounters,
        NULL AS item_id, NULL AS location_id, NULL AS carrier, NULL AS value_cp
    FROM zone_treasure
    UNION ALL
    SELECT zone_id, NULL, NULL, NULL, item_id, location_id, carrier, value_cp FROM treasure
),
audit AS (
    SELECT zone_id, item_id, location_id, carrier, value_cp, encounters,
        max(zone) OVER by_zone AS zone,
        max(expected_cp) OVER by_zone AS expected_cp,
        sum(value_cp) OVER by_zone AS total_cp,
        sum(value_cp) OVER (PARTITION BY location_id) AS location_cp
    FROM mixed WHERE :zone IS NULL OR zone_id = :zone
    WINDOW by_zone AS (PARTITION BY zone_id)
),
listed AS (
    SELECT
        nullif(a.zone_id, 0) AS "zones.id",
        a.zone AS "zones.name",
        ifnull(a.total_cp, 0) AS "zones.total_cp",
        a.expected_cp AS "zones.expected_cp",
        verdict(ifnull(a.total_cp, 0), a.expected_cp) AS "zones.verdict",
        l.id AS "locations.id",
        l.name AS "locations.name",
        a.location_cp AS "locations.total_cp",
        i.id AS "items.id",
        i.name AS "items.name",
        i.quantity AS "items.quantity",
        a.value_cp AS "items.value_cp",
        a.carrier AS "items.holder",
        bag.name AS "items.container",
        coalesce('by ' || a.carrier, 'in ' || bag.name) AS "items.kept"
    FROM audit a
    LEFT JOIN location l ON l.id = a.location_id
    LEFT JOIN item i ON i.id = a.item_id
    LEFT JOIN item bag ON bag.id = i.container_id
    -- A zone's own row stays only if it has no items. Zone 0 needs an item or an encounter.
    WHERE a.item_id NOT NULL
        OR (NOT :players AND a.total_cp IS NULL AND (a.zone_id <> 0 OR a.encounters > 0))
    ORDER BY a.zone_id = 0, a.zone_id, l.id, a.carrier, a.value_cp DESC, i.id
)
-- Describing an item is slow, so it is left until the row is read. SQLite keeps the order.
SELECT *, item_stats("items.id") AS "items.stats" FROM listed;
