"""Rows that cannot be trusted, what an import says of them, and large imports."""
import os
import pty
import subprocess

import pytest
from conftest import ENVIRONMENT, pick
from test_import_again import counts, load

WIDE = "Name,CR,Size,HD,Fort,Ref,Melee,Str,Dex,Environment,Speed\n"
GOOD = "Elk {},1,Medium,2d8+6,6,7,gore +3 (1d6+2),14,17,plains,50\n"


def herd(count):
    return WIDE + "".join(GOOD.format(number) for number in range(count))


@pytest.mark.parametrize(
    "row, words",
    [
        ("Imp,2,Tiny,3 HD,3d10,1,6,sting +8 (1d4),10,17,pits,20", "to the right"),
        ("Imp,2,Tiny,3d10,6,sting +8 (1d4),10,17,pits,20,", "to the left"),
        ("Imp,lesser,2,Tiny,3d10,1,6,sting +8 (1d4),10,17,", "to the right"),
        ("Total,20,,,,,,,,,", "totals"),
        ("Totals (10 monsters),20,,,,,,,,,", "totals"),
        ("GRAND TOTAL XP:,20,,,,,,,,,", "totals"),
    ],
)
def test_a_row_whose_cells_have_moved_is_rejected(gm, row, words):
    result = load(gm, herd(10) + row + "\n", status=3)
    [rejected] = result["rejected"]
    assert rejected["line"] == 12 and words in rejected["reason"]
    assert result["imported"] == 10


def test_one_odd_cell_is_no_shift(gm):
    result = load(gm, herd(10) + "Imp,2,Tiny,3d10,tough,6,sting +8 (1d4),10,17,pits,20\n")
    assert [pick(note, "line column") for note in result["warnings"]] == [[12, "Fort"]]


def test_rejected_rows_are_written_as_they_were_and_import_once_mended(gm):
    text = 'Name;CR;Notes\r\nImp;2;\r\n;3;"two\r\nlines"\r\nElk;1;\r\n;4;last'
    (gm.path.parent / "a.csv").write_bytes(text.encode("utf-16"))
    rejects = gm.path.parent / "mend.csv"
    gm.run("import", "bestiary", "a.csv", "--rejects", rejects, "--strict", status=1)
    assert rejects.read_bytes() == b'Name;CR;Notes\r\n;3;"two\r\nlines"\r\n;4;last\n'
    rejects.write_bytes(rejects.read_bytes().replace(b"\n;", b"\nAsp;"))
    assert gm.json("import", "bestiary", rejects)["imported"] == 2


@pytest.mark.parametrize("target", ["beasts.csv", "campaign.db"])
def test_rejects_never_replace_the_input_or_the_campaign(gm, target):
    (gm.path.parent / "beasts.csv").write_text(herd(1))
    message = gm.refusal_changing_nothing("import", "bestiary", "beasts.csv", "--rejects", target)
    assert "cannot go to" in message
    assert (gm.path.parent / "beasts.csv").read_text() == herd(1)


def test_warnings_are_grouped_for_people_and_complete_in_json(gm):
    text = "Name,CR,AC\n" + "".join(f"Imp {n},2,stout {'x' * n}\n" for n in range(40))
    assert len(gm.import_text(text, "--dry-run")["warnings"]) == 40
    said = " ".join(gm.text("import", "bestiary", "-", stdin=text).split())
    assert "Warnings: 40" in said and said.count("stout") == 1 and "39 more like it" in said


@pytest.mark.parametrize(
    "text",
    [
        "Name,CR,XP\nOgre,2,450\nOrc,1/2,100\n",
        "Name,CR,Type,Alignment\nOwl,0,beast,unaligned\n",
        "Name,CR,Legendary?\nOgre,2,\n",
    ],
)
def test_another_editions_file_is_taken_with_a_warning(gm, text):
    assert "rated as Pathfinder's" in gm.import_text(text)["warnings"][0]["reason"]


def test_a_dry_run_says_what_it_would_do(gm):
    before = gm.dump()
    said = gm.text("import", "bestiary", "-", "--dry-run", stdin=herd(300))
    assert "Would import 300 monsters" in said and "HD→hit_dice" in said
    assert gm.dump() == before


def schema(gm):
    return sorted(gm.sql("SELECT name, sql FROM sqlite_schema"))


def test_a_large_import_is_searchable_whole_and_one_step(gm):
    empty, tables = gm.dump(), schema(gm)
    assert counts(load(gm, herd(2500))) == [2500, 0, 0]
    full = gm.dump()
    assert schema(gm) == tables
    assert gm.sql("PRAGMA integrity_check") == [("ok",)]
    assert gm.sql("SELECT count(*) FROM monster_search('plains')") == [(2500,)]
    gm.run("undo")
    assert gm.dump() == empty
    assert gm.sql("SELECT count(*) FROM monster_search('plains')") == [(0,)]
    gm.run("redo")
    assert gm.dump() == full
    assert gm.sql("SELECT count(*) FROM monster_search('plains')") == [(2500,)]


def test_a_large_import_is_not_undone_over_another_programs_change(gm):
    load(gm, herd(300))
    gm.sql("UPDATE monster SET ac = 30 WHERE name = 'Elk 250'")
    assert "another program" in gm.refusal_changing_nothing("undo")


def test_a_large_import_that_fails_at_its_end_leaves_nothing(gm):
    (gm.path.parent / "a.csv").write_text(herd(2500) + "Big," + "x" * 2**21 + "\n")
    assert "2502" in gm.refusal_changing_nothing("import", "bestiary", "a.csv")


def test_a_terminal_gets_a_progress_bar_and_a_pipe_does_not(gm):
    path = gm.path.parent / "a.csv"
    path.write_text(herd(20))
    assert gm.run("import", "bestiary", path).stderr == ""
    ours, theirs = pty.openpty()
    command = gm.command("import", "bestiary", path)
    environment = {**ENVIRONMENT, "TERM": "xterm"}
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, env=environment, check=True)
    os.set_blocking(ours, False)
    shown = os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    assert b"Importing [##" in shown and shown.endswith(b"\r\033[K")


def test_rows_above_the_header_are_not_passed_over_in_silence(gm):
    assert len(gm.import_text("Imp,2,16\nName,CR,HP\nOrc,1,6\n")["warnings"]) == 1


def test_each_column_of_speeds_keeps_its_own_way_of_moving(gm):
    gm.import_text("Name,CR,Fly,Swim\nGull,1,50,20\nEel,1,,30\n")
    assert [monster["movement"] for monster in gm.json("list", "monster")] == [
        "swim 30 ft.",
        "fly 50 ft., swim 20 ft.",
    ]


def test_the_size_says_which_space_a_date_was(gm):
    result = gm.import_text("Name,CR,Size,Space\nCat,1,Tiny,2-Jan\nGnat,1,Fine,2-Jan\n")
    assert len(result["warnings"]) == 2
    assert [monster["space"] for monster in gm.json("list", "monster")] == [2.5, 0.5]


def test_a_creature_may_be_called_sum(gm):
    assert gm.import_text("Name,CR,Size\nSum,1,Small\nTotal Eclipse,9,\n")["imported"] == 2


def test_numbers_that_have_slipped_a_column_are_flagged(gm):
    [warning] = gm.import_text("Name,CR,AC,HP,Fort\nOrc,1,13,6,3\nTroll,5,63,11,\n")["warnings"]
    assert pick(warning, "line column") == [3, "AC"]


def test_long_texts_keep_their_place_in_a_large_import(gm):
    rows = [f"Elk {n},1,{'x' * (300_000 if n % 70 == 0 else n)}y" for n in range(250)]
    load(gm, "Name,CR,Notes\n" + "\n".join(rows))
    stored = gm.sql(
        "SELECT name || ',1,' || notes, replace(cells, char(31), ',') FROM monster m"
        " JOIN import_row ON monster_id = m.id ORDER BY m.id"
    )
    assert stored == [(row, row) for row in rows]
    gm.run("undo")
