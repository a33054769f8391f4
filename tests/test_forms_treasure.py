"""The preview of generated treasure."""
from contextlib import contextmanager

import pytest

from terminal import terminal


def a_bare_crypt(gm):
    gm.add("zone", "Crypt")
    for room in "Tomb", "Well":
        gm.add("location", room, zone="Crypt")
    gm.add("character", "Wight", cr=6, max_hp=60, group=1, location="Tomb")


@pytest.fixture
def gm(prepared):
    return prepared(a_bare_crypt)


@contextmanager
def report_row(gm, row):
    with terminal(gm.command("--seed", 1)) as screen:
        screen.press("6")
        screen.choose(row)
        yield screen


@contextmanager
def previewing(gm):
    with report_row(gm, "Generate treasure") as screen:
        screen.see("Treasure for which zone?")
        screen.press("Enter")
        screen.see("Crypt: 0 gp → 2,000 gp of 2,000 gp expected, fair", "Tomb Wight")
        yield screen


def total_cp(gm):
    return gm.json("report", "treasure")["zones"][0]["total_cp"]


def test_the_preview_is_what_is_placed_and_is_one_undo_step(gm):
    planned = gm.json("--seed", 1, "--dry-run", "generate", "treasure", "--zone", "Crypt")
    with previewing(gm) as screen:
        screen.see(*(item["name"][:20] for item in planned if item["type"] != "container"))
        assert total_cp(gm) == 0
        screen.press("C-s")
        screen.see("Placed.")
    assert gm.listed("item") == sorted(item["name"] for item in planned)
    gm.run("undo")
    assert total_cp(gm) == 0


def test_rerolling_keeps_the_total(gm):
    with previewing(gm) as screen:
        screen.press("R", *["r", "Down"] * 8, "C-s")
        screen.see("Placed.")
    assert total_cp(gm) == 2000_00
    assert gm.show("character", "Wight")["load"] == "light"


def test_a_dropped_line_is_left_out(gm):
    first = gm.json("--seed", 1, "--dry-run", "generate", "treasure", "--zone", "Crypt")[0]
    with previewing(gm) as screen:
        screen.press("d", "C-s")
        screen.see("Placed.")
    assert total_cp(gm) == 2000_00 - first["cost_cp"] * first["quantity"]


def test_leaving_asks_first_and_places_nothing(gm):
    with previewing(gm) as screen:
        screen.press("Escape")
        screen.see("Leave, and discard this treasure?")
        screen.press("y")
        screen.see("Encounters by CR")
    assert total_cp(gm) == 0


def test_the_treasure_report_generates_and_then_shows_the_result(gm):
    with report_row(gm, "Treasure by Zone") as screen:
        screen.see("0 gp of 2,000 gp expected, low")
        screen.press("g", "Enter", "C-s")
        screen.see("Treasure by Zone", "2,000 gp of 2,000 gp expected, fair")
        screen.press("g", "Enter")
        screen.see("Nothing to add")


def test_a_zone_that_changed_under_the_preview_must_be_rolled_again(gm):
    with previewing(gm) as screen:
        gm.add("item", "Heirloom", cost="500 gp", location="Well")
        screen.press("C-s")
        screen.see("Crypt has changed since this was rolled")
        screen.press("R")
        screen.see("500 gp → 2,000 gp")
        screen.press("C-s")
        screen.see("Placed.")
    assert total_cp(gm) == 2000_00
