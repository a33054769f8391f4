"""A file of every released format opens whole, and an upgrade happens wholly or not at all."""
import lzma
import os
from pathlib import Path

import pytest
from conftest import BUILD, ROOT, Campaign
from telnet_client import serving
from test_schema import definitions

FIXTURES = sorted((ROOT / "tests/formats").glob("format-*.db.xz"))
FORMAT = int(max(ROOT.glob("migrations/*.sql")).name[:4])


class NextRelease(Campaign):
    """The same file, under a program that has one more migration."""

    def command(self, *args):
        return [str(BUILD / "tests/gmkit_next"), *super().command(*args)[1:]]


def unpack(fixture, folder):
    path = folder / "campaign.db"
    path.write_bytes(lzma.decompress(fixture.read_bytes()))
    return Campaign(path)


@pytest.fixture
def old(tmp_path):
    return unpack(FIXTURES[-1], tmp_path)


def tables(gm):
    listed = "SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    return [name for (name,) in gm.sql(listed)]


def queries_for_every_value(gm):
    columns = "SELECT group_concat(printf('\"%w\"', name)) FROM pragma_table_info(?)"
    return [
        f"SELECT {gm.sql(columns, table)[0][0]} FROM {table} ORDER BY id"
        for table in tables(gm)
        if not table.startswith("undo_")
    ]


def test_todays_format_has_a_fixture_with_every_table_in_use(gm, tmp_path_factory):
    path = ROOT / f"tests/formats/format-{FORMAT}.db.xz"
    fixture = unpack(path, tmp_path_factory.mktemp("fixture"))
    assert [name for name in tables(gm) if not fixture.sql(f"SELECT 1 FROM {name}")] == []


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_a_released_file_ends_up_with_the_schema_of_a_new_one(fixture, gm, tmp_path_factory):
    """So a released migration cannot be edited in place of adding one."""
    old = unpack(fixture, tmp_path_factory.mktemp("fixture"))
    old.listed("zone")
    with old.connect() as upgraded, gm.connect() as new:
        assert definitions(upgraded) == definitions(new)


@pytest.mark.parametrize("release", [Campaign, NextRelease])
@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_a_released_file_opens_whole(fixture, release, tmp_path):
    gm = release(unpack(fixture, tmp_path).path)
    queries = queries_for_every_value(gm)
    before = [gm.sql(query) for query in queries]
    assert gm.json("check")["ok"] is True
    assert [gm.sql(query) for query in queries] == before

    assert gm.show("character", "Goblin 1")["hp"] == -35
    assert gm.listed("monster", "--search", "newt") == ["Mire Newt"]
    assert "The ambush at the windthrow" in gm.text("report", "recap")
    assert "Zoë the Hedge Witch" in gm.text("fight", "next")
    with serving(gm) as server:
        server.player("ann").do("score", "Aria")


def test_an_upgrade_backs_the_file_up_once_and_clears_the_history(old):
    before = old.dump()
    new = NextRelease(old.path)
    assert new.json("sql", "SELECT DISTINCT weather FROM zone") == [{"weather": "fair"}]
    assert new.json("history") == []
    [backup] = new.json("restore")
    assert backup["reason"] == "before-upgrade"
    assert Campaign(Path(backup["file"])).dump() == before
    assert "newer release" in old.refusal_changing_nothing("list", "zone")


@pytest.mark.parametrize(
    "obstacle, words",
    [
        ("UPDATE past_fight SET rounds = -1", "9999_trial.sql: CHECK constraint failed"),
        ("UPDATE zone SET name = 'Doomed' WHERE id = 1", "references that point at nothing"),
    ],
)
def test_a_failed_upgrade_leaves_the_file_as_it_was(old, obstacle, words):
    old.sql(obstacle)
    message = NextRelease(old.path).refusal_changing_nothing("list", "zone")
    assert "could not be upgraded" in message and words in message
    assert os.listdir(old.path.parent) == ["campaign.db"]
    assert old.json("history") != []


def test_there_is_no_upgrade_without_its_backup(old):
    (old.path.parent / "gmkit-backups").write_text("a file, where the folder would go")
    assert "gmkit-backups" in NextRelease(old.path).refusal_changing_nothing("list", "zone")


def test_damage_from_before_does_not_stop_an_upgrade(old):
    old.sql("INSERT INTO item (name, holder_id) VALUES ('Orphan', 9999)")
    assert "Crookwood" in NextRelease(old.path).listed("zone")


def test_a_read_only_file_is_read_as_if_upgraded_and_stays_as_it_is(old):
    old.path.chmod(0o444)
    new = NextRelease(old.path)
    assert new.json("sql", "SELECT DISTINCT weather FROM zone") == [{"weather": "fair"}]
    assert "campaign.db is read-only" in new.refusal_changing_nothing("add", "zone", "Fen")
    assert os.listdir(old.path.parent) == ["campaign.db"]


def test_a_running_server_stops_writing_once_a_newer_release_has_upgraded_its_file(castle):
    with serving(castle) as server:
        ann = server.player("ann")
        NextRelease(castle.path).listed("zone")
        before = castle.dump()
        ann.do("down", "cannot be used just now")
        assert castle.dump() == before
