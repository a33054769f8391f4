"""The backups that gmkit makes by itself, how long they stay, and `restore`."""
import os
import shutil
import stat
from datetime import date

import pytest
from conftest import ENVIRONMENT, Campaign, names
from telnet_client import serving
from terminal import terminal


def folder(gm):
    return gm.path.parent / "gmkit-backups" / gm.path.name


def backups(gm, reason="daily"):
    return [row for row in gm.json("restore") if row["reason"] == reason]


def opened(gm, backup):
    return Campaign(gm.path.parent / backup["file"])


def plant(gm, *files):
    folder(gm).mkdir(parents=True, exist_ok=True)
    for name in files:
        shutil.copy(gm.path, folder(gm) / name)


def spoil_a_page(path):
    [(page, size)] = Campaign(path).sql(
        "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'gear'"
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xa5" * size)


def test_the_first_change_of_a_day_backs_up_what_came_before_it(gm):
    before = gm.dump()
    gm.add("zone", "Fen")
    gm.add("zone", "Moor")
    [backup] = backups(gm)
    assert opened(gm, backup).dump() == before
    assert backup["bytes"] == opened(gm, backup).path.stat().st_size


def test_reading_and_rehearsing_make_no_backup(gm):
    gm.listed("gear")
    gm.run("--dry-run", "add", "zone", "Fen")
    assert "no backups" in gm.text("restore")
    assert not folder(gm).parent.exists()


def test_the_next_day_has_a_backup_of_its_own(gm, monkeypatch):
    for zone, name in ("WEST+12", "Fen"), ("EAST-13", "Moor"):
        monkeypatch.setitem(ENVIRONMENT, "TZ", zone)
        gm.add("zone", name)
    assert [opened(gm, backup).listed("zone") for backup in backups(gm)] == [[], ["Fen"]]


def test_a_backup_is_as_private_as_the_campaign(gm):
    gm.path.chmod(0o600)
    gm.add("zone", "Fen")
    gm.run("backup", "copy.db")
    for copy in opened(gm, backups(gm)[0]).path, gm.path.parent / "copy.db":
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600


def test_seven_days_and_the_first_of_twelve_months_are_kept(gm):
    days = [f"2001-{month:02}-{day:02}" for month in range(1, 13) for day in (3, 10, 17)]
    plant(gm, *(f"{day}-120000-daily.db" for day in days))
    gm.add("zone", "Fen")
    *old, _ = [backup["made"][5:10] for backup in backups(gm)]
    firsts = [f"{month:02}-03" for month in range(2, 11)]
    assert old == firsts + ["11-03", "11-10", "11-17", "12-03", "12-10", "12-17"]


def test_rotation_deletes_only_daily_backups_and_abandoned_drafts(gm, monkeypatch):
    monkeypatch.setitem(ENVIRONMENT, "GMKIT_BACKUPS", "1")
    kept = [
        "2001-01-01-120000-daily.db",
        "2001-01-02-120000-before-upgrade.db",
        "2001-01-02-120000-daily.db.new-7",
        "2001-01-02-120000-finale.db",
        "notes.txt",
    ]
    abandoned = "2001-01-03-120000-daily.db.new-7"
    plant(gm, *kept, abandoned, "2001-01-02-120000-daily.db")
    os.utime(folder(gm) / abandoned, (0, 0))
    gm.add("zone", "Fen")
    assert sorted(os.listdir(folder(gm))) == sorted([*kept, backups(gm)[-1]["name"]])


def test_backups_from_a_wrong_clock_do_not_push_todays_out(gm):
    plant(gm, *(f"2999-{month:02}-01-120000-daily.db" for month in range(1, 13)))
    gm.add("zone", "Fen")
    assert date.fromisoformat(backups(gm)[0]["made"][:10]).year < 2999


def test_daily_backups_can_be_turned_off(gm, monkeypatch):
    monkeypatch.setitem(ENVIRONMENT, "GMKIT_BACKUPS", "0")
    assert gm.run("add", "zone", "Fen").stderr == ""
    assert backups(gm) == []
    monkeypatch.setitem(ENVIRONMENT, "GMKIT_BACKUPS", "often")
    assert "GMKIT_BACKUPS must be" in gm.run("add", "zone", "Moor").stderr


def block_backups(gm):
    (gm.path.parent / "gmkit-backups").write_text("a file, where the folder would go")


def test_a_backup_that_fails_warns_and_the_change_is_made(gm):
    block_backups(gm)
    assert "today's backup was not made" in gm.run("add", "zone", "Fen").stderr
    assert gm.listed("zone") == ["Fen"]


def test_the_forms_warn_of_a_failed_backup(gm):
    gm.add("zone", "Fen")
    shutil.rmtree(folder(gm).parent)
    block_backups(gm)
    with terminal(gm.command("edit", "zone")) as screen:
        screen.see("Fen")
        screen.press("z")
        screen.see("backup was not made")


def test_play_warns_of_a_failed_backup(castle):
    block_backups(castle)
    assert "backup was not made" in castle.text("play", "Aria", stdin="down\n")


def test_the_server_backs_up_before_it_listens(server):
    assert len(backups(server.gm)) == 1


def test_a_damaged_campaign_never_becomes_a_backup(gm):
    spoil_a_page(gm.path)
    assert "gmkit restore" in gm.refusal("add", "zone", "Fen")
    assert not folder(gm).parent.exists()


def test_a_backup_taken_while_the_server_runs_holds_what_players_were_told(server):
    gm = server.gm
    ann = server.player("ann")
    ann.do("down", "Cellar")
    gm.run("backup", "copy.db")
    ann.do("up", "Hall")
    copy = Campaign(gm.path.parent / "copy.db")
    assert copy.show("character", "Aria")["location"] == "Cellar"
    assert copy.json("check")["ok"] is True


def test_a_restore_goes_back_and_can_itself_be_taken_back(gm):
    morning = gm.dump()
    gm.add("zone", "Fen")
    evening = gm.dump()
    done = gm.json("restore", backups(gm)[0]["name"][:10])
    assert gm.dump() == morning
    assert done["kept"] == backups(gm, "before-restore")[0]["file"]
    gm.run("restore", done["kept"])
    assert gm.dump() == evening
    assert backups(gm, "before-restore")[0]["name"] in gm.text("restore")
    assert f"-f {gm.path} restore" in " ".join(gm.text("restore").split())
    assert "Fen" in gm.text("undo")
    assert gm.sql("PRAGMA journal_mode") == [("wal",)]


def test_a_restore_leaves_its_backup_as_it_was(gm):
    gm.run("backup", "copy.db")
    copy = gm.path.parent / "copy.db"
    before = copy.read_bytes()
    gm.run("restore", "copy.db")
    assert copy.read_bytes() == before
    assert sorted(os.listdir(gm.path.parent)) == ["campaign.db", "copy.db", "gmkit-backups"]


def test_five_copies_from_before_a_restore_are_kept(gm):
    plant(gm, *(f"2001-01-0{day}-120000-before-restore.db" for day in range(1, 7)))
    gm.run("restore", "2001-01-01")
    *old, _ = names(backups(gm, "before-restore"))
    assert [name[9] for name in old] == ["3", "4", "5", "6"]


def test_a_deleted_campaign_is_restored(gm):
    gm.add("zone", "Fen")
    gm.path.unlink()
    assert "gmkit restore" in gm.refusal("list", "zone")
    assert gm.json("restore", backups(gm)[0]["name"])["kept"] is None
    assert gm.json("check")["ok"] is True


@pytest.mark.parametrize(
    "spoil",
    [
        spoil_a_page,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(bytes(200) + path.read_bytes()[200:]),
        lambda path: path.write_bytes(path.read_bytes()[:20000]),
    ],
)
def test_a_damaged_campaign_is_moved_aside_and_restored(gm, spoil):
    before = gm.dump()
    gm.add("zone", "Fen")
    spoil(gm.path)
    damaged = gm.path.read_bytes()
    assert "gmkit restore" in gm.refusal("list", "gear")
    gm.run("restore", backups(gm)[0]["name"])
    assert gm.dump() == before
    assert opened(gm, backups(gm, "damaged")[0]).path.read_bytes() == damaged


def test_a_restore_refuses_what_is_no_sound_backup(gm):
    home = gm.path.parent
    plant(gm, "2001-01-01-120000-daily.db", "2001-01-02-120000-daily.db")
    spoil_a_page(folder(gm) / "2001-01-01-120000-daily.db")
    Campaign(home / "recipes.db").sql("CREATE TABLE recipe (name)")
    Campaign(shutil.copy(gm.path, home / "newer.db")).sql("PRAGMA user_version = 999")
    for backup, words in {
        "2001-01-01": "is damaged; choose another",
        "2001": "could be any of these",
        "2002": "neither a file nor a backup",
        "": "neither a file nor a backup",
        "recipes.db": "another program's database",
        "newer.db": "newer release",
        "campaign.db": "the campaign itself",
    }.items():
        assert words in gm.refusal_changing_nothing("restore", backup)
    assert len(gm.json("restore")) == 2


def test_a_restore_replaces_nothing_but_a_campaign_that_may_be_written(gm):
    home = gm.path.parent
    (home / "notes.txt").write_text("mine")
    Campaign(home / "recipes.db").sql("CREATE TABLE recipe (name)")
    shutil.copy(gm.path, home / "archive.db").chmod(0o444)
    for name, words in {
        "notes.txt": "not a gmkit campaign",
        "recipes.db": "another program's database",
        "archive.db": "read-only",
    }.items():
        assert words in Campaign(home / name).refusal_changing_nothing("restore", gm.path)


def test_a_restore_waits_until_the_server_has_stopped(castle):
    castle.run("backup", "copy.db")
    with serving(castle) as server:
        assert f"open in process {server.process.pid}" in castle.refusal("restore", "copy.db")
    castle.run("restore", "copy.db")


def test_a_rehearsed_restore_changes_nothing(gm):
    gm.add("zone", "Fen")
    gm.run("--dry-run", "restore", backups(gm)[0]["name"])
    assert gm.listed("zone") == ["Fen"]
    assert len(gm.json("restore")) == 1
