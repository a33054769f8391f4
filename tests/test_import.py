"""Importing a bestiary, with the oddities that published spreadsheets have."""
import csv
import io

import pytest
from conftest import pick

# Header, cell, and what the monster must then have.
ODD_CELLS = [
    ("CR", "0.50", {"cr": "1/2", "xp_award": 200}),
    ("CR", "0.33", {"cr": "1/3"}),
    ("CR", "0.17", {"cr": "1/6", "xp_award": 65}),
    ("CR", "0.13", {"cr": "1/8"}),
    ("CR", "37", {"cr": "37", "xp_award": 104857600}),
    ("CR", "0", {"xp_award": 0}),
    ("XP", "3,276,800", {"cr": "27", "xp_award": 3276800}),
    ("Space", "2/1/2002", {"space": 2.5}),
    ("Space", "2-1/2 feet", {"space": 2.5}),
    ("Space", "5ft.", {"space": 5}),
    ("Space", "10,", {"space": 10}),
    ("Space", "15 (curled up)", {"space": 15}),
    ("Reach", "10 (25 with tongue)", {"reach": 10, "reach_note": "(25 with tongue)"}),
    ("Reach", "5; 10 with horn", {"reach": 5, "reach_note": "10 with horn"}),
    ("AC_Touch", "-1", {"ac_touch": -1}),
    ("AC_Flat-footed", "14", {"ac_flat": 14}),
    ("HD", "1d8-1", {"level": 1}),
    ("HD", "6d8+12 plus 6", {"level": 6}),
    ("HD", "5 HD; 3d8+2d10+10", {"level": 5}),
    ("HD", "3d10 +3", {"level": 3}),
    ("HD", "7d10++7", {"level": 7}),
    ("HD", "9d6+18 plus 12 false life", {"level": 9}),
    ("Fort", "+9 (+11 vs. poison)", {"fort": 9}),
    ("Will", "-2 (+1 vs. fear)", {"will": -2}),
    ("Con", "-", {"con": None}),
    ("Size", "Gargantuan", {"size": "Gargantuan"}),
    ("Type", "Ooze", {"type": "ooze"}),
    ("subtype1", "water ", {"subtypes": "water"}),
    ("Speed", "20 ft., fly 40 ft. (poor)", {"speed": 20, "movement": "fly 40 ft. (poor)"}),
    ("Speed", "swim 50 ft.", {"speed": 0, "movement": "swim 50 ft."}),
    ("Speed", "40 ft. (30 ft. in armor)", {"speed": 40}),
    ("Treasure", "standard (club, other treasure)", {"gear": "club, other treasure"}),
    ("Environment", "NULL", {"environment": None}),
    ("Melee", "none", {"melee": None, "melee_routines": []}),
]

# A melee cell, and its alternatives as lists of (count, name, bonuses, damage, threat, multiplier).
ODD_ATTACKS = {
    "2 claws +7 (1d4+2), bite +7 (1d8+2) or pike +8/+3 (1d8+3/×3)": [
        [[2, "claws", [7], "1d4+2", 20, 2], [1, "bite", [7], "1d8+2", 20, 2]],
        [[1, "pike", [8, 3], "1d8+3", 20, 3]],
    ],
    "2 +1 sickles +9 (1d6+4/19- 20)": [[[2, "+1 sickles", [9], "1d6+4", 19, 2]]],
    "maul +15/+10 (3d6+9, 19-20/x3); or gore +14 (2d6+6)": [
        [[1, "maul", [15, 10], "3d6+9", 19, 3]],
        [[1, "gore", [14], "2d6+6", 20, 2]],
    ],
    "pick +3 (1d6+1/4) and tail -2 melee (1d4- 1)": [
        [[1, "pick", [3], "1d6+1", 20, 4], [1, "tail", [-2], "1d4-1", 20, 2]]
    ],
    "swarm (2d6 plus distraction)": [[[1, "swarm", [], "2d6", 20, 2]]],
    "tongue +5 touch (grab)": [[[1, "tongue", [5], None, 20, 2]]],
    "stomp +11 (2d6+7 plus trip": [[[1, "stomp", [11], "2d6+7", 20, 2]]],
}


def sheet_of(cells):
    """A sheet with a row for each (header, cell), and that row's other cells empty."""
    text = io.StringIO()
    writer = csv.DictWriter(text, ["Name", "HP", *dict.fromkeys(header for header, _ in cells)])
    writer.writeheader()
    for number, (header, cell) in enumerate(cells):
        writer.writerow({"Name": f"Beast {number}", "HP": 5, header: cell})
    return text.getvalue()


def test_odd_cells_are_read_without_complaint(gm):
    result = gm.import_text(sheet_of([(header, cell) for header, cell, _ in ODD_CELLS]))
    assert pick(result, "imported rejected warnings") == [len(ODD_CELLS), [], []]
    assert [
        (header, cell, {key: monster[key] for key in expected})
        for (header, cell, expected), monster in zip(ODD_CELLS, gm.json("list", "monster"))
    ] == ODD_CELLS


def test_odd_attack_lines_become_routines(gm):
    gm.import_text(sheet_of([("Melee", line) for line in ODD_ATTACKS]))
    keys = "count name bonuses damage threat multiplier"
    assert {
        monster["melee"]: [
            [pick(a, keys) for a in routine] for routine in monster["melee_routines"]
        ]
        for monster in gm.json("list", "monster")
    } == ODD_ATTACKS


def test_columns_are_matched_and_the_whole_row_is_kept(gm):
    result = gm.import_text(
        "Name,CR,Class1,Class1_Lvl,subtype1,subtype2,Mood,Con\nImp,2,rogue,3,evil,fire,sly,\n"
    )
    assert pick(result["columns"], "CR subtype2 Mood") == ["cr", "subtypes", None]
    imp = gm.show("monster", "Imp")
    assert pick(imp, "classes subtypes") == ["rogue 3", "evil; fire"]
    assert imp["original"]["Mood"] == "sly" and "Con" not in imp["original"]


def test_an_unreadable_cell_becomes_unknown_with_a_warning(gm):
    [warning] = gm.import_text("Name,CR,AC\nImp,2,stout\n")["warnings"]
    assert pick(warning, "line column value") == [2, "AC", "stout"]
    imp = gm.show("monster", "Imp")
    assert imp["ac"] is None and "ac" in imp["unknown"]


def test_xp_that_disagrees_with_its_cr_is_kept_with_a_warning(gm):
    [warning] = gm.import_text('Name,CR,XP\nImp,2,"12,800"\n')["warnings"]
    assert "CR 2 is worth 600 XP" in warning["reason"]
    assert pick(gm.spawn("monster", "Imp")[0], "cr xp_award") == ["2", 12800]


MIXED = 'Name,CR,Notes\r\nImp,2,"two\r\nlines"\r\n\r\n,3,nameless\r\nElk,1,a,b\r\nAsp,1,'


def test_rejected_rows_are_named_by_the_files_own_lines(gm):
    result = gm.import_text(MIXED, status=3)
    assert [row["line"] for row in result["rejected"]] == [5, 6]
    assert gm.sql("SELECT name, notes FROM monster") == [("Imp", "two\nlines"), ("Asp", None)]


def test_strict_takes_all_rows_or_none(gm):
    assert "line 5" in gm.run("import", "bestiary", "-", "--strict", stdin=MIXED, status=1).stderr
    assert gm.sql("SELECT name FROM monster") == []


def test_a_stray_quote_does_not_swallow_the_rows_after_it(gm):
    text = 'Name,CR\n"Red" Jack,1\nOgre 9\'2" tall,3\n"Unclosed,2\nElk,1\n'
    assert [row["line"] for row in gm.import_text(text, status=3)["rejected"]] == [4]
    assert gm.listed("monster") == ['"Red" Jack', "Elk", "Ogre 9'2\" tall"]


@pytest.mark.parametrize(
    "content, words",
    [
        (b"", "is empty"),
        (b"Name,CR\n", "no rows"),
        (b"Name,Phone\nBob,555\n", "not a bestiary"),
        (b"Name,CR\n,1\n", "line 2"),
        (b"PK\x03\x04\x00\x00\x81\x8d", "save it as CSV"),
    ],
)
def test_a_file_with_no_usable_row_says_why(gm, content, words):
    (gm.path.parent / "sheet.csv").write_bytes(content)
    assert words in gm.refusal_changing_nothing("import", "bestiary", "sheet.csv")


@pytest.mark.parametrize(
    "encoding, separator", [("utf-8-sig", ","), ("utf-16", "\t"), ("windows-1252", ";")]
)
def test_a_spreadsheets_encodings_and_separators_are_recognised(gm, encoding, separator):
    text = "Name,CR\nFée,2\n".replace(",", separator)
    (gm.path.parent / "fen.csv").write_bytes(text.encode(encoding))
    gm.run("import", "bestiary", "fen.csv")
    assert gm.sql("SELECT name, cr_step, source FROM monster") == [("Fée", 2, "fen.csv")]


def test_a_default_fills_only_empty_cells(gm):
    gm.import_text("Name,CR,Size\nImp,2,Tiny\nElk,1,\n", "size=Large")
    assert [monster["size"] for monster in gm.json("list", "monster")] == ["Large", "Tiny"]


def test_namesakes_are_all_kept_and_a_second_import_adds_only_what_is_new(gm):
    text = "Name,CR\nEel Swarm,2\nEel Swarm,3\n"
    assert gm.import_text(text)["imported"] == 2
    assert pick(gm.import_text(text + "Elk,1\n"), "imported unchanged") == [1, 2]


def test_an_import_never_changes_a_built_in(sample):
    before = sample.dump()["monster"]
    sample.import_text("Name,CR,Source\nGoblin,9,gmkit\n")
    assert sample.dump()["monster"][:-1] == before
    assert sample.show("monster", "Goblin")["cr"] == "9"
