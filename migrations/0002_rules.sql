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

INSERT INTO class_definition (name, npc, hit_die, skill_ranks, bab, fort, ref, will,
    starting_wealth_cp, class_skills) VALUES
    ('barbarian', 0, 12, 4, 'full', 'good', 'poor', 'poor', 10500, 'Acrobatics; Climb; Craft; Handle Animal; Intimidate; Knowledge (nature); Perception; Ride; Survival; Swim'),
    ('bard', 0, 8, 6, 'three_quarter', 'poor', 'good', 'good', 10500, 'Acrobatics; Appraise; Bluff; Climb; Craft; Diplomacy; Disguise; Escape Artist; Intimidate; Knowledge (arcana); Knowledge (dungeoneering); Knowledge (engineering); Knowledge (geography); Knowledge (history); Knowledge (local); Knowledge (nature); Knowledge (nobility); Knowledge (planes); Knowledge (religion); Linguistics; Perception; Perform; Profession; Sense Motive; Sleight of Hand; Spellcraft; Stealth; Use Magic Device'),
    ('cleric', 0, 8, 2, 'three_quarter', 'good', 'poor', 'good', 14000, 'Appraise; Craft; Diplomacy; Heal; Knowledge (arcana); Knowledge (history); Knowledge (nobility); Knowledge (planes); Knowledge (religion); Linguistics; Profession; Sense Motive; Spellcraft'),
    ('druid', 0, 8, 4, 'three_quarter', 'good', 'poor', 'good', 7000, 'Climb; Craft; Fly; Handle Animal; Heal; Knowledge (geography); Knowledge (nature); Perception; Profession; Ride; Spellcraft; Survival; Swim'),
    ('fighter', 0, 10, 2, 'full', 'good', 'poor', 'poor', 17500, 'Climb; Craft; Handle Animal; Intimidate; Knowledge (dungeoneering); Knowledge (engineering); Profession; Ride; Survival; Swim'),
    ('monk', 0, 8, 4, 'three_quarter', 'good', 'good', 'good', 3500, 'Acrobatics; Climb; Craft; Escape Artist; Intimidate; Knowledge (history); Knowledge (religion); Perception; Perform; Profession; Ride; Sense Motive; Stealth; Swim'),
    ('paladin', 0, 10, 2, 'full', 'good', 'poor', 'good', 17500, 'Craft; Diplomacy; Handle Animal; Heal; Knowledge (nobility); Knowledge (religion); Profession; Ride; Sense Motive; Spellcraft'),
    ('ranger', 0, 10, 6, 'full', 'good', 'good', 'poor', 17500, 'Climb; Craft; Handle Animal; Heal; Intimidate; Knowledge (dungeoneering); Knowledge (geography); Knowledge (nature); Perception; Profession; Ride; Spellcraft; Stealth; Survival; Swim'),
    ('rogue', 0, 8, 8, 'three_quarter', 'poor', 'good', 'poor', 14000, 'Acrobatics; Appraise; Bluff; Climb; Craft; Diplomacy; Disable Device; Disguise; Escape Artist; Intimidate; Knowledge (dungeoneering); Knowledge (local); Linguistics; Perception; Perform; Profession; Sense Motive; Sleight of Hand; Stealth; Swim; Use Magic Device'),
    ('sorcerer', 0, 6, 2, 'half', 'poor', 'poor', 'good', 7000, 'Appraise; Bluff; Craft; Fly; Intimidate; Knowledge (arcana); Profession; Spellcraft; Use Magic Device'),
    ('wizard', 0, 6, 2, 'half', 'poor', 'poor', 'good', 7000, 'Appraise; Craft; Fly; Knowledge (arcana); Knowledge (dungeoneering); Knowledge (engineering); Knowledge (geography); Knowledge (history); Knowledge (local); Knowledge (nature); Knowledge (nobility); Knowledge (planes); Knowledge (religion); Linguistics; Profession; Spellcraft'),
    ('adept', 1, 6, 2, 'half', 'poor', 'poor', 'good', NULL, 'Craft; Handle Animal; Heal; Knowledge (arcana); Knowledge (dungeoneering); Knowledge (engineering); Knowledge (geography); Knowledge (history); Knowledge (local); Knowledge (nature); Knowledge (nobility); Knowledge (planes); Knowledge (religion); Profession; Spellcraft; Survival'),
    ('aristocrat', 1, 8, 4, 'three_quarter', 'poor', 'poor', 'good', NULL, 'Appraise; Bluff; Craft; Diplomacy; Disguise; Handle Animal; Intimidate; Knowledge (arcana); Knowledge (dungeoneering); Knowledge (engineering); Knowledge (geography); Knowledge (history); Knowledge (local); Knowledge (nature); Knowledge (nobility); Knowledge (planes); Knowledge (religion); Linguistics; Perception; Perform; Profession; Ride; Sense Motive; Survival; Swim'),
    ('commoner', 1, 6, 2, 'half', 'poor', 'poor', 'poor', NULL, 'Climb; Craft; Handle Animal; Perception; Profession; Ride; Swim'),
    ('expert', 1, 8, 6, 'three_quarter', 'poor', 'poor', 'good', NULL, 'any 10'),
    ('warrior', 1, 10, 2, 'full', 'good', 'poor', 'poor', NULL, 'Climb; Craft; Handle Animal; Intimidate; Profession; Ride; Swim');

WITH RECURSIVE levels (level) AS (SELECT 1 UNION ALL SELECT level + 1 FROM levels WHERE level < 20)
INSERT INTO class_progression (class_id, level, bab, fort, ref, will)
SELECT c.id, level,
    level * CASE c.bab WHEN 'full' THEN 4 WHEN 'three_quarter' THEN 3 ELSE 2 END / 4,
    iif(c.fort = 'good', 2 + level / 2, level / 3),
    iif(c.ref = 'good', 2 + level / 2, level / 3),
    iif(c.will = 'good', 2 + level / 2, level / 3)
FROM class_definition c, levels ORDER BY c.id, level;

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'fast movement; rage'),
    (2, 'rage power; uncanny dodge'),
    (3, 'trap sense +1'),
    (4, 'rage power'),
    (5, 'improved uncanny dodge'),
    (6, 'rage power; trap sense +2'),
    (7, 'damage reduction 1/-'),
    (8, 'rage power'),
    (9, 'trap sense +3'),
    (10, 'damage reduction 2/-; rage power'),
    (11, 'greater rage'),
    (12, 'rage power; trap sense +4'),
    (13, 'damage reduction 3/-'),
    (14, 'indomitable will; rage power'),
    (15, 'trap sense +5'),
    (16, 'damage reduction 4/-; rage power'),
    (17, 'tireless rage'),
    (18, 'rage power; trap sense +6'),
    (19, 'damage reduction 5/-'),
    (20, 'mighty rage; rage power')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'barbarian');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'bardic knowledge; bardic performance; cantrips; countersong; distraction; fascinate; inspire courage +1'),
    (2, 'versatile performance; well-versed'),
    (3, 'inspire competence +2'),
    (5, 'inspire courage +2; lore master 1/day'),
    (6, 'suggestion; versatile performance'),
    (7, 'inspire competence +3'),
    (8, 'dirge of doom'),
    (9, 'inspire greatness'),
    (10, 'jack-of-all-trades; versatile performance'),
    (11, 'inspire competence +4; inspire courage +3; lore master 2/day'),
    (12, 'soothing performance'),
    (14, 'frightening tune; versatile performance'),
    (15, 'inspire competence +5; inspire heroics'),
    (17, 'inspire courage +4; lore master 3/day'),
    (18, 'mass suggestion; versatile performance'),
    (19, 'inspire competence +6'),
    (20, 'deadly performance')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'bard');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'aura; channel energy 1d6; domains; orisons'),
    (3, 'channel energy 2d6'),
    (5, 'channel energy 3d6'),
    (7, 'channel energy 4d6'),
    (9, 'channel energy 5d6'),
    (11, 'channel energy 6d6'),
    (13, 'channel energy 7d6'),
    (15, 'channel energy 8d6'),
    (17, 'channel energy 9d6'),
    (19, 'channel energy 10d6')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'cleric');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'nature bond; nature sense; orisons; wild empathy'),
    (2, 'woodland stride'),
    (3, 'trackless step'),
    (4, 'resist nature''s lure; wild shape (1/day)'),
    (6, 'wild shape (2/day)'),
    (8, 'wild shape (3/day)'),
    (9, 'venom immunity'),
    (10, 'wild shape (4/day)'),
    (12, 'wild shape (5/day)'),
    (13, 'a thousand faces'),
    (14, 'wild shape (6/day)'),
    (15, 'timeless body'),
    (16, 'wild shape (7/day)'),
    (18, 'wild shape (8/day)'),
    (20, 'wild shape (at will)')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'druid');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'bonus feat'),
    (2, 'bonus feat; bravery +1'),
    (3, 'armor training 1'),
    (4, 'bonus feat'),
    (5, 'weapon training 1'),
    (6, 'bonus feat; bravery +2'),
    (7, 'armor training 2'),
    (8, 'bonus feat'),
    (9, 'weapon training 2'),
    (10, 'bonus feat; bravery +3'),
    (11, 'armor training 3'),
    (12, 'bonus feat'),
    (13, 'weapon training 3'),
    (14, 'bonus feat; bravery +4'),
    (15, 'armor training 4'),
    (16, 'bonus feat'),
    (17, 'weapon training 4'),
    (18, 'bonus feat; bravery +5'),
    (19, 'armor mastery'),
    (20, 'bonus feat; weapon mastery')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'fighter');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'bonus feat; flurry of blows; stunning fist; unarmed strike'),
    (2, 'bonus feat; evasion'),
    (3, 'fast movement; maneuver training; still mind'),
    (4, 'ki pool (magic); slow fall 20 ft.'),
    (5, 'high jump; purity of body'),
    (6, 'bonus feat; slow fall 30 ft.'),
    (7, 'ki pool (cold iron/silver); wholeness of body'),
    (8, 'slow fall 40 ft.'),
    (9, 'improved evasion'),
    (10, 'bonus feat; ki pool (lawful); slow fall 50 ft.'),
    (11, 'diamond body'),
    (12, 'abundant step; slow fall 60 ft.'),
    (13, 'diamond soul'),
    (14, 'bonus feat; slow fall 70 ft.'),
    (15, 'quivering palm'),
    (16, 'ki pool (adamantine); slow fall 80 ft.'),
    (17, 'timeless body; tongue of the sun and moon'),
    (18, 'bonus feat; slow fall 90 ft.'),
    (19, 'empty body'),
    (20, 'perfect self; slow fall any distance')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'monk');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'aura of good; detect evil; smite evil 1/day'),
    (2, 'divine grace; lay on hands'),
    (3, 'aura of courage; divine health; mercy'),
    (4, 'channel positive energy; smite evil 2/day'),
    (5, 'divine bond'),
    (6, 'mercy'),
    (7, 'smite evil 3/day'),
    (8, 'aura of resolve'),
    (9, 'mercy'),
    (10, 'smite evil 4/day'),
    (11, 'aura of justice'),
    (12, 'mercy'),
    (13, 'smite evil 5/day'),
    (14, 'aura of faith'),
    (15, 'mercy'),
    (16, 'smite evil 6/day'),
    (17, 'aura of righteousness'),
    (18, 'mercy'),
    (19, 'smite evil 7/day'),
    (20, 'holy champion')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'paladin');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, '1st favored enemy; track; wild empathy'),
    (2, 'combat style feat'),
    (3, 'endurance; 1st favored terrain'),
    (4, 'hunter''s bond'),
    (5, '2nd favored enemy'),
    (6, 'combat style feat'),
    (7, 'woodland stride'),
    (8, 'swift tracker; 2nd favored terrain'),
    (9, 'evasion'),
    (10, '3rd favored enemy; combat style feat'),
    (11, 'quarry'),
    (12, 'camouflage'),
    (13, '3rd favored terrain'),
    (14, 'combat style feat'),
    (15, '4th favored enemy'),
    (16, 'improved evasion'),
    (17, 'hide in plain sight'),
    (18, '4th favored terrain; combat style feat'),
    (19, 'improved quarry'),
    (20, '5th favored enemy; master hunter')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'ranger');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'sneak attack +1d6; trapfinding'),
    (2, 'evasion; rogue talent'),
    (3, 'sneak attack +2d6; trap sense +1'),
    (4, 'rogue talent; uncanny dodge'),
    (5, 'sneak attack +3d6'),
    (6, 'rogue talent; trap sense +2'),
    (7, 'sneak attack +4d6'),
    (8, 'improved uncanny dodge; rogue talent'),
    (9, 'sneak attack +5d6; trap sense +3'),
    (10, 'advanced talents; rogue talent'),
    (11, 'sneak attack +6d6'),
    (12, 'rogue talent; trap sense +4'),
    (13, 'sneak attack +7d6'),
    (14, 'rogue talent'),
    (15, 'sneak attack +8d6; trap sense +5'),
    (16, 'rogue talent'),
    (17, 'sneak attack +9d6'),
    (18, 'rogue talent; trap sense +6'),
    (19, 'sneak attack +10d6'),
    (20, 'master strike; rogue talent')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'rogue');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'bloodline power; cantrips; eschew materials'),
    (3, 'bloodline power; bloodline spell'),
    (5, 'bloodline spell'),
    (7, 'bloodline feat; bloodline spell'),
    (9, 'bloodline power; bloodline spell'),
    (11, 'bloodline spell'),
    (13, 'bloodline feat; bloodline spell'),
    (15, 'bloodline power; bloodline spell'),
    (17, 'bloodline spell'),
    (19, 'bloodline feat; bloodline spell'),
    (20, 'bloodline power')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'sorcerer');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (1, 'arcane bond; arcane school; cantrips; scribe scroll'),
    (5, 'bonus feat'),
    (10, 'bonus feat'),
    (15, 'bonus feat'),
    (20, 'bonus feat')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'wizard');

UPDATE class_progression SET features = gained.column2 FROM (VALUES
    (2, 'summon familiar')
) AS gained
WHERE level = gained.column1
    AND class_id = (SELECT id FROM class_definition WHERE name = 'adept');

UPDATE class_progression SET speed_bonus = 10
WHERE class_id = (SELECT id FROM class_definition WHERE name = 'barbarian');

UPDATE class_progression
SET armor_training = min(4, (level + 1) / 4), weapon_training = (level - 1) / 4
WHERE class_id = (SELECT id FROM class_definition WHERE name = 'fighter');

UPDATE class_progression
SET unarmored_ac = level / 4, unarmored_speed = level / 3 * 10,
    unarmed_damage = monk.column2, flurry = monk.column3
FROM (VALUES
    (1, '1d6', '-1/-1'), (2, '1d6', '+0/+0'),
    (3, '1d6', '+1/+1'), (4, '1d8', '+2/+2'),
    (5, '1d8', '+3/+3'), (6, '1d8', '+4/+4/-1'),
    (7, '1d8', '+5/+5/+0'), (8, '1d10', '+6/+6/+1/+1'),
    (9, '1d10', '+7/+7/+2/+2'), (10, '1d10', '+8/+8/+3/+3'),
    (11, '1d10', '+9/+9/+4/+4/-1'), (12, '2d6', '+10/+10/+5/+5/+0'),
    (13, '2d6', '+11/+11/+6/+6/+1'), (14, '2d6', '+12/+12/+7/+7/+2'),
    (15, '2d6', '+13/+13/+8/+8/+3/+3'), (16, '2d8', '+14/+14/+9/+9/+4/+4/-1'),
    (17, '2d8', '+15/+15/+10/+10/+5/+5/+0'), (18, '2d8', '+16/+16/+11/+11/+6/+6/+1'),
    (19, '2d8', '+17/+17/+12/+12/+7/+7/+2'), (20, '2d10', '+18/+18/+13/+13/+8/+8/+3')
) AS monk
WHERE level = monk.column1 AND class_id = (SELECT id FROM class_definition WHERE name = 'monk');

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
