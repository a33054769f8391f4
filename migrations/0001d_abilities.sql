-- The abilities that every campaign starts with.

-- Everybody's. The engine needs no telling to strike or shoot, and leaves the rest to the GM.
INSERT INTO ability (name, kind, action, targets, attack, save, basic, automatic, short_desc) VALUES
    ('Strike', 'melee', 'full', 'foes', 'weapon', NULL, 1, 0,
        'A full attack with what is in hand.'),
    ('Shoot', 'projectile', 'full', 'foes', 'weapon', NULL, 1, 0,
        'A full attack with a ranged weapon.'),
    ('Coup de grace', 'melee', 'full', 'foes', 'finishing', NULL, 1, 0,
        'A sure critical hit on the helpless, which may kill outright.'),
    ('Trip', 'melee', 'standard', 'foes', 'none', 'maneuver', 1, 0, 'Takes a foe off its feet.'),
    ('Total defense', 'aura', 'standard', 'self', 'none', NULL, 1, 0,
        'Gives up a turn to ward off blows.'),
    ('First aid', 'melee', 'standard', 'allies', 'none', NULL, 1, 0,
        'Stops the bleeding of the dying. Roll Heal against DC 15 first.');

-- What blows and spells leave behind. An attack line names them: "bite +4 (1d6 plus poison)".
INSERT INTO ability (name, kind, hidden, save, descriptors, short_desc) VALUES
    ('Poison', 'aura', 1, 'fort', 'poison', 'Saps a score each round, until a save throws it off.'),
    ('Burn', 'aura', 1, 'ref', 'fire',
        'Sets the victim alight, until a save beats the flames out.'),
    ('Bleed', 'aura', 1, NULL, 'bleed', 'An open wound, which any healing closes.'),
    ('Clinging acid', 'aura', 1, NULL, 'acid', 'Goes on eating for a while.'),
    ('Paralysis', 'aura', 1, 'fort', 'paralysis', 'Locks every muscle.'),
    ('Stun', 'aura', 1, 'fort', 'stun', 'Leaves the victim reeling.'),
    ('Daze', 'aura', 1, 'will', NULL, 'Costs the victim a turn.'),
    ('Distraction', 'aura', 1, 'fort', NULL, 'The crawling is too much to bear.'),
    ('Grab', 'aura', 1, 'maneuver', NULL, 'Holds the victim until the next blow.'),
    ('Energy drain', 'aura', 1, NULL, 'energy drain', 'Gives a negative level.'),
    ('Weakness', 'aura', 1, 'fort', NULL, 'Draws the strength out of the living.'),
    ('Chill', 'aura', 1, 'fort', 'energy drain', 'A negative level that a save keeps off.'),
    ('Blood drain', 'aura', 1, 'maneuver', NULL, 'Drinks from a victim that it can hold still.'),
    ('Entrap', 'aura', 1, 'fort', NULL, 'Gums the victim up.'),
    ('Nausea', 'aura', 1, 'fort', NULL, 'Doubles the victim over.'),
    ('Sickness', 'aura', 1, 'fort', NULL, 'Turns the stomach.'),
    ('Blindness', 'aura', 1, 'fort', NULL, 'Puts out the victim''s sight.'),
    ('Confusion', 'aura', 1, 'will', 'mind-affecting', 'Muddles friend and foe.'),
    ('Terror', 'aura', 1, 'will', 'fear; mind-affecting', 'Sends the victim running.'),
    ('Petrification', 'aura', 1, 'fort', 'petrification', 'Turns the victim to stone.'),
    ('Disease', 'aura', 1, 'fort', 'disease', 'Shows only after the fight: note who fails.'),
    ('Curse of lycanthropy', 'aura', 1, 'fort', NULL, 'Shows at the full moon: note who fails.');

-- Class features.
INSERT INTO ability (name, kind, action, targets, score, uses, pool, attack, save, save_halves,
    short_desc) VALUES
    ('Sneak attack', 'melee', 'sneak', 'foes', 'dex', NULL, NULL, 'none', NULL, 0,
        'Finds the gap in a foe who is flanked or off guard.'),
    ('Rage', 'aura', 'swift', 'self', 'con', '2 plus 2 per level plus con', NULL, 'none', NULL, 0,
        'Fury lends strength and takes caution.'),
    ('Inspire courage', 'aura', 'standard', 'allies', 'cha', '2 plus 2 per level plus cha', NULL, 'none', NULL, 0,
        'A song that steadies every friend who hears it.'),
    ('Channel energy', 'area', 'standard', 'allies', 'cha', '3 plus cha', 'channel', 'none', NULL, 0,
        'A wave of life that mends the living.'),
    ('Channel to harm', 'area', 'standard', 'foes', 'cha', '3 plus cha', 'channel', 'none', 'will', 1,
        'The same wave, turned on the undead.'),
    ('Lay on hands', 'melee', 'standard', 'allies', 'cha', '1 per 2 levels plus cha', NULL, 'none', NULL, 0,
        'A touch that closes wounds.'),
    ('Stunning fist', 'melee', 'full', 'foes', 'wis', '1 per level', NULL, 'weapon', 'fort', 0,
        'The first blow that lands finds a nerve.');

-- Spells.
INSERT INTO ability (name, spell_level, kind, targets, range_ft, attack, save, save_halves,
    descriptors, short_desc) VALUES
    ('Ray of frost', 0, 'projectile', 'foes', 30, 'touch', NULL, 0, NULL,
        'A needle of cold, as often as needed.'),
    ('Magic missile', 1, 'missile', 'foes', 120, 'none', NULL, 0, NULL,
        'Darts of force that follow their mark.'),
    ('Burning hands', 1, 'area', 'foes', NULL, 'none', 'ref', 1, NULL,
        'A fan of flame from the fingertips.'),
    ('Sleep', 1, 'area', 'foes', 120, 'none', 'will', 0, 'mind-affecting; sleep',
        'Drops the weakest foes where they stand. A wound wakes them.'),
    ('Cause fear', 1, 'aura', 'foes', 30, 'none', 'will', 0, 'fear; mind-affecting',
        'Sends one lesser foe running.'),
    ('Entangle', 1, 'area', 'foes', 400, 'none', 'ref', 0, NULL,
        'Roots and grasses catch at legs.'),
    ('Mage armor', 1, 'aura', 'self', NULL, 'none', NULL, 0, NULL, 'An unseen coat of force.'),
    ('Bless', 1, 'aura', 'allies', NULL, 'none', NULL, 0, NULL, 'Friends strike a little truer.'),
    ('Shield of faith', 1, 'aura', 'allies', 5, 'none', NULL, 0, NULL,
        'A shimmer that turns blows aside.'),
    ('Cure light wounds', 1, 'melee', 'allies', NULL, 'none', NULL, 0, NULL,
        'Closes small wounds.'),
    ('Cure moderate wounds', 2, 'melee', 'allies', NULL, 'none', NULL, 0, NULL,
        'Closes deeper wounds.'),
    ('Acid arrow', 2, 'projectile', 'foes', 400, 'touch', NULL, 0, NULL,
        'A green bolt that keeps burning.'),
    ('Scorching ray', 2, 'projectile', 'foes', 30, 'touch', NULL, 0, NULL, 'A lance of fire.'),
    ('Hold person', 2, 'aura', 'foes', 120, 'none', 'will', 0, 'mind-affecting; paralysis',
        'Freezes a humanoid, who struggles free at a save.'),
    ('Bull''s strength', 2, 'aura', 'allies', 5, 'none', NULL, 0, NULL,
        'Swells the muscles of one friend.'),
    ('Barkskin', 2, 'aura', 'allies', 5, 'none', NULL, 0, NULL, 'Makes a hide as hard as oak.'),
    ('Blur', 2, 'aura', 'allies', 5, 'none', NULL, 0, NULL,
        'Smears an outline, so that one blow in five goes wide.'),
    ('Invisibility', 2, 'aura', 'allies', 5, 'none', NULL, 0, NULL,
        'Hides one friend until it attacks.'),
    ('False life', 2, 'aura', 'self', NULL, 'none', NULL, 0, NULL,
        'Borrowed vigor, which is spent first.'),
    ('Cure serious wounds', 3, 'melee', 'allies', NULL, 'none', NULL, 0, NULL,
        'Closes grave wounds.'),
    ('Fireball', 3, 'area', 'foes', 400, 'none', 'ref', 1, NULL,
        'A bead that bursts into a ball of flame.'),
    ('Lightning bolt', 3, 'area', 'foes', NULL, 'none', 'ref', 1, NULL,
        'A stroke that runs through both rows.'),
    ('Cure critical wounds', 4, 'melee', 'allies', NULL, 'none', NULL, 0, NULL,
        'Closes mortal wounds.'),
    ('Flame strike', 5, 'area', 'foes', 200, 'none', 'ref', 1, NULL,
        'A pillar of holy fire from above.'),
    ('Cone of cold', 5, 'area', 'foes', NULL, 'none', 'ref', 1, NULL, 'A gale of killing frost.'),
    ('Heal', 6, 'melee', 'allies', NULL, 'none', NULL, 0, NULL, 'Makes a body nearly whole.'),
    ('Chain lightning', 6, 'area', 'foes', 400, 'none', 'ref', 1, NULL, 'Leaps from foe to foe.');

-- Monsters' and runes'. A creature gives its own figures in brackets.
INSERT INTO ability (name, kind, action, targets, cooldown, uses, range_ft, attack, save,
    save_halves, descriptors, short_desc) VALUES
    ('Breath weapon', 'area', 'standard', 'foes', '1d4', NULL, NULL, 'none', 'ref', 1, NULL,
        'A blast from the jaws, which takes a while to gather again.'),
    ('Petrifying gaze', 'aura', 'standard', 'foes', NULL, NULL, 30, 'none', 'fort', 0, 'petrification',
        'Turns whoever meets it to stone.'),
    ('Dreadful cry', 'area', 'standard', 'foes', NULL, '1', NULL, 'none', 'will', 0, 'fear; mind-affecting',
        'A sound that empties the bravest heart.'),
    ('Frightful presence', 'area', 'swift', 'foes', NULL, '1', NULL, 'none', 'will', 0, 'fear; mind-affecting',
        'The mere sight of it shakes the nerve.'),
    ('Stench', 'area', 'swift', 'foes', NULL, '1', NULL, 'none', 'fort', 0, 'poison',
        'A reek that sickens all who come near.'),
    ('Luring song', 'area', 'standard', 'foes', NULL, '1', NULL, 'none', 'will', 0, 'mind-affecting',
        'Its hearers forget to fight.'),
    ('Baffling riddle', 'aura', 'standard', 'foes', NULL, '3', 60, 'none', 'will', 0, 'mind-affecting',
        'One listener can think of nothing else.'),
    ('Sickening stare', 'aura', 'standard', 'foes', NULL, '1', 30, 'none', 'will', 0, NULL,
        'A look that curdles the blood.'),
    ('Sleep spores', 'melee', 'standard', 'foes', NULL, '1', NULL, 'none', 'fort', 0, 'sleep',
        'A puff of dust in the face. A wound wakes the sleeper.'),
    ('Channel negative energy', 'area', 'standard', 'foes', NULL, '3 plus cha', NULL, 'none', 'will', 1, NULL,
        'A wave of death that withers the living.'),
    ('Trample', 'area', 'full', 'foes', NULL, NULL, NULL, 'none', 'ref', 1, NULL,
        'Runs down those who stand in its way.'),
    ('Web', 'projectile', 'standard', 'foes', NULL, '8', 50, 'touch', NULL, 0, NULL,
        'A thrown net of sticky silk.'),
    ('Ember', 'projectile', 'standard', 'foes', '2', NULL, 120, 'none', NULL, 0, NULL,
        'A slow ball of fire, which only a foe that stands still need fear.'),
    ('Hunting spark', 'missile', 'standard', 'foes', '3', NULL, 400, 'none', NULL, 0, NULL,
        'A slow spark that never gives up the chase.'),
    ('Flaming edge', 'melee', 'hit', 'foes', NULL, NULL, NULL, 'none', NULL, 0, NULL,
        'Every blow carries fire.'),
    ('Mending glow', 'aura', 'standard', 'allies', NULL, '1', NULL, 'none', NULL, 0, NULL,
        'A warm light that knits wounds, round after round.');

-- Traps, and what unstable ground does.
INSERT INTO ability (name, kind, hidden, attack, attack_bonus, save, save_halves, dc, short_desc)
    VALUES
    ('Pit', 'melee', 1, 'none', NULL, 'ref', 0, 20, 'The floor gives way.'),
    ('Darts', 'projectile', 1, 'armor', 10, NULL, 0, NULL,
        'A poisoned dart from a hole in the wall.'),
    ('Falling block', 'area', 1, 'armor', 15, NULL, 0, NULL, 'Part of the ceiling comes down.'),
    ('Fire jet', 'area', 1, 'none', NULL, 'ref', 1, 15, 'Flame roars from a hidden nozzle.'),
    ('Loose footing', 'melee', 1, 'none', NULL, 'ref', 0, 10,
        'Unstable ground shifts under whoever steps on it.');

-- What only a few have.
UPDATE ability SET automatic = 0 WHERE name = 'Invisibility';
UPDATE ability SET score = 'str' WHERE name = 'Trample';
UPDATE ability SET score = 'cha' WHERE name IN ('Chill', 'Confusion', 'Terror', 'Frightful presence',
    'Luring song', 'Baffling riddle', 'Sickening stare', 'Channel negative energy');
UPDATE ability SET descriptors = 'stun' WHERE name = 'Stunning fist';
UPDATE ability SET most_hit_dice = iif(name = 'Sleep', 4, 5) WHERE name IN ('Sleep', 'Cause fear');
UPDATE ability SET only_type_id = (SELECT id FROM creature_type WHERE name = 'humanoid')
WHERE name = 'Hold person';
UPDATE ability SET inflicts_id = (SELECT id FROM ability WHERE name = pair.column2) FROM (VALUES
    ('Acid arrow', 'Clinging acid'), ('Ember', 'Burn'), ('Darts', 'Poison')
) AS pair WHERE name = pair.column1;
WITH shift (name, attitude) AS (VALUES
    ('Rage', 6), ('Inspire courage', 2), ('Bless', 1), ('Heroism', 3), ('Cause fear', -4),
    ('Terror', -5), ('Dreadful cry', -4))
UPDATE ability SET attitude = shift.attitude FROM shift WHERE shift.name = ability.name;

INSERT INTO ability_damage (ability_id, damage, energy)
SELECT id, column2, column3 FROM ability JOIN (VALUES
    ('Poison', '1d2', 'con'), ('Burn', '1d6', 'fire'), ('Bleed', '1', 'bleed'),
    ('Clinging acid', '2d4', 'acid'), ('Weakness', '1d4', 'str'), ('Blood drain', '1d2', 'con'),
    ('Grab', NULL, 'physical'), ('Loose footing', '1d4', 'untyped'),
    ('Channel negative energy', '1d6 per odd level', 'negative'),
    ('Trample', '1d6 per 4 levels or part plus str', 'physical'),
    ('Sneak attack', '1d6 per odd level', 'precision'),
    ('Channel energy', '1d6 per odd level', 'healing'),
    ('Channel to harm', '1d6 per odd level', 'positive'),
    ('Lay on hands', '1d6 per 2 levels', 'healing'), ('Ray of frost', '1d3', 'cold'),
    ('Magic missile', '1d4+1 per odd level (max 5)', 'force'),
    ('Burning hands', '1d4 per level (max 5)', 'fire'),
    ('Cure light wounds', '1d8 plus 1 per level (max 5)', 'healing'),
    ('Cure moderate wounds', '2d8 plus 1 per level (max 10)', 'healing'),
    ('Cure serious wounds', '3d8 plus 1 per level (max 15)', 'healing'),
    ('Cure critical wounds', '4d8 plus 1 per level (max 20)', 'healing'),
    ('Acid arrow', '2d4', 'acid'),
    ('Scorching ray', '4d6 per 4 levels or part after 2 (max 3)', 'fire'),
    ('False life', '1d10 plus 1 per level (max 10)', 'temporary'),
    ('Fireball', '1d6 per level (max 10)', 'fire'),
    ('Lightning bolt', '1d6 per level (max 10)', 'electricity'),
    ('Flame strike', '1d6 per level (max 15)', 'fire'),
    ('Cone of cold', '1d6 per level (max 15)', 'cold'),
    ('Heal', '10 per level (max 15)', 'healing'),
    ('Chain lightning', '1d6 per level (max 20)', 'electricity'),
    ('Breath weapon', '1d6 per level', 'fire'), ('Ember', '1d6 plus 1d6 per level', 'fire'),
    ('Hunting spark', '1d6 per level', 'electricity'),
    ('Flaming edge', '1d6 per 3 levels or part', 'fire'),
    ('Mending glow', '1 per level', 'healing'), ('Pit', '2d6 per level (max 10)', 'untyped'),
    ('Darts', '1d3', 'physical'), ('Falling block', '1d6 plus 1d6 per level', 'physical'),
    ('Fire jet', '2d6 per level', 'fire')
) ON name = column1;

INSERT INTO ability_projectile (ability_id, speed_ft, lifetime)
SELECT id, column2, column3 FROM ability JOIN (VALUES
    ('Magic missile', 240, NULL), ('Acid arrow', 400, 1), ('Web', 60, 1), ('Ember', 30, 4),
    ('Hunting spark', 30, NULL)
) ON name = column1;

INSERT INTO ability_area (ability_id, shape, size_ft, most_targets)
SELECT id, column2, column3, column4 FROM ability JOIN (VALUES
    ('Inspire courage', 'burst', 60, 99), ('Channel energy', 'burst', 30, NULL),
    ('Channel to harm', 'burst', 30, NULL), ('Burning hands', 'cone', 15, NULL),
    ('Sleep', 'burst', 10, NULL), ('Entangle', 'burst', 40, NULL), ('Bless', 'burst', 50, 99),
    ('Fireball', 'burst', 20, NULL), ('Lightning bolt', 'line', 120, NULL),
    ('Flame strike', 'burst', 10, NULL), ('Cone of cold', 'cone', 60, NULL),
    ('Chain lightning', 'burst', 30, NULL), ('Breath weapon', 'cone', 30, NULL),
    ('Dreadful cry', 'burst', 60, NULL), ('Mending glow', 'burst', 20, NULL),
    ('Falling block', 'burst', 5, NULL), ('Fire jet', 'cone', 15, NULL),
    ('Frightful presence', 'burst', 60, NULL), ('Stench', 'burst', 30, NULL),
    ('Luring song', 'burst', 60, NULL), ('Channel negative energy', 'burst', 30, NULL),
    ('Trample', 'burst', 10, 2)
) ON name = column1;

INSERT INTO ability_aura (ability_id, bonuses, growth, condition, concealment, rounds, repeats,
    sustained)
SELECT id, column2, column3, column4, column5, column6, column7, column8 FROM ability JOIN (VALUES
    ('Trip', NULL, NULL, 'prone', NULL, NULL, 0, 0),
    ('Total defense', '+4 dodge ac', NULL, NULL, NULL, '1', 0, 0),
    ('First aid', NULL, NULL, 'stable', NULL, NULL, 0, 0),
    ('Poison', NULL, NULL, NULL, NULL, '4', 1, 0),
    ('Burn', NULL, NULL, NULL, NULL, '1d4', 1, 0),
    ('Bleed', NULL, NULL, 'bleed', NULL, NULL, 1, 0),
    ('Clinging acid', NULL, NULL, NULL, NULL, '1 per 3 levels', 1, 0),
    ('Paralysis', NULL, NULL, 'paralyzed', NULL, '1d4+1', 0, 0),
    ('Stun', NULL, NULL, 'stunned', NULL, '1', 0, 0),
    ('Daze', NULL, NULL, 'dazed', NULL, '1', 0, 0),
    ('Distraction', NULL, NULL, 'nauseated', NULL, '1', 0, 0),
    ('Grab', NULL, NULL, 'grappled', NULL, '1', 0, 0),
    ('Energy drain', NULL, NULL, 'energy drained', NULL, '14400', 0, 0),
    ('Chill', NULL, NULL, 'energy drained', NULL, '14400', 0, 0),
    ('Entrap', NULL, NULL, 'entangled', NULL, '10', 0, 0),
    ('Nausea', NULL, NULL, 'nauseated', NULL, '1', 0, 0),
    ('Sickness', NULL, NULL, 'sickened', NULL, '10', 0, 0),
    ('Blindness', NULL, NULL, 'blinded', NULL, '1d4', 0, 0),
    ('Confusion', NULL, NULL, 'confused', NULL, '1d4', 0, 0),
    ('Terror', NULL, NULL, 'frightened', NULL, '1d4', 0, 0),
    ('Petrification', NULL, NULL, 'petrified', NULL, NULL, 0, 0),
    ('Rage', '+4 morale str; +4 morale con; +2 morale will; -2 ac', NULL, NULL, NULL, '1', 0, 1),
    ('Inspire courage', '+1 competence attack; +1 competence damage', '1 per 6 levels or part after 4', NULL, NULL, '1', 0, 1),
    ('Stunning fist', NULL, NULL, 'stunned', NULL, '1', 0, 0),
    ('Sleep', NULL, NULL, 'asleep', NULL, '10 per level', 0, 0),
    ('Cause fear', NULL, NULL, 'frightened', NULL, '1d4', 0, 0),
    ('Entangle', NULL, NULL, 'entangled', NULL, '10 per level', 1, 0),
    ('Mage armor', '+4 armor ac', NULL, NULL, NULL, '600 per level', 0, 0),
    ('Bless', '+1 morale attack', NULL, NULL, NULL, '10 per level', 0, 0),
    ('Shield of faith', '+2 deflection ac', '1 per 6 levels (max 3)', NULL, NULL, '10 per level', 0, 0),
    ('Hold person', NULL, NULL, 'paralyzed', NULL, '1 per level', 1, 0),
    ('Bull''s strength', '+4 enhancement str', NULL, NULL, NULL, '10 per level', 0, 0),
    ('Barkskin', '+2 enhancement ac', '1 per 3 levels after 3 (max 3)', NULL, NULL, '100 per level', 0, 0),
    ('Blur', NULL, NULL, NULL, 20, '10 per level', 0, 0),
    ('Invisibility', NULL, NULL, 'invisible', NULL, '10 per level', 0, 0),
    ('Petrifying gaze', NULL, NULL, 'petrified', NULL, NULL, 0, 0),
    ('Dreadful cry', NULL, NULL, 'panicked', NULL, '1d4', 0, 0),
    ('Frightful presence', NULL, NULL, 'shaken', NULL, '5d6', 0, 0),
    ('Stench', NULL, NULL, 'sickened', NULL, '10', 0, 0),
    ('Luring song', NULL, NULL, 'fascinated', NULL, '1d4', 0, 0),
    ('Baffling riddle', NULL, NULL, 'dazed', NULL, '1d3', 0, 0),
    ('Sickening stare', NULL, NULL, 'sickened', NULL, '600', 0, 0),
    ('Sleep spores', NULL, NULL, 'asleep', NULL, '10', 0, 0),
    ('Web', NULL, NULL, 'entangled', NULL, '1d4', 0, 0),
    ('Mending glow', NULL, NULL, NULL, NULL, '5', 1, 0)
) ON name = column1;

INSERT INTO class_ability (ability_id, class_id, level)
SELECT a.id, c.id, column3 FROM (VALUES
    ('Sneak attack', 'rogue', 1), ('Rage', 'barbarian', 1), ('Inspire courage', 'bard', 1),
    ('Channel energy', 'cleric', 1), ('Channel to harm', 'cleric', 1),
    ('Lay on hands', 'paladin', 2), ('Stunning fist', 'monk', 1), ('Ray of frost', 'wizard', 1),
    ('Ray of frost', 'sorcerer', 1), ('Magic missile', 'wizard', 1),
    ('Magic missile', 'sorcerer', 1), ('Burning hands', 'wizard', 1),
    ('Burning hands', 'sorcerer', 1), ('Burning hands', 'adept', 1), ('Sleep', 'wizard', 1),
    ('Sleep', 'sorcerer', 1), ('Sleep', 'bard', 1), ('Sleep', 'adept', 1),
    ('Cause fear', 'wizard', 1), ('Cause fear', 'sorcerer', 1), ('Cause fear', 'bard', 1),
    ('Cause fear', 'cleric', 1), ('Cause fear', 'adept', 1), ('Entangle', 'druid', 1),
    ('Entangle', 'ranger', 4), ('Mage armor', 'wizard', 1), ('Mage armor', 'sorcerer', 1),
    ('Bless', 'cleric', 1), ('Bless', 'paladin', 4), ('Bless', 'adept', 1),
    ('Shield of faith', 'cleric', 1), ('Cure light wounds', 'cleric', 1),
    ('Cure light wounds', 'druid', 1), ('Cure light wounds', 'bard', 1),
    ('Cure light wounds', 'paladin', 4), ('Cure light wounds', 'adept', 1),
    ('Cure moderate wounds', 'cleric', 3), ('Cure moderate wounds', 'bard', 4),
    ('Cure moderate wounds', 'adept', 4), ('Acid arrow', 'wizard', 3),
    ('Acid arrow', 'sorcerer', 4), ('Scorching ray', 'wizard', 3),
    ('Scorching ray', 'sorcerer', 4), ('Scorching ray', 'adept', 4), ('Hold person', 'cleric', 3),
    ('Hold person', 'bard', 4), ('Bull''s strength', 'wizard', 3),
    ('Bull''s strength', 'sorcerer', 4), ('Bull''s strength', 'cleric', 3),
    ('Bull''s strength', 'druid', 3), ('Bull''s strength', 'paladin', 7),
    ('Bull''s strength', 'adept', 4), ('Blur', 'wizard', 3), ('Blur', 'sorcerer', 4),
    ('Barkskin', 'druid', 3), ('Barkskin', 'ranger', 7),
    ('Blur', 'bard', 4), ('Invisibility', 'wizard', 3), ('Invisibility', 'sorcerer', 4),
    ('Invisibility', 'bard', 4), ('Invisibility', 'adept', 4), ('False life', 'wizard', 3),
    ('False life', 'sorcerer', 4), ('Cure serious wounds', 'cleric', 5),
    ('Cure serious wounds', 'bard', 7), ('Cure serious wounds', 'adept', 8),
    ('Fireball', 'wizard', 5), ('Fireball', 'sorcerer', 6), ('Lightning bolt', 'wizard', 5),
    ('Lightning bolt', 'sorcerer', 6), ('Lightning bolt', 'adept', 8),
    ('Cure critical wounds', 'cleric', 7), ('Cure critical wounds', 'bard', 10),
    ('Cure critical wounds', 'adept', 12), ('Flame strike', 'cleric', 9),
    ('Flame strike', 'druid', 9), ('Cone of cold', 'wizard', 9), ('Cone of cold', 'sorcerer', 10),
    ('Heal', 'cleric', 11), ('Chain lightning', 'wizard', 11), ('Chain lightning', 'sorcerer', 12)
) JOIN ability a ON a.name = column1 JOIN class_definition c ON c.name = column2;
