"""Exits between locations, and where characters are by the campaign clock."""
import pytest


def three_places(gm):
    for name in "Ford", "Mill", "Tower":
        gm.add("location", name)


@pytest.fixture
def gm(prepared):
    return prepared(three_places)


def exits(gm):
    rows = gm.sql(
        "SELECT l.name || ' ' || d.name || ' ' || t.name FROM map"
        " JOIN location l ON l.id = location_id JOIN direction d ON d.id = direction_id"
        " JOIN location t ON t.id = destination_id ORDER BY 1"
    )
    return [words for (words,) in rows]


def test_a_link_makes_the_way_back_with_the_same_door(gm):
    gm.run("link", "Ford", "ne", "Mill", "locked=yes", "lock_dc=20")
    [back] = gm.show("location", "Mill")["exits"]
    assert (back["direction"], back["to"]) == ("southwest", "Ford")
    assert (back["door"], back["locked"], back["lock_dc"]) == (True, True, 20)


def test_an_exit_that_is_taken_at_either_end_is_refused(gm):
    gm.run("link", "Ford", "north", "Mill")
    assert "north from Ford is taken" in gm.refusal("link", "Ford", "north", "Tower")
    assert "south from Mill is taken" in gm.refusal("link", "Tower", "north", "Mill")
    gm.run("link", "Tower", "north", "Mill", "--one-way")
    assert exits(gm) == ["Ford north Mill", "Mill south Ford", "Tower north Mill"]


def test_unlink_removes_the_way_back_unless_told_not_to(gm):
    gm.run("link", "Ford", "north", "Mill")
    gm.run("link", "Ford", "up", "Tower")
    gm.run("unlink", "Ford", "north")
    gm.run("unlink", "Ford", "up", "--one-way")
    assert exits(gm) == ["Tower down Ford"]
    assert "has no exit up" in gm.refusal("unlink", "Ford", "up")


def test_unlink_spares_an_opposite_exit_that_leads_elsewhere(gm):
    gm.run("link", "Ford", "north", "Mill")
    gm.run("link", "Tower", "north", "Mill", "--one-way")
    gm.run("unlink", "Tower", "north")
    assert exits(gm) == ["Ford north Mill", "Mill south Ford"]


def test_a_new_direction_goes_both_ways_once_it_has_an_opposite(gm):
    gm.add("direction", "upstream", abbreviation="us")
    assert "no opposite" in gm.refusal("link", "Ford", "us", "Mill")
    gm.add("direction", "downstream", opposite="upstream")
    gm.run("link", "Ford", "us", "Mill")
    assert exits(gm) == ["Ford upstream Mill", "Mill downstream Ford"]


def test_a_new_direction_cannot_take_anothers_name_or_abbreviation(gm):
    assert "name: it already means north" in gm.refusal("add", "direction", "N")
    assert "already means up" in gm.refusal("add", "direction", "skyward", "abbreviation=up")


def test_a_linked_location_cannot_be_removed(gm):
    gm.run("link", "Ford", "north", "Mill")
    assert "by 2 exits" in gm.refusal("rm", "location", "Mill")


def whereabouts_at(gm, clock):
    gm.sql("UPDATE campaign SET clock = ?", clock)
    return gm.show("character", "Wren")["location"]


def test_a_stay_covers_its_first_moment_and_not_its_last(gm):
    gm.add("character", "Wren", location="Ford")
    gm.sql("UPDATE campaign SET clock = 600")
    gm.set("character", "Wren", location="Mill")
    assert gm.sql("SELECT location_id, arrived FROM character_location") == [(1, 0), (2, 600)]
    assert [whereabouts_at(gm, clock) for clock in (599, 600)] == ["Ford", "Mill"]


def test_turning_the_clock_back_empties_no_dungeon(gm):
    gm.sql("UPDATE campaign SET clock = 600")
    gm.add("character", "Wren", location="Tower")
    assert whereabouts_at(gm, 0) == "Tower"


def test_a_character_can_leave_the_map(gm):
    gm.add("character", "Wren", location="Ford")
    assert gm.set("character", "Wren", location="")["location"] is None


def test_a_place_that_was_only_a_slip_can_be_removed_but_not_one_with_history(gm):
    gm.add("character", "Wren", location="Ford")
    gm.set("character", "Wren", location="Mill")
    gm.sql("UPDATE campaign SET clock = 600")
    gm.set("character", "Wren", location="Tower")
    gm.run("rm", "location", "Ford")
    assert "by 1 stay" in gm.refusal("rm", "location", "Mill")


def test_a_changed_exit_shares_its_door_with_the_way_back_but_not_its_looks(gm):
    gm.run("link", "Ford", "north", "Mill")
    changes = ["locked=yes", "trap=falling block", "trap_cr=2", "hidden=yes"]
    assert gm.json("set", "exit", "Ford", "n", *changes)["to"] == "Mill"
    [back] = gm.show("location", "Mill")["exits"]
    keys = ("door", "locked", "trap", "trap_cr", "hidden")
    assert [back[key] for key in keys] == [True, True, "falling block", "2", False]
    assert gm.json("set", "exit", "Mill", "s", "door=no")["locked"] is False
    assert "Ford has no exit up" in gm.refusal("set", "exit", "Ford", "up", "door=yes")
