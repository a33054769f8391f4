"""A line of the MUD either happens whole and is told, or is answered with the failure."""
import pytest

from faults.injector import FAILING_SCRIPT, NO_MEMORY
from faults.jobs import Job
from faults.trials import CommandTrials, Ending
from playing import PROMPT

LINES = {
    "get all": Job("play Aria"),
    "north": Job("play Aria --party"),
    "kill marl": Job("play Brannock", ("move party 'Charcoal Camp'",)),
    "spawn torch": Job("play Aria --gm"),
}


class PlayTrials(CommandTrials):
    """The failure is the answer to the line, and play goes on."""

    def perform(self, *orders):
        self.gm.arm(*orders)
        done = self.run()
        assert done.returncode == 0, done.stderr
        answer = PROMPT.split(done.stdout)[1:2]
        if not answer or "could not be done" in answer[0]:
            return Ending("", done.stdout)
        return Ending(answer[0], "")


@pytest.mark.parametrize("line", LINES)
def test_a_line_loses_its_transaction(line, originals, tmp_path, dice):
    job = LINES[line]
    start = job.set_up(originals, tmp_path)
    entering = CommandTrials(start, tmp_path, job.words)
    skipped = entering.count(NO_MEMORY)
    trials = PlayTrials(start, tmp_path, job.words, typed=f"{line}\n")
    trials.before = entering.after
    assert trials.before != trials.after
    trials.sweep(NO_MEMORY, dice, few=4, skipped=skipped)


def test_the_gm_can_go_on_after_undo_s_triggers_were_half_made(originals, tmp_path):
    """Their script is the last that runs, and no transaction takes its start back."""
    job = LINES["spawn torch"]
    trials = CommandTrials(job.set_up(originals, tmp_path), tmp_path, job.words)
    trials.typed = "spawn torch\nspawn torch\n"
    ending = trials.attempt(FAILING_SCRIPT, trials.count(FAILING_SCRIPT))
    assert ending.answer.count("could not be done") == 1
    assert trials.state() != trials.before
