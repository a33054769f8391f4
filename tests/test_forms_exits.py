"""The Exits tab, and an exit's own form."""
import pytest

from conftest import pick
from form_keys import edit, fill, on, save, switch
from terminal import RIGHT_BUTTON
from test_places import exits

DIRECTIONS = "north northeast east southeast south southwest west northwest up down in out".split()
TO_THE_CRYPT = ["Crypt south Hall", "Hall north Crypt"]


def a_barrow(gm):
    gm.add("zone", "Barrow")
    for name in "Hall", "Crypt", "Well":
        gm.add("location", name, zone="Barrow", dark="yes")
    gm.run("link", "Hall", "north", "Crypt")


@pytest.fixture
def gm(prepared):
    return prepared(a_barrow)


def hall(gm, **variables):
    return edit(gm, "location", "Hall", "--tab", "exits", **variables)


def go_down_to(screen, direction, *keys):
    screen.press("Home", *["Down"] * DIRECTIONS.index(direction), *keys)


def exit_from(gm, room):
    [only] = gm.show("location", room)["exits"]
    return only


def test_every_direction_has_a_row_and_so_has_the_gm_s_own(gm):
    with hall(gm) as screen:
        screen.see("│ north Crypt [x] │\n" + "\n".join(f"│ {way} │" for way in DIRECTIONS[1:]))
        gm.add("direction", "portal")
        screen.see("│ out │\n│ portal │")
        on(screen, "portal", "Enter", *"well", "Enter")
        screen.see("portal Well [ ] out only", "Linked to Well, one way.")
        screen.press("r")
        screen.see("portal has no opposite")
        screen.press("g")
        screen.see("┌ Well", "portal from Hall [ ] in only")
    assert exits(gm) == [*TO_THE_CRYPT, "Hall portal Well"]


def test_digging_makes_a_room_like_this_one_in_one_step(gm):
    before = gm.dump()
    with hall(gm) as screen:
        screen.press("n")
        screen.see("Crypt lies that way already.")
        go_down_to(screen, "down", "n")
        screen.type("Ossuary\r")
        screen.see("down Ossuary [x]", "Dug Ossuary.")
        assert pick(gm.show("location", "Ossuary"), "zone dark") == ["Barrow", True]
        assert exits(gm) == sorted([*TO_THE_CRYPT, "Hall down Ossuary", "Ossuary up Hall"])
        screen.press("z")
        screen.see("Undid:", "│ down │")
        assert gm.dump() == before
        screen.type("\rCellar")
        screen.see("dig a new room")
        screen.press("Enter", "g")
        screen.see("┌ Cellar · Barrow", "[Exits]", "up Hall [x]")


def test_linking_and_removing_take_the_way_back_along(gm):
    with hall(gm) as screen:
        go_down_to(screen, "southeast", "Enter", *"well", "Enter")
        screen.see("southeast Well [x]", "Linked to Well, and back.")
        go_down_to(screen, "north", "d")
        screen.see("│ north │", "No longer joined to Crypt")
    assert exits(gm) == ["Hall southeast Well", "Well northwest Hall"]


def test_the_reciprocal_switch_is_right_in_both_rooms(gm):
    gm.run("set", "exit", "Hall", "north", "locked=yes", "lock_dc=25")
    with hall(gm) as here, edit(gm, "location", "Crypt", "--tab", "exits") as there:
        there.see("south Hall [x] locked")
        here.press("r")
        here.see("north Crypt [ ] out only")
        there.see("south from Hall [ ] in only")
        assert exits(gm) == ["Hall north Crypt"]
        go_down_to(there, "south", "Space")
        there.see("south Hall [x] locked")
        here.see("north Crypt [x]")
        assert pick(exit_from(gm, "Crypt"), "to locked lock_dc") == ["Hall", True, 25]
        there.press("r")
        there.see("south Hall [ ] out only")
        here.see("north from Crypt [ ] in only")
    assert exits(gm) == ["Crypt south Hall"]


def test_a_far_side_that_is_taken_allows_only_one_way(gm):
    with edit(gm, "location", "Well", "--tab", "exits") as screen:
        screen.type("\rcrypt\r")
        screen.see("already leads to Hall", "Link one way only?")
        screen.press("n")
        screen.see("│ north │", without=["(y/n)"])
        assert exits(gm) == TO_THE_CRYPT
        screen.type("\rcrypt\ry")
        screen.see("north Crypt [ ] out only")
        screen.press("r")
        screen.see("south from Crypt is taken", "out only")
        screen.press("g")
        screen.see("┌ Crypt", "south Hall [x]", "south from Well [ ] in only")
        assert exits(gm) == [*TO_THE_CRYPT, "Well north Crypt"]
        screen.press("End", "d")
        screen.see("south Hall [x]", without=["in only"])
    assert exits(gm) == TO_THE_CRYPT


def test_going_on_asks_to_save_first(gm):
    with edit(gm, "location", "Hall") as screen:
        screen.press("s", "NPage", "g")
        screen.see("Save 1 field, and go on?")
        screen.press("n")
        screen.see("┌ Halls", "unsaved: 1 field", without=["(y/n)"])
        screen.press("g", "y")
        screen.see("┌ Crypt", "south Halls [x]")
    assert exit_from(gm, "Crypt")["to"] == "Halls"


def test_the_way_back_shares_the_door_lock_key_and_trap_but_not_the_rest(gm):
    with hall(gm) as screen:
        screen.press("Enter")
        screen.see("┌ Exit north from Hall to Crypt", "Both ways", "Only from Hall")
        switch(screen, "Locked")
        screen.see("Door [x]", "Locked [x]")
        screen.click("Key")
        screen.type("Bone key")
        screen.see("new key")
        screen.press("Enter")
        screen.see("Where is Bone key?")
        screen.type("well\r")
        screen.see("Key Bone key")
        typed = {"Lock DC": "25", "Trap": "pit", "Trap DC": "20", "CR": "1", "Ward": "undead"}
        for label, text in {**typed, "Opening": "30x80", "Summary": "A slab."}.items():
            fill(screen, label, text)
        switch(screen, "Hidden")
        save(screen, "10 fields")
        screen.press("Escape")
        screen.see("north Crypt [x] hidden, locked", "Key Bone key", "Ward undead")
        screen.press("g")
        screen.see("south Hall [x] locked, trap │")
    out, back = exit_from(gm, "Hall"), exit_from(gm, "Crypt")
    shared, own = "door locked key lock_dc trap trap_dc trap_cr opening", "hidden ward short_desc"
    assert pick(out, shared) == [True, True, "Bone key", 25, "pit", 20, "1", "30x80"]
    assert pick(back, shared) == pick(out, shared)
    assert pick(out, own) + pick(back, own) == [True, "undead", "A slab.", False, None, None]
    assert gm.show("item", "Bone key")["location"] == "Well"


def test_exits_by_mouse_and_without_colour(gm):
    with hall(gm, NO_COLOR="1") as screen:
        screen.click("Crypt", RIGHT_BUTTON)
        screen.click("Add or remove the way back", times=2)
        screen.see("north Crypt [ ] out only")
        screen.click("southwest")
        screen.see_selected("southwest")
        screen.see_style("Crypt", "bold", after="north")
        screen.see_style("northeast", "dim")
        screen.click("Crypt", times=2)
        screen.see("┌ Exit north", "There is no way back")
    assert exits(gm) == ["Hall north Crypt"]


def test_an_exit_s_features_are_not_cut_while_there_is_room(gm):
    gm.run("link", "Hall", "east", "Well", "locked=yes", "hidden=yes", "trap=pit", "ward=undead")
    with hall(gm) as screen:
        screen.see("east Well [x] hidden, locked, trap, ward")


def test_a_room_is_deleted_along_with_its_exits(gm):
    with edit(gm, "location") as screen:
        screen.press("d")
        screen.see("Delete Crypt, and its exits?")
        screen.press("y")
        screen.see("Deleted Crypt.")
        assert exits(gm) == []
        screen.press("z")
        screen.see("Undid:")
    assert exits(gm) == TO_THE_CRYPT


def test_an_exit_moves_to_another_room_with_its_door(gm):
    gm.run("set", "exit", "Hall", "north", "locked=yes", "trap=darts", "hidden=yes")
    with hall(gm) as screen:
        screen.type("lwell\r")
        screen.see("north Well [x] hidden, locked, trap", without=["Crypt"])
    assert exits(gm) == ["Hall north Well", "Well south Hall"]
    [back] = gm.show("location", "Well")["exits"]
    assert pick(back, "locked trap hidden") == [True, "darts", False]
    gm.run("undo")
    assert exits(gm) == TO_THE_CRYPT


def test_a_link_to_the_same_room_is_asked_about(gm):
    with hall(gm) as screen:
        go_down_to(screen, "east")
        screen.type("\rhall\r")
        screen.see("Lead back into this very room?")
        screen.press("n")
        screen.see("[Exits]", without=["(y/n)"])
    assert exits(gm) == TO_THE_CRYPT


def test_a_one_way_drop_is_told_in_both_rooms(gm):
    gm.run("link", "Hall", "down", "Well", "--one-way")
    assert "one way" in gm.text("show", "location", "Hall")
    with edit(gm, "location", "Well", "--tab", "exits") as screen:
        screen.press("m")
        screen.see("Reached one way, down from Hall.")


def test_one_click_ticks_a_box(gm):
    with hall(gm) as screen:
        screen.press("Enter")
        screen.see("Door [ ]")
        screen.click("[ ]")
        screen.see("Door [x]", "unsaved: 1 field")


def test_a_narrow_terminal_has_the_fields_in_one_column(gm):
    with hall(gm) as screen:
        screen.press("Enter")
        screen.see("Both ways")
        screen.resize(50, 14)
        screen.see("│ Lock DC ", "▼", without=["Both ways", "Summary"])
        screen.press(*["Down"] * 15, "x")
        screen.see("│ Summary x", "▲")
