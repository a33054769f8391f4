-- The lookups, and the figures of the Pathfinder Roleplaying Game's first edition.

INSERT INTO campaign (id, name, weekdays, leap_every, leap_skip, leap_keep) VALUES (
    1, 'New campaign', 'Monday; Tuesday; Wednesday; Thursday; Friday; Saturday; Sunday', 4, 100, 400);

INSERT INTO month (sort_order, name, days, days_in_leap_year) VALUES
    (1, 'January', 31, NULL), (2, 'February', 28, 29), (3, 'March', 31, NULL),
    (4, 'April', 30, NULL), (5, 'May', 31, NULL), (6, 'June', 30, NULL),
    (7, 'July', 31, NULL), (8, 'August', 31, NULL), (9, 'September', 30, NULL),
    (10, 'October', 31, NULL), (11, 'November', 30, NULL), (12, 'December', 31, NULL);

INSERT INTO gender (name) VALUES
    ('female'), ('male'), ('nonbinary'), ('none');

INSERT INTO alignment (name, long_name) VALUES
    ('LG', 'lawful good'), ('NG', 'neutral good'), ('CG', 'chaotic good'),
    ('LN', 'lawful neutral'), ('N', 'neutral'), ('CN', 'chaotic neutral'),
    ('LE', 'lawful evil'), ('NE', 'neutral evil'), ('CE', 'chaotic evil');

INSERT INTO size (id, name, modifier, carry_biped, carry_quadruped, space) VALUES
    (1, 'Fine', 8, 0.125, 0.25, 0.5), (2, 'Diminutive', 4, 0.25, 0.5, 1),
    (3, 'Tiny', 2, 0.5, 0.75, 2.5), (4, 'Small', 1, 0.75, 1, 5),
    (5, 'Medium', 0, 1, 1.5, 5), (6, 'Large', -1, 2, 3, 10),
    (7, 'Huge', -2, 4, 6, 15), (8, 'Gargantuan', -4, 8, 12, 20),
    (9, 'Colossal', -8, 16, 24, 30);

-- Humanoids and outsiders choose their good saves; these are the commonest choices.
INSERT INTO creature_type (name, hit_die, bab, fort, ref, will, lifeless, uses_charisma, immune,
    skill_ranks, class_skills) VALUES
    ('aberration', 8, 'three_quarter', 'poor', 'poor', 'good', 0, 0, NULL,
        4, 'Acrobatics; Climb; Escape Artist; Fly; Intimidate; Perception; Spellcraft; Stealth; Survival; Swim; any 1'),
    ('animal', 8, 'three_quarter', 'good', 'good', 'poor', 0, 0, NULL,
        2, 'Acrobatics; Climb; Fly; Perception; Stealth; Swim'),
    ('construct', 10, 'full', 'poor', 'poor', 'poor', 1, 0, 'ability damage; ability drain; bleed; death effects; disease; energy drain; exhaustion; fatigue; mind-affecting; necromancy; nonlethal; paralysis; poison; sleep; stun',
        2, NULL),
    ('dragon', 12, 'full', 'good', 'good', 'good', 0, 0, 'paralysis; sleep',
        6, 'Appraise; Bluff; Climb; Craft; Diplomacy; Fly; Heal; Intimidate; Knowledge (arcana); Knowledge (dungeoneering); Knowledge (engineering); Knowledge (geography); Knowledge (history); Knowledge (local); Knowledge (nature); Knowledge (nobility); Knowledge (planes); Knowledge (religion); Linguistics; Perception; Sense Motive; Spellcraft; Stealth; Survival; Swim; Use Magic Device'),
    ('fey', 6, 'half', 'poor', 'good', 'good', 0, 0, NULL,
        6, 'Acrobatics; Bluff; Climb; Craft; Diplomacy; Disguise; Escape Artist; Fly; Knowledge (geography); Knowledge (local); Knowledge (nature); Perception; Perform; Sense Motive; Sleight of Hand; Stealth; Swim; Use Magic Device'),
    ('humanoid', 8, 'three_quarter', 'poor', 'good', 'poor', 0, 0, NULL,
        2, 'Climb; Craft; Handle Animal; Heal; Profession; Ride; Survival'),
    ('magical beast', 10, 'full', 'good', 'good', 'poor', 0, 0, NULL,
        2, 'Acrobatics; Climb; Fly; Perception; Stealth; Swim'),
    ('monstrous humanoid', 10, 'full', 'poor', 'good', 'good', 0, 0, NULL,
        4, 'Climb; Craft; Fly; Intimidate; Perception; Ride; Stealth; Survival; Swim'),
    ('ooze', 8, 'three_quarter', 'poor', 'poor', 'poor', 0, 0, 'critical hits; flanking; mind-affecting; paralysis; poison; polymorph; precision damage; sleep; stun',
        2, NULL),
    ('outsider', 10, 'full', 'poor', 'good', 'good', 0, 0, NULL,
        6, 'Bluff; Craft; Knowledge (planes); Perception; Sense Motive; Stealth; any 4'),
    ('plant', 8, 'three_quarter', 'good', 'poor', 'poor', 0, 0, 'mind-affecting; paralysis; poison; polymorph; sleep; stun',
        2, 'Perception; Stealth'),
    ('undead', 8, 'three_quarter', 'poor', 'poor', 'good', 1, 1, 'ability drain; bleed; death effects; disease; energy drain; exhaustion; fatigue; mind-affecting; nonlethal; paralysis; poison; sleep; stun',
        4, 'Climb; Disguise; Fly; Intimidate; Knowledge (arcana); Knowledge (religion); Perception; Sense Motive; Spellcraft; Stealth'),
    ('vermin', 8, 'three_quarter', 'good', 'poor', 'poor', 0, 0, 'mind-affecting',
        2, NULL);

INSERT INTO item_type (name, usual_slots) VALUES
    ('armor', 'torso'), ('clothing', NULL),
    ('coins', NULL), ('junk', NULL),
    ('potion', NULL), ('scroll', NULL),
    ('shield', 'off_hand'), ('treasure', NULL),
    ('wand', 'main_hand; off_hand; sheathed'), ('weapon', 'main_hand; off_hand; sheathed'),
    ('container', NULL), ('rune', 'slotless'),
    ('tool', NULL);

INSERT INTO equip_slot (id, name, alias) VALUES
    (1, 'main_hand', NULL), (2, 'off_hand', NULL), (3, 'head', NULL),
    (4, 'headband', NULL), (5, 'eyes', NULL), (6, 'neck', NULL),
    (7, 'cloak', 'shoulders'), (8, 'body', NULL), (9, 'torso', NULL),
    (10, 'chest', NULL), (11, 'wrists', NULL), (12, 'hands', NULL),
    (13, 'ring_left', NULL), (14, 'ring_right', NULL), (15, 'waist', 'belt'),
    (16, 'legs', NULL), (17, 'feet', NULL), (100, 'sheathed', NULL),
    (101, 'slotless', NULL);

INSERT INTO direction (id, name, abbreviation, opposite_id, sort_order) VALUES
    (1, 'north', 'n', 5, 1), (2, 'northeast', 'ne', 6, 2),
    (3, 'east', 'e', 7, 3), (4, 'southeast', 'se', 8, 4),
    (5, 'south', 's', 1, 5), (6, 'southwest', 'sw', 2, 6),
    (7, 'west', 'w', 3, 7), (8, 'northwest', 'nw', 4, 8),
    (9, 'up', 'u', 10, 9), (10, 'down', 'd', 9, 10),
    (11, 'in', 'i', 12, 11), (12, 'out', 'o', 11, 12);

INSERT INTO race (name, size_id, speed, adjustments, senses, bonuses, traits) VALUES
    ('dwarf', 5, 20, '+2 Con, +2 Wis, -2 Cha', 'darkvision 60 ft.', NULL, 'slow and steady; defensive training; greed; hatred; hardy; stability; stonecunning; weapon familiarity'),
    ('elf', 5, 30, '+2 Dex, -2 Con, +2 Int', 'low-light vision', NULL, 'elven immunities; elven magic; keen senses; weapon familiarity'),
    ('gnome', 4, 20, '-2 Str, +2 Con, +2 Cha', 'low-light vision', NULL, 'defensive training; gnome magic; hatred; illusion resistance; keen senses; obsessive; weapon familiarity'),
    ('half-elf', 5, 30, '+2 to any one score', 'low-light vision', NULL, 'adaptability; elf blood; elven immunities; keen senses; multitalented'),
    ('half-orc', 5, 30, '+2 to any one score', 'darkvision 60 ft.', NULL, 'intimidating; orc blood; orc ferocity; weapon familiarity'),
    ('halfling', 4, 20, '-2 Str, +2 Dex, +2 Cha', NULL, '+1 racial saves', 'fearless; halfling luck; keen senses; sure-footed; weapon familiarity'),
    ('human', 5, 30, '+2 to any one score', NULL, NULL, 'bonus feat; skilled');

INSERT INTO feat (name, bonuses, effect) VALUES
    ('Acrobatic', '+2 Acrobatics; +2 Fly', 'double_at_ten_ranks'),
    ('Agile Maneuvers', NULL, 'agile_maneuvers'),
    ('Alertness', '+2 Perception; +2 Sense Motive', 'double_at_ten_ranks'),
    ('Animal Affinity', '+2 Handle Animal; +2 Ride', 'double_at_ten_ranks'),
    ('Athletic', '+2 Climb; +2 Swim', 'double_at_ten_ranks'),
    ('Deceitful', '+2 Bluff; +2 Disguise', 'double_at_ten_ranks'),
    ('Defensive Combat Training', NULL, 'level_for_cmd'),
    ('Deft Hands', '+2 Disable Device; +2 Sleight of Hand', 'double_at_ten_ranks'),
    ('Divine Grace', NULL, 'charisma_saves'),
    ('Dodge', '+1 dodge ac', NULL),
    ('Double Slice', NULL, 'off_hand_strength'),
    ('Great Fortitude', '+2 fort', NULL),
    ('Greater Shield Focus', NULL, 'shield_focus'),
    ('Greater Two-Weapon Fighting', NULL, 'off_hand_attack'),
    ('Greater Weapon Focus', '+1 attack', NULL),
    ('Greater Weapon Specialization', '+2 damage', NULL),
    ('Improved Critical', NULL, 'double_threat'),
    ('Improved Initiative', '+4 initiative', NULL),
    ('Improved Two-Weapon Fighting', NULL, 'off_hand_attack'),
    ('Improved Unarmed Strike', NULL, 'lethal_fists'),
    ('Intimidating', '+2 racial Intimidate', NULL),
    ('Iron Will', '+2 will', NULL),
    ('Keen Senses', '+2 racial Perception', NULL),
    ('Lightning Reflexes', '+2 ref', NULL),
    ('Magical Aptitude', '+2 Spellcraft; +2 Use Magic Device', 'double_at_ten_ranks'),
    ('Maneuver Training', NULL, 'level_for_cmb'),
    ('Multitalented', NULL, 'two_favored'),
    ('Obsessive', '+2 racial chosen skill', NULL),
    ('Persuasive', '+2 Diplomacy; +2 Intimidate', 'double_at_ten_ranks'),
    ('Self-Sufficient', '+2 Heal; +2 Survival', 'double_at_ten_ranks'),
    ('Shield Focus', NULL, 'shield_focus'),
    ('Skill Focus', '+3 chosen skill', 'double_at_ten_ranks'),
    ('Skilled', NULL, 'extra_rank'),
    ('Slow and Steady', NULL, 'never_slowed'),
    ('Stealthy', '+2 Escape Artist; +2 Stealth', 'double_at_ten_ranks'),
    ('Sure-Footed', '+2 racial Acrobatics; +2 racial Climb', NULL),
    ('Toughness', NULL, 'toughness'),
    ('Two-Weapon Fighting', NULL, 'off_hand_attack'),
    ('Weapon Finesse', NULL, 'finesse'),
    ('Weapon Focus', '+1 attack', NULL),
    ('Weapon Specialization', '+2 damage', NULL),
    ('Weapon Training', NULL, 'weapon_training');

-- Known, so that a simulation does not list them as left out: each does nothing in a fight, or is
-- already in a printed attack line, or is how the engine plays everybody.
INSERT INTO feat (name) VALUES
    ('Brew Potion'), ('Craft Construct'), ('Craft Magic Arms and Armor'), ('Craft Rod'),
    ('Craft Staff'), ('Craft Wand'), ('Craft Wondrous Item'), ('Forge Ring'), ('Scribe Scroll'),
    ('Endurance'), ('Eschew Materials'), ('Leadership'), ('Run'), ('Hover'), ('Wingover'),
    ('Improved Natural Attack'), ('Multiattack'), ('Multiweapon Fighting'),
    ('Combat Casting'), ('Nimble Moves'), ('Precise Shot'), ('Quick Draw'),
    ('Selective Channeling');

INSERT INTO skill (name, ability, trained_only) VALUES
    ('Acrobatics', 'dex', 0), ('Appraise', 'int', 0),
    ('Bluff', 'cha', 0), ('Climb', 'str', 0),
    ('Craft', 'int', 0), ('Diplomacy', 'cha', 0),
    ('Disable Device', 'dex', 1), ('Disguise', 'cha', 0),
    ('Escape Artist', 'dex', 0), ('Fly', 'dex', 0),
    ('Handle Animal', 'cha', 1), ('Heal', 'wis', 0),
    ('Intimidate', 'cha', 0), ('Knowledge (arcana)', 'int', 1),
    ('Knowledge (dungeoneering)', 'int', 1), ('Knowledge (engineering)', 'int', 1),
    ('Knowledge (geography)', 'int', 1), ('Knowledge (history)', 'int', 1),
    ('Knowledge (local)', 'int', 1), ('Knowledge (nature)', 'int', 1),
    ('Knowledge (nobility)', 'int', 1), ('Knowledge (planes)', 'int', 1),
    ('Knowledge (religion)', 'int', 1), ('Linguistics', 'int', 1),
    ('Perception', 'wis', 0), ('Perform', 'cha', 0),
    ('Profession', 'wis', 1), ('Ride', 'dex', 0),
    ('Sense Motive', 'wis', 0), ('Sleight of Hand', 'dex', 1),
    ('Spellcraft', 'int', 1), ('Stealth', 'dex', 0),
    ('Survival', 'wis', 0), ('Swim', 'str', 0),
    ('Use Magic Device', 'cha', 1);
UPDATE skill SET specialities = 1 WHERE name IN ('Craft', 'Perform', 'Profession');
UPDATE skill SET size_bonus = 2 WHERE name = 'Fly';
UPDATE skill SET size_bonus = 4 WHERE name = 'Stealth';

INSERT INTO bonus_type (name, stacks, in_touch, in_flat, in_cmd) VALUES
    ('alchemical', 'never', 1, 1, 0), ('armor', 'never', 0, 1, 0),
    ('circumstance', 'by_source', 1, 1, 1), ('competence', 'never', 1, 1, 0),
    ('deflection', 'never', 1, 1, 1), ('dodge', 'always', 1, 0, 1),
    ('enhancement', 'never', 0, 1, 0), ('inherent', 'never', 1, 1, 0),
    ('insight', 'never', 1, 1, 1), ('luck', 'never', 1, 1, 1),
    ('morale', 'never', 1, 1, 1), ('natural armor', 'never', 0, 1, 0),
    ('profane', 'never', 1, 1, 1), ('resistance', 'never', 1, 1, 0),
    ('sacred', 'never', 1, 1, 1), ('shield', 'never', 0, 1, 0),
    ('size', 'never', 1, 1, 0), ('racial', 'always', 1, 1, 0),
    ('untyped', 'by_source', 1, 1, 0);

-- Above CR 30, XP doubles every two steps. Published treasure ends at CR 25, and stays there.
INSERT INTO challenge_rating (id, name, xp, treasure_slow_cp, treasure_medium_cp, treasure_fast_cp)
    VALUES
    (-5, '0', 0, 0, 0, 0),
    (-4, '1/8', 50, 2000, 3500, 5000),
    (-3, '1/6', 65, 3000, 4500, 6500),
    (-2, '1/4', 100, 4000, 6500, 10000),
    (-1, '1/3', 135, 5500, 8500, 13500),
    (0, '1/2', 200, 8500, 13000, 20000),
    (1, '1', 400, 17000, 26000, 40000),
    (2, '2', 600, 35000, 55000, 80000),
    (3, '3', 800, 55000, 80000, 120000),
    (4, '4', 1200, 75000, 115000, 170000),
    (5, '5', 1600, 100000, 155000, 230000),
    (6, '6', 2400, 135000, 200000, 300000),
    (7, '7', 3200, 175000, 260000, 390000),
    (8, '8', 4800, 220000, 335000, 500000),
    (9, '9', 6400, 285000, 425000, 640000),
    (10, '10', 9600, 365000, 545000, 820000),
    (11, '11', 12800, 465000, 700000, 1050000),
    (12, '12', 19200, 600000, 900000, 1350000),
    (13, '13', 25600, 775000, 1160000, 1750000),
    (14, '14', 38400, 1000000, 1500000, 2200000),
    (15, '15', 51200, 1300000, 1950000, 2900000),
    (16, '16', 76800, 1650000, 2500000, 3800000),
    (17, '17', 102400, 2200000, 3200000, 4800000),
    (18, '18', 153600, 2800000, 4100000, 6200000),
    (19, '19', 204800, 3500000, 5300000, 7900000),
    (20, '20', 307200, 4400000, 6700000, 10000000),
    (21, '21', 409600, 5600000, 8400000, 12600000),
    (22, '22', 614400, 7000000, 10500000, 15800000),
    (23, '23', 819200, 8800000, 13200000, 19800000),
    (24, '24', 1228800, 11000000, 16500000, 24800000),
    (25, '25', 1638400, 13800000, 20800000, 31200000),
    (26, '26', 2457600, 13800000, 20800000, 31200000),
    (27, '27', 3276800, 13800000, 20800000, 31200000),
    (28, '28', 4915200, 13800000, 20800000, 31200000),
    (29, '29', 6553600, 13800000, 20800000, 31200000),
    (30, '30', 9830400, 13800000, 20800000, 31200000),
    (31, '31', 13107200, 13800000, 20800000, 31200000),
    (32, '32', 19660800, 13800000, 20800000, 31200000),
    (33, '33', 26214400, 13800000, 20800000, 31200000),
    (34, '34', 39321600, 13800000, 20800000, 31200000),
    (35, '35', 52428800, 13800000, 20800000, 31200000),
    (36, '36', 78643200, 13800000, 20800000, 31200000),
    (37, '37', 104857600, 13800000, 20800000, 31200000),
    (38, '38', 157286400, 13800000, 20800000, 31200000),
    (39, '39', 209715200, 13800000, 20800000, 31200000),
    (40, '40', 314572800, 13800000, 20800000, 31200000),
    (41, '41', 419430400, 13800000, 20800000, 31200000),
    (42, '42', 629145600, 13800000, 20800000, 31200000),
    (43, '43', 838860800, 13800000, 20800000, 31200000),
    (44, '44', 1258291200, 13800000, 20800000, 31200000),
    (45, '45', 1677721600, 13800000, 20800000, 31200000),
    (46, '46', 2516582400, 13800000, 20800000, 31200000),
    (47, '47', 3355443200, 13800000, 20800000, 31200000),
    (48, '48', 5033164800, 13800000, 20800000, 31200000),
    (49, '49', 6710886400, 13800000, 20800000, 31200000),
    (50, '50', 10066329600, 13800000, 20800000, 31200000);

INSERT INTO advancement (id, xp_slow, xp_medium, xp_fast, wealth_cp) VALUES
    (1, 0, 0, 0, 0), (2, 3000, 2000, 1300, 100000),
    (3, 7500, 5000, 3300, 300000), (4, 14000, 9000, 6000, 600000),
    (5, 23000, 15000, 10000, 1050000), (6, 35000, 23000, 15000, 1600000),
    (7, 53000, 35000, 23000, 2350000), (8, 77000, 51000, 34000, 3300000),
    (9, 115000, 75000, 50000, 4600000), (10, 160000, 105000, 71000, 6200000),
    (11, 235000, 155000, 105000, 8200000), (12, 330000, 220000, 145000, 10800000),
    (13, 475000, 315000, 210000, 14000000), (14, 665000, 445000, 295000, 18500000),
    (15, 955000, 635000, 425000, 24000000), (16, 1350000, 890000, 600000, 31500000),
    (17, 1900000, 1300000, 850000, 41000000), (18, 2700000, 1800000, 1200000, 53000000),
    (19, 3850000, 2550000, 1700000, 68500000), (20, 5350000, 3600000, 2400000, 88000000);

INSERT INTO carrying_capacity (id, heavy_lb) VALUES
    (1, 10), (2, 20), (3, 30), (4, 40), (5, 50), (6, 60), (7, 70), (8, 80),
    (9, 90), (10, 100), (11, 115), (12, 130), (13, 150), (14, 175), (15, 200), (16, 230),
    (17, 260), (18, 300), (19, 350), (20, 400), (21, 460), (22, 520), (23, 600), (24, 700),
    (25, 800), (26, 920), (27, 1040), (28, 1200), (29, 1400);
