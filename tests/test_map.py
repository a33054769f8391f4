"""gmkit map."""
import csv
import io
import re
import textwrap
import unicodedata

import pytest
from conftest import pick


def build(gm, *links):
    """Each link is the words of a `gmkit link`, whose rooms are made as they are first named."""
    rooms = []
    for link in links:
        words = link.split()
        for name in words[0], words[2]:
            if name not in rooms:
                rooms.append(name)
                gm.add("location", name)
        gm.run("link", *words)


def assert_map(gm, picture):
    assert gm.text("map") == "In no zone\n" + textwrap.dedent(picture).lstrip("\n")


def rooms_of(gm, *args):
    return {room["name"]: room for zone in gm.json("map", *args)["zones"] for room in zone["rooms"]}


def spots(gm):
    return {name: pick(room, "level x y") for name, room in rooms_of(gm).items()}


def width(line):
    return sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in line)


def test_a_zone_of_the_sample(sample):
    assert sample.text("map", "thimble") == textwrap.dedent(
        """\
        Thimblewick, level +1
        ┌▼─────────┐
        │  Belfry  │
        └$─────────┘
        Belfry: down to Moon Chapel (locked)

        Thimblewick, level 0
                               ┌▲───────────────┐     ┌────────────────┐
                               │  Moon Chapel   ├─────┤   Churchyard   │
                               └&$─────┬────────┘     └$──────┬────────┘
                                       │D                     │
        ┌────────────────┐     ┌───────┴────────┐     ┌───────┴────────┐
        │ The Tilted Mug ├──D──┤ Village Green  ├──D──┤ Reeve's House  │
        └&$─────┬────────┘     └@&$────┬────────┘     └&$──────────────┘
                │         __╱‾‾        │
        ┌───────┴────────┐     ┌───────┴────────┐     ┌▼»──────────────┐
        │     Smithy     ├─────┤  Mill Bridge   ├─────┤    Old Mill    │
        └&$──────────────┘     └───────»────────┘     └&$──────────────┘
        Moon Chapel: up to Belfry (locked)
        Mill Bridge: south to Leaning Milestone in Crookwood
        Old Mill: down to Surveyor's Camp in The Hollow (locked, hidden, trapped)
        @ party  & NPC  $ treasure  D door  ▲ up  ▼ down  » other zone
        """
    )


def test_without_a_zone_every_room_and_exit_is_there(sample):
    sample.add("location", "Limbo")
    sample.add("zone", "Fen")
    text = sample.text("map")
    assert all(name in text for name in sample.listed("location"))
    assert "Fen\nNo location is in this zone.\n\nIn no zone\n" in text
    assert max(map(width, text.splitlines())) <= 80
    exits = [exit for room in rooms_of(sample).values() for exit in room["exits"]]
    assert [(len(exits),)] == sample.sql("SELECT count(*) FROM map")
    assert all(
        f"{exit['direction']} to {exit['to']}" in text for exit in exits if not exit["drawn"]
    )


def test_no_locations_and_no_such_zone(gm):
    assert "gmkit add location" in gm.text("map")
    assert gm.json("map") == {"zones": []}
    assert gm.text("map", "--format", "csv").startswith("zone,id,name,")
    gm.add("zone", "Marsh")
    assert 'did you mean "Marsh"' in gm.refusal("map", "Marhs")


def test_a_corridor_stretches_to_close_a_loop(gm):
    build(gm, "A e B", "A s C", "C e D", "D e E", "E n B locked=yes trap=Pit")
    assert_map(
        gm,
        """
        ┌──────────┐                      ┌──────────┐
        │    A     ├──────────────────────┤    B     │
        └────┬─────┘                      └────┬─────┘
             │                                 │LT
        ┌────┴─────┐     ┌──────────┐     ┌────┴─────┐
        │    C     ├─────┤    D     ├─────┤    E     │
        └──────────┘     └──────────┘     └──────────┘
        L locked  T trapped
        """,
    )


def test_a_diagonal_stretches_too(gm):
    build(gm, "A se E", "A e B", "B e C", "C s D", "D s E")
    assert spots(gm)["E"] == [0, 2, 2]
    assert " to " not in gm.text("map")


def test_two_rooms_that_want_one_cell_are_moved_apart(gm):
    build(gm, "A e B", "B n C", "C w D", "D s E")
    assert len({tuple(spot) for spot in spots(gm).values()}) == 5
    assert all(exit["drawn"] for room in rooms_of(gm).values() for exit in room["exits"])


def test_the_newest_exit_of_a_contradiction_is_told_in_words(gm):
    build(gm, "A e B hidden=yes", "B e C --one-way door=yes", "C e A --one-way")
    assert_map(
        gm,
        """
        ┌──────────┐     ┌──────────┐     ┌──────────┐
        │    A     ├──H──┤    B     ├─D→──┤    C     *
        └──────────┘     └──────────┘     └──────────┘
        C: east to A (one way)
        D door  H hidden  → one way  * other exit
        """,
    )


def test_odd_exits_are_marked_and_listed(gm):
    gm.add("direction", "widdershins")
    build(gm, "A e B", "A n A --one-way", "A s B --one-way", "B widdershins A --one-way", "B in C")
    assert_map(
        gm,
        """
        ┌────*─────┐     ┌*─────────┐     ┌*─────────┐
        │    A     ├─────┤    B     │     │    C     │
        └────*─────┘     └──────────┘     └──────────┘
        A: north to itself; south to B
        B: in to C; widdershins to A
        C: out to B
        * other exit
        """,
    )


def test_a_way_back_that_is_not_the_opposite_gets_no_two_way_line(gm):
    build(gm, "A e B --one-way", "B n A --one-way")
    text = gm.text("map")
    assert "A     ├──→──┤    B" in text and "B: north to A\n" in text
    assert not rooms_of(gm)["A"]["exits"][0]["one_way"]


def test_a_door_that_is_locked_on_one_side_says_which(gm):
    build(gm, "A e B --one-way locked=yes", "B w A --one-way door=yes")
    assert "A: east to B (locked)\nB: west to A (door)\n" in gm.text("map")


def test_diagonals_cross_only_when_no_mark_could_be_mistaken(gm):
    build(gm, "A e B", "A s C", "C e D", "B s D", "A se D", "B sw C")
    assert "╳" in gm.text("map")
    gm.run("unlink", "B", "sw")
    gm.run("link", "B", "sw", "C", "hidden=yes")
    text = gm.text("map")
    assert "‾‾╲__" in text and "╳" not in text and "B: southwest to C (hidden)" in text


def test_corridors_that_must_cross_do_not_join(gm):
    ring = ["A e N", "N e B", "B s E", "E s C", "C w S", "S w D", "D n W", "W n A"]
    build(gm, *ring, "N s S", "W e E")
    assert "│    W     ├───────── │ ──────────┤    E     │" in gm.text("map")


def test_stairs_make_levels_and_keep_rooms_above_each_other(gm):
    build(gm, "A e B", "B e C", "A u West", "C u East", "A in Crypt", "B d Crypt --one-way")
    assert pick(spots(gm), "West East Crypt") == [[1, 0, 0], [1, 2, 0], [-1, 1, 0]]
    assert re.findall("level (.*)", gm.text("map")) == ["+1", "0", "-1"]


def test_a_renamed_direction_still_points_the_same_way(gm):
    gm.set("direction", "north", name="fore")
    build(gm, "Deck fore Bow")
    assert spots(gm)["Bow"] == [0, 0, -1]


def test_wide_long_and_repeated_names(gm):
    long = "The hall " + "that goes on and on, " * 4 + "and ends"
    for name in "竜の巣", "Cell", "Cell", long:
        gm.add("location", name)
    for room in 1, 2, 3:
        gm.run("link", f"@{room}", "east", f"@{room + 1}")
    lines = gm.text("map").splitlines()
    assert len({width(line) for line in lines[1:6]}) == 1
    assert re.search("竜の巣 .*Cell #2 .*Cell #3", lines[3]) and "…#4" in lines[4]
    assert " ".join(" ".join(lines[6:]).split()) == f"#4 is {long}"


def test_a_wide_level_is_cut_into_sheets_that_say_how_they_join(gm):
    build(gm, *(f"R{n} e R{n + 1}" for n in range(1, 9)))
    text = gm.text("map")
    assert re.findall("columns (.*) of 9", text) == ["1 to 3", "4 to 6", "7 to 9"]
    assert re.findall(r"R\d: .*", text)[:2] == ["R3: east to R4", "R4: west to R3"]
    assert max(map(width, text.splitlines())) <= 80


def test_marks_follow_the_living_and_what_is_worth_something(gm):
    build(gm, "A e B", "B e C")
    gm.add("character", "Wren", pc="yes", location="B")
    gm.set("character", "Wren", location="A")
    gm.add("character", "Away", pc="yes", absent="yes", location="C")
    gm.add("character", "Ogre", max_hp=30, group=1, location="B")
    gm.add("character", "Hermit", location="C")
    gm.add("item", "Chest", type="container", location="C")

    def marks():
        return [room["marks"] for room in rooms_of(gm).values()]

    assert marks() == [["party"], ["encounter"], ["NPC"]]
    gm.set("character", "Ogre", hp=-50)
    gm.add("item", "Ruby", cost=100, container="Chest")
    assert marks() == [["party"], [], ["NPC", "treasure"]]


def test_json_and_csv_give_each_exit(sample):
    chute = rooms_of(sample, "Crookwood")["Drained Mere"]["exits"][-1]
    keys = "direction to to_zone one_way locked drawn"
    assert pick(chute, keys) == ["down", "The Sump", "Tallow Mine", True, False, False]
    sample.add("location", "Limbo")
    rows = list(csv.DictReader(io.StringIO(sample.text("map", "--format", "csv"))))
    assert [(len(rows) - 1,)] == sample.sql("SELECT count(*) FROM map")
    assert pick(rows[-1], "zone name direction") == ["", "Limbo", ""]


def test_markdown_has_the_picture_as_code(gm):
    build(gm, "``` up *B*")
    text = gm.text("map", "--format", "md")
    assert "\n\n    ┌▲─────────┐\n    │   ```    │\n" in text and r"up to \*B\*" in text


def test_dot_has_an_edge_for_each_exit_or_pair(sample):
    dot = sample.text("map", "--dot")
    assert dot == sample.text("--format", "dot", "map")
    assert [(dot.count(" -> ") + dot.count("dir=both"),)] == sample.sql("SELECT count(*) FROM map")
    assert dot.count("subgraph cluster_") == 4
    assert r'"The Sump\nin Tallow Mine", style=dashed' in sample.text("map", "Crookwood", "--dot")


def test_no_name_is_code_in_dot_or_on_a_terminal(gm):
    gm.add("location", "A")
    gm.sql("UPDATE location SET name = ?", 'é"]; x -> y \\N\n&lt; \x1b[31m\\')
    assert r'[label="é\"]; x -> y \\N\n&amp;lt; �[31m\\"];' in gm.text("map", "--dot")
    assert "\x1b" not in gm.text("map") + gm.text("map", "--format", "md")


@pytest.mark.parametrize("command", ["list zone --format dot", "map --dot --format json"])
def test_dot_is_only_for_maps(gm, command):
    assert "dot" in gm.refusal(*command.split(), status=2)
