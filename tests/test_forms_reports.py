"""The Reports section: the reports, the check and the history."""
import random
import re
from contextlib import contextmanager

import pytest

from terminal import terminal


def two_zones(gm):
    gm.add("character", "Wren", pc="yes", classes="fighter 2")
    for group, (zone, room) in enumerate([("Marsh", "Ford"), ("Hills", "Mill")], start=1):
        gm.add("zone", zone)
        gm.add("location", room, zone=zone)
        gm.add("item", f"{room} pearl", location=room, cost="100 gp")
        for number in range(1, 13):
            name = f"{room} guard {number:02}"
            gm.add("character", name, classes="warrior 1", location=room, group=group)
    gm.set("character", "Mill guard 11", name="Mill Éowyn")


@pytest.fixture
def gm(prepared):
    return prepared(two_zones)


@contextmanager
def reading(gm, row):
    with terminal(gm.command()) as screen:
        screen.press("6")
        screen.choose(row)
        yield screen


def test_the_menu_explains_its_rows_and_escape_does_not_quit(gm):
    with terminal(gm.command()) as screen:
        screen.press("6", "Escape", "Down")
        screen.see("Encounters by CR Each group of living NPCs", "Check Slips", "History Every")
        screen.see_selected("Treasure by Zone")
        screen.press("q")
        screen.see_end()


def test_search_marks_its_matches_and_goes_round_them(gm):
    with reading(gm, "enc") as screen:
        screen.type("/GUARD 12")
        screen.see("1 of 2", "Ford guard 12")
        screen.see_style("guard 12", "bold underline yellow", after="Ford")
        screen.press("Enter", "n")
        screen.see("2 of 2")
        screen.see_selected("Mill guard 12")
        screen.press("n")
        screen.see_selected("Ford guard 12")
        screen.type("/eowyn")
        screen.see_style("Éowyn", "bold underline yellow")
        screen.type("x")
        screen.see("no match")


def test_enter_opens_the_record_and_the_report_keeps_its_place(gm):
    with reading(gm, "enc") as screen:
        screen.press("End", "Up")
        screen.see_selected("Mill Éowyn")
        row = next(y for y, line in enumerate(screen.lines()) if "Éowyn" in line)
        screen.press("Enter")
        screen.see("[Sheet]")
        screen.type(" II")
        screen.press("C-s")
        screen.see("Saved")
        screen.press("Escape")
        screen.see("┌ Report")
        screen.see_selected("Mill Éowyn II")
        assert "Éowyn" in screen.lines()[row]


def test_the_cursor_passes_every_link_in_turn(gm):
    with reading(gm, "enc") as screen:
        screen.press(*["Down"] * 15)
        screen.see_selected("Mill guard 02")
        screen.press(*["Up"] * 14)
        screen.see_selected("Ford guard 01")
        screen.press(*["Up"] * 9)
        screen.see("Encounters by CR")
        screen.see_selected("Group 1")


@pytest.mark.parametrize(
    "report, row, title",
    [
        ("enc", "Group 1", "Ford"),
        ("treas", "Marsh:", "Marsh"),
        ("treas", "Mill:", "Mill"),
        ("treas", "Ford pearl", "Ford pearl"),
    ],
)
def test_a_double_click_opens_what_a_line_stands_for(gm, report, row, title):
    with reading(gm, report) as screen:
        screen.click(row, times=2)
        screen.see(title, without=["┌ Report"])
        assert title in "".join(screen.lines()[:3])


def test_a_report_is_limited_to_a_zone_until_that_is_gone(gm):
    gm.add("zone", "Void")
    with reading(gm, "treas") as screen:
        screen.type("fhil\r")
        screen.see("only Hills", "Mill pearl", without=["Ford pearl"])
        screen.type("fvoid\r")
        screen.see("only Void", without=["pearl"])
        gm.run("rm", "zone", "Void")
        screen.see("Ford pearl", "Mill pearl", without=["only"])


def test_another_program_s_change_appears_and_the_cursor_stays(gm):
    with reading(gm, "enc") as screen:
        screen.press("Down", "Down", "Down")
        screen.see_selected("Ford guard 03")
        gm.run("rm", "character", "Ford guard 01")
        screen.see("Ford guard 02", without=["Ford guard 01"])
        screen.see_selected("Ford guard 03")


def test_the_help_is_searched_and_lists_the_sections(gm):
    with terminal(gm.command()) as screen:
        screen.press("6", "?")
        screen.see("1 to 9, 0 1 Characters, 2 Items", "0 Play")
        screen.type("/erase the word")
        screen.see("Ctrl-W", "1 of 1")


def test_a_warning_leads_to_its_record(gm):
    gm.spawn("gear", "Full plate", count=20, location="Ford")
    gm.sql("UPDATE item SET location_id = NULL, holder_id = 1 WHERE name = 'Full plate'")
    with reading(gm, "check") as screen:
        screen.see("The campaign is damaged", "r repair")
        screen.press("r", "y")
        screen.see("The campaign is sound.", "Warnings:", without=["r repair"])
        screen.type("/wren\r\r")
        screen.see("[Sheet]", "┌ Wren")
    assert gm.json("check")["ok"]


@pytest.fixture
def three_zones(prepared):
    def three_steps(gm):
        for name in "Ash", "Birch", "Cedar":
            gm.add("zone", name)

    return prepared(three_steps)


def test_the_history_is_newest_first_and_marks_what_is_undone(three_zones):
    with reading(three_zones, "history") as screen:
        screen.press("z")
        screen.see("undone add zone Cedar command line", "now add zone Birch", "Undid")
        assert re.search(r"Cedar.*\d{4}-\d\d-\d\d \d\d:\d\d.*\n.*Birch.*\n.*Ash", screen.text())
        screen.press("Z")
        screen.see("now add zone Cedar", without=["undone"])


def test_enter_goes_back_and_forward_after_a_question(three_zones):
    with reading(three_zones, "history") as screen:
        screen.press("End", "Enter")
        screen.see("Undo 3 steps?")
        screen.click("[ Yes ]")
        screen.see("Undid 3 steps.")
        assert three_zones.listed("zone") == []
        screen.press("Home", "Enter")
        screen.click("[ No ]")
        screen.press("Down", "Enter", "y")
        screen.see("Redid 2 steps.")
        assert three_zones.listed("zone") == ["Ash", "Birch"]


def test_a_refused_step_says_why_and_none_is_undone(three_zones):
    three_zones.sql("UPDATE zone SET notes = 'mine' WHERE name = 'Birch'")
    with reading(three_zones, "history") as screen:
        screen.press("End", "Enter", "y")
        screen.see('Nothing was undone: cannot undo "add zone Birch": a player or another')
    assert three_zones.listed("zone") == ["Ash", "Birch", "Cedar"]


def test_a_step_made_while_the_question_stands_is_not_undone(three_zones):
    with reading(three_zones, "history") as screen:
        screen.press("Down", "Enter")
        screen.see("Undo 1 step?")
        three_zones.add("zone", "Deal")
        screen.press("y")
        screen.see("Nothing was undone", "now add zone Deal")


@pytest.mark.parametrize("seed, size", [(1, (80, 24)), (2, (50, 14))])
def test_random_keys_do_no_harm(gm, seed, size):
    phrases = [
        *"Up Down Down Down NPage PPage Home End Tab BSpace C-w C-y C-g n N F1 Space".split(),
        *["/ o Enter", "/ é", "/ 1 2 Enter n n", "f Down Enter"],
    ]
    keys = " ".join(random.Random(seed).choices(phrases, k=300)).split()
    before = gm.dump()
    with reading(gm, "enc") as screen:
        screen.resize(*size)
        screen.press(*keys)
    assert gm.dump() == before


def test_a_vast_report_is_cut_short_and_says_so(sample):
    sample.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3100)"
        " INSERT INTO item (name, name_key, cost_cp, location_id)"
        " SELECT 'Bead', 'bead', 1, (SELECT min(id) FROM location) FROM n"
    )
    with terminal(sample.command()) as screen:
        screen.press("6")
        screen.choose("Treasure by")
        screen.see("only the first 3,000 rows", "Village Green: 91.01 gp")
