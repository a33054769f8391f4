"""Staged steps are committed once or stay staged, whatever happens during the commit."""
import json
import shutil
import signal
import subprocess
import time
from contextlib import suppress

import pytest

from faults.effort import effort
from faults.injector import (
    FAILING_STATEMENT,
    FAILING_SYNC,
    FAILING_WRITE,
    FULL_DISK,
    KILL_AT_SYNC,
    NO_MEMORY,
)
from faults.trials import Ending, Trials
from form_keys import commit, draft_files, on
from terminal import PATIENCE_SECONDS, form, squeezed
from test_forms_inventory import at_the_ford

KILLED = 128 + signal.SIGKILL
REFUSED = "Cannot commit"


def stage(screen):
    """New gear is no less new the second time, so nothing else would stop a second commit."""
    screen.type("acandle\r\r")
    on(screen, "dagger", "d")
    screen.see("unsaved: 2 steps")


def ask_to_commit(screen):
    screen.press("C-s")
    screen.see("Commit 2 steps? (y/n)")


def is_committed(text):
    """After a failure in reading the record back, a note of that takes the message's place."""
    return "[Inventory]" in text and "unsaved" not in text


def await_outcome(screen):
    """The screen that tells it, or nothing if the program was killed first."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while screen.status() is None:
        text = squeezed(screen.text())
        if is_committed(text) or REFUSED in text:
            return text
        assert time.monotonic() < deadline, f"the commit has no outcome in\n{text}"
        time.sleep(0.02)
    return ""


def leave(screen):
    """A timer may still kill it on the way out."""
    with suppress(subprocess.CalledProcessError):
        screen.press("C-c", "y")
    with suppress(AssertionError):
        screen.see_end()
    assert screen.status() in (0, KILLED), screen.errors()


class FormTrials(Trials):
    def perform(self, *orders):
        self.gm.disarm()
        with form(self.gm, "Wren", "inventory") as screen:
            stage(screen)
            ask_to_commit(screen)
            self.gm.arm(*orders)
            screen.press("y")
            text = await_outcome(screen)
            self.gm.disarm()
            if is_committed(text):
                assert draft_files(self.gm) == []
            elif REFUSED in text:
                assert "unsaved: 2 steps" in text
            leave(screen)
            was_killed = screen.status() == KILLED
        if was_killed and not is_committed(text):
            self.check_recovery()
        return Ending("committed" if is_committed(text) else "", text, was_killed)

    def check_recovery(self):
        drafts = [json.loads(path.read_text()) for path in draft_files(self.gm)]
        if self.state() == self.before:
            assert [len(draft["steps"]) for draft in drafts] == [2]
        else:
            assert all(draft["being_saved"] for draft in drafts)


@pytest.fixture
def trials(prepared, tmp_path):
    (tmp_path / "start").mkdir()
    shutil.copy(prepared(at_the_ford).path, tmp_path / "start" / "campaign.db")
    return FormTrials(tmp_path / "start", tmp_path)


def test_a_commit_is_killed(trials, dice):
    trials.kill_at_random(dice, effort(2, 140), "commits, forms")


def test_a_commit_fails(trials, dice):
    for fault in NO_MEMORY, FAILING_SYNC, FULL_DISK:
        # The footer has room only for the start of a message.
        trials.sweep(fault._replace(cause=REFUSED), dice, few=2)


def test_a_commit_that_failed_goes_through_when_the_disk_is_back(trials):
    trials.reset()
    with form(trials.gm, "Wren", "inventory") as screen:
        stage(screen)
        for fault, nth in (FULL_DISK, 1), (FAILING_WRITE, 4):
            ask_to_commit(screen)
            trials.gm.arm(fault, nth)
            screen.press("y")
            screen.see(REFUSED, "unsaved: 2 steps", without=["(y/n)"])
            trials.gm.disarm()
        commit(screen, "2 steps")
    assert trials.state() == trials.after


def test_the_offer_after_a_kill_in_the_commit_does_not_say_never_saved(trials):
    trials.attempt(KILL_AT_SYNC, trials.count(KILL_AT_SYNC))
    assert trials.state() == trials.after
    trials.gm.disarm()
    with form(trials.gm, "Wren", "inventory", opening="Unsaved work") as screen:
        screen.see("it may be saved already", without=["never saved"])
        screen.press("n")


def test_a_step_that_cannot_be_staged_leaves_the_others(trials):
    trials.reset()
    with form(trials.gm, "Wren", "inventory") as screen:
        stage(screen)
        on(screen, "longsword")
        screen.see_selected("Longsword")
        trials.gm.arm(FAILING_STATEMENT, 4)
        screen.press("d")
        screen.wait(lambda: trials.gm.control.struck, "the failure")
        screen.press("C-s")
        screen.see("add Candle", "drop Dagger", "(y/n)")
        screen.press("n")
