"""Generating encounters and NPCs in the forms, and placing monsters with a template."""
import pytest
from conftest import pick
from terminal import terminal


def woods(gm):
    gm.add("location", "Glade")
    for number in range(4):
        gm.add("character", f"Hero {number}", pc="yes", classes="fighter 4")
    beast = dict(type="animal", int=2, hit_dice="2d8", max_hp=9, ac=12, melee="bite +2 (1d6)")
    gm.add("monster", "Dire Wolf", cr=3, organization="solitary", **beast)
    gm.add("monster", "Wolf", cr=1, organization="solitary", **beast)
    gm.add("monster", "Ghoul", cr=1, organization="solitary", **{**beast, "type": "undead"})


@pytest.fixture
def gm(prepared):
    return prepared(woods)


def open_generator(screen):
    screen.press("4")
    screen.see_rows("Dire Wolf")
    screen.press("g")
    screen.see("average ▸ for APL 4, around Dire Wolf", "Simulated: ", "1 Wolf 1 400")


def test_an_encounter_is_rerolled_by_member_then_placed_and_undone(gm):
    before = gm.dump()
    with terminal(gm.command()) as screen:
        open_generator(screen)
        screen.press("r")
        screen.see("Dire Wolf is pinned")
        screen.press("Down", "r")
        screen.see("1 Ghoul 1 400", "CR 4, 1,200 XP, average", without=["1 Wolf 1 400"])
        screen.press("+")
        screen.see("2 Ghoul 1 800", "CR 5, 1,600 XP, challenging")
        assert gm.dump() == before

        screen.press("C-s")
        screen.see("Place the encounter where?")
        screen.type("glade")
        screen.press("Enter")
        screen.see("Placed Dire Wolf and 2 Ghoul, as group 1.")
        assert gm.listed("character", "location=Glade") == ["Dire Wolf", "Ghoul 1", "Ghoul 2"]
        screen.press("z")
        screen.see("generate encounter: Dire Wolf and 2 Ghoul")
        assert gm.dump() == before


def test_difficulty_and_filters_roll_again_or_say_why_not(gm):
    with terminal(gm.command()) as screen:
        open_generator(screen)
        screen.press("Left")
        screen.see("a lone creature: CR 3, 800 XP, easy")
        screen.press("Right", "f")
        screen.type("oze")
        screen.press("Enter")
        screen.see("did you mean")
        screen.press("C-u")
        screen.type("ooze")
        screen.press("Enter")
        screen.see("type ooze", "Nothing fits: average for APL 4", without=["Simulated"])
        screen.press("C-s", "r", "Escape")
        screen.see("┌ Bestiary")


def test_an_npc_is_shown_whole_before_it_is_written(gm):
    with terminal(gm.command()) as screen:
        screen.press("1", "g", "Enter")
        screen.see("an NPC needs some")
        screen.type("cleric 3")
        screen.press("Enter")
        screen.see("Human cleric CR 2", "Nothing is written", "Melee ")
        (melee,) = [line for line in screen.lines() if "Melee " in line]
        assert gm.listed("character", "pc=no") == []
        screen.press("C-s")
        screen.see("Added Human cleric.")
    assert gm.show("character", "Human cleric")["melee_routines"][0][0]["name"] in melee


def test_a_template_is_previewed_while_placing(gm):
    with terminal(gm.command()) as screen:
        screen.press("4")
        screen.see_rows("Dire Wolf")
        screen.press("p")
        screen.type("glade")
        screen.press("Enter", "C-t")
        screen.see("Place Advanced Dire Wolf · CR 4", "AC 12 → 16", "bite +4 (1d6+3)", "average")
        screen.press("Enter")
        screen.see("Placed 1 Advanced Dire Wolf")
    assert pick(gm.show("character", "Advanced Dire Wolf"), "cr ac") == ["4", 16]


def test_a_template_is_staged_in_a_location(gm):
    with terminal(gm.command("edit", "location", "Glade", "--tab", "characters")) as screen:
        screen.press("a")
        screen.type("ghoul")
        screen.press("Enter")
        screen.see("Place Ghoul")
        screen.press("C-t", "C-t", "Enter")
        screen.see("Giant Ghoul", "unsaved")
        assert gm.listed("character", "pc=no") == []
        screen.press("C-s", "y")
        screen.see(without=["unsaved"])
    assert gm.show("character", "Giant Ghoul")["size"] == "Large"


@pytest.mark.parametrize("keys", [["7"], ["6", "Enter"]])
def test_the_generator_is_a_key_away_from_the_groups_and_the_report(gm, keys):
    with terminal(gm.command()) as screen:
        screen.press(*keys)
        screen.see("g generate")
        screen.press("g")
        screen.see("┌ Generate an encounter", "Simulated: ")


def test_a_long_name_keeps_its_plus_in_a_narrow_column(gm):
    with terminal(gm.command("edit", "character", "Hero 0", "--tab", "inventory")) as screen:
        screen.press("a")
        screen.type("headband of allur")
        screen.see("Headband of alluring c… +4")


def test_the_filters_are_offered_again_as_they_were(gm):
    with terminal(gm.command()) as screen:
        open_generator(screen)
        screen.type("fanimal\r")
        screen.see("From type animal")
        screen.type("f\t\t\t1..3\r")
        screen.see("From type animal, cr 1..3")


def test_an_npc_keeps_the_answers_that_are_not_changed(gm):
    with terminal(gm.command()) as screen:
        screen.type("1gcleric 3\r")
        screen.see("Human cleric CR 2")
        screen.type("e\t\t\tOdo\r")
        screen.see("Odo CR 2", "cleric 3")


def test_a_double_click_does_what_enter_does(gm):
    with terminal(gm.command()) as screen:
        open_generator(screen)
        screen.click("  Wolf  ", times=2)
        screen.see("┌ Stat block")
