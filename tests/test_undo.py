"""Undo and redo, first as a property of random commands and then at their edges."""
import random
import shlex
import subprocess

import pytest
from conftest import ENVIRONMENT

BESTIARY = """\
Name,CR,Type,HD,HP,AC,Str,Space,Melee,Gear
Reed Raider,1/2,humanoid,2d8,9,14,12,1/3,club +2 (1d6+1),"leather armor, club, 3 javelins, 2d6 gp"
Peat Walker,3,undead,4d8+4,22,15,18,10,slam +6 (1d8+6),
"""


def a_small_world(gm):
    gm.import_text(BESTIARY)
    gm.add("zone", "Fen")
    for name in "Ford", "Mill":
        gm.add("location", name, zone="Fen")
    gm.run("link", "Ford", "north", "Mill")
    gm.add("character", "Wren", race="elf", classes="fighter 3/rogue 1", ac=17, location="Ford")
    gm.spawn("monster", "Reed Raider", 2, location="Ford", group=1)
    gm.spawn("gear", "Sack", 2, holder="Wren", owner="Wren")
    gm.spawn("gear", "Dagger", 3, holder="Wren")
    gm.add("item", "Cork", quantity=7, weight_lb="1/3", container="Sack")


class Author:
    """Writes commands that mostly make sense for the world as it now is."""

    def __init__(self, gm, seed):
        self.gm = gm
        self.random = random.Random(seed)

    def one_of(self, *choices):
        return self.random.choice(choices)

    def id(self, table, condition="1"):
        rows = self.gm.sql(f"SELECT id FROM {table} WHERE {condition} ORDER BY id")
        return f"@{self.random.choice(rows or [(0,)])[0]}"

    def place(self):
        return self.one_of(f"holder={self.id('character')}", f"location={self.id('location')}")

    def add(self):
        name = f"'Né \"{self.random.randrange(1000)}\"'"
        return self.one_of(
            f"add character {name} 'classes=monk 2' will=9 'melee=bite +1 (1d4)'",
            f"add item {name} type=container slots=waist weight_lb=1/7 {self.place()}",
            f"add location {name} 'notes=[1, 2]\n\\null'",
            f"add monster {name} cr=2 reach=2/3",
            "add class Warden bab=full",
            "add direction beyond opposite=in",
        )

    def set(self):
        who = self.id("character")
        return self.one_of(
            f"set character {who} dex={self.random.randint(3, 20)} 'classes=bard 2/fighter 1'",
            f"set character {who} ac=auto melee=auto hp=-1 location={self.id('location')}",
            f"set item {self.id('item')} {self.place()} 'slots=head; main_hand'",
            f"set monster {self.id('monster')} name=Changeling cr=5 space=1/7",
            "set class fighter bab=half will=good",
            "set cr 1/2 xp=250",
            "set campaign track=slow",
        )

    def rm(self):
        kind = self.one_of("character", "item", "item", "monster", "location")
        return self.one_of(
            f"rm {kind} {self.id(kind)}", f"rm {kind} {self.id(kind)}", "rm gear Club"
        )

    def spawn(self):
        return self.one_of(
            f"spawn monster {self.id('monster')} --count 2 location={self.id('location')}",
            f"spawn gear Javelin --count 4 {self.place()}",
        )

    def link(self):
        direction = self.one_of("north", "east", "up")
        return f"link {self.id('location')} {direction} {self.id('location')} key={self.id('item')}"

    def unlink(self):
        rows = self.gm.sql("SELECT location_id, direction_id FROM map ORDER BY id")
        return "unlink @{} @{}".format(*self.random.choice(rows or [(0, 0)]))

    def inventory(self):
        who = self.id("character", "id IN (SELECT holder_id FROM item)")
        own = f"id IN (SELECT item_id FROM item_place WHERE carrier_id = {who[1:]})"
        wearable = f"{own} AND id IN (SELECT item_id FROM item_slot)"
        container = "type_id = (SELECT id FROM item_type WHERE name = 'container')"
        steps = [
            f"--add {self.id('item')}:1",
            f"--drop {self.id('item', own)}:1",
            f"--equip {self.id('item', wearable)}",
            f"--unequip {self.id('item', f'{own} AND slot_id')}",
            f"--trade {self.id('item', own)}={self.id('character')}",
            f"--put {self.id('item', own)}:1={self.id('item', f'{own} AND {container}')}",
        ]
        possible = [step for step in steps if "@0" not in step]
        return f"inventory {who} " + " ".join(self.random.sample(possible, 2))

    def bestiary(self):
        return f"import bestiary - source=Folio{self.random.randrange(1000)}"

    def commands(self):
        """Each kind of command at least once, in a random order."""
        writers = [self.add, self.set, self.rm] * 2 + [self.inventory] * 3
        writers += [self.spawn, self.link, self.unlink, self.bestiary]
        self.random.shuffle(writers)
        for write in writers:
            yield ["--seed", self.random.randrange(1000), *shlex.split(write())]


def attempt(gm, command):
    """Whether the command was done. It may be refused, but must not fail in any other way."""
    done = subprocess.run(
        gm.command(*command), input=BESTIARY, capture_output=True, encoding="utf-8", env=ENVIRONMENT
    )
    assert done.returncode in (0, 1) and "constraint" not in done.stderr, (command, done.stderr)
    return done.returncode == 0


def quantities(gm):
    return dict(gm.sql("SELECT name, sum(quantity) FROM item GROUP BY name"))


@pytest.mark.parametrize("seed", range(4))
def test_any_command_can_be_undone_and_redone_exactly(prepared, seed):
    gm = prepared(a_small_world)
    changes = 0
    for number, command in enumerate(Author(gm, seed).commands()):
        before, stock = gm.dump(), quantities(gm)
        if number % 4 == seed % 4:
            attempt(gm, ["--dry-run", *command])
            assert gm.dump() == before, command
        done = attempt(gm, command)
        after = gm.dump()
        assert done or after == before, command
        assert "inventory" not in command or quantities(gm) == stock, command
        if after != before:
            changes += 1
            gm.run("undo")
            assert gm.dump() == before, command
            gm.run("redo")
            assert gm.dump() == after, command
        if number % 4 == 0:
            gm.run("check")
    assert changes >= 7


def test_a_whole_evening_can_be_undone_and_redone(prepared):
    gm = prepared(a_small_world)
    states = [gm.dump()]
    for command in Author(gm, "evening").commands():
        if attempt(gm, command) and gm.dump() != states[-1]:
            states.append(gm.dump())
    assert len(states) > 7
    for state in reversed(states[:-1]):
        gm.run("undo")
        assert gm.dump() == state
    for state in states[1:]:
        gm.run("redo")
        assert gm.dump() == state


def test_a_repair_can_be_undone(prepared):
    gm = prepared(a_small_world)
    gm.sql("UPDATE character SET dex = 20")
    stale = gm.dump()
    gm.run("check", "--repair")
    mended = gm.dump()
    gm.run("undo")
    assert gm.dump() == stale != mended
    gm.run("redo")
    assert gm.dump() == mended


def test_an_id_is_never_used_again(gm):
    gm.add("character", "Removed")
    gm.run("rm", "character", "Removed")
    gm.add("character", "Undone")
    gm.run("undo")
    assert gm.add("character", "Wren")["id"] == 3


def test_history_lists_the_steps_and_a_new_one_ends_redo(gm):
    gm.add("zone", "Fen")
    gm.add("zone", "Moor")
    assert gm.text("undo") == "Undid: add zone Moor\n"
    assert [(step["label"], step["state"]) for step in gm.json("history")] == [
        ("add zone Fen", "done"),
        ("add zone Moor", "undone"),
    ]
    gm.add("zone", "Heath")
    assert "nothing to redo" in gm.refusal("redo")


def test_a_command_that_changes_nothing_is_no_step(gm):
    gm.run("set", "campaign", "track=medium")
    assert "nothing to undo" in gm.refusal("undo")


@pytest.mark.parametrize(
    "command, outside_edit",
    [
        ("set character Wren str=18", "UPDATE character SET notes = 'Theirs'"),
        ("add zone Moor", "UPDATE location SET zone_id = 2"),
        (
            "add character Holt",
            "INSERT INTO character_location (character_id, arrived)"
            " SELECT max(id), 0 FROM character",
        ),
        ("import bestiary - source=Other", "UPDATE monster SET ac = 1 WHERE source = 'Other'"),
    ],
)
def test_undo_is_refused_after_a_conflicting_outside_edit(prepared, command, outside_edit):
    gm = prepared(a_small_world)
    gm.run(*command.split(), stdin=BESTIARY)
    gm.sql(outside_edit)
    assert "another program" in gm.refusal_changing_nothing("undo")


def test_undo_keeps_an_unrelated_outside_edit(gm):
    gm.add("zone", "Fen")
    gm.sql("INSERT INTO zone (name) VALUES ('Theirs')")
    gm.run("undo")
    assert gm.sql("SELECT name FROM zone") == [("Theirs",)]


def test_the_journal_keeps_a_thousand_steps(gm):
    gm.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)"
        " INSERT INTO undo_step (label, actor, made_at) SELECT i, 'forms', 0 FROM n"
    )
    gm.add("zone", "Fen")
    steps = gm.json("history")
    assert (len(steps), steps[0]["label"]) == (1000, "2")


def test_the_journal_keeps_64_mib(gm):
    gm.add("zone", "Fen")
    gm.set("zone", "Fen", notes="é" * 50_000)
    [(size,)] = gm.sql("SELECT bytes FROM undo_step WHERE id = 2")
    assert 100_000 < size < 101_000
    gm.sql("UPDATE undo_step SET bytes = ? WHERE id = 1", (64 << 20) - size - 1000)
    gm.add("zone", "Moor")
    assert len(gm.json("history")) == 3
    gm.set("zone", "Moor", notes="x" * 1000)
    assert [step["step"] for step in gm.json("history")] == [2, 3, 4]
