-- The gear catalogue. Costs are in copper, and weights and damage are for Medium things.

INSERT INTO gear (name, cost_cp, weight_lb, proficiency, use, light, two_handed, damage, critical,
    range_ft, damage_type, weapon_group, special) VALUES
    ('Gauntlet', 200, 1, 'simple', 'melee', 1, 0, '1d3', 'x2', NULL, 'B', 'close', NULL),
    ('Unarmed strike', 0, 0, 'simple', 'melee', 1, 0, '1d3', 'x2', NULL, 'B', 'close', 'nonlethal'),
    ('Dagger', 200, 1, 'simple', 'melee', 1, 0, '1d4', '19-20/x2', 10, 'P or S', 'light blades; thrown', NULL),
    ('Dagger, punching', 200, 1, 'simple', 'melee', 1, 0, '1d4', 'x3', NULL, 'P', 'close', NULL),
    ('Gauntlet, spiked', 500, 1, 'simple', 'melee', 1, 0, '1d4', 'x2', NULL, 'P', 'close', NULL),
    ('Mace, light', 500, 4, 'simple', 'melee', 1, 0, '1d6', 'x2', NULL, 'B', 'hammers', NULL),
    ('Sickle', 600, 2, 'simple', 'melee', 1, 0, '1d6', 'x2', NULL, 'S', 'light blades', 'trip'),
    ('Club', 0, 3, 'simple', 'melee', 0, 0, '1d6', 'x2', 10, 'B', 'hammers; thrown', NULL),
    ('Mace, heavy', 1200, 8, 'simple', 'melee', 0, 0, '1d8', 'x2', NULL, 'B', 'hammers', NULL),
    ('Morningstar', 800, 6, 'simple', 'melee', 0, 0, '1d8', 'x2', NULL, 'B and P', 'flails', NULL),
    ('Shortspear', 100, 3, 'simple', 'melee', 0, 0, '1d6', 'x2', 20, 'P', 'spears; thrown', NULL),
    ('Longspear', 500, 9, 'simple', 'melee', 0, 1, '1d8', 'x3', NULL, 'P', 'spears', 'brace; reach'),
    ('Quarterstaff', 0, 4, 'simple', 'melee', 0, 1, '1d6', 'x2', NULL, 'B', 'double; monk', 'double; monk'),
    ('Spear', 200, 6, 'simple', 'melee', 0, 1, '1d8', 'x3', 20, 'P', 'spears; thrown', 'brace'),
    ('Blowgun', 200, 1, 'simple', 'crossbow', 0, 0, '1d2', 'x2', 20, 'P', 'thrown', NULL),
    ('Crossbow, heavy', 5000, 8, 'simple', 'crossbow', 0, 1, '1d10', '19-20/x2', 120, 'P', 'crossbows', NULL),
    ('Crossbow, light', 3500, 4, 'simple', 'crossbow', 0, 1, '1d8', '19-20/x2', 80, 'P', 'crossbows', NULL),
    ('Dart', 50, 0.5, 'simple', 'thrown', 0, 0, '1d4', 'x2', 20, 'P', 'thrown', NULL),
    ('Javelin', 100, 2, 'simple', 'thrown', 0, 0, '1d6', 'x2', 30, 'P', 'spears; thrown', NULL),
    ('Sling', 0, 0, 'simple', 'thrown', 0, 0, '1d4', 'x2', 50, 'B', 'thrown', NULL),
    ('Axe, throwing', 800, 2, 'martial', 'melee', 1, 0, '1d6', 'x2', 10, 'S', 'axes; thrown', NULL),
    ('Hammer, light', 100, 2, 'martial', 'melee', 1, 0, '1d4', 'x2', 20, 'B', 'hammers; thrown', NULL),
    ('Handaxe', 600, 3, 'martial', 'melee', 1, 0, '1d6', 'x3', NULL, 'S', 'axes', NULL),
    ('Kukri', 800, 2, 'martial', 'melee', 1, 0, '1d4', '18-20/x2', NULL, 'S', 'light blades', NULL),
    ('Pick, light', 400, 3, 'martial', 'melee', 1, 0, '1d4', 'x4', NULL, 'P', 'axes', NULL),
    ('Sap', 100, 2, 'martial', 'melee', 1, 0, '1d6', 'x2', NULL, 'B', 'close', 'nonlethal'),
    ('Shield, light', NULL, NULL, 'martial', 'melee', 1, 0, '1d3', 'x2', NULL, 'B', 'close', NULL),
    ('Spiked armor', NULL, NULL, 'martial', 'melee', 1, 0, '1d6', 'x2', NULL, 'P', 'close', NULL),
    ('Spiked shield, light', NULL, NULL, 'martial', 'melee', 1, 0, '1d4', 'x2', NULL, 'P', 'close', NULL),
    ('Starknife', 2400, 3, 'martial', 'melee', 1, 0, '1d4', 'x3', 20, 'P', 'light blades; thrown', NULL),
    ('Sword, short', 1000, 2, 'martial', 'melee', 1, 0, '1d6', '19-20/x2', NULL, 'P', 'light blades', NULL),
    ('Battleaxe', 1000, 6, 'martial', 'melee', 0, 0, '1d8', 'x3', NULL, 'S', 'axes', NULL),
    ('Flail', 800, 5, 'martial', 'melee', 0, 0, '1d8', 'x2', NULL, 'B', 'flails', 'disarm; trip'),
    ('Longsword', 1500, 4, 'martial', 'melee', 0, 0, '1d8', '19-20/x2', NULL, 'S', 'heavy blades', NULL),
    ('Pick, heavy', 800, 6, 'martial', 'melee', 0, 0, '1d6', 'x4', NULL, 'P', 'axes', NULL),
    ('Rapier', 2000, 2, 'martial', 'melee', 0, 0, '1d6', '18-20/x2', NULL, 'P', 'light blades', 'finesse'),
    ('Scimitar', 1500, 4, 'martial', 'melee', 0, 0, '1d6', '18-20/x2', NULL, 'S', 'heavy blades', NULL),
    ('Shield, heavy', NULL, NULL, 'martial', 'melee', 0, 0, '1d4', 'x2', NULL, 'B', 'close', NULL),
    ('Spiked shield, heavy', NULL, NULL, 'martial', 'melee', 0, 0, '1d6', 'x2', NULL, 'P', 'close', NULL),
    ('Trident', 1500, 4, 'martial', 'melee', 0, 0, '1d8', 'x2', 10, 'P', 'spears; thrown', 'brace'),
    ('Warhammer', 1200, 5, 'martial', 'melee', 0, 0, '1d8', 'x3', NULL, 'B', 'hammers', NULL),
    ('Falchion', 7500, 8, 'martial', 'melee', 0, 1, '2d4', '18-20/x2', NULL, 'S', 'heavy blades', NULL),
    ('Glaive', 800, 10, 'martial', 'melee', 0, 1, '1d10', 'x3', NULL, 'S', 'pole arms', 'reach'),
    ('Greataxe', 2000, 12, 'martial', 'melee', 0, 1, '1d12', 'x3', NULL, 'S', 'axes', NULL),
    ('Greatclub', 500, 8, 'martial', 'melee', 0, 1, '1d10', 'x2', NULL, 'B', 'hammers', NULL),
    ('Flail, heavy', 1500, 10, 'martial', 'melee', 0, 1, '1d10', '19-20/x2', NULL, 'B', 'flails', 'disarm; trip'),
    ('Greatsword', 5000, 8, 'martial', 'melee', 0, 1, '2d6', '19-20/x2', NULL, 'S', 'heavy blades', NULL),
    ('Guisarme', 900, 12, 'martial', 'melee', 0, 1, '2d4', 'x3', NULL, 'S', 'pole arms', 'reach; trip'),
    ('Halberd', 1000, 12, 'martial', 'melee', 0, 1, '1d10', 'x3', NULL, 'P or S', 'pole arms', 'brace; trip'),
    ('Lance', 1000, 10, 'martial', 'melee', 0, 1, '1d8', 'x3', NULL, 'P', 'spears', 'reach'),
    ('Ranseur', 1000, 12, 'martial', 'melee', 0, 1, '2d4', 'x3', NULL, 'P', 'pole arms', 'disarm; reach'),
    ('Scythe', 1800, 10, 'martial', 'melee', 0, 1, '2d4', 'x4', NULL, 'P or S', 'heavy blades', 'trip'),
    ('Longbow', 7500, 3, 'martial', 'bow', 0, 1, '1d8', 'x3', 100, 'P', 'bows', NULL),
    ('Longbow, composite', 10000, 3, 'martial', 'composite_bow', 0, 1, '1d8', 'x3', 110, 'P', 'bows', NULL),
    ('Shortbow', 3000, 2, 'martial', 'bow', 0, 1, '1d6', 'x3', 60, 'P', 'bows', NULL),
    ('Shortbow, composite', 7500, 2, 'martial', 'composite_bow', 0, 1, '1d6', 'x3', 70, 'P', 'bows', NULL),
    ('Kama', 200, 2, 'exotic', 'melee', 1, 0, '1d6', 'x2', NULL, 'S', 'light blades; monk', 'monk; trip'),
    ('Nunchaku', 200, 2, 'exotic', 'melee', 1, 0, '1d6', 'x2', NULL, 'B', 'flails; monk', 'disarm; monk'),
    ('Sai', 100, 1, 'exotic', 'melee', 1, 0, '1d4', 'x2', NULL, 'B', 'monk', 'disarm; monk'),
    ('Siangham', 300, 1, 'exotic', 'melee', 1, 0, '1d6', 'x2', NULL, 'P', 'monk', 'monk'),
    ('Sword, bastard', 3500, 6, 'exotic', 'melee', 0, 0, '1d10', '19-20/x2', NULL, 'S', 'heavy blades', NULL),
    ('Waraxe, dwarven', 3000, 8, 'exotic', 'melee', 0, 0, '1d10', 'x3', NULL, 'S', 'axes', NULL),
    ('Whip', 100, 2, 'exotic', 'melee', 0, 0, '1d3', 'x2', NULL, 'S', 'flails', 'disarm; nonlethal; reach; trip; finesse'),
    ('Axe, orc double', 6000, 15, 'exotic', 'melee', 0, 1, '1d8', 'x3', NULL, 'S', 'axes; double', 'double'),
    ('Chain, spiked', 2500, 10, 'exotic', 'melee', 0, 1, '2d4', 'x2', NULL, 'P', 'flails', 'disarm; trip; finesse'),
    ('Curve blade, elven', 8000, 7, 'exotic', 'melee', 0, 1, '1d10', '18-20/x2', NULL, 'S', 'heavy blades', 'finesse'),
    ('Flail, dire', 9000, 10, 'exotic', 'melee', 0, 1, '1d8', 'x2', NULL, 'B', 'double; flails', 'disarm; double; trip'),
    ('Hammer, gnome hooked', 2000, 6, 'exotic', 'melee', 0, 1, '1d8', 'x3', NULL, 'B or P', 'double', 'double; trip'),
    ('Sword, two-bladed', 10000, 10, 'exotic', 'melee', 0, 1, '1d8', '19-20/x2', NULL, 'S', 'heavy blades; double', 'double'),
    ('Urgrosh, dwarven', 5000, 12, 'exotic', 'melee', 0, 1, '1d8', 'x3', NULL, 'P or S', 'double', 'brace; double'),
    ('Bolas', 500, 2, 'exotic', 'thrown', 0, 0, '1d4', 'x2', 10, 'B', 'thrown', 'nonlethal; trip'),
    ('Crossbow, hand', 10000, 2, 'exotic', 'crossbow', 0, 0, '1d4', '19-20/x2', 30, 'P', 'crossbows', NULL),
    ('Crossbow, repeating heavy', 40000, 12, 'exotic', 'crossbow', 0, 1, '1d10', '19-20/x2', 120, 'P', 'crossbows', 'repeating'),
    ('Crossbow, repeating light', 25000, 6, 'exotic', 'crossbow', 0, 1, '1d8', '19-20/x2', 80, 'P', 'crossbows', 'repeating'),
    ('Net', 2000, 6, 'exotic', 'thrown', 0, 0, NULL, NULL, 10, NULL, 'thrown', 'touch'),
    ('Shuriken (5)', 100, 0.5, 'exotic', 'thrown', 0, 0, '1d2', 'x2', 10, 'P', 'monk; thrown', 'monk'),
    ('Sling staff, halfling', 2000, 3, 'exotic', 'thrown', 0, 0, '1d8', 'x3', 80, 'B', 'thrown', NULL);
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'weapon') WHERE type_id IS NULL;

UPDATE gear SET second_damage = other_end.column2, second_critical = other_end.column3 FROM (VALUES
    ('Quarterstaff', '1d6', 'x2'), ('Axe, orc double', '1d8', 'x3'),
    ('Flail, dire', '1d8', 'x2'), ('Hammer, gnome hooked', '1d6', 'x4'),
    ('Sword, two-bladed', '1d8', '19-20/x2'), ('Urgrosh, dwarven', '1d6', 'x3')
) AS other_end WHERE name = other_end.column1;

INSERT INTO gear (name, cost_cp, weight_lb, armor_bonus, max_dex, check_penalty, spell_failure,
    armor_weight, max_hp) VALUES
    ('Padded', 500, 10, 1, 8, 0, 5, 'light', 5),
    ('Leather', 1000, 15, 2, 6, 0, 10, 'light', 10),
    ('Studded leather', 2500, 20, 3, 5, -1, 15, 'light', 15),
    ('Chain shirt', 10000, 25, 4, 4, -2, 20, 'light', 20),
    ('Hide', 1500, 25, 4, 4, -3, 20, 'medium', 20),
    ('Scale mail', 5000, 30, 5, 3, -4, 25, 'medium', 25),
    ('Chainmail', 15000, 40, 6, 2, -5, 30, 'medium', 30),
    ('Breastplate', 20000, 30, 6, 3, -4, 25, 'medium', 30),
    ('Splint mail', 20000, 45, 7, 0, -7, 40, 'heavy', 35),
    ('Banded mail', 25000, 35, 7, 1, -6, 35, 'heavy', 35),
    ('Half-plate', 60000, 50, 8, 0, -7, 40, 'heavy', 40),
    ('Full plate', 150000, 50, 9, 1, -6, 35, 'heavy', 45);
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'armor') WHERE type_id IS NULL;

INSERT INTO gear (name, cost_cp, weight_lb, armor_bonus, max_dex, check_penalty, spell_failure,
    hardness, max_hp, bonuses) VALUES
    ('Buckler', 500, 5, 1, NULL, -1, 5, 10, 5, NULL),
    ('Shield, light wooden', 300, 5, 1, NULL, -1, 5, 5, 7, NULL),
    ('Shield, light steel', 900, 6, 1, NULL, -1, 5, 10, 10, NULL),
    ('Shield, heavy wooden', 700, 10, 2, NULL, -2, 15, 5, 15, NULL),
    ('Shield, heavy steel', 2000, 15, 2, NULL, -2, 15, 10, 20, NULL),
    ('Shield, tower', 3000, 45, 4, 2, -10, 50, 5, 20, '-2 attack');
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'shield') WHERE type_id IS NULL;

INSERT INTO gear (name, cost_cp, weight_lb) VALUES
    ('Platinum piece', 1000, 0.02), ('Gold piece', 100, 0.02),
    ('Silver piece', 10, 0.02), ('Copper piece', 1, 0.02);
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'coins') WHERE type_id IS NULL;

INSERT INTO gear (name, cost_cp, weight_lb) VALUES
    ('Backpack', 200, 2), ('Barrel', 200, 30),
    ('Basket', 40, 1), ('Bucket', 50, 2),
    ('Case, map or scroll', 100, 0.5), ('Chest', 200, 25),
    ('Flask', 3, 1.5), ('Pouch, belt', 100, 0.5),
    ('Sack', 10, 0.5), ('Saddlebags', 400, 8);
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'container') WHERE type_id IS NULL;

INSERT INTO gear (name, cost_cp, weight_lb) VALUES
    ('Artisan''s outfit', 100, 4), ('Cleric''s vestments', 500, 6),
    ('Cold-weather outfit', 800, 7), ('Courtier''s outfit', 3000, 6),
    ('Entertainer''s outfit', 300, 4), ('Explorer''s outfit', 1000, 8),
    ('Monk''s outfit', 500, 2), ('Noble''s outfit', 7500, 10),
    ('Peasant''s outfit', 10, 2), ('Royal outfit', 20000, 15),
    ('Scholar''s outfit', 500, 6), ('Traveler''s outfit', 100, 5);
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'clothing') WHERE type_id IS NULL;

INSERT INTO gear (name, cost_cp, weight_lb) VALUES
    ('Bedroll', 10, 5), ('Bell', 100, 0),
    ('Blanket, winter', 50, 3), ('Block and tackle', 500, 5),
    ('Bottle, glass', 200, 1), ('Caltrops', 100, 2),
    ('Candle', 1, 0), ('Canvas (sq. yd.)', 10, 1),
    ('Chain (10 ft.)', 3000, 2), ('Chalk, 1 piece', 1, 0),
    ('Crowbar', 200, 5), ('Firewood (per day)', 1, 20),
    ('Fishhook', 10, 0), ('Fishing net, 25 sq. ft.', 400, 5),
    ('Flint and steel', 100, 0), ('Grappling hook', 100, 4),
    ('Hammer', 50, 2), ('Hourglass', 2500, 1),
    ('Ink (1 oz. vial)', 800, 0), ('Inkpen', 10, 0),
    ('Jug, clay', 3, 9), ('Ladder, 10-foot', 20, 20),
    ('Lamp, common', 10, 1), ('Lantern, bullseye', 1200, 3),
    ('Lantern, hooded', 700, 2), ('Lock, simple', 2000, 1),
    ('Lock, average', 4000, 1), ('Lock, good', 8000, 1),
    ('Lock, superior', 15000, 1), ('Manacles', 1500, 2),
    ('Manacles, masterwork', 5000, 2), ('Mirror, small steel', 1000, 0.5),
    ('Mug/Tankard, clay', 2, 1), ('Oil (1-pint flask)', 10, 1),
    ('Paper (sheet)', 40, 0), ('Parchment (sheet)', 20, 0),
    ('Pick, miner''s', 300, 10), ('Pitcher, clay', 2, 5),
    ('Piton', 10, 0.5), ('Pole, 10-foot', 5, 8),
    ('Pot, iron', 80, 4), ('Ram, portable', 1000, 20),
    ('Rations, trail (per day)', 50, 1), ('Rope, hemp (50 ft.)', 100, 10),
    ('Rope, silk (50 ft.)', 1000, 5), ('Sealing wax', 100, 1),
    ('Sewing needle', 50, 0), ('Shovel or spade', 200, 8),
    ('Signal whistle', 80, 0), ('Signet ring', 500, 0),
    ('Sledge', 100, 10), ('Soap (per lb.)', 50, 1),
    ('Spyglass', 100000, 1), ('Tent', 1000, 20),
    ('Torch', 1, 1), ('Vial, ink or potion', 100, 0),
    ('Water clock', 100000, 200), ('Waterskin', 100, 4),
    ('Whetstone', 2, 1), ('Acid (flask)', 1000, 1),
    ('Alchemist''s fire (flask)', 2000, 1), ('Antitoxin (vial)', 5000, 0),
    ('Everburning torch', 11000, 1), ('Holy water (flask)', 2500, 1),
    ('Smokestick', 2000, 0.5), ('Sunrod', 200, 1),
    ('Tanglefoot bag', 5000, 4), ('Thunderstone', 3000, 1),
    ('Tindertwig', 100, 0), ('Alchemist''s lab', 20000, 40),
    ('Artisan''s tools', 500, 5), ('Artisan''s tools, masterwork', 5500, 5),
    ('Climber''s kit', 8000, 5), ('Disguise kit', 5000, 8),
    ('Healer''s kit', 5000, 1), ('Holly and mistletoe', 0, 0),
    ('Holy symbol, wooden', 100, 0), ('Holy symbol, silver', 2500, 1),
    ('Magnifying glass', 10000, 0), ('Musical instrument, common', 500, 3),
    ('Musical instrument, masterwork', 10000, 3), ('Scale, merchant''s', 200, 1),
    ('Spell component pouch', 500, 2), ('Spellbook, wizard''s (blank)', 1500, 3),
    ('Thieves'' tools', 3000, 1), ('Thieves'' tools, masterwork', 10000, 2),
    ('Tool, masterwork', 5000, 1), ('Ale, gallon', 20, 8),
    ('Ale, mug', 4, 1), ('Banquet (per person)', 1000, 0),
    ('Bread, loaf of', 2, 0.5), ('Cheese, hunk of', 10, 0.5),
    ('Inn stay (per day), good', 200, 0), ('Inn stay (per day), common', 50, 0),
    ('Inn stay (per day), poor', 20, 0), ('Meals (per day), good', 50, 0),
    ('Meals (per day), common', 30, 0), ('Meals (per day), poor', 10, 0),
    ('Meat, chunk of', 30, 0.5), ('Wine, common (pitcher)', 20, 6),
    ('Wine, fine (bottle)', 1000, 1.5), ('Bit and bridle', 200, 1),
    ('Dog, guard', 2500, 0), ('Dog, riding', 15000, 0),
    ('Donkey or mule', 800, 0), ('Feed (per day)', 5, 10),
    ('Horse, heavy', 20000, 0), ('Horse, heavy (combat trained)', 30000, 0),
    ('Horse, light', 7500, 0), ('Horse, light (combat trained)', 11000, 0),
    ('Pony', 3000, 0), ('Pony (combat trained)', 4500, 0),
    ('Saddle, military', 2000, 30), ('Saddle, pack', 500, 15),
    ('Saddle, riding', 1000, 25), ('Saddle, Exotic, military', 6000, 40),
    ('Saddle, Exotic, pack', 1500, 20), ('Saddle, Exotic, riding', 3000, 30),
    ('Stabling (per day)', 50, 0), ('Carriage', 10000, 600),
    ('Cart', 1500, 200), ('Galley', 3000000, 0),
    ('Keelboat', 300000, 0), ('Longship', 1000000, 0),
    ('Rowboat', 5000, 100), ('Oar', 200, 10),
    ('Sailing ship', 1000000, 0), ('Sled', 2000, 300),
    ('Wagon', 3500, 400), ('Warship', 2500000, 0),
    ('Armor spikes', 5000, 10), ('Gauntlet, locked', 800, 5),
    ('Shield spikes', 1000, 5);
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'tool') WHERE type_id IS NULL;

-- Ammunition, by the bundle as it is sold and by the piece as it is counted.
INSERT INTO gear (name, cost_cp, weight_lb) VALUES
    ('Arrows', 100, 3), ('Bolts, crossbow', 100, 1), ('Bolts', 100, 1),
    ('Bullets, sling', 10, 5), ('Darts, blowgun', 50, 0), ('Arrow', 5, 0.15),
    ('Bolt', 10, 0.1), ('Sling bullet', 1, 0.5), ('Blowgun dart', 5, 0);
UPDATE gear SET type_id = (SELECT id FROM item_type WHERE name = 'tool') WHERE type_id IS NULL;

UPDATE gear SET short_desc = 'A bundle of ' || iif(name = 'Arrows', 20, 10) || '.'
WHERE name IN ('Arrows', 'Bolts, crossbow', 'Bolts', 'Bullets, sling', 'Darts, blowgun');

UPDATE gear SET carriable = 0 WHERE name IN (
    'Banquet (per person)', 'Inn stay (per day), good', 'Inn stay (per day), common',
    'Inn stay (per day), poor', 'Dog, guard', 'Dog, riding', 'Donkey or mule', 'Horse, heavy',
    'Horse, heavy (combat trained)', 'Horse, light', 'Horse, light (combat trained)', 'Pony',
    'Pony (combat trained)', 'Stabling (per day)', 'Carriage', 'Cart', 'Galley', 'Keelboat',
    'Longship', 'Rowboat', 'Sailing ship', 'Sled', 'Wagon', 'Warship');

-- Hardness and hit points go by what a thing is made of, and for weapons by how they are held.
UPDATE gear SET hardness = 5, max_hp = CASE WHEN use <> 'melee' THEN 5 WHEN light THEN 2
    WHEN two_handed THEN 10 ELSE 5 END
WHERE proficiency IS NOT NULL AND cost_cp IS NOT NULL AND name <> 'Unarmed strike';
UPDATE gear SET hardness = 10 WHERE weapon_group LIKE '%blades%' OR name = 'Dagger, punching';
UPDATE gear SET hardness = 10, max_hp = iif(light, 10, 20) WHERE name LIKE 'Mace,%';
UPDATE gear SET hardness = CASE WHEN name = 'Padded' THEN 0
    WHEN name IN ('Leather', 'Studded leather', 'Hide') THEN 2 ELSE 10 END
WHERE armor_weight IS NOT NULL;

UPDATE gear SET builtin = 1, source = 'gmkit', name_key = lower(name), hp = max_hp;

INSERT INTO gear_slot (gear_id, slot_id)
SELECT g.id, s.id FROM gear g JOIN item_type t ON t.id = g.type_id, equip_slot s
WHERE CASE
    WHEN g.two_handed THEN s.name IN ('main_hand', 'sheathed')
    WHEN t.name = 'weapon' THEN s.name IN ('main_hand', 'off_hand', 'sheathed')
    WHEN t.name = 'armor' THEN s.name = 'torso'
    WHEN t.name = 'shield' THEN s.name IN ('off_hand', 'sheathed')
    WHEN t.name = 'clothing' THEN s.name = 'body'
    WHEN g.name = 'Signet ring' THEN s.name IN ('ring_left', 'ring_right')
    WHEN g.name LIKE 'Holy symbol%' THEN s.name IN ('neck', 'slotless')
    WHEN g.name LIKE '%torch' OR g.name LIKE 'Lantern%' OR g.name IN ('Sunrod', 'Lamp, common')
        THEN s.name IN ('main_hand', 'off_hand')
END
ORDER BY g.id, s.id;

UPDATE gear SET glow_ft = column2 FROM (VALUES
    ('Candle', 5), ('Lamp, common', 15), ('Lantern, bullseye', 60), ('Lantern, hooded', 30),
    ('Torch', 20), ('Everburning torch', 20), ('Sunrod', 30)
) WHERE name = column1;
