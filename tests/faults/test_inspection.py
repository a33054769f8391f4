"""The checks can fail: each is fed the harm that it is there to find."""
from types import SimpleNamespace

import pytest

from faults.injector import FAILING_WRITE
from faults.inspection import assert_sound
from faults.jobs import Job
from faults.traffic import assert_as_told, counting_house
from faults.trials import CommandTrials, Ending


@pytest.fixture(scope="module")
def trials(originals, tmp_path_factory):
    job, scratch = Job("pay Aria 1gp"), tmp_path_factory.mktemp("inspection")
    return CommandTrials(job.set_up(originals, scratch), scratch, job.words)


def test_a_lost_write_is_found(trials):
    trials.reset()
    with pytest.raises(AssertionError, match="acknowledged, but lost"):
        trials.verdict(FAILING_WRITE, Ending(trials.answer, ""))


def test_a_write_that_was_refused_is_found(trials):
    trials.attempt(FAILING_WRITE)
    with pytest.raises(AssertionError, match="refused, but done"):
        trials.verdict(FAILING_WRITE, Ending("", "Input/output error"))


def test_a_refusal_that_hides_its_cause_is_found(trials):
    trials.reset()
    with pytest.raises(AssertionError, match="no cause"):
        trials.verdict(FAILING_WRITE, Ending("", "there is no character Aria"))


def test_a_half_done_write_is_found(trials):
    trials.attempt(FAILING_WRITE)
    trials.gm.sql("DELETE FROM ledger")
    with pytest.raises(AssertionError, match=r"half done.*after in \['ledger'\]"):
        trials.verdict(FAILING_WRITE, Ending("", "", was_killed=True))


@pytest.mark.parametrize("harm", ["DELETE FROM zone", "UPDATE item SET weight_lb = weight_lb + 1"])
def test_a_dangling_reference_or_a_stale_load_is_found(sample, harm):
    sample.sql(harm)
    with pytest.raises(AssertionError, match="is damaged"):
        assert_sound(sample)


def test_a_torn_page_is_found(sample):
    [(page, size)] = sample.sql(
        "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'zone'"
    )
    with sample.path.open("r+b") as file:
        file.seek(page * size - size // 2)
        file.write(bytes(size // 2))
    with pytest.raises(AssertionError, match="is damaged"):
        assert_sound(sample)


def test_a_player_s_lost_or_half_done_line_is_found(prepared):
    gm = prepared(counting_house)
    ann = SimpleNamespace(name="Aria", acknowledged=1, unanswered=0)
    with pytest.raises(AssertionError, match="acknowledged, but lost"):
        assert_as_told(gm, [ann])
    gm.sql("UPDATE item SET quantity = quantity - 1")
    with pytest.raises(AssertionError, match="half done"):
        assert_as_told(gm, [ann])
