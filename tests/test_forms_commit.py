"""Staged steps are written all together or not at all, and are not lost."""
import signal

import pytest

from form_keys import commit, draft_files, on
from terminal import form
from test_forms_inventory import at_the_ford, stacks


@pytest.fixture
def gm(prepared):
    return prepared(at_the_ford)


def stage_two_steps(screen):
    screen.type("abreastplate\r")
    on(screen, "dagger", "d")
    screen.see("+ Breastplate", "- Dagger", "unsaved: 2 steps")


@pytest.fixture
def staged(gm):
    with form(gm, "Wren", "inventory") as screen:
        stage_two_steps(screen)
        yield screen


def places(gm):
    return stacks(gm, "Breastplate") + stacks(gm, "Dagger")


def test_the_summary_can_be_declined(gm, staged):
    staged.press("C-s")
    staged.see("│ add Breastplate from Ford │", "│ drop Dagger at Ford │", "Commit 2 steps? (y/n)")
    staged.press("n")
    staged.see("unsaved: 2 steps", without=["(y/n)"])
    assert places(gm) == ["1 Ford", "1 Wren"]


def test_steps_and_fields_are_one_undo_step(gm, staged):
    before = gm.dump()
    staged.press("PPage", "PPage", "a", "NPage", "NPage")
    commit(staged, "2 steps and 1 field")
    assert places(gm) == ["1 Wrena", "1 Ford"]
    assert draft_files(gm) == []
    staged.press("z")
    staged.see("Undid:", "│ Dagger 1 1 2 gp │")
    assert gm.dump() == before


def test_a_step_that_the_world_has_broken_is_named_and_all_stay_staged(gm, staged):
    staged.press("C-s")
    staged.see("Commit 2 steps?")
    gm.set("item", "Breastplate", holder="Holt")
    staged.press("y")
    staged.see(
        "Cannot commit: add Breastplate from Ford",
        "! add Breastplate from Ford: can no longer be done",
        "- Dagger",
        "unsaved: 2 steps",
    )
    assert places(gm) == ["1 Holt", "1 Wren"]
    staged.press("Home", "u")
    commit(staged, "1 step")
    assert places(gm) == ["1 Holt", "1 Ford"]


def test_the_summary_marks_a_broken_step(gm, staged):
    gm.run("rm", "item", "Dagger")
    staged.press("C-s")
    staged.see("│ add Breastplate from Ford │", "! drop Dagger at Ford: can no longer be done │ │")


def test_a_character_deleted_meanwhile(gm, staged):
    staged.press("C-s")
    staged.see("Commit 2 steps?")
    gm.run("rm", "character", "Wren")
    staged.press("y")
    staged.see("Cannot commit: character @1 no longer exists")
    staged.press("Down")
    staged.see("This form is out of date", "unsaved: 2 steps")
    gm.run("undo")
    staged.see("unsaved: 2 steps", without=["out of date"])
    commit(staged, "2 steps")
    assert places(gm) == ["1 Wren", "1 Ford"]


def test_a_busy_file_keeps_the_steps_for_another_try(gm, staged):
    with gm.connect() as other:
        other.execute("BEGIN IMMEDIATE")
        staged.press("C-s", "y")
        staged.see("Cannot commit:", "busy", "unsaved: 2 steps")
    commit(staged, "2 steps")
    assert places(gm) == ["1 Wren", "1 Ford"]


def test_a_read_only_file_previews_but_does_not_commit(gm):
    gm.path.chmod(0o444)
    before = gm.path.read_bytes()
    with form(gm, "Wren", "inventory") as screen:
        stage_two_steps(screen)
        screen.press("C-s", "y")
        screen.see("read-only · no party", "Cannot commit:", "unsaved: 2 steps")
    assert gm.path.read_bytes() == before


def test_escape_asks_before_discarding_steps(gm, staged):
    staged.press("Escape")
    staged.see("Leave, and discard 2 steps? (y/n)")
    staged.press("n")
    staged.see("unsaved: 2 steps", without=["(y/n)"])
    staged.press("Escape", "y")
    staged.see("Characters · 3")
    staged.press("Enter")
    staged.see("Name Wren", without=["unsaved", "(y/n)"])
    assert places(gm) == ["1 Ford", "1 Wren"]


def test_ctrl_c_asks_even_from_inside_a_picker(gm, staged):
    staged.press("a", "C-c")
    staged.see("Quit, and discard the unsaved changes? (y/n)")
    staged.press("n")
    staged.see("Add to Wren", without=["(y/n)"])
    staged.press("C-c", "y")
    staged.see_end()
    assert places(gm) == ["1 Ford", "1 Wren"]
    assert draft_files(gm) == []


@pytest.mark.parametrize("ending, status", [(signal.SIGHUP, 0), (signal.SIGKILL, 137)])
def test_steps_are_offered_back_after_a_sudden_end(gm, staged, ending, status):
    staged.press("a")
    staged.see("Add to Wren")
    staged.signal(ending)
    staged.see_end(status)
    with form(gm, "Wren") as screen:
        screen.see("never saved", "add Breastplate from Ford", "drop Dagger at Ford")
        screen.press("y")
        screen.see("[Inventory]", "+ Breastplate", "- Dagger")
        commit(screen, "2 steps")
    assert places(gm) == ["1 Wren", "1 Ford"]


def test_steps_are_offered_again_after_no_answer_and_not_after_a_no(gm, staged):
    staged.signal(signal.SIGTERM)
    staged.see_end()
    [draft] = draft_files(gm)
    assert draft.name.startswith("prepared.db-draft-character-1-")
    for answer, left in ("Escape", [draft]), ("n", []):
        with form(gm, "Wren") as screen:
            screen.see("Take it up again? (y/n)")
            screen.press(answer)
            screen.see("[Sheet]", without=["(y/n)", "unsaved"])
        assert draft_files(gm) == left
    assert places(gm) == ["1 Ford", "1 Wren"]
