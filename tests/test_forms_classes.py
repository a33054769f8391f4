"""The Classes and Skills tabs. Wren is a human fighter 2 with Str 14, Dex 14 and Con 12."""
import re

import pytest

from form_keys import commit, on, save, turn_to
from terminal import RIGHT_BUTTON, form, terminal
from test_forms_sheet import a_fighter, wren


@pytest.fixture
def gm(prepared):
    return prepared(a_fighter)


@pytest.fixture
def screen(gm):
    with form(gm, "Wren", "classes") as screen:
        yield screen


def test_a_level_at_the_average_is_previewed_as_it_is_saved(gm, screen):
    before = gm.dump()
    screen.see("1 bonus feat │", "2 bonus feat, bravery +1", "3 armor training 1 (next)")
    screen.press("+")
    screen.see("Hit points: 1d10", "Average: 5.5")
    screen.press("Enter")
    screen.see(
        "+ fighter 3 3d10 avg 21 +3 +3/+1/+1 level 3, average",
        "3 armor training 1 (new)",
        "4 bonus feat (next)",
        "Level 2 → 3 Max HP 17 → 24",
        "BAB +2 → +3 Fort +4 Ref +2 → +3 Will +0 → +1",
    )
    assert gm.dump() == before
    commit(screen, "1 step")
    assert wren(gm, "classes max_hp hp bab fort ref will") == ["fighter 3", 24, 24, 3, 4, 3, 1]
    screen.press("z")
    screen.see("Undid:", "Max HP 17")
    assert gm.dump() == before


def test_a_typed_roll_must_fit_the_die_and_a_roll_is_made_once(gm, screen):
    screen.type("+type\r11\r")
    screen.see("from 1 to 10")
    screen.type("9\r")
    screen.see("3d10 = 24", "level 3, rolled 9", "Max HP 17 → 27")
    screen.type("+roll\r")
    screen.see("fighter 4", "unsaved: 2 steps")
    roll = int(screen.wait(lambda: re.search(r"level 4, rolled (\d+)", screen.text()), "a roll")[1])
    assert 1 <= roll <= 10
    screen.see(f"Max HP 17 → {27 + roll + 1} ")
    commit(screen, "2 steps")
    assert wren(gm, "level max_hp") == [4, 27 + roll + 1]
    screen.type("raverage\r")
    screen.see("4d10 avg 26")
    commit(screen, "1 step")
    assert wren(gm, "max_hp") == [26 + 4]


def test_adding_lowering_and_dropping_classes(gm, screen):
    screen.type("arogue\r2\r\r")
    screen.see("+ rogue 2 2d8 avg 9 +1 +0/+3/+0", "evasion", "Level 2 → 4 Max HP 17 → 28")
    commit(screen, "1 step")
    assert wren(gm, "classes max_hp bab ref") == ["fighter 2/rogue 2", 28, 3, 5]
    on(screen, "fighter", "-")
    on(screen, "rogue", "d")
    screen.see("- fighter 1", "down to 1", "- rogue 2", "Level 4 → 1 Max HP 28 → 11")
    screen.press("+")
    screen.see("A staged step takes that away.")
    commit(screen, "2 steps")
    assert wren(gm, "classes max_hp hp bab ref") == ["fighter 1", 11, 11, 1, 2]


def test_a_favored_class_gives_a_hit_point_or_a_skill_rank(gm, screen):
    screen.press("f")
    screen.see("+2 hit points", "+2 skill ranks")
    screen.press("Enter")
    screen.see("* fighter (favored)", "Max HP 17 → 19")
    screen.type("+\rskill\r")
    screen.see("Max HP 17 → 26")
    commit(screen, "2 steps")
    keys = "favored_class favored_hp max_hp skill_ranks_available"
    assert wren(gm, keys) == ["fighter", 2, 26, 3 * (2 + 1) + 1]
    screen.press("f")
    screen.see("stop favoring", "Max HP 26 → 24")
    commit(screen, "1 step")
    assert wren(gm, "favored_class max_hp") == [None, 24]


def test_unstaging_a_class_and_a_class_that_went_meanwhile(gm, screen):
    screen.type("awizard\r\r\r")
    screen.see("+ wizard 1")
    screen.press("u")
    screen.see("Unstaged:", "Level 2 Max HP 17", without=["unsaved"])
    screen.press("Home", "-", "C-s")
    screen.see("Commit 1 step?")
    gm.set("character", "Wren", classes="rogue 20")
    screen.press("y")
    screen.see("Cannot commit:", "no levels in fighter", "unsaved: 1 step")
    screen.press("Home", "u", "+")
    screen.see("at most 20 levels", without=["unsaved"])
    assert wren(gm, "classes") == ["rogue 20"]


def test_levelling_by_mouse_and_without_colour(gm):
    with form(gm, "Wren", NO_COLOR="1") as screen:
        turn_to(screen, "Classes")
        screen.click("bravery", RIGHT_BUTTON)
        screen.click("Gain a level", times=2)
        screen.click("Average", times=2)
        screen.see("+ fighter 3")
        screen.see_style("armor training 1 (new)", "")
        screen.click("^S commit")
        screen.click("[ Yes ]")
        screen.see("Committed 1 step.")
    assert wren(gm, "level") == [3]


def test_ranks_are_spent_from_a_budget(gm):
    with form(gm, "Wren", "skills") as screen:
        screen.see("Climb +2 Str +2 class", "0 spent, 6 left at most 2 in one skill")
        on(screen, "climb", "m")
        screen.see("Climb +7 0 → 2 Str +2 class", "2 spent, 4 left")
        on(screen, "acrobatics", "+", "+", "-")
        screen.see("Acrobatics +3 0 → 1 Dex +2 │")
        screen.press("a")
        screen.see("Acrobatics takes no speciality.")
        on(screen, "craft", "a", *"bows", "Enter")
        screen.see("Craft (bows) +4 0 → 1")
        on(screen, "stealth", "2")
        on(screen, "swim", "1")
        screen.see("Stealth +4 0 → 2", "Swim +6 0 → 1", "7 spent, 1 too many")
        screen.press("0")
        screen.see("6 spent, 0 left")
        assert wren(gm, "skill_ranks") == [None]
        save(screen, "1 field")
        turn_to(screen, "Sheet")
        screen.see("Skills Acrobatics +3, Climb +7, Craft (bows) +4, Stealth +4")
    assert wren(gm, "skill_ranks") == ["Acrobatics 1; Climb 2; Craft (bows) 1; Stealth 2"]


def test_skills_follow_staged_armor_and_levels(gm):
    with form(gm, "Wren", "inventory") as screen:
        screen.type("abreastplate\re")
        turn_to(screen, "Skills")
        on(screen, "climb", "m")
        screen.see("Climb +3 0 → 2 Str +2 class -4", "check penalty -4")
        turn_to(screen, "Classes")
        screen.press("+", "Enter")
        turn_to(screen, "Skills")
        screen.press("m")
        screen.see("Climb +5 0 → 3 Str +2 class -3", "3 spent, 6 left at most 3")
        commit(screen, "3 steps and 1 field")
    assert wren(gm, "skill_totals")[0]["Climb"] == 3 + 2 + 3 - (4 - 1)


def test_losing_a_level_that_is_only_staged_takes_its_own_roll_back(gm):
    with form(gm, "Wren", "classes") as screen:
        screen.type("+type\r1\r")
        screen.see("Level 2 → 3", "unsaved: 1 step")
        screen.press("-")
        screen.see("Unstaged: raise fighter to level 3, rolled 1", without=["unsaved", "→"])


def test_the_classes_cannot_be_typed_over_while_steps_on_them_are_staged(gm):
    with form(gm, "Wren", "classes") as screen:
        screen.type("+\r")
        turn_to(screen, "More")
        screen.press("Tab", "Tab", "Tab", "1")
        screen.see("Classes fighter 3", "First commit or unstage", without=["1 field"])


def test_a_form_opened_from_a_preview_follows_changes_to_the_rules(gm):
    with terminal(gm.command("edit", "character")) as screen:
        screen.resize(160, 50)
        screen.see("Fort")
        screen.press("Enter")
        turn_to(screen, "Classes")
        gm.add("class", "witch", hit_die=6)
        screen.type("awitch\r\r\r")
        screen.see("+ witch", "unsaved: 1 step")


def test_a_clash_in_the_ranks_shows_on_the_skills_tab(gm):
    with form(gm, "Wren", "skills") as screen:
        screen.press("1")
        screen.see("unsaved: 1 field")
        gm.set("character", "Wren", skill_ranks="Swim 1")
        screen.see("! also changed elsewhere: Skill ranks")
