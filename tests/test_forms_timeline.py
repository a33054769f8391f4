"""The timeline, the Whereabouts tab and the time reports."""
import random
from contextlib import contextmanager

import pytest
from terminal import form, terminal


def village(gm):
    gm.run("time", "set", "3 March 1488 08:00")
    for name in "Inn", "Mill", "Ford":
        gm.add("location", name)
    gm.run("link", "Inn", "n", "Mill")
    gm.run("link", "Mill", "n", "Ford")
    gm.add("character", "Abbot", location="Ford")
    gm.add("character", "Miller", location="Mill")
    for name in "Wren", "Yara":
        gm.add("character", name, pc="yes", classes="fighter 2", location="Inn")
    gm.run("move", "Miller", "Inn", "--at", "noon", "--note", "Lunch")
    gm.run("move", "Miller", "Mill", "--at", "2pm")


@pytest.fixture
def gm(prepared):
    return prepared(village)


@contextmanager
def section(gm, key):
    with terminal(gm.command()) as screen:
        screen.press(key)
        yield screen


@pytest.fixture
def screen(gm):
    with section(gm, "8") as screen:
        screen.see("┌ Timeline · Wren · 3 March 1488 08:00")
        yield screen


def answer(screen, *texts):
    for text in texts:
        screen.press("C-u")
        screen.type(text)
        screen.press("Enter")


def stays(gm, who):
    """Each as its location and its time of day."""
    return [f"{s['location']} {s['arrived'][-5:]}" for s in gm.json("stay", "list", who)]


def go_to_lunch(screen):
    screen.press("/")
    answer(screen, "Miller")
    screen.press("]")
    screen.see("Timeline · Miller · 3 March 1488 12:00")


def test_lanes_show_visits_and_meetings(screen):
    screen.see("3 March 1488 08:00 · APL", "8 Time", "▼now", "│3 March 1488", "With Yara.")
    screen.see("├Mil╞I├Mill──", "╞Inn═══")
    assert [line.split()[1] for line in screen.lines()[6:10]] == ["Wren", "Yara", "Miller", "Abbot"]
    go_to_lunch(screen)
    screen.see("Inn, 3 March 1488 12:00 for 2h. With Wren, Yara. “Lunch”", "├Inn══───")


def test_the_cursor_moves_by_column_visit_and_typed_time(screen):
    screen.press("Right", "Right", "Left", "Down", "Down")
    screen.see("Miller · 3 March 1488 09:00", "Alone.")
    screen.press("]", "]", "]")
    screen.see("Miller · 3 March 1488 14:00", "There is no later visit.")
    screen.press("[", "g")
    answer(screen, "30 February")
    screen.see("┌ Go to", "February")
    answer(screen, "1 May 1490")
    screen.see("Miller · 1 May 1490 00:00", "◀now")
    screen.press("1", "8")
    screen.see("Miller · 1 May 1490 00:00")
    screen.press(".")
    screen.see("Miller · 3 March 1488 08:00")


def test_zoom_runs_from_hours_to_years(screen):
    screen.press(*"+" * 3)
    screen.see("5m a column", "│09:00")
    screen.press("--", *"-" * 8)
    screen.see("30d a column", "│1489")
    screen.resize(50, 14)
    screen.see("8 Timeline", "▼now", without=["Setup"])


def test_a_stay_is_added_at_the_cursor_and_undone(gm, screen):
    screen.press("Right", "a")
    answer(screen, "Ford")
    screen.press("Enter")
    screen.see("Done: move Wren to Ford at 3 March 1488 09:00")
    assert stays(gm, "Wren") == ["Inn 08:00", "Ford 09:00"]
    screen.press("z")
    screen.see("Undid")
    assert stays(gm, "Wren") == ["Inn 08:00"]


def test_a_stay_is_changed_and_deleted(gm, screen):
    go_to_lunch(screen)
    screen.press("m")
    answer(screen, "11:30")
    screen.press("l")
    answer(screen, "Ford")
    screen.press("n")
    answer(screen, "Fishing")
    screen.press("+")
    screen.see("Ford, 3 March 1488 11:30 for 2h 30m. With Abbot. “Fishing”")
    screen.press("d")
    screen.see("Done: remove Miller's stay at Ford")
    assert stays(gm, "Miller") == ["Mill 08:00", "Mill 14:00"]


def test_nudges_carry_a_stay_past_another(gm, screen):
    go_to_lunch(screen)
    screen.press(">", ">", ">", ">", "<")
    screen.press("+")
    screen.see("15m a column")
    assert stays(gm, "Miller") == ["Mill 08:00", "Mill 14:00", "Inn 15:00"]


def test_a_routine_is_made_and_ended(gm, screen):
    screen.press("r")
    answer(screen, "Mill", "6pm", "2d", "")
    screen.see("regularly")
    screen.press("e")
    answer(screen, "", "1 April")
    screen.press("+")
    screen.see("15m a column", "every 2d")
    routine = gm.json("stay", "list", "Wren")[0]
    assert (routine["every"], routine["until"]) == ("2d", "1 April 1488 00:00")


def test_the_party_moves_in_one_step(gm, screen):
    screen.press("p")
    answer(screen, "Ford", "10am")
    screen.see("Done: move the party to Ford")
    assert stays(gm, "Wren") == stays(gm, "Yara") == ["Inn 08:00", "Ford 10:00"]
    screen.press("z")
    screen.see("Undid: move the party to Ford")
    assert stays(gm, "Wren") == stays(gm, "Yara") == ["Inn 08:00"]


def test_travel_takes_the_minutes_of_an_exits_form(gm):
    with terminal(gm.command("edit", "location", "Inn", "--tab", "exits")) as screen:
        screen.press("Enter")
        screen.click("Minutes")
        screen.press("C-u", "3", "0", "C-s")
        screen.see("Saved")
    with section(gm, "8") as screen:
        screen.press("t")
        answer(screen, "Ford", "9am")
        screen.see("The journey ends")
    assert stays(gm, "Wren") == ["Inn 08:00", "Mill 09:30", "Ford 09:31"]


def test_the_clock_advances_and_the_party_rests(gm, screen):
    gm.set("character", "Wren", hp=1)
    screen.press("w")
    answer(screen, "5h")
    screen.see("┌ Meanwhile", "Miller meets")
    screen.press("Escape")
    screen.see("It is 3 March 1488 13:00")
    screen.press("s", "Enter")
    screen.see("Wren regains 2 hp")
    screen.press("Escape")
    screen.see("It is 3 March 1488 21:00")
    screen.press("Right", "c", "Enter")
    screen.see("It is 3 March 1488 22:00")


def test_an_empty_campaign_has_a_clock_and_no_lanes(prepared):
    def nothing(gm):
        gm.run("time", "set", "3 March 1488")

    with section(prepared(nothing), "8") as screen:
        screen.see("There are no characters yet.")
        screen.press("a", "Enter", ">", "Right", "w", "Enter")
        screen.see("It is 3 March 1488 01:00")


def test_the_whereabouts_tab_lists_and_changes_stays(gm):
    gm.run("move", "Miller", "Ford", "--at", "6pm", "--every", "1d")
    with form(gm, "Miller", "whereabouts") as screen:
        screen.see("Ford 3 March 1488 18:00 every 1d routine", "Mill 3 March 1488 08:00 4h ◀ now")
        screen.press("d", "y")
        screen.see("Inn: Lunch", without=["Ford 3 March"])
        screen.press("Down", "m")
        answer(screen, "3pm")
        screen.see("Inn: Lunch 3 March 1488 15:00")
        screen.see_selected("Inn: Lunch")
        screen.press("z")
        screen.see("Inn: Lunch 3 March 1488 12:00 2h")


def test_whereabouts_are_reported_for_a_chosen_time_and_place(gm):
    with section(gm, "6") as screen:
        screen.choose("Whereabouts")
        screen.see("Whereabouts · 3 March 1488 08:00", "Abbot")
        screen.press("t")
        answer(screen, "1pm")
        screen.press("l")
        answer(screen, "Inn")
        screen.see("Whereabouts · Inn · 3 March 1488 13:00", "Lunch", without=["Abbot"])


@pytest.mark.parametrize("report, subject", [("Trail", "Miller"), ("Visitors", "Inn")])
def test_a_report_first_asks_for_its_subject(gm, report, subject):
    with section(gm, "6") as screen:
        screen.choose(report)
        answer(screen, subject)
        screen.see(f"{report} · {subject}", "Lunch")
        screen.press("t")
        answer(screen, "3pm", "")
        screen.see(f"{report} · {subject}", without=["Lunch", "Until when"])


def test_meetings_are_reported_for_one_character(gm):
    with section(gm, "6") as screen:
        screen.choose("Meetings")
        screen.see("So far", "To come")
        screen.press("c")
        answer(screen, "Abbot")
        screen.see("Meetings · Abbot", "Nobody.")


def test_random_keys_leave_a_sound_campaign(gm):
    before = gm.dump()
    phrases = [*"Up Down Left Right Home End [ ] + - < > . z Z".split()]
    phrases += [f"{key} Down Enter Enter Enter Enter Escape" for key in "arptTmlnegwcsS/"]
    phrases += ["d y", "g C-u + 9 9 y Enter Escape"]
    with section(gm, "8") as screen:
        screen.press("--", *" ".join(random.Random(1).choices(phrases, k=150)).split())
    assert "sound." in gm.text("check")
    assert gm.dump() != before
