"""What players were told has happened is in the file, and a server outlives a failing disk."""
import shutil
import signal

import pytest

from faults.effort import effort, rising, tally
from faults.injector import KILL_BY_TIMER, OF_STATEMENTS, OF_WRITING, Injected, Point
from faults.traffic import ROUNDS, Traffic, assert_all_is_kept, assert_as_told, counting_house
from faults.trials import noting
from telnet_client import serving
from terminal import PATIENCE_SECONDS

LONGEST_WAIT_NS = 50_000_000

# Past the end of a turn in which a coin is dropped and a round is fought.
LAST_N = {Point.STATEMENT: 150, Point.WRITE: 40, Point.SYNC: 3, Point.SPACE: 150_000}


@pytest.fixture
def fresh(prepared, tmp_path):
    def copy():
        shutil.rmtree(tmp_path / "trial", ignore_errors=True)
        (tmp_path / "trial").mkdir()
        gm = Injected(tmp_path / "trial" / "campaign.db", tmp_path / "trial" / "control")
        shutil.copy(prepared(counting_house).path, gm.path)
        return gm

    return copy


def test_the_server_is_killed(fresh, dice):
    for _ in range(effort(4, 200)):
        gm = fresh()
        with serving(gm, *ROUNDS, status=-signal.SIGKILL) as server:
            traffic = Traffic(server)
            with traffic.flowing():
                gm.arm(KILL_BY_TIMER, dice.randint(1, 500), dice.randint(1, LONGEST_WAIT_NS))
                server.process.wait(PATIENCE_SECONDS)
            assert_all_is_kept(gm, traffic)
        tally("Kills at random moments", "serving, with a fight", "kept")
        tally("Kills at random moments, by stage", gm.stage, "serving")


@pytest.mark.parametrize("fault", OF_STATEMENTS + OF_WRITING, ids=str)
def test_the_server_refuses_and_recovers(fresh, dice, fault):
    gm = fresh()
    with serving(gm, *ROUNDS) as server:
        traffic = Traffic(server)
        ann, ben = traffic.droppers
        for nth in rising(dice, range(1, LAST_N[fault.point] + 1, fault.stride), few=5):
            with noting(f"{fault} at {nth}"):
                gm.arm(fault, nth)
                is_done = ann.drop()
                gm.disarm()
                was_struck = bool(gm.control.struck)
                # A turn that was failing as the fault ended may still take one line with it.
                assert ben.drop() or ben.drop()
                assert_as_told(gm, traffic.droppers)
            tally("Faults at the Nth call", fault, "done" if is_done else "not done", was_struck)
        server.process.terminate()
        server.process.wait(PATIENCE_SECONDS)
        assert_all_is_kept(gm, traffic)
