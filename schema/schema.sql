-- The schema of a campaign file. Files are made by migrations/; a test holds the two together.
--
-- Money is whole copper, and NULL is "none" or "not known". `name_key` is the name without case or
-- accents. Ids of records are never reused. Every table has an `id`, which the undo journal needs.

-- Lookups ----------------------------------------------------------------------------------------

CREATE TABLE gender (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> '')
) STRICT;

CREATE TABLE alignment (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    long_name TEXT NOT NULL
) STRICT;

CREATE TABLE size (
    id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 9), -- Fine to Colossal
    name TEXT NOT NULL UNIQUE,
    modifier INTEGER NOT NULL, -- to AC and attacks
    carry_biped REAL NOT NULL,
    carry_quadruped REAL NOT NULL,
    space REAL NOT NULL
) STRICT;

CREATE TABLE creature_type (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    hit_die INTEGER,
    bab TEXT NOT NULL DEFAULT 'three_quarter' CHECK (bab IN ('half', 'three_quarter', 'full')),
    fort TEXT NOT NULL DEFAULT 'poor' CHECK (fort IN ('poor', 'good')),
    ref TEXT NOT NULL DEFAULT 'poor' CHECK (ref IN ('poor', 'good')),
    will TEXT NOT NULL DEFAULT 'poor' CHECK (will IN ('poor', 'good')),
    lifeless INTEGER NOT NULL DEFAULT 0 CHECK (lifeless IN (0, 1)), -- destroyed at 0 hit points
    uses_charisma INTEGER NOT NULL DEFAULT 0 CHECK (uses_charisma IN (0, 1)), -- in place of Con
    immune TEXT,
    skill_ranks INTEGER, -- for each racial hit die
    class_skills TEXT
) STRICT;

CREATE TABLE item_type (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    usual_slots TEXT -- given to a new item of this type that names none
) STRICT;

CREATE TABLE equip_slot (
    id INTEGER PRIMARY KEY, -- from 100 up, a slot holds several things
    name TEXT NOT NULL UNIQUE,
    alias TEXT
) STRICT;

CREATE TABLE direction (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    abbreviation TEXT UNIQUE,
    opposite_id INTEGER REFERENCES direction ON DELETE SET NULL,
    sort_order INTEGER
) STRICT;

-- Rules ------------------------------------------------------------------------------------------

CREATE TABLE race (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    size_id INTEGER REFERENCES size,
    speed INTEGER NOT NULL DEFAULT 30,
    adjustments TEXT, -- for the reader: a character's scores include them already
    senses TEXT,
    bonuses TEXT,
    traits TEXT, -- looked up in feat
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;

-- Changing a progression here fills the class's rows of class_progression again.
CREATE TABLE class_definition (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    npc INTEGER NOT NULL DEFAULT 0 CHECK (npc IN (0, 1)),
    hit_die INTEGER NOT NULL DEFAULT 8 CHECK (hit_die > 0),
    skill_ranks INTEGER NOT NULL DEFAULT 2,
    bab TEXT NOT NULL DEFAULT 'three_quarter' CHECK (bab IN ('half', 'three_quarter', 'full')),
    fort TEXT NOT NULL DEFAULT 'poor' CHECK (fort IN ('poor', 'good')),
    ref TEXT NOT NULL DEFAULT 'poor' CHECK (ref IN ('poor', 'good')),
    will TEXT NOT NULL DEFAULT 'poor' CHECK (will IN ('poor', 'good')),
    starting_wealth_cp INTEGER,
    casting_score TEXT CHECK (casting_score IN ('str', 'dex', 'con', 'int', 'wis', 'cha')),
    caster_lag INTEGER, -- how far its caster level is behind its level
    class_skills TEXT,
    special TEXT,
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;

-- `features` are those gained at this level; the numbers are totals up to it.
CREATE TABLE class_progression (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES class_definition ON DELETE CASCADE,
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 20),
    bab INTEGER DEFAULT 0,
    fort INTEGER DEFAULT 0,
    ref INTEGER DEFAULT 0,
    will INTEGER DEFAULT 0,
    features TEXT, -- looked up in feat
    speed_bonus INTEGER, -- lost in heavy armor or under a heavy load
    unarmored_speed INTEGER,
    unarmored_ac INTEGER, -- when not NULL, Wis is added too
    armor_training INTEGER,
    weapon_training INTEGER,
    unarmed_damage TEXT,
    flurry TEXT,
    spell_slots TEXT, -- from the 1st spell level on: 4/3/1
    UNIQUE (class_id, level)
) STRICT;

-- The feats, class features and racial traits that move a number.
CREATE TABLE feat (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    bonuses TEXT,
    effect TEXT,
    notes TEXT
) STRICT;

CREATE TABLE skill (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    ability TEXT NOT NULL CHECK (ability IN ('str', 'dex', 'con', 'int', 'wis', 'cha')),
    trained_only INTEGER NOT NULL DEFAULT 0 CHECK (trained_only IN (0, 1)),
    specialities INTEGER NOT NULL DEFAULT 0 CHECK (specialities IN (0, 1)), -- as Craft has
    size_bonus INTEGER NOT NULL DEFAULT 0, -- for each size below Medium
    notes TEXT
) STRICT;

-- Anything that hurts, heals or hinders. Amounts are formulas: 1d8 plus 1 per level (max 5).
CREATE TABLE ability (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    kind TEXT NOT NULL DEFAULT 'melee'
        CHECK (kind IN ('melee', 'projectile', 'missile', 'area', 'aura')),
    action TEXT NOT NULL DEFAULT 'standard'
        CHECK (action IN ('standard', 'move', 'swift', 'full', 'hit', 'sneak')),
    targets TEXT NOT NULL DEFAULT 'foes' CHECK (targets IN ('foes', 'allies', 'self')),
    basic INTEGER NOT NULL DEFAULT 0 CHECK (basic IN (0, 1)), -- everybody has it
    hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1)), -- it is inflicted, never chosen
    automatic INTEGER NOT NULL DEFAULT 1 CHECK (automatic IN (0, 1)), -- the engine may choose it
    min_level INTEGER,
    spell_level INTEGER CHECK (spell_level BETWEEN 0 AND 9),
    score TEXT NOT NULL DEFAULT 'con' CHECK (score IN ('str', 'dex', 'con', 'int', 'wis', 'cha')),
    cooldown TEXT,
    uses TEXT,
    pool TEXT, -- abilities with the same one share their uses
    range_ft INTEGER,
    attack TEXT NOT NULL DEFAULT 'none'
        CHECK (attack IN ('none', 'touch', 'armor', 'weapon', 'finishing')),
    attack_bonus INTEGER,
    save TEXT CHECK (save IN ('fort', 'ref', 'will', 'maneuver')),
    save_halves INTEGER NOT NULL DEFAULT 0 CHECK (save_halves IN (0, 1)),
    dc INTEGER,
    descriptors TEXT,
    only_type_id INTEGER REFERENCES creature_type,
    most_hit_dice INTEGER,
    inflicts_id INTEGER REFERENCES ability,
    attitude INTEGER CHECK (attitude BETWEEN -10 AND 10), -- how far it moves its targets' attitude
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;

CREATE TABLE ability_damage (
    id INTEGER PRIMARY KEY,
    ability_id INTEGER NOT NULL UNIQUE REFERENCES ability ON DELETE CASCADE,
    damage TEXT,
    energy TEXT
) STRICT;

CREATE TABLE ability_projectile (
    id INTEGER PRIMARY KEY,
    ability_id INTEGER NOT NULL UNIQUE REFERENCES ability ON DELETE CASCADE,
    speed_ft INTEGER CHECK (speed_ft > 0), -- a round; without one it arrives at once
    lifetime INTEGER CHECK (lifetime > 0) -- rounds
) STRICT;

CREATE TABLE ability_area (
    id INTEGER PRIMARY KEY,
    ability_id INTEGER NOT NULL UNIQUE REFERENCES ability ON DELETE CASCADE,
    shape TEXT CHECK (shape IN ('burst', 'cone', 'line')),
    size_ft INTEGER CHECK (size_ft > 0),
    most_targets INTEGER CHECK (most_targets > 0)
) STRICT;

-- What stays on the target.
CREATE TABLE ability_aura (
    id INTEGER PRIMARY KEY,
    ability_id INTEGER NOT NULL UNIQUE REFERENCES ability ON DELETE CASCADE,
    bonuses TEXT,
    growth TEXT,
    condition TEXT,
    concealment INTEGER,
    rounds TEXT,
    repeats INTEGER NOT NULL DEFAULT 0 CHECK (repeats IN (0, 1)),
    sustained INTEGER NOT NULL DEFAULT 0 CHECK (sustained IN (0, 1))
) STRICT;

CREATE TABLE class_ability (
    id INTEGER PRIMARY KEY,
    ability_id INTEGER NOT NULL REFERENCES ability ON DELETE CASCADE,
    class_id INTEGER NOT NULL REFERENCES class_definition ON DELETE CASCADE,
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 20),
    UNIQUE (ability_id, class_id)
) STRICT;

-- A way of fighting in the cinematic style.
CREATE TABLE stance (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    kind TEXT NOT NULL DEFAULT 'martial' CHECK (kind IN ('armed', 'unarmed', 'martial', 'natural')),
    attitude INTEGER NOT NULL DEFAULT 0 CHECK (attitude BETWEEN -5 AND 5),
    dodge INTEGER NOT NULL DEFAULT 0 CHECK (dodge BETWEEN -5 AND 5),
    stun_resistance INTEGER NOT NULL DEFAULT 0 CHECK (stun_resistance BETWEEN -10 AND 10),
    damage TEXT, -- of a Medium creature's bare blows
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;

-- One blow of a stance's combos.
CREATE TABLE stance_move (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    stance_id INTEGER NOT NULL REFERENCES stance ON DELETE CASCADE,
    step TEXT NOT NULL DEFAULT 'opener'
        CHECK (step IN ('opener', 'lead_in', 'extender', 'finisher')),
    after TEXT, -- the names of the moves that it follows; with none, all of the step before
    weight INTEGER NOT NULL DEFAULT 1 CHECK (weight BETWEEN 1 AND 100),
    edge TEXT CHECK (edge IN ('pierce', 'slash', 'chop', 'bash')),
    attack INTEGER NOT NULL DEFAULT 0 CHECK (attack BETWEEN -10 AND 10),
    share INTEGER NOT NULL DEFAULT 50 CHECK (share BETWEEN 1 AND 300), -- % of a plain blow's damage
    effect TEXT NOT NULL DEFAULT 'none'
        CHECK (effect IN ('none', 'stun', 'trip', 'disarm', 'unnerve')),
    words TEXT,
    notes TEXT
) STRICT;
CREATE INDEX move_by_stance ON stance_move (stance_id);

CREATE TABLE bonus_type (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    stacks TEXT NOT NULL CHECK (stacks IN ('never', 'by_source', 'always')),
    in_touch INTEGER NOT NULL, -- whether such a bonus to AC counts in touch AC,
    in_flat INTEGER NOT NULL, -- in flat-footed AC,
    in_cmd INTEGER NOT NULL -- and in CMD
) STRICT;

-- The id is a step on the ladder: CR 1 and above are themselves, 1/2 is 0, 1/3 is -1, and so on.
CREATE TABLE challenge_rating (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    xp INTEGER NOT NULL CHECK (xp >= 0),
    treasure_slow_cp INTEGER NOT NULL,
    treasure_medium_cp INTEGER NOT NULL,
    treasure_fast_cp INTEGER NOT NULL
) STRICT;

-- The id is the character level. At level 1 the first class's starting wealth is added.
CREATE TABLE advancement (
    id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 20),
    xp_slow INTEGER NOT NULL,
    xp_medium INTEGER NOT NULL,
    xp_fast INTEGER NOT NULL,
    wealth_cp INTEGER NOT NULL
) STRICT;

-- The id is the Strength score. A light load is a third of this, and a medium one two thirds.
CREATE TABLE carrying_capacity (
    id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 29),
    heavy_lb INTEGER NOT NULL
) STRICT;

-- Templates --------------------------------------------------------------------------------------

-- A bestiary entry, with its numbers as printed. `hit_dice` includes its class levels.
CREATE TABLE monster (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL DEFAULT '',
    cr_step INTEGER REFERENCES challenge_rating,
    type_id INTEGER REFERENCES creature_type,
    max_hp INTEGER,
    ac INTEGER,
    source TEXT,
    environment TEXT,
    gender_id INTEGER REFERENCES gender,
    race_id INTEGER REFERENCES race,
    size_id INTEGER REFERENCES size,
    subtypes TEXT,
    alignment_id INTEGER REFERENCES alignment,
    str INTEGER CHECK (str >= 0),
    dex INTEGER CHECK (dex >= 0),
    con INTEGER CHECK (con >= 0),
    int INTEGER CHECK (int >= 0),
    wis INTEGER CHECK (wis >= 0),
    cha INTEGER CHECK (cha >= 0),
    hit_dice TEXT,
    feats TEXT,
    natural_armor INTEGER NOT NULL DEFAULT 0,
    quadruped INTEGER NOT NULL DEFAULT 0 CHECK (quadruped IN (0, 1)),
    melee TEXT,
    ranged TEXT,
    dr TEXT,
    immune TEXT,
    resist TEXT,
    sr INTEGER,
    senses TEXT,
    movement TEXT,
    space REAL,
    reach REAL,
    reach_note TEXT,
    skills TEXT,
    languages TEXT,
    special TEXT,
    unknown TEXT, -- the keys of fields that the source did not give
    abilities TEXT, -- names, each with any figures of its own in brackets
    stance_id INTEGER REFERENCES stance,
    battle_row TEXT NOT NULL DEFAULT 'front' CHECK (battle_row IN ('front', 'back')),
    crawler_health INTEGER,
    crawler_attack INTEGER,
    crawler_defense INTEGER,
    crawler_dexterity INTEGER,
    classes TEXT,
    level INTEGER,
    bab INTEGER,
    fort INTEGER,
    ref INTEGER,
    will INTEGER,
    initiative INTEGER,
    ac_touch INTEGER,
    ac_flat INTEGER,
    ac_flat_touch INTEGER,
    cmb INTEGER,
    cmd INTEGER,
    speed INTEGER,
    xp_award INTEGER,
    organization TEXT,
    treasure TEXT,
    gear TEXT,
    builtin INTEGER NOT NULL DEFAULT 0 CHECK (builtin IN (0, 1)),
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;

-- A list walks along the index of names, which holds all that it filters by, or else along the
-- index of the column that it is sorted by. The same goes for items.
CREATE INDEX monster_by_name ON monster (
    name_key, id, cr_step, type_id, max_hp, ac, source, environment);
CREATE INDEX monster_by_cr ON monster (cr_step);
CREATE INDEX monster_by_type ON monster (type_id);
CREATE INDEX monster_by_hp ON monster (max_hp);
CREATE INDEX monster_by_ac ON monster (ac);
CREATE INDEX monster_by_source ON monster (source COLLATE NOCASE);
CREATE INDEX monster_by_environment ON monster (environment COLLATE NOCASE);

CREATE VIEW monster_text AS
SELECT m.id, m.name, subtypes, environment, source, short_desc, long_desc, special, notes,
    t.name AS type
FROM monster m LEFT JOIN creature_type t ON t.id = m.type_id;

CREATE VIRTUAL TABLE monster_search USING fts5 (
    name, subtypes, environment, source, short_desc, long_desc, special, notes, type,
    content = monster_text, content_rowid = id, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER monster_search_insert AFTER INSERT ON monster BEGIN
    INSERT INTO monster_search (
        rowid, name, subtypes, environment, source, short_desc, long_desc, special, notes, type)
    SELECT * FROM monster_text WHERE id = new.id;
END;
CREATE TRIGGER monster_search_delete BEFORE DELETE ON monster BEGIN
    DELETE FROM monster_search WHERE rowid = old.id;
END;
CREATE TRIGGER monster_search_updating BEFORE UPDATE ON monster BEGIN
    DELETE FROM monster_search WHERE rowid = old.id;
END;
CREATE TRIGGER monster_search_update AFTER UPDATE ON monster BEGIN
    INSERT INTO monster_search (
        rowid, name, subtypes, environment, source, short_desc, long_desc, special, notes, type)
    SELECT * FROM monster_text WHERE id = new.id;
END;
CREATE TRIGGER monster_search_type AFTER UPDATE OF name ON creature_type BEGIN
    INSERT INTO monster_search (monster_search) VALUES ('rebuild');
END;

-- The forms that things have, in cells.
CREATE TABLE shape (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    drawing TEXT NOT NULL, -- the text of a shape file
    short_desc TEXT,
    notes TEXT
) STRICT;

-- The catalogue of things.
CREATE TABLE gear (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL DEFAULT '',
    source TEXT,
    type_id INTEGER REFERENCES item_type,
    alignment_id INTEGER REFERENCES alignment,
    size_id INTEGER REFERENCES size, -- NULL fits whoever wields it
    weight_lb REAL CHECK (weight_lb >= 0), -- of one
    cost_cp INTEGER CHECK (cost_cp >= 0), -- of one
    hp INTEGER,
    max_hp INTEGER,
    hardness INTEGER,
    magic INTEGER NOT NULL DEFAULT 0 CHECK (magic IN (0, 1)),
    soulbound INTEGER NOT NULL DEFAULT 0 CHECK (soulbound IN (0, 1)),
    two_handed INTEGER NOT NULL DEFAULT 0 CHECK (two_handed IN (0, 1)),
    carriable INTEGER NOT NULL DEFAULT 1 CHECK (carriable IN (0, 1)),
    masterwork INTEGER NOT NULL DEFAULT 0 CHECK (masterwork IN (0, 1)),
    enhancement INTEGER NOT NULL DEFAULT 0,
    damage TEXT, -- at Medium size
    critical TEXT,
    second_damage TEXT,
    second_critical TEXT,
    damage_type TEXT,
    use TEXT CHECK (use IN ('melee', 'thrown', 'bow', 'composite_bow', 'crossbow')),
    light INTEGER NOT NULL DEFAULT 0 CHECK (light IN (0, 1)),
    range_ft INTEGER,
    proficiency TEXT CHECK (proficiency IN ('simple', 'martial', 'exotic')),
    weapon_group TEXT,
    special TEXT,
    armor_weight TEXT CHECK (armor_weight IN ('light', 'medium', 'heavy')),
    armor_bonus INTEGER,
    max_dex INTEGER,
    check_penalty INTEGER CHECK (check_penalty <= 0),
    spell_failure INTEGER,
    bonuses TEXT,
    charges INTEGER CHECK (charges >= 0),
    glow_ft INTEGER CHECK (glow_ft > 0),
    ability_id INTEGER REFERENCES ability,
    ability_level INTEGER CHECK (ability_level > 0),
    shape_id INTEGER REFERENCES shape, -- NULL is a default for its type
    length_in REAL CHECK (length_in > 0), -- of its longest side
    builtin INTEGER NOT NULL DEFAULT 0 CHECK (builtin IN (0, 1)),
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;
CREATE INDEX gear_by_name ON gear (name_key);
CREATE INDEX builtin_weapon ON gear (id) WHERE builtin AND damage_type NOT NULL AND enhancement = 0;

CREATE TABLE gear_slot (
    id INTEGER PRIMARY KEY,
    gear_id INTEGER NOT NULL REFERENCES gear ON DELETE CASCADE,
    slot_id INTEGER NOT NULL REFERENCES equip_slot,
    UNIQUE (gear_id, slot_id)
) STRICT;

-- The world --------------------------------------------------------------------------------------

CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    track TEXT NOT NULL DEFAULT 'medium' CHECK (track IN ('slow', 'medium', 'fast')),
    rules TEXT NOT NULL DEFAULT 'd20' CHECK (rules IN ('d20', 'crawler')),
    style TEXT NOT NULL DEFAULT 'book' CHECK (style IN ('book', 'cinematic')),
    round_seconds INTEGER NOT NULL DEFAULT 2 CHECK (round_seconds > 0), -- of real time, when served
    wake_at_id INTEGER REFERENCES location ON DELETE SET NULL, -- where a fallen player comes to
    clock INTEGER NOT NULL DEFAULT 0, -- seconds of game time
    -- One day of the clock (clock / 86400) and its date, from which all others are counted.
    anchor_day INTEGER NOT NULL DEFAULT 0,
    anchor_year INTEGER NOT NULL DEFAULT 1000,
    anchor_day_of_year INTEGER NOT NULL DEFAULT 1 CHECK (anchor_day_of_year >= 1),
    weekdays TEXT,
    leap_every INTEGER CHECK (leap_every >= 1),
    leap_skip INTEGER CHECK (leap_skip >= 1),
    leap_keep INTEGER CHECK (leap_keep >= 1),
    sheet_edition INTEGER NOT NULL DEFAULT 0, -- see SHEET_EDITION in src/rules/sheet/sheet.h
    from_sample INTEGER NOT NULL DEFAULT 0 CHECK (from_sample IN (0, 1)),
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;

-- The calendar's months, and the festivals between them.
CREATE TABLE month (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    sort_order INTEGER,
    kind TEXT NOT NULL DEFAULT 'month' CHECK (kind IN ('month', 'festival')),
    days INTEGER NOT NULL CHECK (days BETWEEN 0 AND 9999),
    days_in_leap_year INTEGER CHECK (days_in_leap_year BETWEEN 0 AND 9999) -- NULL is the same
) STRICT;

CREATE TABLE zone (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    sort_order INTEGER, -- in which the party is expected to come to it
    depth INTEGER CHECK (depth BETWEEN 1 AND 14),
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;

CREATE TABLE location (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL DEFAULT '',
    zone_id INTEGER REFERENCES zone,
    alignment_id INTEGER REFERENCES alignment,
    outdoors INTEGER NOT NULL DEFAULT 0 CHECK (outdoors IN (0, 1)),
    dark INTEGER NOT NULL DEFAULT 0 CHECK (dark IN (0, 1)),
    difficult INTEGER NOT NULL DEFAULT 0 CHECK (difficult IN (0, 1)),
    unstable INTEGER NOT NULL DEFAULT 0 CHECK (unstable IN (0, 1)),
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;
CREATE INDEX location_by_name ON location (name_key, id, zone_id);
CREATE INDEX location_by_zone ON location (zone_id);

CREATE VIRTUAL TABLE location_search USING fts5 (
    name, short_desc, long_desc, notes,
    content = location, content_rowid = id, columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER location_search_insert AFTER INSERT ON location BEGIN
    INSERT INTO location_search (rowid, name, short_desc, long_desc, notes)
    VALUES (new.id, new.name, new.short_desc, new.long_desc, new.notes);
END;
CREATE TRIGGER location_search_delete AFTER DELETE ON location BEGIN
    INSERT INTO location_search (location_search, rowid, name, short_desc, long_desc, notes)
    VALUES ('delete', old.id, old.name, old.short_desc, old.long_desc, old.notes);
END;
CREATE TRIGGER location_search_update AFTER UPDATE OF id, name, short_desc, long_desc, notes ON location
BEGIN
    INSERT INTO location_search (location_search, rowid, name, short_desc, long_desc, notes)
    VALUES ('delete', old.id, old.name, old.short_desc, old.long_desc, old.notes);
    INSERT INTO location_search (rowid, name, short_desc, long_desc, notes)
    VALUES (new.id, new.name, new.short_desc, new.long_desc, new.notes);
END;

-- One row is one way; the way back is a row of its own.
CREATE TABLE map (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    location_id INTEGER NOT NULL REFERENCES location,
    direction_id INTEGER NOT NULL REFERENCES direction,
    destination_id INTEGER NOT NULL REFERENCES location,
    short_desc TEXT,
    minutes INTEGER NOT NULL DEFAULT 1 CHECK (minutes >= 0), -- to pass it, at a speed of 30 ft.
    door INTEGER NOT NULL DEFAULT 0 CHECK (door IN (0, 1)),
    open INTEGER NOT NULL DEFAULT 0 CHECK (open IN (0, 1)),
    locked INTEGER NOT NULL DEFAULT 0 CHECK (locked IN (0, 1)),
    key_id INTEGER REFERENCES item,
    lock_dc INTEGER,
    hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1)),
    hidden_dc INTEGER,
    opening TEXT,
    ward TEXT,
    trap TEXT,
    trap_dc INTEGER, -- to notice it, and to disarm it
    trap_cr_step INTEGER REFERENCES challenge_rating,
    trap_state TEXT NOT NULL DEFAULT 'set' CHECK (trap_state IN ('set', 'found', 'spent')),
    encounter_group INTEGER, -- in whose XP the trap counts
    awarded_group INTEGER, -- with which the trap's XP has been given out
    UNIQUE (location_id, direction_id)
) STRICT;
CREATE INDEX map_by_destination ON map (destination_id);
CREATE INDEX map_by_key ON map (key_id);
CREATE INDEX map_by_group ON map (encounter_group) WHERE encounter_group NOT NULL;

-- Scores are without gear. `hit_dice` are racial dice only. The columns from `level` to
-- `conditions` are worked out on every change, and stored so that plain SQL can read them.
CREATE TABLE character (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL DEFAULT '',
    monster_id INTEGER REFERENCES monster ON DELETE SET NULL, -- what it is a copy of
    pc INTEGER NOT NULL DEFAULT 0 CHECK (pc IN (0, 1)),
    absent INTEGER NOT NULL DEFAULT 0 CHECK (absent IN (0, 1)),
    hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1)), -- it lies in ambush
    deity TEXT,
    color TEXT,
    gender_id INTEGER REFERENCES gender,
    race_id INTEGER REFERENCES race,
    size_id INTEGER REFERENCES size,
    type_id INTEGER REFERENCES creature_type,
    subtypes TEXT,
    alignment_id INTEGER REFERENCES alignment,
    str INTEGER CHECK (str >= 0),
    dex INTEGER CHECK (dex >= 0),
    con INTEGER CHECK (con >= 0),
    int INTEGER CHECK (int >= 0),
    wis INTEGER CHECK (wis >= 0),
    cha INTEGER CHECK (cha >= 0),
    hit_dice TEXT,
    feats TEXT,
    natural_armor INTEGER NOT NULL DEFAULT 0,
    quadruped INTEGER NOT NULL DEFAULT 0 CHECK (quadruped IN (0, 1)),
    melee TEXT,
    ranged TEXT,
    dr TEXT,
    immune TEXT,
    resist TEXT,
    sr INTEGER,
    senses TEXT,
    movement TEXT,
    space REAL,
    reach REAL,
    reach_note TEXT,
    skills TEXT,
    languages TEXT,
    special TEXT,
    unknown TEXT, -- the keys of fields that the source did not give
    abilities TEXT, -- names, each with any figures of its own in brackets
    stance_id INTEGER REFERENCES stance,
    battle_row TEXT NOT NULL DEFAULT 'front' CHECK (battle_row IN ('front', 'back')),
    crawler_health INTEGER,
    crawler_attack INTEGER,
    crawler_defense INTEGER,
    crawler_dexterity INTEGER,
    class_skills TEXT, -- besides those of its classes and type
    favored_hp INTEGER NOT NULL DEFAULT 0,
    first_die_max INTEGER NOT NULL DEFAULT 0 CHECK (first_die_max IN (0, 1)),
    base_cr_step INTEGER REFERENCES challenge_rating, -- before class levels
    hp INTEGER,
    temp_hp INTEGER NOT NULL DEFAULT 0 CHECK (temp_hp >= 0),
    nonlethal INTEGER NOT NULL DEFAULT 0 CHECK (nonlethal >= 0),
    score_damage TEXT,
    rolled_health INTEGER CHECK (rolled_health > 0), -- under the crawler rules, at its first fight
    xp INTEGER NOT NULL DEFAULT 0 CHECK (xp >= 0),
    encounter_group INTEGER,
    awarded INTEGER NOT NULL DEFAULT 0 CHECK (awarded IN (0, 1)), -- its XP has been given out
    side TEXT CHECK (side IN ('party', 'neutral', 'hostile')),
    level INTEGER,
    max_hp INTEGER,
    bab INTEGER,
    fort INTEGER,
    ref INTEGER,
    will INTEGER,
    initiative INTEGER,
    ac INTEGER,
    ac_touch INTEGER,
    ac_flat INTEGER,
    ac_flat_touch INTEGER,
    cmb INTEGER,
    cmd INTEGER,
    speed INTEGER,
    cr_step INTEGER REFERENCES challenge_rating,
    xp_award INTEGER,
    xp_needed INTEGER,
    melee_line TEXT,
    ranged_line TEXT,
    carried_lb REAL,
    load TEXT,
    check_penalty INTEGER,
    coins_cp INTEGER,
    wealth_cp INTEGER,
    expected_wealth_cp INTEGER,
    conditions TEXT,
    effects TEXT, -- the abilities that are attached to it
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT,
    alive INTEGER GENERATED ALWAYS AS (instr(ifnull(conditions, ''), 'dead') = 0),
    foe INTEGER GENERATED ALWAYS AS (NOT pc AND side IS NOT 'party'), -- counts in its group
    CHECK (hp <= max_hp)
) STRICT;
CREATE INDEX character_by_name ON character (name_key);
CREATE INDEX character_by_group ON character (encounter_group);
CREATE INDEX character_by_monster ON character (monster_id);
CREATE INDEX dead_character ON character (id) WHERE NOT alive;

-- The fields that the GM typed over. The value itself is in `character`; `adjustment` is how far it
-- is from the computed one, and is 0 for plain overrides such as `cr`.
CREATE TABLE character_typed (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    field TEXT NOT NULL,
    adjustment INTEGER NOT NULL,
    UNIQUE (character_id, field)
) STRICT;

-- A typed attack line, and how the character stood when it was typed.
CREATE TABLE character_typed_line (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    field TEXT NOT NULL CHECK (field IN ('melee', 'ranged')),
    text TEXT NOT NULL,
    attack INTEGER NOT NULL,
    damage INTEGER NOT NULL,
    strength INTEGER NOT NULL,
    size INTEGER NOT NULL CHECK (size BETWEEN 0 AND 8),
    UNIQUE (character_id, field)
) STRICT;

CREATE TABLE character_class (
    id INTEGER PRIMARY KEY, -- in the order that the classes were taken
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    class_id INTEGER NOT NULL REFERENCES class_definition,
    level INTEGER NOT NULL,
    favored INTEGER NOT NULL DEFAULT 0 CHECK (favored IN (0, 1)),
    key_class INTEGER NOT NULL DEFAULT 0 CHECK (key_class IN (0, 1)),
    hit_points INTEGER CHECK (hit_points > 0), -- as rolled; NULL takes the average
    skill_points INTEGER CHECK (skill_points > 0), -- NULL takes what the class gives
    UNIQUE (character_id, class_id),
    FOREIGN KEY (class_id, level) REFERENCES class_progression (class_id, level)
) STRICT;

CREATE TABLE character_skill (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    skill_id INTEGER NOT NULL REFERENCES skill,
    speciality TEXT NOT NULL DEFAULT '', -- such as 'alchemy', for Craft
    ranks INTEGER NOT NULL CHECK (ranks > 0),
    UNIQUE (character_id, skill_id, speciality)
) STRICT;

-- A stay lasts until that character's next one; ids order the stays of one instant.
CREATE TABLE character_location (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    location_id INTEGER REFERENCES location, -- NULL is leaving the map
    arrived INTEGER NOT NULL, -- on the campaign clock
    placed INTEGER NOT NULL DEFAULT 0 CHECK (placed IN (0, 1)), -- holds before all others too
    note TEXT,
    -- At least its length, from stay_reach. The default is always right, but slow in numbers.
    reach INTEGER NOT NULL DEFAULT 1152921504606846976
) STRICT;
CREATE INDEX stay_by_character ON character_location (character_id, arrived);
CREATE INDEX stay_by_location ON character_location (location_id, reach, arrived);
CREATE INDEX stay_by_time ON character_location (arrived);
CREATE INDEX placement_by_character ON character_location (character_id) WHERE placed;
CREATE INDEX placement_by_location ON character_location (location_id) WHERE placed;

CREATE VIEW stay_reach (seconds) AS
VALUES (1 << 10), (1 << 12), (1 << 14), (1 << 16), (1 << 18), (1 << 20), (1 << 22), (1 << 24),
    (1 << 26), (1 << 28), (1 << 60);

-- A stay that starts again every so many seconds, but not at or after `until`.
CREATE TABLE routine (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    location_id INTEGER REFERENCES location,
    arrived INTEGER NOT NULL,
    every INTEGER NOT NULL CHECK (every >= 60),
    until INTEGER CHECK (until > arrived),
    note TEXT
) STRICT;
CREATE INDEX routine_by_character ON routine (character_id, arrived);
CREATE INDEX routine_by_location ON routine (location_id);

-- How far the clock had come, with this character dead, when it was turned back. Its stays up to
-- then are history, and no appointments to miss.
CREATE TABLE settled_past (
    id INTEGER PRIMARY KEY REFERENCES character ON DELETE CASCADE,
    until INTEGER NOT NULL
) STRICT;

CREATE TABLE item (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL DEFAULT '',
    gear_id INTEGER REFERENCES gear ON DELETE SET NULL, -- what it is a copy of
    source TEXT,
    type_id INTEGER REFERENCES item_type,
    alignment_id INTEGER REFERENCES alignment,
    size_id INTEGER REFERENCES size, -- NULL fits whoever wields it
    weight_lb REAL CHECK (weight_lb >= 0), -- of one
    cost_cp INTEGER CHECK (cost_cp >= 0), -- of one
    hp INTEGER,
    max_hp INTEGER,
    hardness INTEGER,
    magic INTEGER NOT NULL DEFAULT 0 CHECK (magic IN (0, 1)),
    soulbound INTEGER NOT NULL DEFAULT 0 CHECK (soulbound IN (0, 1)),
    two_handed INTEGER NOT NULL DEFAULT 0 CHECK (two_handed IN (0, 1)),
    carriable INTEGER NOT NULL DEFAULT 1 CHECK (carriable IN (0, 1)),
    masterwork INTEGER NOT NULL DEFAULT 0 CHECK (masterwork IN (0, 1)),
    enhancement INTEGER NOT NULL DEFAULT 0,
    damage TEXT, -- at Medium size
    critical TEXT,
    second_damage TEXT,
    second_critical TEXT,
    damage_type TEXT,
    use TEXT CHECK (use IN ('melee', 'thrown', 'bow', 'composite_bow', 'crossbow')),
    light INTEGER NOT NULL DEFAULT 0 CHECK (light IN (0, 1)),
    range_ft INTEGER,
    proficiency TEXT CHECK (proficiency IN ('simple', 'martial', 'exotic')),
    weapon_group TEXT,
    special TEXT,
    armor_weight TEXT CHECK (armor_weight IN ('light', 'medium', 'heavy')),
    armor_bonus INTEGER,
    max_dex INTEGER,
    check_penalty INTEGER CHECK (check_penalty <= 0),
    spell_failure INTEGER,
    bonuses TEXT,
    charges INTEGER CHECK (charges >= 0),
    glow_ft INTEGER CHECK (glow_ft > 0),
    ability_id INTEGER REFERENCES ability,
    ability_level INTEGER CHECK (ability_level > 0),
    shape_id INTEGER REFERENCES shape, -- NULL is a default for its type
    length_in REAL CHECK (length_in > 0), -- of its longest side
    quantity INTEGER NOT NULL DEFAULT 1 CHECK (quantity > 0),
    owner_id INTEGER REFERENCES character ON DELETE SET NULL,
    identified INTEGER NOT NULL DEFAULT 1 CHECK (identified IN (0, 1)),
    hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1)),
    holder_id INTEGER REFERENCES character,
    location_id INTEGER REFERENCES location,
    container_id INTEGER REFERENCES item CHECK (container_id <> id),
    slot_id INTEGER REFERENCES equip_slot,
    short_desc TEXT,
    long_desc TEXT,
    info_text TEXT,
    notes TEXT,
    CHECK ((holder_id IS NOT NULL) + (location_id IS NOT NULL) + (container_id IS NOT NULL) <= 1),
    CHECK (slot_id IS NULL OR holder_id IS NOT NULL),
    FOREIGN KEY (id, slot_id) REFERENCES item_slot (item_id, slot_id) DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX item_by_name ON item (
    name_key, id, carriable, type_id, location_id, holder_id, container_id, quantity, cost_cp);
CREATE INDEX item_by_type ON item (type_id);
CREATE INDEX item_by_quantity ON item (quantity);
CREATE INDEX item_by_cost ON item (cost_cp);
CREATE INDEX item_by_gear ON item (gear_id);
CREATE INDEX item_by_ability ON item (ability_id) WHERE ability_id NOT NULL;
CREATE INDEX item_by_shape ON item (shape_id) WHERE shape_id NOT NULL;
CREATE INDEX item_by_owner ON item (owner_id);
CREATE INDEX item_by_holder ON item (holder_id);
CREATE INDEX item_by_location ON item (location_id, name_key);
CREATE INDEX item_by_container ON item (container_id);
CREATE UNIQUE INDEX one_item_to_a_slot ON item (holder_id, slot_id) WHERE slot_id < 100;

CREATE VIRTUAL TABLE item_search USING fts5 (
    name, short_desc, long_desc, notes,
    content = item, content_rowid = id, columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 2'
);
-- Copies share their descriptions, so a word of those can be in most rows of item_search, and
-- picking out the few that have it in their names would be slow.
CREATE VIRTUAL TABLE item_name_search USING fts5 (
    name, content = item, content_rowid = id, columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER item_search_insert AFTER INSERT ON item BEGIN
    INSERT INTO item_search (rowid, name, short_desc, long_desc, notes)
    VALUES (new.id, new.name, new.short_desc, new.long_desc, new.notes);
    INSERT INTO item_name_search (rowid, name) VALUES (new.id, new.name);
END;
CREATE TRIGGER item_search_delete AFTER DELETE ON item BEGIN
    INSERT INTO item_search (item_search, rowid, name, short_desc, long_desc, notes)
    VALUES ('delete', old.id, old.name, old.short_desc, old.long_desc, old.notes);
    INSERT INTO item_name_search (item_name_search, rowid, name)
    VALUES ('delete', old.id, old.name);
END;
CREATE TRIGGER item_search_update AFTER UPDATE OF id, name, short_desc, long_desc, notes ON item
BEGIN
    INSERT INTO item_search (item_search, rowid, name, short_desc, long_desc, notes)
    VALUES ('delete', old.id, old.name, old.short_desc, old.long_desc, old.notes);
    INSERT INTO item_name_search (item_name_search, rowid, name)
    VALUES ('delete', old.id, old.name);
    INSERT INTO item_search (rowid, name, short_desc, long_desc, notes)
    VALUES (new.id, new.name, new.short_desc, new.long_desc, new.notes);
    INSERT INTO item_name_search (rowid, name) VALUES (new.id, new.name);
END;

-- The slots that an item can go in, the likeliest first.
CREATE TABLE item_slot (
    id INTEGER PRIMARY KEY,
    item_id INTEGER NOT NULL REFERENCES item ON DELETE CASCADE,
    slot_id INTEGER NOT NULL REFERENCES equip_slot,
    UNIQUE (item_id, slot_id)
) STRICT;

-- Imports ----------------------------------------------------------------------------------------

-- What the rows of an imported file share. Headers and cells are joined by char(31).
CREATE TABLE import_sheet (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file_name TEXT NOT NULL,
    headers TEXT NOT NULL,
    recipe TEXT NOT NULL, -- JSON: how its cells were read
    is_export INTEGER NOT NULL CHECK (is_export IN (0, 1))
) STRICT;

-- The row that one record came from. Read again by its recipe, it tells the file's later changes
-- from the GM's.
CREATE TABLE import_row (
    id INTEGER PRIMARY KEY,
    monster_id INTEGER REFERENCES monster ON DELETE CASCADE,
    gear_id INTEGER REFERENCES gear ON DELETE CASCADE,
    zone_id INTEGER REFERENCES zone ON DELETE CASCADE,
    location_id INTEGER REFERENCES location ON DELETE CASCADE,
    character_id INTEGER REFERENCES character ON DELETE CASCADE,
    item_id INTEGER REFERENCES item ON DELETE CASCADE,
    exit_id INTEGER REFERENCES map ON DELETE CASCADE,
    is_export INTEGER NOT NULL CHECK (is_export IN (0, 1)),
    sheet_id INTEGER NOT NULL REFERENCES import_sheet,
    key INTEGER NOT NULL, -- a hash of what the row called the record
    unread TEXT, -- the keys of the fields that named something missing
    cells TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX row_of_monster ON import_row (monster_id, is_export)
    WHERE monster_id NOT NULL;
CREATE UNIQUE INDEX row_of_gear ON import_row (gear_id, is_export)
    WHERE gear_id NOT NULL;
CREATE UNIQUE INDEX row_of_zone ON import_row (zone_id, is_export)
    WHERE zone_id NOT NULL;
CREATE UNIQUE INDEX row_of_location ON import_row (location_id, is_export)
    WHERE location_id NOT NULL;
CREATE UNIQUE INDEX row_of_character ON import_row (character_id, is_export)
    WHERE character_id NOT NULL;
CREATE UNIQUE INDEX row_of_item ON import_row (item_id, is_export)
    WHERE item_id NOT NULL;
CREATE UNIQUE INDEX row_of_exit ON import_row (exit_id, is_export)
    WHERE exit_id NOT NULL;
CREATE INDEX row_by_key ON import_row (key) WHERE monster_id IS NULL;

-- Fights -----------------------------------------------------------------------------------------

-- A condition, or an ability that has taken hold. Those that follow from wounds have no row.
CREATE TABLE character_effect (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    ability_id INTEGER REFERENCES ability ON DELETE CASCADE,
    condition TEXT,
    stacks INTEGER NOT NULL DEFAULT 1 CHECK (stacks BETWEEN 1 AND 9999),
    growth INTEGER NOT NULL DEFAULT 0,
    damage TEXT,
    energy TEXT NOT NULL DEFAULT 'untyped',
    dc INTEGER NOT NULL DEFAULT 0,
    rounds_left INTEGER, -- NULL has no end
    anchor_id INTEGER REFERENCES character ON DELETE SET NULL, -- it ends just before this one's turn
    CHECK (ability_id NOT NULL OR condition NOT NULL)
) STRICT;
CREATE INDEX effect_by_character ON character_effect (character_id);

-- The uses and spell slots that are gone until the next rest, or for a day.
CREATE TABLE character_use (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    pool TEXT NOT NULL,
    spent INTEGER NOT NULL CHECK (spent > 0),
    since INTEGER NOT NULL,
    UNIQUE (character_id, pool)
) STRICT;

CREATE TABLE fight (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    encounter_group INTEGER,
    round INTEGER NOT NULL, -- 0 is the surprise round
    turn INTEGER NOT NULL, -- a fighter's place
    begun INTEGER NOT NULL CHECK (begun IN (0, 1)), -- until then the turn is with whoever is on top
    depth INTEGER NOT NULL,
    automatic INTEGER NOT NULL DEFAULT 0 CHECK (automatic IN (0, 1)), -- the MUD plays it
    cinematic INTEGER NOT NULL DEFAULT 0 CHECK (cinematic IN (0, 1)), -- the style that it began in
    clock INTEGER NOT NULL -- when this round began
) STRICT;

CREATE TABLE fighter (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL UNIQUE REFERENCES character ON DELETE CASCADE,
    fight_id INTEGER NOT NULL REFERENCES fight ON DELETE CASCADE,
    side TEXT NOT NULL CHECK (side IN ('party', 'foes')),
    place INTEGER NOT NULL,
    initiative INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    position INTEGER NOT NULL, -- feet from where the party started
    last_round INTEGER NOT NULL, -- in which its turn started, or -1
    waiting TEXT CHECK (waiting IN ('delaying', 'ready')),
    awaits TEXT, -- what it is ready for
    flat_footed INTEGER NOT NULL CHECK (flat_footed IN (0, 1)), -- its first turn has not come
    surprised INTEGER NOT NULL CHECK (surprised IN (0, 1)),
    charged INTEGER NOT NULL CHECK (charged IN (0, 1)),
    seared INTEGER NOT NULL CHECK (seared IN (0, 1)), -- its regeneration is stopped
    life INTEGER NOT NULL, -- changes at a death or a revival, which drops every aim at it
    aim_id INTEGER REFERENCES character ON DELETE SET NULL,
    aim_life INTEGER NOT NULL,
    holds_id INTEGER REFERENCES character ON DELETE SET NULL, -- whom it has grappled
    dropped TEXT, -- the name of what it is disarmed of,
    dropped_id INTEGER REFERENCES item ON DELETE SET NULL, -- and the item, if that is one
    -- The rest is for the cinematic style. `attitude` is `temper` with its stance's shift.
    grudge_id INTEGER REFERENCES character ON DELETE SET NULL,
    temper INTEGER NOT NULL DEFAULT 0,
    attitude INTEGER,
    stance_id INTEGER REFERENCES stance ON DELETE SET NULL,
    countered INTEGER NOT NULL DEFAULT 0 CHECK (countered IN (0, 1))
) STRICT;
CREATE INDEX fighter_by_fight ON fighter (fight_id, place);

CREATE TABLE fight_cooldown (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES fighter (character_id) ON DELETE CASCADE,
    ability_id INTEGER NOT NULL REFERENCES ability ON DELETE CASCADE,
    ready_round INTEGER NOT NULL,
    UNIQUE (character_id, ability_id)
) STRICT;

-- A projectile or a missile in the air.
CREATE TABLE fight_shot (
    id INTEGER PRIMARY KEY,
    shooter_id INTEGER NOT NULL REFERENCES fighter (character_id) ON DELETE CASCADE,
    ability_id INTEGER NOT NULL REFERENCES ability ON DELETE CASCADE,
    level INTEGER NOT NULL,
    dc INTEGER NOT NULL,
    damage TEXT NOT NULL,
    target_id INTEGER NOT NULL REFERENCES fighter (character_id) ON DELETE CASCADE,
    target_life INTEGER NOT NULL,
    position INTEGER NOT NULL,
    aimed_at INTEGER NOT NULL,
    rounds_flown INTEGER NOT NULL
) STRICT;

CREATE TABLE fight_log (
    id INTEGER PRIMARY KEY,
    fight_id INTEGER NOT NULL REFERENCES fight ON DELETE CASCADE,
    round INTEGER NOT NULL,
    text TEXT NOT NULL,
    character_id INTEGER REFERENCES character ON DELETE SET NULL, -- whose hit points changed
    hp_change INTEGER
) STRICT;
CREATE INDEX log_by_fight ON fight_log (fight_id);

-- What is remembered of each fight. Its id is the fight's, which it outlasts.
CREATE TABLE past_fight (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL, -- the campaign's clock when it started
    location_id INTEGER REFERENCES location ON DELETE SET NULL,
    rounds INTEGER -- NULL until it ends
) STRICT;
CREATE INDEX past_fight_by_time ON past_fight (at);
CREATE INDEX past_fight_by_location ON past_fight (location_id);

-- A fighter, as it was when it left the fight or the fight ended.
CREATE TABLE past_fighter (
    id INTEGER PRIMARY KEY,
    fight_id INTEGER NOT NULL REFERENCES past_fight ON DELETE CASCADE,
    character_id INTEGER REFERENCES character ON DELETE SET NULL,
    name TEXT NOT NULL,
    side TEXT NOT NULL CHECK (side IN ('party', 'foes')),
    fate TEXT NOT NULL CHECK (fate IN ('standing', 'left', 'down', 'dead')),
    UNIQUE (fight_id, character_id)
) STRICT;
CREATE INDEX past_fighter_by_character ON past_fighter (character_id);

-- Play -------------------------------------------------------------------------------------------

-- Who may log in. Undo leaves this table alone.
CREATE TABLE account (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    character_id INTEGER NOT NULL REFERENCES character,
    gm INTEGER NOT NULL DEFAULT 0 CHECK (gm IN (0, 1)),
    password_hash TEXT NOT NULL -- Argon2id, as libsodium writes it
) STRICT;
CREATE INDEX account_by_character ON account (character_id);

CREATE TABLE follower (
    id INTEGER PRIMARY KEY REFERENCES character ON DELETE CASCADE,
    leader_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
    CHECK (leader_id <> id)
) STRICT;
CREATE INDEX follower_by_leader ON follower (leader_id);

-- A piece of the story, which something that a player does sets off.
CREATE TABLE cue (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    occasion TEXT NOT NULL DEFAULT 'ask' CHECK (occasion IN ('ask', 'show', 'use', 'enter', 'time')),
    character_id INTEGER REFERENCES character ON DELETE CASCADE,
    topic TEXT,
    item_id INTEGER REFERENCES item ON DELETE CASCADE,
    location_id INTEGER REFERENCES location ON DELETE CASCADE,
    at TEXT, -- a date and a time
    needs_id INTEGER REFERENCES cue,
    unless_id INTEGER REFERENCES cue ON DELETE SET NULL,
    takes INTEGER NOT NULL DEFAULT 0 CHECK (takes IN (0, 1)), -- the item goes to the character or location
    gives_id INTEGER REFERENCES item ON DELETE SET NULL,
    calms INTEGER, -- an encounter group
    xp INTEGER NOT NULL DEFAULT 0 CHECK (xp >= 0),
    ends INTEGER NOT NULL DEFAULT 0 CHECK (ends IN (0, 1)),
    fired INTEGER NOT NULL DEFAULT 0 CHECK (fired IN (0, 1)),
    long_desc TEXT,
    info_text TEXT,
    notes TEXT
) STRICT;
CREATE INDEX cue_by_character ON cue (character_id);
CREATE INDEX cue_by_location ON cue (location_id);

-- What has come to a PC or left one in play. The two sums are signed changes to what it carries.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL, -- the campaign's clock
    character_id INTEGER REFERENCES character ON DELETE SET NULL,
    who TEXT NOT NULL, -- the name, which outlasts the character; 'The party' for a loot's sales
    kind TEXT NOT NULL CHECK (kind IN (
        'found', 'received', 'share', 'earned', 'sold', 'bought', 'paid', 'gave', 'left', 'lost')),
    what TEXT NOT NULL, -- an item's name, or what a sum was for
    cover TEXT, -- what players call an item that was not identified
    quantity INTEGER CHECK (quantity > 0), -- NULL for a plain sum
    coins_cp INTEGER NOT NULL DEFAULT 0,
    goods_cp INTEGER NOT NULL DEFAULT 0, -- at full price
    other TEXT, -- whom it came from or went to
    within_party INTEGER NOT NULL DEFAULT 0 CHECK (within_party IN (0, 1)), -- the other is a PC
    location_id INTEGER REFERENCES location ON DELETE SET NULL
) STRICT;
CREATE INDEX ledger_by_time ON ledger (at);
CREATE INDEX ledger_by_character ON ledger (character_id);
CREATE INDEX ledger_by_location ON ledger (location_id);

-- One character's share of an award of XP.
CREATE TABLE award (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL, -- the campaign's clock
    character_id INTEGER REFERENCES character ON DELETE SET NULL,
    who TEXT NOT NULL, -- the name, which outlasts the character
    xp INTEGER NOT NULL CHECK (xp >= 0),
    reason TEXT,
    level INTEGER -- the new level that it was enough for
) STRICT;
CREATE INDEX award_by_time ON award (at);
CREATE INDEX award_by_character ON award (character_id);

-- Views ------------------------------------------------------------------------------------------

-- Where each character is now. Before its first stay, it is where it was first placed.
CREATE VIEW character_place AS
SELECT c.id AS character_id, (
    SELECT location_id FROM (
        SELECT location_id, arrived, 2 AS rank, id FROM character_location WHERE id = (
            SELECT id FROM character_location
            WHERE character_id = c.id AND arrived <= (SELECT clock FROM campaign)
            ORDER BY arrived DESC, id DESC LIMIT 1)
        UNION ALL
        SELECT location_id,
            arrived + (min(clock, ifnull(until - 1, clock)) - arrived) / every * every, 1, r.id
        FROM routine r CROSS JOIN campaign WHERE character_id = c.id AND arrived <= clock
        UNION ALL
        SELECT location_id, NULL, 0, -id FROM character_location
        WHERE character_id = c.id AND placed)
    ORDER BY arrived DESC, rank DESC, id DESC LIMIT 1
) AS location_id
FROM character c;

-- Who carries each item and where it is, through any depth of containers.
CREATE VIEW item_place AS
WITH RECURSIVE place (item_id, carrier_id, location_id) AS (
    SELECT i.id, i.holder_id, ifnull(i.location_id, p.location_id)
    FROM item i LEFT JOIN character_place p ON p.character_id = i.holder_id
    WHERE i.container_id IS NULL
    UNION ALL
    SELECT i.id, place.carrier_id, place.location_id
    FROM place JOIN item i ON i.container_id = place.item_id
)
SELECT item_id, carrier_id, location_id FROM place;

-- What can be found: all that is in a location and on no PC. Zone 0 is none.
CREATE VIEW treasure AS
SELECT i.id AS item_id, i.name, i.quantity, ifnull(i.cost_cp * i.quantity, 0) AS value_cp,
    i.container_id, p.carrier_id, c.name AS carrier, l.id AS location_id, l.name AS location,
    ifnull(l.zone_id, 0) AS zone_id
FROM item_place p
JOIN item i ON i.id = p.item_id
JOIN location l ON l.id = p.location_id
LEFT JOIN character c ON c.id = p.carrier_id
WHERE NOT ifnull(c.pc, 0);

CREATE VIEW party_member AS
SELECT id AS character_id, name, level, wealth_cp, expected_wealth_cp
FROM character WHERE pc AND NOT absent AND alive;

CREATE VIEW party AS
SELECT count(*) AS size, ifnull(sum(level), 0) AS levels, ifnull(sum(wealth_cp), 0) AS wealth_cp,
    ifnull(sum(expected_wealth_cp), 0) AS expected_wealth_cp
FROM party_member;

-- Each trap once, though both ends of its exit hold it.
CREATE VIEW trap AS
SELECT m.id AS exit_id, m.location_id, m.encounter_group, ifnull(m.trap, 'trap') AS name,
    m.trap_cr_step AS cr_step, ifnull(r.xp, 0) AS xp,
    m.awarded_group IS m.encounter_group AS awarded
FROM map m LEFT JOIN challenge_rating r ON r.id = m.trap_cr_step
WHERE m.encounter_group NOT NULL AND (m.trap NOT NULL OR m.trap_cr_step NOT NULL) AND NOT EXISTS (
    SELECT 1 FROM map back JOIN direction d ON d.id = back.direction_id
    WHERE back.location_id = m.destination_id AND back.destination_id = m.location_id
        AND d.opposite_id = m.direction_id AND back.id < m.id
        AND back.encounter_group = m.encounter_group AND back.trap IS m.trap);

-- Each encounter group, dead members and traps included. It belongs where its highest CR is.
CREATE VIEW encounter AS
SELECT encounter_group, ifnull(sum(xp), 0) AS xp, ifnull((
    SELECT p.location_id FROM character m JOIN character_place p ON p.character_id = m.id
    WHERE m.encounter_group = c.encounter_group AND NOT m.pc AND p.location_id IS NOT NULL
    ORDER BY m.cr_step DESC, m.id LIMIT 1
), min(trap_location_id)) AS location_id,
    min(awarded) AS awarded, ifnull(sum(xp) FILTER (WHERE NOT awarded), 0) AS unawarded_xp
FROM (
    SELECT encounter_group, xp_award AS xp, awarded, NULL AS trap_location_id FROM character
    WHERE foe AND encounter_group IS NOT NULL
    UNION ALL SELECT encounter_group, xp, awarded, location_id FROM trap
) c GROUP BY encounter_group;

-- Undo -------------------------------------------------------------------------------------------

CREATE TABLE undo_step (
    id INTEGER PRIMARY KEY,
    label TEXT NOT NULL,
    actor TEXT NOT NULL,
    by_player INTEGER NOT NULL DEFAULT 0 CHECK (by_player IN (0, 1)), -- it has no rows to undo
    made_at INTEGER NOT NULL, -- Unix time
    clock INTEGER, -- the campaign's, when the step was made
    undone INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1)),
    bytes INTEGER NOT NULL DEFAULT 0 -- of its rows, by which the journal's size is bounded
) STRICT;
CREATE INDEX step_by_author ON undo_step (by_player, undone);

-- A row before and after, each as a JSON array of its columns, or NULL where it did not exist. With
-- `last_row_id` it stands for a whole range of new rows, of which only a digest is kept.
CREATE TABLE undo_row (
    id INTEGER PRIMARY KEY,
    step_id INTEGER NOT NULL REFERENCES undo_step ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    row_id INTEGER NOT NULL,
    old_row TEXT,
    new_row TEXT,
    last_row_id INTEGER,
    digest INTEGER
) STRICT;
CREATE INDEX undo_row_by_step ON undo_row (step_id);
