"""A command either does all its work and says so, or does none and says why."""
import pytest

from faults.effort import effort
from faults.injector import (
    FAILING_READ,
    FAILING_STATEMENT,
    FAILING_SYNCS,
    FULL_DISK,
    KILLS,
    NO_MEMORY,
    OF_WRITING,
)
from faults.jobs import COMMITS, FIGHTS, IMPORTS, ONE_OF_EACH, READINGS, Job
from faults.trials import CommandTrials


@pytest.fixture
def trials(job, originals, tmp_path):
    return CommandTrials(job.set_up(originals, tmp_path), tmp_path, job.words)


@pytest.fixture(scope="module", params=IMPORTS + COMMITS + FIGHTS, ids=str)
def change(request, originals, tmp_path_factory):
    job, scratch = request.param, tmp_path_factory.mktemp("change")
    trials = CommandTrials(job.set_up(originals, scratch), scratch, job.words)
    assert trials.before != trials.after
    return job, trials


def test_a_change_is_killed(change, dice):
    job, trials = change
    kind = "imports" if job in IMPORTS else "fights" if job in FIGHTS else "commits"
    trials.kill_at_random(dice, effort(1, 30), f"{kind}, command line")


def test_a_change_loses_its_transaction(change, dice):
    _, trials = change
    trials.sweep(NO_MEMORY, dice, few=2)


@pytest.mark.parametrize("job", ONE_OF_EACH, ids=str)
def test_a_change_meets_every_other_fault(trials, dice):
    for fault in FAILING_STATEMENT, *OF_WRITING, *KILLS:
        trials.sweep(fault, dice, few=2)


@pytest.mark.parametrize("job", COMMITS[:1], ids=str)
def test_a_page_cannot_be_read(trials, dice):
    trials.sweep(FAILING_READ, dice, few=4)


@pytest.mark.parametrize("job", IMPORTS[:1], ids=str)
def test_the_disk_fills_under_an_import_too_large_for_the_cache(trials, dice):
    trials.sweep(FULL_DISK._replace(stride=100_000), dice, few=3)


@pytest.mark.parametrize("job", [Job("import bestiary some.csv")], ids=str)
def test_an_import_does_not_finish_outside_its_transaction(trials, dice):
    """Among its last statements is one whose failure alone would do no harm."""
    trials.sweep(NO_MEMORY, dice, few=30, skipped=trials.count(NO_MEMORY) - 30)


@pytest.mark.parametrize("job", READINGS, ids=str)
def test_a_reader_gives_the_whole_answer_or_none(trials, dice):
    trials.sweep(FAILING_STATEMENT, dice, few=4)


@pytest.mark.parametrize("job", [Job("buy Aria torch")], ids=str)
def test_nothing_is_acknowledged_before_it_is_synced(trials):
    assert trials.attempt(FAILING_SYNCS, 1).answer == ""
