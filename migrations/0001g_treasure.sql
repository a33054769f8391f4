-- Magic items, gems and art objects. Costs are in copper.

CREATE TEMP TABLE plus (plus INTEGER);
INSERT INTO plus VALUES (1), (2), (3), (4), (5), (6), (7), (8);

-- The common arms at +1 to +5. The figures are those that game/edit/quality.c gives to any other.
INSERT INTO gear (name, type_id, cost_cp, weight_lb, hardness, max_hp, hp, magic, masterwork,
    enhancement, two_handed, light, damage, critical, second_damage, second_critical, damage_type,
    use, range_ft, proficiency, weapon_group, special, armor_weight, armor_bonus, max_dex,
    check_penalty, spell_failure, bonuses)
SELECT name || ' +' || plus, type_id,
    cost_cp + (15000 + plus * plus * 100000) * iif(proficiency IS NULL, 1, 2),
    weight_lb, hardness + 2 * plus, max_hp + 10 * plus, hp + 10 * plus, 1, 1,
    plus, two_handed, light, damage, critical, second_damage, second_critical, damage_type,
    use, range_ft, proficiency, weapon_group, special, armor_weight, armor_bonus, max_dex,
    check_penalty, spell_failure, bonuses
FROM gear, plus
WHERE builtin AND plus <= 5 AND name IN (
    'Dagger', 'Mace, heavy', 'Morningstar', 'Quarterstaff', 'Spear', 'Crossbow, light',
    'Sword, short', 'Battleaxe', 'Longsword', 'Rapier', 'Scimitar', 'Warhammer', 'Greataxe',
    'Greatsword', 'Longbow', 'Longbow, composite', 'Shortbow', 'Leather', 'Studded leather',
    'Chain shirt', 'Hide', 'Chainmail', 'Breastplate', 'Full plate', 'Buckler',
    'Shield, heavy wooden', 'Shield, heavy steel')
ORDER BY id, plus;

INSERT INTO gear_slot (gear_id, slot_id)
SELECT made.id, s.slot_id
FROM gear made JOIN gear plain ON plain.builtin AND made.name = plain.name || ' +' || made.enhancement
JOIN gear_slot s ON s.gear_id = plain.id
WHERE made.name_key = ''
ORDER BY made.id, s.id;

-- What is worn for a bonus. Each costs its `gold` times the square of the bonus.
CREATE TEMP TABLE booster (name, bonus, most, step, gold, weight_lb, slots, short_desc);
INSERT INTO booster VALUES
    ('Cloak of resistance', 'resistance saves', 5, 1, 1000, 1, 'cloak',
        'Close-woven cloth, off which ill luck runs like rain.'),
    ('Ring of protection', 'deflection ac', 5, 1, 2000, 0, 'ring_left ring_right',
        'A plain band. Blows slide wide of whoever wears it.'),
    ('Amulet of natural armor', 'enhancement natural armor', 5, 1, 2000, 0, 'neck',
        'A scale on a cord, which toughens the skin beneath it.'),
    ('Bracers of armor', 'armor ac', 8, 1, 1000, 1, 'wrists',
        'Light cuffs that do the work of a coat of mail.'),
    ('Belt of giant strength', 'enhancement str', 6, 2, 1000, 1, 'waist',
        'Broad and studded. Every load feels lighter in it.'),
    ('Belt of incredible dexterity', 'enhancement dex', 6, 2, 1000, 1, 'waist',
        'A supple braid that quickens hand and foot.'),
    ('Belt of mighty constitution', 'enhancement con', 6, 2, 1000, 1, 'waist',
        'Thick bearskin. Its wearer is slow to tire.'),
    ('Headband of vast intelligence', 'enhancement int', 6, 2, 1000, 1, 'headband',
        'A cool circlet, under which thoughts fall into order.'),
    ('Headband of inspired wisdom', 'enhancement wis', 6, 2, 1000, 1, 'headband',
        'A strip of undyed linen that quiets the mind.'),
    ('Headband of alluring charisma', 'enhancement cha', 6, 2, 1000, 1, 'headband',
        'A bright fillet that draws every eye in the room.');

INSERT INTO gear (name, type_id, cost_cp, weight_lb, magic, bonuses, short_desc)
SELECT name || ' +' || plus, (SELECT id FROM item_type WHERE name = 'clothing'),
    plus * plus * gold * 100, weight_lb, 1, '+' || plus || ' ' || bonus, short_desc
FROM booster, plus WHERE plus <= most AND plus % step = 0
ORDER BY booster.rowid, plus;

INSERT INTO gear_slot (gear_id, slot_id)
SELECT g.id, s.id FROM booster b JOIN gear g ON g.name GLOB b.name || ' +?' AND g.name_key = ''
JOIN equip_slot s ON instr(' ' || b.slots || ' ', ' ' || s.name || ' ')
ORDER BY g.id, s.id;

-- Spells in things. Most have the least caster level that can make them, and a greater one more.
CREATE TEMP TABLE vessel (type, spell, greater_level);
INSERT INTO vessel SELECT 'potion', name, NULL FROM ability WHERE name IN (
    'Cure light wounds', 'Cure moderate wounds', 'Cure serious wounds', 'Barkskin', 'Blur',
    'Bull''s strength', 'Invisibility', 'Shield of faith', 'Mage armor')
ORDER BY id;
INSERT INTO vessel SELECT 'scroll', name, NULL FROM ability WHERE spell_level > 0 ORDER BY id;
INSERT INTO vessel SELECT 'wand', name, NULL FROM ability WHERE spell_level BETWEEN 1 AND 4
ORDER BY id;
INSERT INTO vessel VALUES
    ('potion', 'Shield of faith', 18), ('potion', 'Barkskin', 12),
    ('potion', 'Cure serious wounds', 15), ('scroll', 'Fireball', 10),
    ('scroll', 'Flame strike', 15), ('scroll', 'Cone of cold', 15), ('scroll', 'Heal', 15),
    ('scroll', 'Chain lightning', 20), ('wand', 'Magic missile', 9), ('wand', 'Scorching ray', 11),
    ('wand', 'Fireball', 10), ('wand', 'Lightning bolt', 10);

INSERT INTO gear (name, type_id, cost_cp, weight_lb, magic, ability_id, ability_level, charges)
SELECT title, (SELECT id FROM item_type WHERE name = type),
    spell_level * level * CASE type WHEN 'scroll' THEN 2500 WHEN 'potion' THEN 5000 ELSE 75000 END,
    iif(type = 'scroll', 0, 0.1), 1, id, level, iif(type = 'wand', 50, NULL)
FROM (
    SELECT a.id, type, spell_level, ifnull(greater_level, 2 * spell_level - 1) AS level,
        iif(greater_level, 'Greater ' || type, upper(substr(type, 1, 1)) || substr(type, 2))
            || ' of ' || lower(spell) AS title
    FROM vessel v JOIN ability a ON a.name = spell ORDER BY v.rowid);

-- The lesser runes hold powers that are no spells, so their prices follow no formula.
INSERT INTO gear (name, type_id, cost_cp, weight_lb, magic, ability_id, ability_level)
SELECT column1, (SELECT id FROM item_type WHERE name = 'rune'), column3, 0.5, 1, id, 1
FROM (VALUES
    ('Rune of embers', 'Ember', 100000), ('Rune of the hunt', 'Hunting spark', 150000),
    ('Rune of flame', 'Flaming edge', 400000), ('Rune of mending', 'Mending glow', 200000)
) JOIN ability ON name = column2;

-- A rune that holds a spell gives it once a day, and is priced as any slotless thing that does.
INSERT INTO gear (name, type_id, cost_cp, weight_lb, magic, ability_id, ability_level)
SELECT column1, (SELECT id FROM item_type WHERE name = 'rune'), spell_level * column3 * 72000,
    0.5, 1, id, column3
FROM (VALUES
    ('Rune of soothing', 'Cure light wounds', 1), ('Rune of vigor', 'False life', 3),
    ('Rune of warding', 'Shield of faith', 6), ('Rune of oak', 'Barkskin', 6),
    ('Rune of the storm', 'Lightning bolt', 7), ('Rune of the furnace', 'Fireball', 10),
    ('Rune of winter', 'Cone of cold', 9), ('Rune of life', 'Heal', 11),
    ('Rune of the tempest', 'Chain lightning', 15)
) JOIN ability ON name = column2;

INSERT INTO gear_slot (gear_id, slot_id)
SELECT g.id, s.id FROM gear g JOIN item_type t ON t.id = g.type_id, equip_slot s
WHERE g.name_key = '' AND t.name = 'rune' AND s.name = 'slotless';

UPDATE gear SET short_desc = (SELECT short_desc FROM ability WHERE id = gear.ability_id)
WHERE ability_id NOT NULL;

-- Gems, which weigh nothing, and art objects. No name starts as a coin's does, so that "gold"
-- stays short for a gold piece.
INSERT INTO gear (name, type_id, cost_cp, weight_lb, short_desc)
SELECT column1, (SELECT id FROM item_type WHERE name = 'treasure'), column2 * 100, column3, column4
FROM (VALUES
    ('Agate', 10, 0, 'Ringed like a cut onion.'),
    ('Malachite', 10, 0, 'Two greens, swirled together.'),
    ('Obsidian', 10, 0, 'Black glass with one sharp edge.'),
    ('Turquoise', 10, 0, 'A blue pebble, veined with brown.'),
    ('Bloodstone', 50, 0, 'Dark green, with flecks of red.'),
    ('Carnelian', 50, 0, 'The color of a coal about to go out.'),
    ('Moonstone', 50, 0, 'A pale gleam slides about inside it.'),
    ('Onyx', 50, 0, 'Black, with one white stripe.'),
    ('Amber', 100, 0, 'A gnat hangs in the middle of it.'),
    ('Amethyst', 100, 0, 'Violet at the tip and clear at the root.'),
    ('Garnet', 100, 0, 'Almost black, until it is held to a flame.'),
    ('Jade', 100, 0, 'Worn smooth by somebody''s thumb.'),
    ('Pearl', 100, 0, 'Not quite round.'),
    ('Aquamarine', 500, 0, 'As clear as shallow water.'),
    ('Black pearl', 500, 0, 'It has the sheen of a crow''s wing.'),
    ('Topaz', 500, 0, 'Honey yellow, and cut square.'),
    ('Emerald', 1000, 0, 'Deep green, with a feathery flaw.'),
    ('Opal', 1000, 0, 'It shows a new color at each turn.'),
    ('Sapphire', 1000, 0, 'The blue of the sky just after dusk.'),
    ('Diamond', 5000, 0, 'It scatters torchlight over the walls.'),
    ('Ruby', 5000, 0, 'As large as a hazelnut.'),
    ('Comb of carved horn', 5, 0.1, 'Hares chase each other along its back.'),
    ('Pewter goblet', 15, 1, 'A name has been scratched off its foot.'),
    ('Dice of walrus ivory', 25, 0.1, 'A pair, and both honest.'),
    ('Embroidered altar cloth', 40, 1, 'Wheat and vines, with one wax stain.'),
    ('Bronze statuette of a hound', 60, 3, 'Its nose has been rubbed bright.'),
    ('Locket of silver', 75, 0.1, 'It holds a curl of gray hair.'),
    ('Drinking horn with a gilt rim', 120, 1, 'It cannot be put down until it is empty.'),
    ('Lacquered game board', 150, 3, 'All the pieces are there but one king.'),
    ('Mask of beaten silver', 250, 1, 'A sleeping face, with no holes for the eyes.'),
    ('Illuminated book of hours', 350, 2, 'Snails joust in its margins.'),
    ('Tapestry of a boar hunt', 450, 15, 'The boar appears to be winning.'),
    ('Torc of twisted gold', 600, 1, 'It ends in two rams'' heads.'),
    ('Music box of rosewood', 750, 2, 'It plays half of a lullaby.'),
    ('Enameled reliquary', 1000, 3, 'A finger bone rattles inside.'),
    ('Ewer of rock crystal', 1500, 4, 'Ground so thin that it rings at a breath.'),
    ('Astrolabe inlaid with gold', 2000, 5, 'It marks two stars that nobody knows.'),
    ('Necklace of matched pearls', 3000, 0.5, 'Three ropes of them, on a ruby clasp.'),
    ('Idol with emerald eyes', 4500, 10, 'A squat toad of solid gold.'),
    ('Jeweled scepter', 7500, 4, 'One end is dented, as if by a helmet.'),
    ('Clockwork nightingale', 12000, 2, 'Each feather is a sliver of opal.'),
    ('Crown of a lost kingdom', 20000, 5, 'Seven points, and a sapphire on each.'),
    ('Orrery of precious stones', 35000, 25, 'Its sun is a single yellow diamond.'),
    ('Coronation mantle', 50000, 12, 'So stiff with gems that it stands by itself.')
);

UPDATE gear SET builtin = 1, source = 'gmkit', name_key = lower(name) WHERE name_key = '';

DROP TABLE plus;
DROP TABLE booster;
DROP TABLE vessel;
