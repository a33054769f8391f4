"""`gmkit play` at a terminal: editing, history, completion, colour and wrapping."""
import pytest
from playing import CELLAR
from terminal import terminal


@pytest.fixture
def screen(keep):
    keep.spawn("gear", "Dagger", location="Hall")
    keep.add("item", "Dart of doom", type="weapon", identified="no", location="Hall")
    keep.add("item", "Dark pearl", hidden="yes", location="Hall")
    with terminal(keep.command("play", "Aria"), opening="hp>") as running:
        yield running
        running.press("C-d")
        running.see_end()


def enter(screen, line):
    screen.type(line)
    screen.press("Enter")


def test_a_line_can_be_edited_and_recalled(screen):
    screen.type("ay héllo")
    screen.press("C-a", "s", "Enter")
    screen.see('You say, "héllo"')
    screen.press("Up", "BSpace", "BSpace", "Enter")
    screen.see('You say, "hél"')


def test_tab_completes_only_what_the_player_knows(screen):
    screen.type("lo\t")
    screen.see("look loot lock")
    screen.press("C-u")
    enter(screen, "exam\tda\t")
    screen.see("examine dagger", "1d4", without=["dart", "dark"])


def test_text_is_coloured_and_wrapped_to_the_width(screen):
    screen.see_style("Dagger", "green")
    screen.resize(44, 24)
    enter(screen, "down")
    screen.see(CELLAR)
    enter(screen, "say one two three four five six seventeen")
    screen.see('You say, "one two three four five six\nseventeen"')
