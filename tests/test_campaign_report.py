"""The campaign report: XP, levels and wealth, zone by zone."""
import pytest
from conftest import names, pick
from terminal import terminal


def two_zones(gm):
    for name in "Ash", "Bay", "Cole", "Dee":
        gm.add("character", name, pc="yes", classes="fighter 2")
    for group, (zone, cr) in enumerate([("Marsh", 10), ("Hills", 3)], start=1):
        gm.add("zone", zone)
        gm.add("location", f"{zone} lair", zone=zone)
        gm.add("character", f"{zone} beast", cr=cr, location=f"{zone} lair", group=group)
        gm.add("item", f"{zone} gem", location=f"{zone} lair", cost="6000 gp")
    gm.run("link", "Marsh lair", "north", "Hills lair", "trap_cr=5", "group=1")
    gm.add("cue", "Omen", occasion="enter", location="Marsh lair", xp=800)


@pytest.fixture
def gm(prepared):
    return prepared(two_zones)


def course(gm, keys="xp arrive_level leave_level encounters"):
    return [pick(zone, keys) for zone in gm.json("report", "campaign")["zones"]]


def test_foes_traps_and_cues_carry_the_party_on_from_its_level(gm):
    assert course(gm) == [[12000, 2, 3, "1 overwhelming"], [800, 3, 3, "1 average"]]
    assert course(gm, "wealth_cp expected_wealth_cp verdict") == [
        [600000, 1200000, "low"],
        [1200000, 1200000, "fair"],
    ]


def test_the_zones_go_in_the_order_that_the_gm_sets(gm):
    gm.set("zone", "Hills", order=1)
    assert names(gm.json("report", "campaign")["zones"]) == ["Hills", "Marsh"] == gm.listed("zone")
    assert course(gm)[0] == [800, 2, 2, "1 challenging"]


def test_what_is_awarded_is_no_longer_on_offer(gm):
    gm.run("award", "--group", 1)
    assert course(gm, "xp encounters")[0] == [800, None]


def test_foes_that_the_party_will_have_outgrown_offer_nothing(gm):
    gm.set("character", "Marsh beast", cr=25)
    assert course(gm, "xp apl")[1] == [0, 13]


def test_of_two_cues_that_rule_each_other_out_one_counts(gm):
    gm.add("cue", "Other omen", occasion="enter", location="Marsh lair", xp=800, unless="Omen")
    gm.set("cue", "Omen", unless="Other omen")
    assert course(gm, "xp")[0] == [12000]


def test_without_a_party_there_is_still_the_xp(gm):
    for name in "Ash", "Bay", "Cole", "Dee":
        gm.set("character", name, absent="yes")
    assert course(gm) == [[12000, None, None, None], [800, None, None, None]]


def test_marking_a_player_absent_rates_everything_again(gm):
    with terminal(gm.command()) as screen:
        screen.press("6")
        screen.choose("The Campaign")
        screen.see("Marsh 12,000 3,000", "1 average")
        screen.type("abay\r")
        screen.see("Absent: Bay", "Marsh 12,000 4,000", "1 challenging")
        screen.press("z")
        screen.see("Marsh 12,000 3,000", without=["Absent"])
