"""The Play screen: the campaign as a MUD, inside the forms."""
from contextlib import contextmanager

import pytest

from form_keys import edit, fill, save, select, switch
from terminal import WHEEL_DOWN, WHEEL_UP, terminal

FORD = "Brown water slides over flat stones, and a heron watches from the far bank all day long."
REHEARSAL = "┌ Rehearsal, on a throwaway copy"
FOR_REAL = "┌ For real, in the campaign itself"


def two_rooms(gm):
    gm.add("zone", "Fen")
    gm.add("location", "Ford", zone="Fen", long_desc=FORD)
    gm.add("location", "Mill", zone="Fen", long_desc="Flour hangs in the air.")
    gm.run("link", "Ford", "north", "Mill")
    for name in "Aldo", "Wren":
        gm.add("character", name, pc="yes", classes="fighter 2", location="Ford")
    gm.add("character", "Miller", classes="commoner 1", location="Mill", side="neutral")
    for name in "Pebble", "Pearl":
        gm.add("item", name, location="Ford")


@pytest.fixture
def gm(prepared):
    return prepared(two_rooms)


@contextmanager
def playing(gm, *answers):
    """As Aldo, from the list. The answers are keys for the questions that come first."""
    with terminal(gm.command("--seed", 1)) as screen:
        screen.press("p", *answers, "Enter")
        screen.see("You are Aldo", "hp>")
        yield screen


def whereabouts(gm):
    return [gm.show("character", name)["location"] for name in ("Aldo", "Wren")]


def see_typed(screen, text):
    def typed():
        return screen.lines()[-3].partition("hp>")[2].strip("│ ")

    screen.wait(lambda: typed() == text, f"{text!r} at the prompt")


def test_a_rehearsal_says_so_and_changes_nothing(gm):
    before = gm.dump()
    with playing(gm) as screen:
        screen.see(f"{REHEARSAL} · Ford")
        screen.type("get pearl\rnorth\r")
        screen.see(f"{REHEARSAL} · Mill", "You take Pearl", "Flour hangs", "With you: Wren")
        screen.type("quit\r")
        screen.see("Characters · 3", "nothing was changed")
    assert gm.dump() == before


def test_the_lists_show_what_was_played_for_real(gm):
    with playing(gm, "Space") as screen:
        screen.type("n\r")
        screen.see(f"{FOR_REAL} · Mill")
        screen.press("Escape")
        screen.see("Characters · 3", "What was played is in the campaign.", without=["Ford"])
        screen.type("nBo\rn")
        screen.see("┌ Bo ")
        screen.press("Escape", "z")
        screen.see("Undid: add character Bo")
    assert whereabouts(gm) == ["Mill", "Mill"]


def test_the_section_asks_whom_and_one_can_go_alone(gm):
    with terminal(gm.command()) as screen:
        screen.click("0 Play")
        screen.choose("for real")
        screen.type("wren\r")
        screen.see("Play Wren", "◂ for real ▸", "Lead the party ◂ yes ▸")
        screen.press("Tab", "n", "Enter")
        screen.type("n\r")
        screen.see(f"{FOR_REAL} · Mill")
        screen.press("Escape", "1")
        screen.see("Characters · 3")
    assert whereabouts(gm) == ["Ford", "Mill"]


def test_only_the_gm_has_the_gms_commands(gm):
    with playing(gm) as screen:
        screen.type("goto Mill\rtime\r")
        screen.see("hp> time", f"{REHEARSAL} · Ford")
    with playing(gm, "BTab", "End", "y") as screen:
        screen.type("goto Mill\r")
        screen.see(f"{REHEARSAL} · Mill")


def test_the_transcript_has_colour_and_is_wrapped_again(gm):
    with playing(gm) as screen:
        screen.type("say 1 2 龍\r")
        screen.see("│ Brown water", "from the far bank │", "│ all day long.")
        screen.see_style("say 1 2", "bold")
        screen.resize(110, 24)
        screen.see(FORD)
        screen.resize(50, 20)
        screen.see("│ Brown water slides over flat stones, and a │", "Rehearsal")


def test_it_scrolls_and_news_does_not_move_the_reader(gm):
    with playing(gm, "Space") as screen:
        screen.type("".join(f"say line {number}.\r" for number in range(12)))
        screen.see("line 11.", without=["You are Aldo"])
        screen.press("PPage", "PPage", "PPage")
        screen.see("You are Aldo", "more lines: PgDn", without=["line 11."])
        unseen = int(screen.lines()[-4].split()[1])
        gm.set("character", "Miller", location="Ford")
        screen.see("You are Aldo", f" {unseen + 2} more lines")
        screen.press("NPage", "NPage", "NPage")
        screen.see("Miller", without=["more line"])
        screen.click("line 11.", WHEEL_UP, times=2)
        screen.see("6 more lines")
        screen.click("more lines", WHEEL_DOWN)
        screen.see("3 more lines")
        see_typed(screen, "")
        screen.type("exits\r")
        screen.see("hp> exits", without=["more line"])


def test_the_oldest_lines_are_forgotten(gm):
    gm.set("location", "Ford", long_desc="\n".join(["Reeds."] * 500))
    with terminal(gm.command()) as screen:
        screen.press("p", "Enter")
        screen.see("You are Aldo", "Reeds.")
        screen.type("look\r" * 12 + "say done\r")
        screen.see("hp> say done")
        screen.press(*["PPage"] * 400)
        screen.type("x")
        see_typed(screen, "x")
        screen.see("hp> look", without=["▲", "You are Aldo"])
        assert 2000 < int(screen.lines()[-4].split()[1].replace(",", "")) < 4600


def test_earlier_lines_come_back_and_can_be_edited(gm):
    with playing(gm) as screen:
        screen.type("say one\rsay two\rsay two\r\rhalf")
        screen.press("Up", "Up", "Up")
        see_typed(screen, "say one")
        screen.press("Down", "Down", "Down")
        see_typed(screen, "half")
        screen.press("Up", "C-w", "Home", "DC", "DC", "DC")
        screen.type("emote waves\r")
        screen.see("hp> emote waves", "Aldo waves")


def test_tab_finishes_a_word_or_lists_the_choices(gm):
    with playing(gm) as screen:
        screen.type("exa\tp\t")
        see_typed(screen, "examine pe")
        screen.press("Tab")
        screen.see("pebble", "pearl")
        screen.type("b\t")
        see_typed(screen, "examine pebble")
        screen.type("mil\tx")
        see_typed(screen, "examine pebble milx")


def test_a_line_that_is_too_long_is_refused_and_kept(gm):
    with playing(gm) as screen:
        screen.paste("say " + "la" * 2100)
        screen.press("Enter")
        screen.see("A line can have 4096 bytes at most.", "lalala")


def test_a_game_ends_when_its_character_is_deleted(gm):
    with playing(gm, "Space") as screen:
        gm.run("rm", "character", "Aldo")
        screen.see("Characters · 2", "Your character is no longer in the campaign.")


def test_help_lists_the_keys(gm):
    with playing(gm) as screen:
        screen.press("F1")
        screen.see("Tab Finish the word", "Esc Leave the game")
        screen.press("Escape")
        screen.see(REHEARSAL)


def test_a_cue_made_in_setup_is_told_in_play(gm):
    with terminal(gm.command()) as screen:
        screen.press("9")
        screen.choose("Cues")
        screen.type("nCreak\r")
        screen.see("When the character is asked about the topic", without=["More"])
        select(screen, "Occasion", "enter")
        screen.see("When a player enters the location")
        select(screen, "Location", "Mill")
        fill(screen, "They hear", "A board creaks overhead.")
        save(screen, "3 fields")
        screen.press("Escape")
        screen.see("Creak enter Mill no")
        screen.press("Escape", "0", "Enter", "Enter", "Enter")
        screen.type("n\r")
        screen.see_style("A board creaks overhead.", "yellow")


def test_an_item_hidden_on_its_form_is_not_seen_in_play(gm):
    with edit(gm, "item", "Pearl") as screen:
        screen.see(without=["More"])
        switch(screen, "Hidden")
        fill(screen, "Glows, ft", "20")
        save(screen, "2 fields")
    assert gm.show("item", "Pearl")["glow_ft"] == 20
    with playing(gm) as screen:
        screen.see("Pebble", without=["Pearl"])


def test_the_style_can_be_chosen_for_one_game(gm):
    with playing(gm, "Down", "Down", "Right", "Right") as screen:
        screen.press("stance", "Enter")
        screen.see("A martial stance needs empty hands")
    assert gm.sql("SELECT style FROM campaign")[0][0] == "book"
