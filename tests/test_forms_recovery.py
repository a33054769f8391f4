"""Work that a sudden end left unsaved is offered back."""
import json
import signal
from contextlib import contextmanager

import pytest

from conftest import pick
from form_keys import commit, draft_files, edit, fill, on, save, turn_to
from terminal import terminal
from test_forms_inventory import stacks
from test_forms_location import a_den, encounters

OFFER = "Take it up again? (y/n)"
STATUS_AFTER = {signal.SIGHUP: 0, signal.SIGKILL: 137}


@pytest.fixture
def gm(prepared):
    return prepared(a_den)


@contextmanager
def cut_short(gm, *words, ending=signal.SIGKILL):
    with edit(gm, *words) as screen:
        yield screen
        screen.signal(ending)
        screen.see_end(STATUS_AFTER[ending])


def leave_a_draft(gm):
    with cut_short(gm, "character", "Hermit") as screen:
        fill(screen, "Deity", "the Moon")
        screen.see("Deity the Moon")
    [draft] = draft_files(gm)
    return draft


@pytest.mark.parametrize("ending", STATUS_AFTER)
def test_a_location_s_steps_and_half_written_text(gm, ending):
    before = gm.dump()
    with cut_short(gm, "location", "Den", "--tab", "characters", ending=ending) as screen:
        screen.type("awolf\r2\r")
        turn_to(screen, "Items")
        screen.type("asack\r")
        on(screen, "dagger", "p", *"sack", "Enter")
        screen.press("NPage", "Down", "F2")
        screen.type('Bones.\r"Zoë" 龍')
        screen.see("┌ Den · Description", "龍")
    assert gm.dump() == before
    with terminal(gm.command()) as screen:
        screen.see("Unsaved work on Den", "Bones.", "add 2 Wolf", "put Dagger in Sack", OFFER)
        screen.press("y")
        screen.see("[Characters]", "+ Wolf ×2")
        commit(screen, "3 steps and 1 field")
        assert draft_files(gm) == []
    assert gm.show("location", "Den")["long_desc"] == 'Bones.\n"Zoë" 龍'
    assert stacks(gm, "Dagger") == ["1 in Sack"]
    assert encounters(gm) == [[1, "Den", "5", 1600, "epic"]]


def test_a_level_keeps_its_roll_and_a_second_crash_loses_nothing(gm):
    with cut_short(gm, "character", "Wren", "--tab", "classes", ending=signal.SIGHUP) as screen:
        screen.type("f\r+type\r9\r\r")
        screen.see("Max HP 15 → 27")
    with cut_short(gm) as screen:
        screen.see("rolled 9", OFFER)
        screen.press("y")
        screen.see("[Classes]", "Max HP 15 → 27")
    with edit(gm, "character", "Wren") as screen:
        screen.press("y")
        commit(screen, "2 steps")
    assert pick(gm.show("character", "Wren"), "level max_hp favored_hp") == [3, 15 + 9 + 3, 3]
    assert draft_files(gm) == []


def test_each_open_form_s_draft_comes_back_even_with_a_bad_value(gm):
    with cut_short(gm, "item", "Chest", "--tab", "contents") as screen:
        screen.type("acandle\r3\r")
        turn_to(screen, "Details")
        screen.click("Lies at")
        screen.press("F3")
        screen.see("┌ Den")
        screen.press("C-u")
        screen.see("Name !")
    with terminal(gm.command()) as screen:
        screen.see("Unsaved work on Chest")
        screen.press("y")
        screen.see("[Contents]", "+ Candle 3")
        commit(screen, "1 step")
        screen.press("Escape")
        screen.see("Unsaved work on Den", "Name: (cleared)")
        screen.type("yLair")
        save(screen, "1 field")
    assert stacks(gm, "Candle") + stacks(gm, "Chest") == ["3 in Chest", "1 Lair"]


def test_escape_keeps_a_draft_for_later_and_n_deletes_it(gm):
    draft = leave_a_draft(gm)
    for answer, left in ("Escape", [draft]), ("n", []):
        with terminal(gm.command()) as screen:
            screen.see("Unsaved work on Hermit", "Deity: the Moon", OFFER)
            screen.press(answer)
            screen.see("Characters · 6", without=[OFFER])
        assert draft_files(gm) == left
    assert gm.show("character", "Hermit")["deity"] is None


def test_a_recovered_field_clashes_with_a_later_change(gm):
    leave_a_draft(gm)
    gm.set("character", "Hermit", deity="the Sun")
    with terminal(gm.command()) as screen:
        screen.press("y", "C-s")
        screen.see("Theirs: the Sun", "Yours: the Moon")
    assert gm.show("character", "Hermit")["deity"] == "the Sun"


def test_a_running_program_s_draft_is_not_offered_to_another(gm):
    with edit(gm, "character", "Hermit") as first:
        first.press("s")
        first.see("unsaved: 1 field")
        [draft] = draft_files(gm)
        with terminal(gm.command()) as second:
            on(second, "hermit", "Enter", "Down", "x")
            second.see("Name Hermit Race", "Deity x", without=[OFFER])
        assert draft_files(gm) == [draft]
        save(first, "1 field")
    assert gm.show("character", "Hermits")["deity"] is None


def test_the_draft_of_a_deleted_record_comes_back_with_the_record(gm):
    leave_a_draft(gm)
    gm.run("rm", "character", "Hermit")
    gm.run("undo")
    with terminal(gm.command()) as screen:
        screen.press("y")
        save(screen, "1 field")
    assert gm.show("character", "Hermit")["deity"] == "the Moon"


def test_files_that_are_not_drafts_are_left_alone(gm):
    garbage = [b"", b"\xff\x00junk", b'{"kind": "character", "id"', b"[1]", b'{"kind": "dragon"}']
    for number, content in enumerate(garbage):
        gm.path.with_name(f"{gm.path.name}-draft-character-1-{number}").write_bytes(content)
    with terminal(gm.command()) as screen:
        on(screen, "wren", "Enter")
        screen.see("Name Wren", without=["(y/n)"])
    assert [path.read_bytes() for path in draft_files(gm)] == garbage


def test_a_draft_s_impossible_steps_are_not_committed(gm):
    draft = leave_a_draft(gm)
    steps = [
        {"id": 1, "step": "drop", "subject": 999, "quantity": -1},
        {"id": 2, "step": "spawn", "subject": 1, "quantity": 5},
        {"id": 3, "step": "juggle"},
    ]
    draft.write_text(json.dumps({**json.loads(draft.read_text()), "steps": steps}))
    before = gm.dump()
    with terminal(gm.command()) as screen:
        screen.see(OFFER)
        screen.press("y", "C-s", "y")
        screen.see("Cannot commit:")
    assert gm.dump() == before


def test_the_draft_of_a_deleted_record_is_shown_and_kept_until_refused(gm):
    draft = leave_a_draft(gm)
    gm.run("rm", "character", "Hermit")
    for answer, left in ("n", [draft]), ("y", []):
        with terminal(gm.command()) as screen:
            screen.see("Deity: the Moon", "Its character no longer exists.")
            screen.press(answer)
            screen.see("Characters · 5", without=["(y/n)"])
        assert draft_files(gm) == left


def test_the_key_after_a_declined_offer_goes_to_the_next_screen(gm):
    leave_a_draft(gm)
    with terminal(gm.command()) as screen:
        screen.see(OFFER)
        screen.type("n5")
        screen.see("┌ Map")


def test_what_an_editor_had_saved_survives_the_terminal(gm):
    editor = gm.path.parent / "editor"
    editor.write_text('#!/bin/sh\necho "A hermit of habit." > "$1"\necho written\nsleep 60\n')
    editor.chmod(0o755)
    words = "character", "Hermit", "--tab", "description"
    with edit(gm, *words, VISUAL=str(editor)) as screen:
        screen.press("Tab", "C-o")
        screen.see("written")
        screen.tmux("kill-server")
        screen.ended = True
        screen.wait(lambda: draft_files(gm), "a draft")
    [draft] = gm.path.parent.glob("*-draft-*")
    assert json.loads(draft.read_text())["fields"] == {"long_desc": "A hermit of habit."}
