"""A field that somebody else has changed too is shown, and not overwritten."""
import pytest

from form_keys import fill, on, save, turn_to
from terminal import form
from test_forms_sheet import TO_STR, a_fighter, wren

QUESTION = "Overwrite theirs with yours?"


@pytest.fixture
def gm(prepared):
    return prepared(a_fighter)


@pytest.fixture
def screen(gm):
    """Str is typed as 8, and the deity as Moon."""
    with form(gm, "Wren") as screen:
        screen.press("Down", *"Moon", *TO_STR[1:], "8")
        screen.see("Str 8", "unsaved: 2 fields")
        yield screen


def test_a_clash_shows_before_saving_and_escape_decides_nothing(gm, screen):
    gm.set("character", "Wren", str=18)
    screen.see("Str!8", "Changed elsewhere to: 18", "Deity Moon")
    screen.press("NPage", "C-s")
    screen.see("[Sheet]", "Str was changed elsewhere", "Theirs: 18", "Yours: 8", QUESTION)
    screen.press("Escape")
    screen.see("Str!8", "unsaved: 2 fields", without=[QUESTION])
    assert wren(gm, "str deity") == [18, None]


def test_each_clash_has_its_own_answer(gm, screen):
    gm.set("character", "Wren", str=18, deity="Sun")
    screen.press("C-s")
    screen.see("Theirs: 18", "Yours: 8")
    screen.press("y")
    screen.see("Theirs: Sun", "Yours: Moon")
    screen.press("n")
    screen.see("Saved 1 field.", "Deity Sun", "Str 8", without=["!"])
    assert wren(gm, "str deity") == [8, "Sun"]


def test_the_same_value_on_both_sides_is_no_clash(gm, screen):
    gm.set("character", "Wren", str=8, con=16)
    screen.see("Con 16", "Str 8", without=["!"])
    screen.press("C-s")
    screen.see("Saved", without=["unsaved"])
    assert wren(gm, "str deity con") == [8, "Moon", 16]


def test_a_yes_does_not_overwrite_a_value_that_was_never_shown(gm, screen):
    gm.set("character", "Wren", str=18)
    screen.press("C-s")
    screen.see("Theirs: 18")
    gm.set("character", "Wren", str=20)
    screen.press("y")
    screen.see("Cannot save:", "Str!8", "unsaved: 2 fields")
    assert wren(gm, "str deity") == [20, None]
    screen.press("C-s")
    screen.see("Theirs: 20")
    screen.press("y")
    screen.see("Saved 2 fields.")
    assert wren(gm, "str deity") == [8, "Moon"]


def test_a_change_during_the_summary_stops_the_commit(gm, screen):
    turn_to(screen, "Inventory")
    screen.press("d", "C-s")
    screen.see("Commit 1 step and 2 fields?")
    gm.set("character", "Wren", str=18)
    theirs = gm.dump()
    screen.press("y")
    screen.see("Cannot commit:", "somebody else", "unsaved: 1 step and 2 fields")
    assert gm.dump() == theirs


def test_ctrl_r_takes_their_value_and_ranks_clash_like_any_field(gm, screen):
    gm.set("character", "Wren", str=18)
    screen.see("Str!8")
    screen.press("C-r")
    screen.see("Str 18", "unsaved: 1 field")
    fill(screen, "Str", "9")
    save(screen, "2 fields")
    turn_to(screen, "Skills")
    on(screen, "climb", "1")
    screen.see("unsaved: 1 field")
    gm.set("character", "Wren", skill_ranks="Swim 2")
    screen.press("C-s")
    screen.see("Theirs: Swim 2", "Yours: Climb 1")
    screen.press("n")
    screen.see(without=["unsaved"])
    assert wren(gm, "str skill_ranks") == [9, "Swim 2"]
