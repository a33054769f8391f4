"""A stance's form, its tree of moves, and a move's own form."""
import pytest
from conftest import pick
from form_keys import edit, fill, on, save, select, switch, turn_to
from stance_setup import heron
from terminal import form, terminal


@pytest.fixture
def gm(prepared):
    return prepared(heron)


@pytest.fixture
def screen(gm):
    with edit(gm, "stance", "Heron", "--tab", "moves") as screen:
        screen.see("└ Rake the reeds extender 1 50% trip", "├ Wade in ↑")
        yield screen


def test_setup_lists_the_stances(gm):
    with terminal(gm.command("edit")) as screen:
        screen.press("9")
        screen.choose("Stances")
        screen.see("Heron martial -1 +1")


def test_a_move_is_added_after_another_and_its_words_are_previewed(gm, screen):
    on(screen, "wade in", "a")
    screen.see("New move after Wade in")
    screen.type("Beak jab\r")
    screen.see("Beak jab · move", "You strike at the bandit.")
    select(screen, "Edge", "pierce")
    fill(screen, "Words", "{dart|darts} the $u at $X")
    screen.see("a $ must be", without=["the bandit"])
    screen.press("BSpace")
    screen.type("N")
    screen.see("You dart the point at the bandit.", "The guard darts the point at the bandit.")
    save(screen, "2 fields")
    screen.press("Escape")
    screen.see("└ Beak jab extender 1 pierce", "You dart the point at the bandit.")
    assert pick(gm.show("move", "Beak jab"), "step after") == ["extender", "Wade in"]


def test_an_opener_is_added_and_nothing_follows_a_finisher(gm, screen):
    on(screen, "spear the", "a")
    screen.see("Spear the fish is a finisher, which nothing follows.")
    screen.type("nStill water\r")
    screen.see("Still water · move")
    assert pick(gm.show("move", "Still water"), "stance step") == ["Heron", "opener"]


def test_a_move_is_deleted_and_brought_back(screen):
    on(screen, "wade in", "d")
    screen.see("Delete Wade in?")
    screen.press("y")
    screen.see("Deleted Wade in.", "✗ Rake the reeds")
    screen.press("z")
    screen.see("├ Wade in ↑", without=["✗"])


def test_a_stances_numbers_are_saved(gm, screen):
    turn_to(screen, "Details")
    fill(screen, "Stun resistance", "4")
    save(screen, "1 field")
    assert gm.show("stance", "Heron")["stun_resistance"] == 4


def test_a_character_takes_a_stance_and_hides(gm):
    gm.add("character", "Ines")
    with form(gm, "Ines", "more") as screen:
        switch(screen, "Hidden")
        select(screen, "Stance", "heron")
        save(screen, "2 fields")
    assert pick(gm.show("character", "Ines"), "stance hidden") == ["Heron", True]
