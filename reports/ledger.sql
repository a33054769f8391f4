-- title: Ledger
-- about: What each PC gained and spent, and where the money went
-- parameter: character
-- parameter: from
-- parameter: until
-- players: yes

-- query: one total > kinds
-- heading total: In all: coins {coins_cp}, goods {goods_cp}
-- table kinds: kind=How, lines=Lines, coins_cp=Coins, goods_cp=Goods
-- What PCs hand to each other is no gain or loss to the party.
WITH by_kind AS (
    SELECT kind, count(*) AS lines, sum(coins_cp) AS coins_cp, sum(goods_cp) AS goods_cp
    FROM ledger
    WHERE iif(:character IS NULL, NOT within_party, character_id = :character)
        AND at >= ifnull(:from, at) AND at <= ifnull(:until, at)
    GROUP BY kind
)
SELECT
    t.coins_cp AS "total.coins_cp",
    t.goods_cp AS "total.goods_cp",
    k.kind AS "kinds.kind",
    k.lines AS "kinds.lines",
    k.coins_cp AS "kinds.coins_cp",
    k.goods_cp AS "kinds.goods_cp"
FROM (
    SELECT ifnull(sum(coins_cp), 0) AS coins_cp, ifnull(sum(goods_cp), 0) AS goods_cp FROM by_kind
) t LEFT JOIN by_kind k
ORDER BY k.coins_cp DESC, k.goods_cp DESC, k.kind;

-- query: characters > lines
-- heading characters: {name}: coins {coins_cp}, goods {goods_cp}[; has {purse_cp} now]
-- table lines: time=When, kind=How, text=What, coins_cp=Coins, goods_cp=Goods
-- link characters: character id
-- empty: Nothing has been gained or spent.
SELECT
    c.id AS "characters.id",
    ifnull(c.name, e.who) AS "characters.name",
    sum(e.coins_cp) OVER account AS "characters.coins_cp",
    sum(e.goods_cp) OVER account AS "characters.goods_cp",
    c.coins_cp AS "characters.purse_cp",
    e.id AS "lines.id",
    time_text(e.at) AS "lines.time",
    e.kind AS "lines.kind",
    e.what AS "lines.what",
    e.quantity AS "lines.quantity",
    e.other AS "lines.other",
    l.name AS "lines.location",
    iif(e.quantity > 1, e.quantity || ' ', '') || e.what
        || ifnull(iif(e.kind = 'gave', ', to ', ', from ') || e.other, '') AS "lines.text",
    e.coins_cp AS "lines.coins_cp",
    e.goods_cp AS "lines.goods_cp"
FROM ledger e
LEFT JOIN character c ON c.id = e.character_id
LEFT JOIN location l ON l.id = e.location_id
WHERE (:character IS NULL OR e.character_id = :character)
    AND e.at >= ifnull(:from, e.at) AND e.at <= ifnull(:until, e.at)
WINDOW account AS (PARTITION BY c.id, ifnull(c.name, e.who))
ORDER BY c.id NULLS LAST, "characters.name", e.at, e.id;
