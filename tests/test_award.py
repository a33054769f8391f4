"""Awarding XP, on the command line and in the forms."""
import pytest
from conftest import pick
from terminal import terminal


def party_and_goblins(gm):
    for room in "Den", "Hall":
        gm.add("location", room)
    for name in "Ash", "Bay", "Cole", "Dee":
        gm.add("character", name, pc="yes", classes="fighter 2", xp=2000, location="Hall")
    gm.add("monster", "Goblin", cr="1/3", max_hp=6)
    gm.spawn("monster", "Goblin", 3, location="Den", group=1)
    gm.add("character", "Ogre", cr=3, max_hp=30, location="Den", group=2)


@pytest.fixture
def gm(prepared):
    return prepared(party_and_goblins)


def xp_of(gm, name):
    return gm.show("character", name)["xp"]


def test_a_group_counts_its_dead_its_living_and_its_traps_once(gm):
    gm.run("link", "Hall", "north", "Den", "trap=Darts", "trap_cr=1", "group=1")
    gm.run("damage", "Goblin 1", 50)
    award = gm.json("award", "--group", 1, "--group", 1)
    assert pick(award, "total each reason") == [805, 201, "Darts and Goblin ×3"]
    assert "awarded already" in gm.refusal_changing_nothing("award", "--group", 1)
    assert gm.sql("SELECT who, xp FROM award")[0] == ("Ash", 201)
    assert gm.sql("SELECT awarded, unawarded_xp FROM encounter") == [(1, 0), (0, 800)]


def test_members_that_were_awarded_and_allies_are_left_out(gm):
    gm.set("character", "Goblin 1", awarded="yes")
    gm.set("character", "Goblin 2", side="party")
    assert gm.json("award", "--group", 1)["total"] == 135


def test_an_award_is_one_step_and_a_dry_run_none(gm):
    gm.run("link", "Hall", "north", "Den", "trap_cr=1", "group=1")
    before = gm.dump()
    words = "award", "--group", 1, "--story", "--xp", 7
    assert gm.json("--dry-run", *words)["total"] == 805 + 2 * 600 + 7
    assert gm.dump() == before
    gm.run(*words)
    gm.run("undo")
    assert gm.dump() == before


def test_the_absent_and_the_dead_get_no_share(gm):
    gm.set("character", "Ash", absent="yes")
    gm.run("damage", "Bay", 500)
    assert gm.json("award", "--xp", 101)["each"] == 50
    assert [xp_of(gm, name) for name in ("Ash", "Bay", "Cole")] == [2000, 2000, 2050]


def test_who_levels_up_goes_by_the_track_and_is_named_once(gm):
    gm.set("character", "Ash", xp=3200)
    gm.run("set", "campaign", "track=fast")
    assert gm.json("award", "--xp", 400)["level_ups"] == ["Ash"]
    assert gm.json("award", "--xp", 400)["level_ups"] == []
    assert "Has yet to take level 3" in gm.text("award", "--xp", 4)
    (share,) = gm.json("award", "--xp", 8000, "--character", "Bay")["characters"]
    assert pick(share, "level level_earned levels_up") == [2, 5, True]


def test_foes_ten_steps_below_the_party_are_worth_nothing(gm):
    for name in "Ash", "Bay", "Cole", "Dee":
        gm.set("character", name, classes="fighter 12")
    award = gm.json("award", "--group", 1, "--group", 2)
    assert award["total"] == 800 and len(award["too_weak"]) == 3


def test_what_cannot_be_awarded_is_refused(gm):
    assert "group 9" in gm.refusal_changing_nothing("award", "--group", 1, "--group", 9)
    assert "--xp must be" in gm.refusal_changing_nothing("award", "--xp", -5)
    assert "say what to award" in gm.refusal("award", status=2)
    for name in "Ash", "Bay", "Cole", "Dee":
        gm.set("character", name, absent="yes")
    assert "no party" in gm.refusal_changing_nothing("award", "--group", 1)


def test_the_screen_previews_an_award_and_then_makes_it(gm):
    gm.set("character", "Ash", xp=4600)
    gm.run("damage", "Ogre", 99)
    with terminal(gm.command()) as screen:
        screen.press("7", "x")
        screen.see("[ ] 2 Den 800 overcome Ogre", "Nothing is staged")
        screen.type("osx100\rrthe rescue\r")
        screen.see("525 XP each, of 2,100 for the rescue", "Ash 2 4,600 5,125 Reaches level 3!")
        screen.press("Escape")
        screen.see("Leave, and discard this award?")
        screen.press("n")
        assert xp_of(gm, "Ash") == 4600
        screen.press("C-s")
        screen.see("Awarded 525 XP each. Levelling up: Ash.", without=["Ogre"])
        assert xp_of(gm, "Ash") == 5125
        screen.press("z")
        screen.see("overcome Ogre", "Ash 2 4,600 4,600")
