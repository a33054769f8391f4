"""The schema is as documented, and defends itself against other programs."""
import re
import sqlite3
from contextlib import closing

import pytest
from conftest import ROOT


def definitions(db):
    """Each table, index, view and trigger as a list of words, without comments."""
    rows = db.execute("SELECT name, sql FROM sqlite_schema WHERE sql NOT NULL")
    return {name: re.findall(r"\w+|\S", re.sub(r"--.*", "", sql)) for name, sql in rows}


def test_the_documented_schema_is_what_the_migrations_build(gm):
    with closing(sqlite3.connect(":memory:")) as documented, gm.connect() as built:
        documented.executescript((ROOT / "schema/schema.sql").read_text())
        assert definitions(documented) == definitions(built)


def test_the_format_is_the_number_of_the_last_migration(gm):
    last = max(ROOT.glob("migrations/*.sql"))
    assert gm.sql("PRAGMA user_version") == [(int(last.name[:4]),)]


def test_every_table_is_strict_and_has_an_id_for_the_journal(gm):
    tables = gm.sql(
        "SELECT name, strict, (SELECT name FROM pragma_table_info(t.name) WHERE pk)"
        " FROM pragma_table_list t WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    )
    assert {(strict, key) for _, strict, key in tables} == {(1, "id")}


WORLD = """
    PRAGMA foreign_keys = ON;
    INSERT INTO location (id, name) VALUES (1, 'Ford');
    INSERT INTO map (location_id, direction_id, destination_id) VALUES (1, 1, 1);
    INSERT INTO character (id, name, hp, max_hp) VALUES (1, 'Wren', 5, 5);
    INSERT INTO item (id, name, holder_id) VALUES (1, 'Sword', 1), (2, 'Axe', 1);
    INSERT INTO item_slot (item_id, slot_id) VALUES (1, 1), (2, 1);
    UPDATE item SET slot_id = 1 WHERE id = 1;
"""
IMPOSSIBLE = {
    "an item in two places": "UPDATE item SET location_id = 1 WHERE id = 2",
    "an item inside itself": "UPDATE item SET holder_id = NULL, container_id = 2 WHERE id = 2",
    "two items in one hand": "UPDATE item SET slot_id = 1 WHERE id = 2",
    "a slot the item lacks": "UPDATE item SET slot_id = 3 WHERE id = 2",
    "equipped by nobody": "UPDATE item SET holder_id = NULL WHERE id = 1",
    "a holder that is gone": "DELETE FROM character",
    "an empty stack": "UPDATE item SET quantity = 0",
    "a negative price": "UPDATE item SET cost_cp = -1",
    "a fraction of a copper": "UPDATE item SET cost_cp = 0.5",
    "words for a score": "UPDATE character SET str = 'mighty'",
    "more hp than the most": "UPDATE character SET hp = 6",
    "a nameless character": "UPDATE character SET name = ''",
    "a CR off the ladder": "UPDATE character SET cr_step = 500",
    "a 21st level": "INSERT INTO character_class (character_id, class_id, level) VALUES (1, 1, 21)",
    "two exits one way": "INSERT INTO map (location_id, direction_id, destination_id)"
    " VALUES (1, 1, 1)",
    "a second campaign": "INSERT INTO campaign (id, name) VALUES (2, 'Other')",
}


@pytest.mark.parametrize("state", IMPOSSIBLE)
def test_the_schema_refuses_an_impossible_state(gm, state):
    with gm.connect() as db:
        db.executescript(WORLD)
        with pytest.raises(sqlite3.IntegrityError):
            db.execute(IMPOSSIBLE[state])
