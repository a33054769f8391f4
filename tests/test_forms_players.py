"""The forms, while players in another program move about and the clock runs."""
import threading
from contextlib import contextmanager

import pytest

from form_keys import commit, edit, fill, on, save, turn_to
from terminal import terminal
from test_forms_play import two_rooms


@pytest.fixture
def gm(prepared):
    return prepared(two_rooms)


def play(gm, *lines):
    gm.run("play", "Aldo", "--party", "--seed", 1, stdin="".join(f"{line}\n" for line in lines))


@contextmanager
def running_clock(gm, screen):
    """Gives a function that returns once the forms have shown a later time than they do now."""
    stop = threading.Event()

    def run():
        for _ in range(1000):
            if stop.wait(0.1):
                return
            play(gm, "wait")

    def see_it_move():
        for _ in range(2):
            header = screen.lines()[0]
            screen.wait(lambda: screen.lines()[0] != header, "the clock move")

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield see_it_move
    finally:
        stop.set()
        thread.join()


def test_the_list_and_the_header_follow_the_players(gm):
    with terminal(gm.command()) as screen:
        screen.see("Ford")
        header = screen.lines()[0]
        play(gm, "north", "wait")
        screen.see("Aldo", without=["Ford", header])


def test_a_locations_form_follows_the_players(gm):
    with edit(gm, "location", "Mill") as screen:
        screen.see("Characters Miller", without=["Aldo"])
        play(gm, "get pearl", "north", "drop pearl")
        screen.see("Aldo", "Wren", "Items Pearl")
        turn_to(screen, "Characters")
        play(gm, "south")
        screen.see("Miller", without=["Aldo"])


def test_the_map_follows_the_players(gm):
    def room_of_party():
        lines = screen.lines()
        return next((lines[y - 1] for y, line in enumerate(lines[:-2]) if "@" in line), "")

    with terminal(gm.command()) as screen:
        screen.press("5")
        screen.wait(lambda: "Ford" in room_of_party(), "the party at the ford")
        play(gm, "north")
        screen.wait(lambda: "Mill" in room_of_party(), "the party at the mill")


def test_a_running_clock_disturbs_no_typing_and_no_save(gm):
    with edit(gm, "character", "Wren") as screen, running_clock(gm, screen) as see_it_move:
        screen.press("Left", "Left")
        see_it_move()
        screen.type("a")
        see_it_move()
        screen.type("y")
        fill(screen, "Str", "1")
        see_it_move()
        screen.type("7")
        screen.see("Wrayen", without=["changed elsewhere"])
        save(screen, "2 fields")
    assert gm.show("character", "Wrayen")["str"] == 17


def test_a_running_clock_does_not_clash_with_the_campaigns_settings(gm):
    with edit(gm, "campaign") as screen, running_clock(gm, screen) as see_it_move:
        fill(screen, "Served round", "5")
        see_it_move()
        save(screen, "1 field")
    assert gm.json("show", "campaign")["round_seconds"] == 5


def test_a_running_clock_disturbs_no_dialog_and_no_staged_step(gm):
    with edit(gm, "location", "Ford", "--tab", "items") as screen:
        with running_clock(gm, screen) as see_it_move:
            on(screen, "Pearl", "t")
            screen.type("wr")
            see_it_move()
            screen.type("en")
            screen.see("Search: wren")
            screen.press("Enter")
            see_it_move()
            screen.see("trade to Wren")
            commit(screen, "1 step")
    assert gm.show("item", "Pearl")["holder"] == "Wren"


def test_a_move_that_was_staged_at_an_earlier_time_commits(gm):
    with edit(gm, "location", "Mill", "--tab", "characters") as screen:
        with running_clock(gm, screen) as see_it_move:
            on(screen, "Miller", "m")
            screen.type("Ford\r")
            screen.see("unsaved: 1 step")
            see_it_move()
            commit(screen, "1 step")
    assert gm.show("character", "Miller")["location"] == "Ford"


def test_the_tracker_says_that_the_mud_plays_a_fight(gm):
    gm.set("character", "Miller", max_hp=500, hp=500)
    play(gm, "north", "kill miller")
    with terminal(gm.command()) as screen:
        screen.press("7")
        screen.see("· the MUD plays it ·")


def test_the_history_counts_past_players_steps(gm):
    gm.add("zone", "Ash")
    play(gm, "get pearl")
    gm.add("zone", "Birch")
    play(gm, "get pebble")
    gm.add("zone", "Cedar")
    play(gm, "drop pearl")
    with terminal(gm.command()) as screen:
        screen.press("h")
        screen.see("│ played ", "now add zone Cedar")
        screen.see_selected("add zone Cedar")
        screen.press("Up", "Enter")
        screen.see("those are never undone")
        screen.click("add zone Ash", times=2)
        screen.see("Undo 2 steps?")
        play(gm, "drop pebble")
        screen.press("y")
        screen.see("Undid 2 steps.", "undone add zone Birch", "now add zone Ash")
        screen.see_selected("add zone Ash")
        assert gm.listed("zone") == ["Fen", "Ash"]

        screen.click("add zone Birch")
        screen.see_selected("add zone Birch")
        play(gm, "get all")
        screen.see("played Aldo: get all")
        screen.see_selected("add zone Birch")
        screen.press("Up", "Enter")
        screen.see("Redo 1 step?")
        screen.press("y")
        screen.see("now add zone Birch", "undone add zone Cedar")
        screen.press("Z")
        screen.see("now add zone Cedar")
    assert gm.show("item", "Pearl")["holder"] == "Aldo"
