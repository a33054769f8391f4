"""The loot screen, and shopping on the Inventory tab."""
import pytest

from form_keys import commit, on
from spoils import after_the_fight, coins, things
from terminal import form, terminal


@pytest.fixture
def gm(prepared):
    return prepared(after_the_fight)


def open_from_the_menu(screen):
    screen.press("6")
    screen.choose("Loot")


@pytest.fixture
def loot(gm):
    with terminal(gm.command()) as screen:
        screen.press("7", "L")
        screen.see("Loot the fallen", "Group 1")
        screen.press("Enter")
        screen.see("Loot · group 1", "Coins 10.01 gp: 3.33 gp each, and 2 cp left there")
        yield screen


def test_a_loot_is_previewed_committed_and_undone(gm, loot):
    before = gm.dump()
    loot.click("Dagger")
    loot.type("gisa\r")
    loot.see("give to Isa")
    loot.click("Vial")
    loot.press("s")
    loot.see("Cannot sell Vial: Vial is not identified.")
    loot.press("i", "k", "S")
    loot.see("identify, give to", "sell for 50 gp", "sales 51.05 gp", "coins 20 gp → 40.35 gp")
    assert gm.dump() == before
    loot.press("C-s")
    loot.see("Commit the loot?")
    loot.press("y")
    loot.see("Done: loot group 1: 20.35 gp each.", without=["Ruby", "unsaved"])
    assert coins(gm) == {"Wren": 4035, "Holt": 2035, "Isa": 2035}
    loot.press("z")
    loot.see("Undid", "Ruby")
    assert gm.dump() == before


def test_steps_are_unstaged_and_not_lost_unasked(loot):
    loot.click("Ruby")
    loot.type("p70\r")
    loot.see("sell for 70 gp")
    loot.press("Escape")
    loot.see("discard what is staged?")
    loot.press("n")
    loot.see(without=["discard"])
    loot.click("Ruby")
    loot.press("u")
    loot.see(without=["sell for", "unsaved"])


def test_a_step_whose_thing_has_gone_is_dropped_with_a_word(gm, loot):
    loot.click("Ruby")
    loot.press("s")
    loot.see("sell for 50 gp")
    gm.run("inventory", "Holt", "--add", "Ruby")
    loot.see("Cannot sell Ruby", "no longer among the loot", without=["sales"])


def test_the_menu_leads_to_the_coins_of_a_location(gm):
    gm.spawn("gear", "Gold piece", 3, location="Mill")
    with terminal(gm.command()) as screen:
        open_from_the_menu(screen)
        screen.see("A location…")
        screen.press("Down", "Enter")
        screen.type("mill\r")
        screen.see("Coins 3 gp: 1 gp each")
        screen.press("C-s", "y")
        screen.see("There is nothing to take.")
    assert coins(gm)["Isa"] == 100


def test_shopping_shows_the_purse_and_is_staged(gm):
    with form(gm, "Wren", "inventory") as screen:
        screen.type("bchainmail")
        screen.see("Buy: Wren has 20 gp", "150 gp", "too dear")
        screen.press("Enter")
        screen.see("130 gp short")
        screen.type("blongsword\r")
        screen.see("buy for 15 gp", "20 gp → 5 gp")
        screen.type("-2 sp\rthe ferry\r")
        screen.see("20 gp → 4.80 gp")
        on(screen, "Letter", "S")
        screen.type("1\r")
        screen.see("sell for 1 gp", "20 gp → 5.80 gp")
        assert coins(gm)["Wren"] == 2000
        commit(screen, "3 steps")
    assert coins(gm)["Wren"] == 580 and "Longsword" in things(gm, "holder=Wren")
    assert gm.sql("SELECT what FROM ledger WHERE kind = 'paid'") == [("the ferry",)]


def test_a_search_goes_to_a_row_and_its_letters_decide_nothing(loot):
    loot.type("/sack")
    loot.see("Search: sack", without=["unsaved"])
    loot.type("s")
    loot.see("Nothing matches.")
    loot.press("Enter")
    on(loot, "rub", "s")
    loot.see("sell for 50 gp", "unsaved: 1 step", without=["Search:"])
