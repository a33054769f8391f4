"""Holds the program to the figures in docs/limits.md: each is taken, and one more is refused."""
import re

import pytest
from conftest import ROOT

UNITS = {"KiB": 1 << 10, "MiB": 1 << 20}


def stated_limits():
    """The rows of the tables whose second column is headed "At most"."""
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = "".join(re.findall(r"\| At most \|.*\n.*\n((?:\|.*\n)+)", page))
    return {
        what: int(figure.replace(",", "")) * UNITS.get(unit, 1)
        for what, figure, unit in re.findall(r"^\| (.+?) \| ([\d,]+) ?(\w*)", rows, re.MULTILINE)
    }


LIMITS = stated_limits()


def adding(kind, assignment):
    return lambda gm, n: ["add", kind, f"Thing {n}", *assignment.format(n).split("&")]


def running(line):
    return lambda gm, n: line.format(n).split("&")


def importing(text_of):
    def command(gm, n):
        path = gm.path.with_name(f"{n}.txt")
        path.write_text(text_of(n), encoding="utf-8")
        return ["--dry-run", "import", "zones", path, "--strict"]

    return command


def add_bags(gm, name, count):
    """Each inside the one before, the first of them on the floor."""
    rows = [f"{name} {i},container,Hall,{name} {i - 1}" for i in range(1, count)]
    lines = ["name,type,location,container", f"{name} 0,container,Hall,", *rows]
    gm.run("import", "items", "-", "--strict", stdin="\n".join(lines))


def nest(gm, n):
    if n == LIMITS["Containers around an item"]:
        gm.add("location", "Hall")
        add_bags(gm, "Bag", n)
        return ["add", "item", "Box", "type=container", f"container=Bag {n - 1}"]
    return ["add", "item", "Pea", "container=Box"]


def add_month(gm, n):
    with gm.connect() as db:
        db.execute("BEGIN")
        for i in range(db.execute("SELECT count(*) FROM month").fetchone()[0] + 1, n):
            db.execute("INSERT INTO month (name, kind, days) VALUES (?, 'month', 9999)", [f"M{i}"])
        db.execute("COMMIT")
    return ["add", "month", f"M{n}"]


def spawn(gm, n):
    gm.add("monster", f"Gnat {n}")
    return ["--dry-run", "spawn", "monster", f"Gnat {n}", "--count", n]


def earn(gm, n):
    gm.add("character", f"Banker {n}")
    return ["earn", f"Banker {n}", f"{n} gp"]


def worth(gm, n):
    price = LIMITS["A price"]
    return ["add", "item", f"Crown {n}", f"cost={price}", f"quantity={-(-n // price)}"]


def columns(n):
    return "name" + "".join(f",c{i}" for i in range(1, n)) + "\nRat" + ",x" * (n - 1)


def row(n):
    cells = ("x" * 999_999 + ",") * 9
    return "a,b,c,d,e,f,g,h,i,name\n" + cells[: n - 5] + ",Rat\n"


PROBES = {
    "A name": lambda gm, n: ["add", "zone", "x" * n],
    "A line of text": lambda gm, n: ["add", "monster", f"Rat {n}", "special=" + "x" * n],
    "A description": importing(lambda n: "name,long_desc\nRat," + "x" * n),
    "An ability score": adding("character", "str={}"),
    "AC, a save, BAB, CMB or CMD": adding("character", "ac={0}&will=-{0}&bab={0}&cmb={0}&cmd={0}"),
    "One bonus": adding("item", "bonuses=+{} luck ac"),
    "An enhancement": adding("item", "enhancement={}"),
    "Hit points": adding("character", "max_hp={}"),
    "Hit dice": adding("monster", "hit_dice={}d8"),
    "Levels in one class": adding("character", "classes=fighter {}"),
    "CR": adding("monster", "cr={}"),
    "A character's XP": adding("character", "xp={}"),
    "A creature's XP award": adding("monster", "xp_award={}"),
    "Monsters in one `spawn`": spawn,
    "Dice in one roll": running("roll&{}d6"),
    "Sides of a die": running("roll&1d{}"),
    "A number added to dice": running("roll&1d6+{}"),
    "A price": adding("item", "cost={}"),
    "Things in a stack": adding("item", "quantity={}"),
    "The worth of a stack": worth,
    "One sum earned": earn,
    "The weight of one thing": adding("item", "weight_lb={}"),
    "Containers around an item": nest,
    "The year": running("time&set&1 January {}"),
    "Months and festivals": add_month,
    "Days in a month": adding("month", "days={}"),
    "A zone's depth": adding("zone", "depth={}"),
    "A cell": importing(lambda n: "name,junk\nRat," + "x" * n),
    "A row": importing(row),
    "Columns": importing(columns),
}


def test_every_stated_limit_is_probed():
    assert sorted(LIMITS) == sorted(PROBES)


@pytest.mark.parametrize("what", PROBES)
def test_the_limit_is_taken_and_one_more_is_refused(gm, what):
    gm.run(*PROBES[what](gm, LIMITS[what]))
    assert "constraint" not in gm.refusal(*PROBES[what](gm, LIMITS[what] + 1))


def test_the_dice_of_a_roll_are_counted_together(gm):
    assert len(gm.json("roll", "600d6+400d4")["dice"]) == 1000
    assert "1 to 1000 dice" in gm.refusal("roll", "600d6+401d4")


@pytest.mark.parametrize(
    "move", ["set|item|Sack 0|container=Bag {}", "inventory|Wren|--put|Sack 0=Bag {}"]
)
def test_what_a_container_holds_counts_toward_the_depth(gm, move):
    gm.add("location", "Hall")
    gm.add("character", "Wren", location="Hall")
    add_bags(gm, "Bag", 17)
    add_bags(gm, "Sack", 17)
    gm.set("item", "Sack 0", holder="Wren")
    assert "more than 32 deep" in gm.refusal_changing_nothing(*move.format(16).split("|"))
    gm.run(*move.format(15).split("|"))


def test_no_way_leads_to_a_stack_that_is_worth_too_much(gm):
    gm.add("gear", "Crown", cost="10,000,000 gp")
    gm.add("character", "Wren")
    gm.add("monster", "King", gear="1001 crowns")
    for command in (
        "spawn gear Crown --count 1001",
        "inventory Wren --new Crown:1001",
        "spawn monster King",
    ):
        assert "limit of 10,000,000,000 gp" in gm.refusal_changing_nothing(*command.split())
    gm.run("inventory", "Wren", "--new", "Crown:1000", "--new", "Crown:1")
    assert gm.sql("SELECT quantity FROM item ORDER BY 1") == [(1,), (1000,)]


def test_what_follows_from_quality_and_size_stops_at_the_limit(gm):
    sword = gm.spawn("gear", "Longsword", cost=10**7, weight_lb=10**7, hardness=999)[0]
    changed = gm.set("item", f"@{sword['id']}", enhancement=5, size="Colossal")
    assert [changed[key] for key in ("cost_cp", "weight_lb", "hardness")] == [10**9, 10**7, 999]
