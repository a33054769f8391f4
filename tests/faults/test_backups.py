"""A backup is whole or is not there, and a restore or an upgrade loses nothing."""
import re

from conftest import ENVIRONMENT, Campaign
from faults.effort import effort
from faults.injector import FAILING_READ, KILLS, OF_STATEMENTS, OF_WRITING, Injected, Point
from faults.inspection import digest
from faults.jobs import Job
from faults.trials import CommandTrials
from test_upgrade import FORMAT, NextRelease

# A copy is some hundreds of calls that are all alike, so only every so many are struck.
STRIDES = {Point.READ: 23, Point.WRITE: 23, Point.SPACE: 250_000}
FAULTS = [
    fault._replace(stride=STRIDES.get(fault.point, 1))
    for fault in (*OF_STATEMENTS, FAILING_READ, *OF_WRITING, *KILLS)
]


class CopyTrials(CommandTrials):
    def state(self):
        copy = self.inspector.inspect(self.folder / "copy.db")
        return {**super().state(), "copy": copy and digest(sorted(copy.items()))}


class KeepingTrials(CommandTrials):
    """Of work that first keeps the campaign as an automatic backup."""

    warning = None  # with which the work may go ahead without one

    def perform(self, *orders):
        ending = super().perform(*orders)
        # The backup's name holds the time, and says whether the campaign could be read.
        return ending._replace(answer=ending.answer.partition("What it held")[0])

    def verdict(self, fault, ending):
        verdict = super().verdict(fault, ending)
        kept = [self.inspector.inspect(path) for path in self.folder.glob("gmkit-backups/*/*.db")]
        assert kept in ([], [self.before]), "a backup is not the campaign as it was"
        if verdict == "done" and not kept:
            assert self.warning, "done without a backup"
            assert ending.was_killed or re.search(self.warning, ending.complaint)
        return verdict


class InjectedNextRelease(Injected, NextRelease):
    pass


class ReleaseOfTheFile(Campaign):
    """The release that opens the file without upgrading it."""

    def command(self, *args):
        [(version,)] = self.sql("PRAGMA user_version")
        return (Campaign if version == FORMAT else NextRelease)(self.path).command(*args)


class UpgradeTrials(KeepingTrials):
    injected = InjectedNextRelease
    checker = ReleaseOfTheFile

    def is_refusal_of_the_work(self, complaint):
        """The command itself can still fail, once the upgrade is done."""
        return "could not be upgraded" in complaint


def run_trials(trials, dice, row):
    assert trials.before != trials.after
    trials.early_share = 1  # the copying comes before any lock
    trials.kill_at_random(dice, effort(1, 20), row, table="Kills of backups and restores")
    for fault in effort(dice.sample(FAULTS, 4), FAULTS):
        trials.sweep(fault, dice, few=1)


def test_a_copy(originals, tmp_path, dice):
    job = Job("backup copy.db")
    run_trials(CopyTrials(job.set_up(originals, tmp_path), tmp_path, job.words), dice, "backup")


def test_the_daily_backup(originals, tmp_path, dice, monkeypatch):
    job = Job("time advance 1h")
    start = job.set_up(originals, tmp_path)
    monkeypatch.delitem(ENVIRONMENT, "GMKIT_BACKUPS")
    trials = KeepingTrials(start, tmp_path, job.words)
    trials.warning = "backup"
    run_trials(trials, dice, "daily backup")


def test_a_restore(originals, tmp_path, dice):
    job = Job("restore old.db", ("backup old.db", "rm character Brannock"))
    trials = KeepingTrials(job.set_up(originals, tmp_path), tmp_path, job.words)
    assert trials.after == trials.inspector.inspect(trials.folder / "old.db")
    run_trials(trials, dice, "restore")


def test_an_upgrade(originals, tmp_path, dice):
    job = Job("time")
    run_trials(UpgradeTrials(job.set_up(originals, tmp_path), tmp_path, job.words), dice, "upgrade")
