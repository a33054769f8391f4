"""Reports that a GM writes."""
import pytest
from conftest import ROOT, names
from terminal import terminal

TOUGH = """\
-- title: Tough customers
-- parameter: least number = 10
-- parameter: where location
-- query: foes
-- table foes: name=Name, hp=Hit points
SELECT name, hp FROM character JOIN character_place ON character_id = id
WHERE hp >= :least AND location_id = ifnull(:where, location_id) ORDER BY id;
"""


def three_foes(gm):
    for room in "Den", "Pit":
        gm.add("location", room)
    for name, hp, room in ("Rat", 4, "Den"), ("Ogre", 30, "Den"), ("Troll", 63, "Pit"):
        gm.add("character", name, max_hp=hp, location=room)


@pytest.fixture
def gm(prepared):
    return prepared(three_foes)


def written(gm, text):
    path = gm.path.parent / "mine.sql"
    path.write_bytes(text.encode())
    return path


def test_parameters_have_types_and_defaults(gm):
    path = written(gm, TOUGH)
    assert names(gm.json("report", path)["foes"]) == ["Ogre", "Troll"]
    assert names(gm.json("report", path, "least=1", "where=den")["foes"]) == ["Rat", "Ogre"]
    assert 'least: "many" is not a number' in gm.refusal("report", path, "least=many")
    assert "which has least, where" in gm.refusal("report", path, "most=3", status=2)
    assert "takes no --zone" in gm.refusal("report", path, "--zone", "Z", status=2)


def test_each_type_reaches_the_query_as_its_value(gm):
    path = written(
        gm,
        "-- parameter: price money = 2 gp\n-- parameter: rating cr\n-- parameter: code text\n"
        "SELECT :price a, :rating b, :code c, :loose d, time_text(:from) e, :location f, ':x' g",
    )
    now = gm.json("time")["now"]
    given = "rating=1/3", "code=007", "loose=-2.5", "--from", now, "--location", "Pit"
    (row,) = gm.json("report", path, *given)["rows"]
    assert list(row.values()) == [200, -1, "007", -2.5, now, 2, ":x"]
    assert gm.json("report", path, "loose=' OR 1; --")["rows"][0]["d"] == "' OR 1; --"


def test_a_bare_select_is_a_table_in_every_format(gm):
    path = written(gm, "\ufeff-- Note: all of them\r\nSELECT c.name, c.hp + 1\r\nFROM character c;")
    assert gm.json("report", path)["rows"][0] == {"name": "Rat", "c.hp + 1": 5}
    assert gm.text("report", path, "--format", "csv").splitlines()[:2] == ["name,c.hp + 1", "Rat,5"]
    assert "| Troll | 64 |" in gm.text("report", path, "--format", "md")
    assert "Troll 64" in " ".join(gm.text("report", path).split())


def test_levels_without_patterns_are_headings_over_tables(gm):
    query = 'SELECT hp > 9 AS "sizes.big", name FROM character ORDER BY 1, 2'
    path = written(gm, f"-- query: sizes > foes\n{query}")
    assert [names(size["foes"]) for size in gm.json("report", path)["sizes"]] == [
        ["Rat"],
        ["Ogre", "Troll"],
    ]
    assert gm.text("report", path).count("name") == 2


def test_a_copy_of_any_built_in_report_gives_the_same(sample):
    for path in (ROOT / "reports").glob("*.sql"):
        assert sample.text("report", path) == sample.text("report", path.stem)


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM character",
        "WITH x AS (SELECT 1) UPDATE character SET hp = 1 RETURNING name",
        "SELECT 1; DELETE FROM character",
        "CREATE TEMP TABLE t (a)",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'other.db'",
        "PRAGMA user_version = 9",
        "PRAGMA optimize",
        "SELECT count(*) FROM Pragma_Optimize",
        "COMMIT",
    ],
)
def test_it_can_only_read(gm, statement):
    assert "mine.sql, line 2" in gm.refusal_changing_nothing(
        "report", written(gm, "\n" + statement)
    )
    assert not (gm.path.parent / "other.db").exists()


@pytest.mark.parametrize(
    "text, message",
    [
        ("-- query: a\n\n-- empty: x\nSELECT 1,\n  nmae FROM zone", "line 5: no such column: nmae"),
        ("-- title: T\n-- parameter: n colour\nSELECT 1", 'line 2: "colour" is no type'),
        ("-- query:\nSELECT 1", "line 1: name the query's levels"),
        ("-- query: a\n-- heading b: x\nSELECT 1", 'line 2: this query has no level "b"'),
        ("-- query: a > b\n-- table a: x\nSELECT 1", "line 2: a query has one table"),
        ("-- table:\n-- detail: x\nSELECT 1", "line 1: name the table's columns"),
        ("-- query: a\n-- line a: {nmae}\nSELECT 1 AS name", 'did you mean "name"?'),
        ("-- query: a\nSELECT 1\n-- query: a\nSELECT 2", "line 3: there is already a query"),
        ("-- title: Nothing\n", "mine.sql holds no query"),
        ("S\0E\0", "mine.sql is not UTF-8 text"),
    ],
)
def test_a_mistake_is_named_with_its_place(gm, text, message):
    assert message in gm.refusal("report", written(gm, text))


def test_patterns_may_come_in_any_order(gm):
    patterns = "-- detail: {hp} hp\n-- heading: {name}\n-- table: name\n-- line: end\n"
    text = gm.text("report", written(gm, patterns + "SELECT name, hp FROM character"))
    assert text.count("end") == text.count(" hp") == 3


def test_the_forms_ask_for_the_file_and_its_parameters(gm):
    path = written(gm, TOUGH)
    with terminal(gm.command()) as screen:
        screen.press("6")
        screen.choose("Your own")
        screen.type(f"{path}x\r")
        screen.see("No such file")
        screen.press("BSpace", "Enter")
        screen.see("Least 10", "Where any")
        screen.type("\tpit\r")
        screen.see("Tough customers", "least 10, only Pit", "Troll", without=["Ogre"])
        screen.press("f")
        screen.see("Where pit")
        screen.type("few\r")
        screen.see('"few" is not a number')


def test_the_forms_can_stop_a_query_that_never_ends(gm):
    endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n"
    with terminal(gm.command()) as screen:
        screen.press("6")
        screen.choose("Your own")
        screen.type(f"{written(gm, endless)}\r")
        screen.see("Esc stops it")
        screen.press("Escape")
        screen.see("The query was stopped.")


def test_parts_of_a_pattern_do_not_nest(gm):
    brackets = "[" * 100_000
    text = gm.text("report", written(gm, f"-- line: {brackets}{{a}}] end\nSELECT 7 AS a"))
    assert text.count("[") == len(brackets) - 1 and text.split()[-2][-1] == "7"
