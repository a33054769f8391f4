-- The shapes that ship, and which of them the catalogue's gear has, at Medium size.

INSERT INTO shape (name, short_desc, drawing) VALUES
('dagger', 'A short blade that stabs and cuts',
'P = pierce 5 point
S = slash 5 blade
h = bash 0 hilt

.......h...
PPSSSSShhhh
.......h...'),
('sword', 'A straight blade with a crossguard',
'P = pierce 1 point
S = slash 9 blade
h = bash 0 hilt

........h..
PSSSSSSShhh
........h..'),
('short sword', 'A broad blade made for the thrust',
'P = pierce 9 point
S = slash 1 blade
h = bash 0 hilt

........h..
PPPSSSSShhh
........h..'),
('curved sword', 'A blade that sweeps back to its point',
'P = pierce 1 point
S = slash 9 blade
h = bash 0 hilt

PS.........
..SSSSSShhh'),
('double sword', 'A blade at each end of one grip',
'P = pierce 1 point
S = slash 9 blade
h = bash 0 hilt

PSSShhhSSSP'),
('rapier', 'All point, with no edge',
'P = pierce 9 point
h = bash 0 hilt

PPPPPPPPPhh
........hh.'),
('axe', 'A broad head on a haft',
'C = chop 9 head
h = bash 0 haft

CChhhhhhhhh
CCC........
CCC........'),
('double axe', 'A head at each end of one haft',
'C = chop 9 head
h = bash 0 haft

CChhhhhhhCC
CC.......CC'),
('halberd', 'An axe head under a spike, on a pole',
'P = pierce 5 point
C = chop 5 head
h = bash 0 haft

PChhhhhhhhh
.C.........'),
('glaive', 'A blade on a pole',
'S = slash 9 blade
h = bash 0 haft

SShhhhhhhhh'),
('scythe', 'A long blade across the end of a pole',
'P = pierce 4 point
S = slash 6 blade
h = bash 0 haft

Shhhhhhhhhh
S..........
S..........
P..........'),
('sickle', 'A hooked blade on a grip',
'S = slash 9 blade
h = bash 0 hilt

.SSSS......
S....S.....
S.....Shhhh
.S.........'),
('spear', 'A point on a pole',
'P = pierce 9 point
h = bash 0 haft

PPhhhhhhhhh'),
('trident', 'Three points on a pole',
'P = pierce 9 point
h = bash 0 haft

PPh........
PPhhhhhhhhh
PPh........'),
('pick', 'A beak across a haft',
'P = pierce 9 point
h = bash 0 haft

h..........
hhhhhhhhhhh
P..........
P..........'),
('hooked hammer', 'A hammer at one end and a hook at the other',
'P = pierce 5 hook
B = bash 5 head
h = bash 0 haft

BB.........
BBhhhhhhhhP
BB........P'),
('hammer', 'A heavy head across a haft',
'B = bash 9 head
h = bash 0 haft

BB.........
BBhhhhhhhhh
BB.........'),
('mace', 'A weight on a haft',
'B = bash 9 head
h = bash 0 haft

.B.........
BBB........
.B.........

BBB........
BBBhhhhhhhh
BBB........

.B.........
BBB........
.B.........'),
('morningstar', 'A spiked weight on a haft',
'P = pierce 5 spike
B = bash 5 head
h = bash 0 haft

P.P........
.B.........
P.P........

.B.........
BBBhhhhhhhh
.B.........

P.P........
.B.........
P.P........'),
('club', 'A length of wood, thicker at one end',
'B = bash 9 head
h = bash 0 grip

BBBBBBhhhhh'),
('staff', 'A pole that strikes with either end',
'B = bash 9 end
h = bash 0 shaft

BBBhhhhhBBB'),
('flail', 'A weight on a chain',
'B = bash 9 head
h = bash 0 haft
c = bash 0 chain

BBccchhhhhh
BB.........'),
('whip', 'A lash, coiled',
'S = slash 9 lash
h = bash 0 grip

.SSS....
S...S...
S...Shhh
.SSS....'),
('spiked chain', 'A barbed chain, coiled',
'P = pierce 9 spike
c = bash 0 chain

P.c.P
.c.c.
c...c
.c.c.
P.c.P'),
('star', 'Points around a hub',
'P = pierce 9 point
h = bash 0 hub

..P..
..h..
PhhhP
..h..
..P..'),
('spike', 'A short point on a grip',
'P = pierce 9 point
h = bash 0 grip

PPPPPhhh'),
('bow', 'A strung bow with an arrow on it',
'P = pierce 9 arrow
h = bash 0 stave
s = bash 0 string

..hhhPhhh..
hhssssssshh'),
('crossbow', 'A loaded crossbow',
'P = pierce 9 bolt
h = bash 0 stock
l = bash 0 bow

..l......
.l.......
.l.......
PPhhhhhhh
.l.......
.l.......
..l......'),
('sling', 'A cord with a stone in it',
'B = bash 9 stone
c = bash 0 cord

BBcccccc
BB......'),
('net', 'A weighted net, gathered up',
'B = bash 9 weight
c = bash 0 mesh

BcccB
ccccc
BcccB'),
('gauntlet', 'An armored fist',
'B = bash 9 knuckles
c = bash 0 cuff

BBccc
BBccc

BBccc
BBccc'),
('shield', 'A board with a boss',
'B = bash 3 face
o = bash 6 boss
r = bash 1 rim

.rrrrrrr.
rBBBBBBBr
rBBBBBBBr
rBBBoBBBr
rBBoooBBr
rBBBoBBBr
rBBBBBBBr
.rBBBBBr.
.rBBBBBr.
..rBBBr..
...rrr...'),
('spiked shield', 'A board with a spike for a boss',
'P = pierce 9 spike
B = bash 0 face

.BBBBBBB.
BBBBBBBBB
BBBBBBBBB
BBBBPBBBB
BBBPPPBBB
BBBBPBBBB
BBBBBBBBB
.BBBBBBB.
.BBBBBBB.
..BBBBB..
...BBB...'),
('shirt', 'Open at the neck and the hem',
'B = bash 6 body
s = bash 2 sleeve

.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.

sBBB...BBBs
sB.......Bs
sB.......Bs
sB.......Bs
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.

sBBB...BBBs
sB.......Bs
sB.......Bs
sB.......Bs
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.

sBBB...BBBs
sB.......Bs
sB.......Bs
sB.......Bs
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.

sBBB...BBBs
sB.......Bs
sB.......Bs
sB.......Bs
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.
.B.......B.

.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.
.BBBBBBBBB.'),
('robe', 'From the shoulders to the ankles',
'B = bash 6 cloth

BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB

B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B

B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B

BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB'),
('barding', 'For the barrel of a four-footed body',
'B = bash 6 side

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB'),
('cloak', 'Laid out flat',
'B = bash 6 cloth

...BBB...
..BBBBB..
..BBBBB..
..BBBBB..
.BBBBBBB.
.BBBBBBB.
.BBBBBBB.
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB'),
('band', 'A ring, a headband or a necklace',
'B = bash 6 band

.BBBBBBB.
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
.BBBBBBB.'),
('belt', 'Buckled',
'B = bash 3 strap
k = bash 6 buckle

.BBBBBBBBB.
B.........B
B.........B
B.........B
B.........B
B.........B
B.........B
.BBBBkBBBB.'),
('bracer', 'A cuff for the forearm',
'B = bash 6 cuff

BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB

B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B

B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B

B...B
B...B
B...B
B...B
B...B
B...B
B...B
B...B

BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB
BBBBB'),
('backpack', 'A deep bag under a flap',
'B = bash 6 side
l = bash 1 flap

lllllllll
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB

lllllllll
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
BBBBBBBBB

lllllllll
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
BBBBBBBBB

lllllllll
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
BBBBBBBBB

lllllllll
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
BBBBBBBBB

lllllllll
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
B.......B
BBBBBBBBB

lllllllll
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB
BBBBBBBBB'),
('chest', 'A box with a lid',
'B = bash 6 side
l = bash 3 lid

lllllllllll
BBBBBBBBBBB
BBBBBBBBBBB
BBBBBBBBBBB
BBBBBBBBBBB
BBBBBBBBBBB

lllllllllll
B.........B
B.........B
B.........B
B.........B
BBBBBBBBBBB

lllllllllll
B.........B
B.........B
B.........B
B.........B
BBBBBBBBBBB

lllllllllll
B.........B
B.........B
B.........B
B.........B
BBBBBBBBBBB

lllllllllll
B.........B
B.........B
B.........B
B.........B
BBBBBBBBBBB

lllllllllll
B.........B
B.........B
B.........B
B.........B
BBBBBBBBBBB

lllllllllll
B.........B
B.........B
B.........B
B.........B
BBBBBBBBBBB

lllllllllll
BBBBBBBBBBB
BBBBBBBBBBB
BBBBBBBBBBB
BBBBBBBBBBB
BBBBBBBBBBB'),
('sack', 'A bag, open at the top',
'B = bash 6 side

BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB

B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB
BBBBBBB'),
('barrel', 'Staves and hoops, open at the top',
'B = bash 6 side
o = bash 3 hoop

...BBB...
...BBB...
...ooo...
...BBB...
...BBB...
...BBB...
...BBB...
...BBB...
...ooo...
...BBB...
...BBB...

.BB...BB.
.BB...BB.
.oo...oo.
.BB...BB.
.BB...BB.
.BB...BB.
.BB...BB.
.BB...BB.
.oo...oo.
.BB...BB.
.BBBBBBB.

.B.....B.
.B.....B.
.o.....o.
.B.....B.
.B.....B.
.B.....B.
.B.....B.
.B.....B.
.o.....o.
.B.....B.
.BBBBBBB.

B.......B
B.......B
o.......o
B.......B
B.......B
B.......B
B.......B
B.......B
o.......o
B.......B
BBBBBBBBB

B.......B
B.......B
o.......o
B.......B
B.......B
B.......B
B.......B
B.......B
o.......o
B.......B
BBBBBBBBB

B.......B
B.......B
o.......o
B.......B
B.......B
B.......B
B.......B
B.......B
o.......o
B.......B
BBBBBBBBB

.B.....B.
.B.....B.
.o.....o.
.B.....B.
.B.....B.
.B.....B.
.B.....B.
.B.....B.
.o.....o.
.B.....B.
.BBBBBBB.

.BB...BB.
.BB...BB.
.oo...oo.
.BB...BB.
.BB...BB.
.BB...BB.
.BB...BB.
.BB...BB.
.oo...oo.
.BB...BB.
.BBBBBBB.

...BBB...
...BBB...
...ooo...
...BBB...
...BBB...
...BBB...
...BBB...
...BBB...
...ooo...
...BBB...
...BBB...'),
('bucket', 'Round, and as wide as it is deep',
'B = bash 6 side
o = bash 3 rim

..ooo..
..BBB..
..BBB..
..BBB..
..BBB..
..BBB..
..BBB..

.o...o.
.B...B.
.B...B.
.B...B.
.B...B.
.B...B.
.BBBBB.

o.....o
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

o.....o
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

o.....o
B.....B
B.....B
B.....B
B.....B
B.....B
BBBBBBB

.o...o.
.B...B.
.B...B.
.B...B.
.B...B.
.B...B.
.BBBBB.

..ooo..
..BBB..
..BBB..
..BBB..
..BBB..
..BBB..
..BBB..'),
('tube', 'A narrow case',
'B = bash 6 side

BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB

B..B
B..B
B..B
B..B
B..B
B..B
B..B
B..B
B..B
B..B
BBBB

B..B
B..B
B..B
B..B
B..B
B..B
B..B
B..B
B..B
B..B
BBBB

BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB
BBBB');

-- Each is a GLOB pattern, and also stands for the magic kinds: Longsword +1.
WITH given (pattern, shape, length_in) AS (VALUES
    ('Dagger', 'dagger', 14),
    ('Kukri', 'curved sword', 16),
    ('Dagger, punching', 'spike', 10), ('Gauntlet, spiked', 'spike', 10),
    ('Spiked armor', 'spike', 10),
    ('Siangham', 'spike', 18), ('Dart', 'spike', 18),
    ('Sword, short', 'short sword', 26),
    ('Longsword', 'sword', 42),
    ('Sword, bastard', 'sword', 50),
    ('Greatsword', 'sword', 62),
    ('Scimitar', 'curved sword', 38),
    ('Falchion', 'curved sword', 54), ('Curve blade, elven', 'curved sword', 54),
    ('Sword, two-bladed', 'double sword', 72),
    ('Rapier', 'rapier', 44),
    ('Axe, throwing', 'axe', 16), ('Handaxe', 'axe', 16),
    ('Battleaxe', 'axe', 34), ('Waraxe, dwarven', 'axe', 34),
    ('Greataxe', 'axe', 54),
    ('Axe, orc double', 'double axe', 66),
    ('Halberd', 'halberd', 78),
    ('Urgrosh, dwarven', 'halberd', 56),
    ('Glaive', 'glaive', 96), ('Guisarme', 'glaive', 96),
    ('Scythe', 'scythe', 66),
    ('Sickle', 'sickle', 16), ('Kama', 'sickle', 16),
    ('Shortspear', 'spear', 48), ('Javelin', 'spear', 48),
    ('Blowgun', 'spear', 48),
    ('Spear', 'spear', 78),
    ('Longspear', 'spear', 108), ('Lance', 'spear', 108),
    ('Ranseur', 'spear', 108),
    ('Trident', 'trident', 60),
    ('Pick, light', 'pick', 20),
    ('Pick, heavy', 'pick', 34), ('Pick, miner''s', 'pick', 34),
    ('Hammer, gnome hooked', 'hooked hammer', 48),
    ('Hammer, light', 'hammer', 15), ('Hammer', 'hammer', 15),
    ('Warhammer', 'hammer', 32), ('Sledge', 'hammer', 32),
    ('Mace, light', 'mace', 20),
    ('Mace, heavy', 'mace', 30),
    ('Morningstar', 'morningstar', 32),
    ('Sap', 'club', 12),
    ('Sai', 'club', 18), ('Crowbar', 'club', 18),
    ('Torch', 'club', 18), ('Everburning torch', 'club', 18),
    ('Club', 'club', 30),
    ('Greatclub', 'club', 54),
    ('Quarterstaff', 'staff', 72), ('Flail, dire', 'staff', 72),
    ('Oar', 'staff', 72),
    ('Sling staff, halfling', 'staff', 54),
    ('Pole, 10-foot', 'staff', 120), ('Ladder, 10-foot', 'staff', 120),
    ('Nunchaku', 'flail', 26),
    ('Flail', 'flail', 34),
    ('Flail, heavy', 'flail', 54),
    ('Whip', 'whip', 16),
    ('Chain, spiked', 'spiked chain', 14),
    ('Starknife', 'star', 12),
    ('Shuriken (5)', 'star', 4),
    ('Shortbow', 'bow', 48), ('Shortbow, composite', 'bow', 48),
    ('Longbow', 'bow', 68), ('Longbow, composite', 'bow', 68),
    ('Crossbow, hand', 'crossbow', 12),
    ('Crossbow, light', 'crossbow', 28), ('Crossbow, repeating light', 'crossbow', 28),
    ('Crossbow, heavy', 'crossbow', 36), ('Crossbow, repeating heavy', 'crossbow', 36),
    ('Sling', 'sling', 6),
    ('Bolas', 'sling', 14),
    ('Net', 'net', 18),
    ('Gauntlet', 'gauntlet', 10), ('Unarmed strike', 'gauntlet', 10),
    ('Gauntlet, locked', 'gauntlet', 10),
    ('Buckler', 'shield', 14),
    ('Shield, light', 'shield', 24), ('Shield, light wooden', 'shield', 24),
    ('Shield, light steel', 'shield', 24),
    ('Shield, heavy', 'shield', 32), ('Shield, heavy wooden', 'shield', 32),
    ('Shield, heavy steel', 'shield', 32),
    ('Shield, tower', 'shield', 54),
    ('Spiked shield, light', 'spiked shield', 24),
    ('Spiked shield, heavy', 'spiked shield', 32),
    ('Backpack', 'backpack', 24),
    ('Pouch, belt', 'backpack', 8),
    ('Saddlebags', 'backpack', 20),
    ('Barrel', 'barrel', 38),
    ('Bucket', 'bucket', 12),
    ('Basket', 'bucket', 20),
    ('Case, map or scroll', 'tube', 13),
    ('Flask', 'tube', 8),
    ('Chest', 'chest', 52),
    ('Sack', 'sack', 32),
    ('* outfit', 'robe', 56), ('* vestments', 'robe', 56),
    ('Cloak of *', 'cloak', 54),
    ('Ring of *', 'band', 1),
    ('Amulet of *', 'band', 8),
    ('Headband of *', 'band', 10),
    ('Belt of *', 'belt', 15),
    ('Bracers of *', 'bracer', 8))
UPDATE gear SET shape_id = shape.id, length_in = given.length_in
FROM given JOIN shape ON shape.name = given.shape
WHERE gear.builtin AND (gear.name GLOB pattern OR gear.name GLOB pattern || ' +[1-5]');

UPDATE gear SET shape_id = (SELECT id FROM shape WHERE name = 'shirt'), length_in = 26
WHERE builtin AND type_id = (SELECT id FROM item_type WHERE name = 'armor');
