"""Does one piece of work again and again from the same start, with a fault in it each time."""
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from typing import NamedTuple

from conftest import ENVIRONMENT, Campaign
from faults.effort import rising, tally
from faults.injector import KILL_BY_TIMER, Injected
from faults.inspection import Inspector, judge

REFUSED = 1


class Ending(NamedTuple):
    """What the user was told."""

    answer: str  # of success; what a run without faults gives, or else ""
    complaint: str
    was_killed: bool = False


@contextmanager
def noting(circumstances):
    try:
        yield
    except AssertionError as error:
        error.args = (f"{circumstances}: {error}",)
        raise


class Trials:
    """A subclass says how the work is done. `start` is a folder that holds campaign.db."""

    # Starting up takes most of a small command's time, so most timers start with its lock.
    early_share = 0.1
    injected = Injected
    checker = Campaign

    def __init__(self, start, scratch):
        self.start = start
        self.folder = scratch / "trial"
        self.gm = self.injected(self.folder / "campaign.db", scratch / "control")
        self.inspector = Inspector(self.checker)
        self.reset()
        self.before = self.state()
        self.answer = self.attempt(KILL_BY_TIMER).answer
        self.spans = self.gm.spans()
        self.after = self.state()
        assert self.answer

    def perform(self, *orders):
        """Arms the shim with the orders, does the work, and gives its Ending."""
        raise NotImplementedError

    def state(self):
        return self.inspector.inspect(self.gm.path)

    def reset(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.start, self.folder)

    def attempt(self, *orders):
        self.reset()
        return self.perform(*orders)

    def verdict(self, fault, ending):
        is_refused = not ending.answer and not ending.was_killed
        if is_refused:
            assert re.search(fault.cause, ending.complaint), f"no cause in {ending.complaint!r}"
        elif not ending.was_killed:
            assert ending.answer == self.answer
        is_refused = is_refused and self.is_refusal_of_the_work(ending.complaint)
        return judge(self.state(), self.before, self.after, bool(ending.answer), is_refused)

    def is_refusal_of_the_work(self, complaint):
        return True

    def count(self, fault):
        self.attempt(fault)
        return self.gm.control.seen

    def sweep(self, fault, dice, few, skipped=0):
        for nth in rising(dice, range(skipped + 1, self.count(fault) + 1, fault.stride), few):
            with noting(f"{fault} at {nth}"):
                verdict = self.verdict(fault, self.attempt(fault, nth))
            tally("Faults at the Nth call", fault, verdict, bool(self.gm.control.struck))

    def kill_at_random(self, dice, kills, row, table="Kills at random moments"):
        """A timer that rings after the end has killed nothing, and later ones are set sooner."""
        whole, locked = self.spans
        scale = 1
        for _ in range(10 * kills + 50):
            nth, span_ns = whole if dice.random() < self.early_share else locked
            share = scale * dice.random()
            delay_ns = 1 + int(span_ns * share)
            with noting(f"killed {delay_ns} ns after statement {nth}"):
                ending = self.attempt(KILL_BY_TIMER, nth, delay_ns)
                verdict = self.verdict(KILL_BY_TIMER, ending)
            if not ending.was_killed:
                scale = (scale + share) / 2
                continue
            tally(table, row, verdict)
            tally(f"{table}, by stage", self.gm.stage, verdict)
            kills -= 1
            if kills == 0:
                return
        raise AssertionError("the timer never killed it")


class CommandTrials(Trials):
    def __init__(self, start, scratch, words, typed=""):
        self.words = words
        self.typed = typed
        super().__init__(start, scratch)

    def run(self):
        return subprocess.run(
            self.gm.command("--seed", 1, *self.words),
            input=self.typed,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=ENVIRONMENT,
            timeout=120,
        )

    def perform(self, *orders):
        self.gm.arm(*orders)
        done = self.run()
        assert done.returncode in (0, REFUSED, 3, -signal.SIGKILL), done.stderr
        if done.returncode == -signal.SIGKILL:
            return Ending(done.stdout, "", was_killed=True)
        if done.returncode == REFUSED:
            return Ending("", done.stderr)
        return Ending(f"{done.stdout}status {done.returncode}", done.stderr)
