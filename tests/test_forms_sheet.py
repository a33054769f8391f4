"""The tabs of fields: Sheet, Description and More."""
import pytest

from conftest import pick
from terminal import form, terminal

TO_STR = ["Down"] * 3
TO_DEX = ["Down"] * 4
TO_AC = [*TO_DEX, "Right"]


def a_fighter(gm):
    gm.add("location", "Ford")
    gm.add("character", "Wren", pc="yes", race="human", classes="fighter 2", location="Ford")
    gm.set("character", "Wren", str=14, dex=14, con=12)
    gm.spawn("gear", "Longsword", holder="Wren", slot="main_hand")


@pytest.fixture
def gm(prepared):
    return prepared(a_fighter)


@pytest.fixture
def screen(gm):
    with form(gm, "Wren") as screen:
        yield screen


def wren(gm, keys):
    return pick(gm.show("character", "@1"), keys)


def test_the_sheet(screen):
    screen.see_exactly(
        """
         gmkit · New campaign                              1 January 1000 00:00 · APL 1
        ┌ Wren · human fighter 2 · at Ford ────────────────────────────────────────────┐
        │ [Sheet] Classes Inventory Abilities Skills Whereabouts Description More      │
        │                                                                              │
        │ Name   Wren                    Race  human    ▾  Size   Medium  ▾  PC    [x] │
        │ Deity                          Align          ▾  Gender         ▾  Away  [ ] │
        │ At     Ford                 ▾  Type  humanoid ▾  Side   party   ▾  Group     │
        │                                                                              │
        │ Str 14  +2       HP    17   / 17   ████████   Fort +4     Level  2           │
        │ Dex 14  +2       AC    12   touch      12     Ref  +2     XP     0           │
        │ Con 12  +1       flat  10   flat touch 10     Will +0     next   5,000       │
        │ Int 10  +0       Init  +2   Speed      30     BAB  +2     CR     1           │
        │ Wis 10  +0       SR         DR                CMB  +4     Award  400         │
        │ Cha 10  +0       Nat.  0    Load light        CMD  16     Wealth 15 gp       │
        │                                                                              │
        │ Melee  longsword +4 (1d8+2/19-20)                                            │
        │ Ranged                                                                       │
        │ Feats                                                                        │
        │ Immune                                        Resist                         │
        │ Skills no ranks                                                              │
        │                                                                              │
        │                                                                              │
        └──────────────────────────────────────────────────────────────────────────────┘
         Tab next field  PgDn next tab  ^S save  Esc back  F1 help
        """
    )


def test_editable_derived_changed_and_wrong_fields_look_different(screen):
    screen.see_style("Wren", "bold underline reverse", after="Name")
    screen.see_style("14", "bold underline", after="Str")
    screen.see_style("12", "dim", after="AC")
    screen.press(*TO_STR, "9", "Down", "x", "Down")
    screen.see_style("9", "bold underline yellow", after="Str")
    screen.see_style("x", "bold underline red", after="Dex!")


def test_no_color_keeps_the_other_attributes(gm):
    with form(gm, "Wren", NO_COLOR="1") as screen:
        screen.press(*TO_STR, "9", "Down")
        screen.see_style("9", "bold underline", after="Str")
        screen.see_style("12", "dim", after="AC")
        screen.see_style("unsaved: 1 field", "")


def test_derived_values_follow_each_key_before_saving(gm, screen):
    screen.press(*TO_DEX, "2")
    screen.see("Dex 2 -4", "AC 6 touch 6")
    screen.press("0")
    screen.see("Dex 20 +5", "AC 15 touch 15", "Init +5", "Ref +5", "unsaved: 1 field")
    assert wren(gm, "dex ac") == [14, 12]
    screen.press("C-s")
    screen.see("Saved 1 field.", without=["unsaved"])
    assert wren(gm, "dex ac") == [20, 15]


def test_a_typed_number_is_marked_and_ctrl_u_returns_to_the_computed_one(gm, screen):
    screen.press(*TO_AC)
    screen.see("AC 12 = 10 + 2 Dex")
    screen.type("19")
    screen.see("AC 19* touch", "AC 19 = 10 + 2 Dex + 7 typed")
    screen.press("F10", "Left")
    screen.see("AC 19* touch", "Dex 14 (+2)", without=["unsaved"])
    assert wren(gm, "ac") == [19]
    screen.press("Right", "C-u")
    screen.see("AC 12 touch", "unsaved: 1 field")
    screen.press("C-s")
    screen.see("Saved 1 field.")
    assert wren(gm, "ac") == [12]


def test_a_pick_list_narrows_as_one_types(gm, screen):
    screen.press("Tab", "Enter")
    screen.see("┌ Race", "gnome", "half-orc", "(none)")
    screen.press("Escape")
    screen.see(without=["gnome"])
    screen.type("half")
    screen.see("Search: half", "half-elf", "half-orc", without=["gnome"])
    screen.press("End", "Enter")
    screen.see("Race halfling", "Size Small", "AC 13", "Speed 20")
    screen.press("C-s")
    screen.see("Saved 1 field.")
    assert wren(gm, "race size") == ["halfling", "Small"]


def test_space_switches_a_check_box(gm, screen):
    screen.click("Away")
    screen.press("Space", "C-s")
    screen.see("Away [x]", "Saved 1 field.")
    assert wren(gm, "absent") == [True]


def test_a_bad_value_blocks_the_save_and_takes_the_focus(gm, screen):
    screen.press("a", *TO_STR, "x", "NPage", "C-s")
    screen.see("[Sheet]", "Cannot save: Str:", "unsaved: 2 fields")
    assert wren(gm, "name str") == ["Wren", 14]
    screen.press("C-u", "8", "C-s")
    screen.see("Saved 2 fields.")
    assert wren(gm, "name str") == ["Wrena", 8]


def test_an_emptied_name_is_still_empty_on_coming_back(gm, screen):
    screen.press("C-u", "Tab", "C-s")
    screen.see("Cannot save: Name: cannot be empty")
    screen.press("B", "o", "C-s")
    screen.see("Saved 1 field.")
    assert wren(gm, "name") == ["Bo"]


def test_only_changed_fields_are_saved(gm, screen):
    screen.press(*TO_STR, "8")
    screen.see("Str 8")
    gm.set("character", "Wren", deity="the Moon", con=16)
    screen.see("Deity the Moon", "Str 8", "Con 16")
    screen.press("C-s")
    screen.see("Saved 1 field.")
    assert wren(gm, "deity str con") == ["the Moon", 8, 16]


def test_a_change_typed_back_is_no_change(screen):
    screen.press("x")
    screen.see("unsaved: 1 field")
    screen.press("BSpace", "C-s")
    screen.see("Nothing has changed.", without=["unsaved"])


def test_escape_asks_before_discarding_fields(gm, screen):
    screen.press("x", "Escape")
    screen.see("Leave, and discard 1 field? (y/n)")
    screen.press("n")
    screen.see("Name Wrenx", without=["(y/n)"])
    screen.press("Escape", "y")
    screen.see("Characters · 1")
    assert wren(gm, "name") == ["Wren"]


def test_accented_combining_and_wide_characters(gm, screen):
    screen.press("C-u")
    screen.type("Zoë 龍王 a\u0301e\u0301")
    screen.press("BSpace", "Left", "Left", "BSpace", "C-s")
    screen.see("Saved 1 field.")
    assert wren(gm, "name") == ["Zoë 龍 a\u0301"]
    assert screen.lines()[4].startswith("│ Name   Zoë 龍 a\u0301" + " " * 16 + "Race")


def test_text_longer_than_its_field_scrolls_and_is_kept(gm, screen):
    screen.type(" of the Long Road Beyond the Ford")
    screen.see("Road Beyond the Ford Race", without=["Name Wren"])
    screen.press("C-s")
    screen.see("Saved 1 field.")
    assert wren(gm, "name") == ["Wren of the Long Road Beyond the Ford"]


def test_escape_codes_in_names_do_not_reach_the_terminal(gm):
    gm.set("character", "Wren", name="A\x1b[2JB")
    gm.set("item", "Longsword", name="C\x1b[31mD")
    with terminal(gm.command()) as screen:
        screen.see("A�[2JB party")
        screen.press("Enter")
        screen.see("┌ A�[2JB ·", "Name A�[2JB")
        screen.press("NPage", "NPage", "d", "C-s")
        screen.see("drop C�[31mD at Ford", "Commit 1 step?")


def test_resizing_loses_nothing(gm, screen):
    screen.press("x", "Tab", "Enter")
    screen.see("Name Wrenx", "gnome")
    before = screen.text()
    screen.resize(30, 8)
    screen.see("The terminal is too small.")
    screen.resize(2, 2)
    screen.see(without=["terminal"])
    screen.resize(50, 14)
    screen.see("┌ Race", "Enter choose")
    screen.resize(140, 45)
    screen.wait(lambda: screen.lines()[43:44] == ["└" + "─" * 138 + "┘"], "a larger box")
    screen.resize(80, 24)
    screen.see(*before.splitlines()[:5], "gnome")
    screen.press("Escape", "C-s")
    screen.see("Saved 1 field.")
    assert wren(gm, "name") == ["Wrenx"]


def test_a_typed_second_class_shows_its_row_and_moves_the_sheet(gm):
    with form(gm, "Wren", "more") as screen:
        screen.see("Classes fighter 2")
        screen.click("Classes          ")
        screen.type("/wizzard 3")
        screen.press("C-s")
        screen.see("Cannot save: Classes:", "wizzard")
        screen.press("Left", "Left", "Left", "Left", "Left", "BSpace")
        screen.press("NPage", "NPage")
        screen.see("fighter 2 2d10 avg 15 +2 +3/+0/+0", "2 bonus feat, bravery +1")
        screen.see("wizard 3 3d6 avg 10 +1 +1/+1/+3")
        screen.press("PPage")
        screen.see("Level 5", "BAB +3", "Will +3")
        screen.press("C-s")
        screen.see("Saved 1 field.")
    assert wren(gm, "level bab") == [5, 3]


def test_a_description_has_lines_and_the_arrows_move_among_them(gm):
    with form(gm, "Wren", "description") as screen:
        screen.press("Down")
        screen.type("Tall.\rShe limps.")
        screen.press("Up", "End")
        screen.type(" Grey.")
        screen.press("Down", "Down")
        screen.type("A spy.")
        screen.press("C-s")
        screen.see("Description Tall. Grey. │\n│ She limps. │", "For the GM A spy.", "Saved 2")
    assert wren(gm, "long_desc info_text") == ["Tall. Grey.\nShe limps.", "A spy."]


def test_a_long_description_wraps_and_scrolls_to_the_cursor(gm):
    text = "First. " + "And so on. " * 40 + "Last."
    gm.set("character", "Wren", long_desc=text)
    with form(gm, "Wren", "description") as screen:
        screen.see("Description First. And so on.", "…", without=["Last."])
        screen.press("Down", "!")
        screen.see("Last.!", without=["First."])
        screen.press("C-s")
        screen.see("Saved 1 field.")
    assert wren(gm, "long_desc") == [text + "!"]
