-- What gives light, and what unstable ground does.

UPDATE gear SET glow_ft = column2 FROM (VALUES
    ('Candle', 5), ('Lamp, common', 15), ('Lantern, bullseye', 60), ('Lantern, hooded', 30),
    ('Torch', 20), ('Everburning torch', 20), ('Sunrod', 30)
) WHERE name = column1;

INSERT INTO ability (name, kind, hidden, save, dc, short_desc)
VALUES ('Loose footing', 'melee', 1, 'ref', 10, 'Unstable ground shifts under whoever steps on it.');
INSERT INTO ability_damage (ability_id, damage, energy)
SELECT id, '1d4', 'untyped' FROM ability WHERE name = 'Loose footing';
