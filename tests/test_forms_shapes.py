"""The shape editor, and the shape of an item in its form."""
import signal

import pytest
from form_keys import drafted_fields, edit, fill, save, select, turn_to
from terminal import WHEEL_DOWN, terminal

HOOK = "h = bash 1 grip\n\nhSS\n..P"


@pytest.fixture
def gm(gm):
    gm.add("shape", "Hook", drawing=HOOK)
    return gm


def open_editor(screen):
    screen.see("^D draw")
    screen.press("C-d")
    screen.see("shape editor")


@pytest.fixture
def screen(gm):
    with edit(gm, "shape", "Hook") as screen:
        open_editor(screen)
        yield screen


def drawing(gm, name="Hook"):
    return gm.show("shape", name)["drawing"]


def saved(screen, gm, name="Hook"):
    screen.see("· unsaved")
    screen.press("C-s")
    screen.see("Saved 1 field.", without=["unsaved"])
    return drawing(gm, name)


def test_a_barrel_is_made_from_nothing(gm):
    with terminal(gm.command("edit")) as screen:
        screen.press("9")
        screen.choose("Shapes")
        screen.type("/hook\r")
        screen.see("h S S", "h = bash 1 grip")
        screen.type("nKeg\r")
        open_editor(screen)
        screen.press("Space", "Up", "Up", "Enter", "Left", "Enter", "Down", "Left")
        screen.press("Enter", "Down", "Enter", "m", "M", "Right", "Right")
        screen.press("PgDn", "c", "PgDn", "c", "f", "PgUp", "PgUp", "f")
        screen.see("5 x 5 x 3 cells, 54 filled")
        lid = ".BBB.\nBBBBB\nBBBBB\nBBBBB\n.BBB."
        ring = ".BBB.\nB...B\nB...B\nB...B\n.BBB."
        assert saved(screen, gm, "Keg") == "\n\n".join([lid, ring, lid])
    gm.run("undo")
    assert drawing(gm, "Keg") == "B"


def test_turning_and_shifting_are_not_work(gm, screen):
    screen.press("z")
    screen.see("2 x 3 x 1 cells", "left side up, front forward")
    screen.press("x", "y", "Y", "X", "Z", "L", "y")
    screen.see("1 x 2 x 3 cells", without=["unsaved"])
    screen.press("0", "C-s")
    screen.see("h[S]S", "Nothing has changed.")
    assert drawing(gm) == HOOK


def test_painting_a_turned_shape_leaves_it_as_drawn_unless_the_turn_is_kept(gm, screen):
    screen.press("y", "y", "3", "Space")
    assert saved(screen, gm) == "h = bash 1 grip\n\nhCS\n..P"
    screen.press("k")
    assert saved(screen, gm) == "h = bash 1 grip\n\nSCh\nP.."


def test_the_mouse_chooses_paints_and_erases(gm, screen):
    screen.click("P pierce")
    screen.click("h[S]")
    screen.see("[P]S S")
    assert saved(screen, gm) == "h = bash 1 grip\n\nPSS\n..P"
    screen.click("P]S S")
    screen.see("[·]S S")
    screen.click("Front", WHEEL_DOWN)
    screen.see("Slice 7 of 11", "[·]░ ░")
    screen.see_style("░", "dim")


def test_parts_are_added_changed_and_removed(gm, screen):
    screen.type("aB\r")
    screen.see("B is a part already")
    screen.press("C-u", "t", "Tab", "Left", "Tab", "7", "Tab")
    screen.type("tooth\r")
    screen.see(">6 t chop 7 tooth 0")
    screen.press("Space", "5", "e")
    screen.see("Change the part")
    screen.press("C-u", "g", "Enter")
    assert saved(screen, gm) == "t = chop 7 tooth\ng = bash 1 grip\n\ngtS\n..P"
    screen.press("d")
    screen.see("Removed g and its 1 cell")
    assert saved(screen, gm) == "t = chop 7 tooth\n\ntS\n.P"


def test_changes_are_undone_and_redone(screen):
    screen.press("Space", "m")
    screen.see("5 filled", "unsaved")
    screen.press("u", "u", "u")
    screen.see("h[S]S", "nothing to undo", without=["unsaved"])
    screen.press("U")
    screen.see("h[B]S", "unsaved")


def test_matter_is_not_shifted_out_of_the_block(screen):
    screen.type("HHHHH")
    screen.see("no room to shift", "h[S]S")


def test_a_shape_with_no_matter_is_refused(gm, screen):
    screen.press("D", "C-s")
    screen.see("Cannot save: the shape has no matter")
    screen.press("Escape")
    screen.see("[Details]")
    screen.press("C-d")
    screen.see("The drawing cannot be read")
    screen.press("y")
    screen.see("h[S]S", without=["unsaved"])
    assert drawing(gm) == HOOK


def test_leaving_and_quitting_ask_first(screen):
    screen.press("Space", "q")
    screen.see("Quit, and discard the unsaved changes?")
    screen.press("n", "Escape")
    screen.see("unsaved: 1 field", "h B S")
    screen.press("Escape")
    screen.see("Leave, and discard 1 field?")


def test_work_outlives_a_hang_up(gm, screen):
    screen.press("Space")
    screen.see("unsaved")
    screen.signal(signal.SIGHUP)
    screen.see_end()
    assert "hBS" in drafted_fields(gm)["drawing"]
    with edit(gm, "shape", "Hook") as again:
        again.see("Take it up again?")
        again.press("y")
        open_editor(again)
        assert saved(again, gm) == HOOK.replace("hSS", "hBS")


def test_a_change_elsewhere_is_followed_or_else_is_a_clash(gm, screen):
    gm.set("shape", "Hook", drawing="PCP")
    screen.see("P[C]P", without=["unsaved"])
    screen.press("Space")
    screen.see("P[B]P")
    gm.set("shape", "Hook", drawing="SSS")
    screen.see("also changed elsewhere")
    screen.press("C-s")
    screen.see("Overwrite theirs with yours?")
    screen.press("n")
    screen.see("S[S]S", without=["unsaved"])
    screen.press("u")
    assert saved(screen, gm) == "PBP"


def test_a_small_terminal_keeps_the_cursor_and_the_brush_in_view(screen):
    screen.resize(20, 5)
    screen.see("Nothing is")
    screen.resize(50, 14)
    screen.see("h[S]S")
    screen.press(*["Down"] * 5, "5", "Space")
    screen.see("[h]", ">5 h bash 1 grip 2")
    screen.resize(130, 40)
    screen.see("[h]", "Front", "Side", "Top")


@pytest.mark.parametrize("no_color, style", [("", "bold red"), ("1", "bold")])
def test_an_edge_has_a_colour_besides_its_letter(gm, no_color, style):
    with edit(gm, "shape", "Hook", NO_COLOR=no_color) as screen:
        open_editor(screen)
        screen.see_style("P", style, after="· · ·")


def test_an_item_is_given_a_shape_and_shows_its_measures(gm):
    gm.add("item", "Gaff", weight_lb=2)
    with edit(gm, "item", "Gaff") as screen:
        turn_to(screen, "Shape")
        screen.see("the default shape, at an estimated length", "^D view")
        select(screen, "Shape   ", "Hook")
        fill(screen, "Length, in.", "30")
        screen.see("30 x 20 x 10 in. · Hook")
        screen.press("C-d", "Space", "z")
        screen.see("Gaff · its shape", "2 x 3 x 1 cells, 4 filled", "30 x 20 x 10 in.")
        screen.press("Escape")
        save(screen, "2 fields")
    assert gm.show("item", "Gaff")["length_in"] == 30
    assert gm.json("shape", "fit", "Gaff", "--opening", "20x10")["fits"]
    assert not gm.json("shape", "fit", "Gaff", "--opening", "9x9")["fits"]
