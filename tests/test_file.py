"""The campaign file: what cannot be used is named clearly and left as it was."""
import pytest
from conftest import Campaign, pick


def folder_of(gm):
    return sorted(path.name for path in gm.path.parent.iterdir())


def make_foreign(gm):
    gm.path.unlink()
    gm.sql("CREATE TABLE recipe (name)")


def make_empty(gm):
    gm.path.write_bytes(b"")


def make_text(gm):
    gm.path.write_text("Name,CR\nMire Newt,1\n" * 20)


def make_truncated(gm):
    gm.path.write_bytes(gm.path.read_bytes()[:20000])


def make_newer(gm):
    gm.sql("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    "spoil, words",
    [
        (make_foreign, "another program's database"),
        (make_empty, "not a gmkit campaign"),
        (make_text, "not a gmkit campaign"),
        (make_truncated, "damaged"),
        (make_newer, "newer release"),
    ],
)
def test_an_unusable_file_is_named_and_left_alone(gm, spoil, words):
    spoil(gm)
    for command in ["list", "gear"], ["add", "zone", "Fen"]:
        message = gm.refusal_changing_nothing(*command)
        assert words in message and "campaign.db" in message
    assert folder_of(gm) == ["campaign.db"]


def test_a_dropped_table_is_damage_and_a_mistyped_one_is_not(gm):
    assert "damaged" not in gm.refusal("sql", "SELECT * FROM zones")
    gm.sql("DROP TABLE zone")
    assert "is damaged" in gm.refusal("list", "zone")


def test_a_missing_file_is_not_created(tmp_path):
    gm = Campaign(tmp_path / "lost.db")
    message = gm.refusal("add", "zone", "Fen")
    assert "lost.db does not exist" in message and "gmkit init" in message
    assert folder_of(gm) == []


def test_damage_in_the_middle_stops_even_a_write_to_another_table(gm):
    [(page, size)] = gm.sql(
        "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'gear'"
    )
    with gm.path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xa5" * size)
    for command in ["add", "zone", "Fen"], ["list", "gear"], ["check"]:
        assert "damaged" in gm.refusal_changing_nothing(*command)


def test_a_read_only_file_can_be_read_but_not_changed(sample):
    sample.path.chmod(0o444)
    assert sample.show("character", "Brannock")["level"] == 4
    assert "Warhammer" in sample.text("inventory", "Brannock")
    assert "is sound" in sample.text("check")
    assert "read-only" in sample.refusal_changing_nothing("add", "zone", "Fen")
    assert folder_of(sample) == ["sample.db"]


def test_a_busy_file_can_be_read_but_not_changed(gm):
    with gm.connect() as other:
        other.execute("BEGIN IMMEDIATE")
        other.execute("INSERT INTO zone (name) VALUES ('Uncommitted')")
        assert gm.listed("zone") == []
        assert "is busy" in gm.refusal("add", "zone", "Fen")
        other.execute("ROLLBACK")
    assert gm.sql("SELECT name FROM zone") == []


def test_init_never_overwrites(gm):
    assert "already exists" in gm.refusal_changing_nothing("init", "--sample")


def test_init_does_not_adopt_the_log_of_an_earlier_campaign(tmp_path):
    (tmp_path / "new.db-wal").write_bytes(b"last changes")
    gm = Campaign(tmp_path / "new.db")
    assert "new.db-wal" in gm.refusal("init", "--empty")
    assert folder_of(gm) == ["new.db-wal"]


def test_init_gives_a_bestiary_and_an_empty_world(tmp_path):
    gm = Campaign(tmp_path / "100% sure? #1.db")
    gm.run("init")
    assert folder_of(gm) == ["100% sure? #1.db"]
    assert gm.show("monster", "goblin")["builtin"] is True
    assert gm.sql("SELECT count(*) FROM character") == [(0,)]
    assert gm.sql("PRAGMA journal_mode") == [("wal",)]


def test_a_backup_holds_changes_that_are_still_in_the_log(gm):
    with gm.connect() as other:
        other.execute("INSERT INTO zone (name) VALUES ('Fen')")
        gm.run("backup", "copy.db")
    copy = Campaign(gm.path.parent / "copy.db")
    assert copy.listed("zone") == ["Fen"]
    assert copy.dump() == gm.dump()


def test_a_backup_never_overwrites(gm):
    notes = gm.path.parent / "notes.txt"
    notes.write_text("mine")
    assert "already exists" in gm.refusal("backup", notes)
    assert notes.read_text() == "mine"


def test_a_dry_run_prints_what_the_real_run_does(gm):
    before = gm.path.read_bytes()
    rehearsal = gm.run("--dry-run", "spawn", "gear", "torch", "--count", 3)
    assert gm.path.read_bytes() == before
    assert "dry run" in rehearsal.stderr
    assert rehearsal.stdout == gm.text("spawn", "gear", "torch", "--count", 3)


def test_a_dry_run_creates_no_file(gm):
    gm.run("backup", "copy.db", "--dry-run")
    Campaign(gm.path.parent / "new.db").run("init", "--empty", "--dry-run")
    assert folder_of(gm) == ["campaign.db"]


def test_sql_gives_rows(gm):
    query = "SELECT name, cost_cp, NULL AS absent FROM gear WHERE name = 'Longsword'"
    assert gm.json("sql", query) == [{"name": "Longsword", "cost_cp": 1500, "absent": None}]


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM gear",
        "WITH one AS (SELECT 1) UPDATE gear SET cost_cp = 0 RETURNING id",
        "SELECT 1; DROP TABLE feat",
        "PRAGMA user_version = 9",
        "ATTACH 'other.db' AS other",
        "VACUUM",
        "VACUUM INTO 'other.db'",
    ],
)
def test_sql_can_only_read(gm, statement):
    assert "quer" in gm.refusal_changing_nothing("sql", statement)
    assert folder_of(gm) == ["campaign.db"]


def test_repair_mends_what_an_outside_edit_left_stale(gm):
    gm.add("character", "Wren")
    gm.sql("UPDATE character SET dex = 18, name = 'Ysolde'")
    damage = " ".join(gm.json("check", status=1)["damage"])
    assert "initiative" in damage and "cannot be found by its name" in damage
    assert gm.json("check", "--repair")["ok"] is True
    assert gm.sql("SELECT name_key, ac, initiative FROM character") == [("ysolde", 14, 4)]


def test_repair_rebuilds_the_search_index(gm):
    gm.add("monster", "Mire Newt")
    gm.sql("INSERT INTO monster_search (monster_search) VALUES ('delete-all')")
    assert "--repair" in gm.refusal("check")
    gm.run("check", "--repair")
    assert gm.listed("monster", "--search", "newt") == ["Mire Newt"]


def test_repair_does_not_pretend_to_mend_a_dangling_reference(gm):
    gm.sql("INSERT INTO item (name, holder_id) VALUES ('Orphan', 99)")
    assert "does not exist" in gm.json("check", status=1)["damage"][0]
    assert "cannot mend" in gm.refusal_changing_nothing("check", "--repair")


def test_check_misses_neither_the_campaigns_record_nor_a_loop_of_containers(gm):
    gm.sql("INSERT INTO item (id, name, container_id) VALUES (1, 'Box', 2), (2, 'Bag', 1)")
    gm.sql("DELETE FROM campaign")
    damage = " ".join(gm.json("check", status=1)["damage"])
    assert "Box is inside itself" in damage and "own record is gone" in damage


def test_slips_in_the_preparation_are_only_warnings(gm):
    gm.add("item", "Lost key")
    found = gm.json("check")
    assert pick(found, "ok warnings") == [True, ["item @1 Lost key is not placed"]]


def test_an_older_edition_is_reworked_with_typed_numbers_held(gm):
    gm.add("character", "Wren", classes="fighter 2", dex=14, ac=19)
    # As if that edition had computed Ref and AC wrongly, by 3 each.
    gm.sql("UPDATE character SET ref = 5")
    gm.sql("UPDATE character_typed SET adjustment = 4 WHERE field = 'ac'")
    gm.sql("UPDATE campaign SET sheet_edition = 0")
    assert "nothing to undo" in gm.refusal("undo")
    assert gm.sql("SELECT ref, ac FROM character") == [(2, 19)]
    assert gm.set("character", "Wren", dex=16)["ac"] == 20
