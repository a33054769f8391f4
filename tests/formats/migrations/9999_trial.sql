-- What a later release might do. Only gmkit_next, which the tests build, runs it.

ALTER TABLE zone ADD COLUMN weather TEXT NOT NULL DEFAULT 'fair';

-- A table that another refers to is rebuilt, which must not cascade into that other.
CREATE TABLE new_past_fight (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    location_id INTEGER REFERENCES location ON DELETE SET NULL,
    rounds INTEGER CHECK (rounds >= 0)
) STRICT;
INSERT INTO new_past_fight SELECT id, at, location_id, rounds FROM past_fight;
DROP TABLE past_fight;
ALTER TABLE new_past_fight RENAME TO past_fight;

-- A slip, for the one campaign that has such a zone: its locations would point at nothing.
DELETE FROM zone WHERE name = 'Doomed';
