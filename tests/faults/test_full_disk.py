"""A real file system fills up. Unlike the shim, it also refuses what the C library writes."""
import subprocess

import pytest

from conftest import ENVIRONMENT, PROGRAM
from faults.effort import rising, tally
from faults.injector import FULL_DISK
from faults.jobs import ONE_OF_EACH, Job
from faults.trials import CommandTrials, noting

PAGE = 4096
UNSHARE = ["unshare", "--map-root-user", "--mount"]

# The small disk exists only for this shell, so what is left on it is copied out.
ON_A_SMALL_DISK = """
mount -t tmpfs -o size=$0 none ../disk && cp -a . ../disk && cd ../disk || exit 100
TMPDIR=$PWD "$@"
status=$?
cp -a . ../trial && exit $status
"""


class SmallDiskTrials(CommandTrials):
    room = 64 << 20

    def run(self):
        used = sum(-(-file.stat().st_size // PAGE) * PAGE for file in self.folder.iterdir())
        command = [PROGRAM, "--seed", "1", *self.words]
        return subprocess.run(
            [*UNSHARE, "sh", "-c", ON_A_SMALL_DISK, str(used + self.room), *command],
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=ENVIRONMENT,
            timeout=120,
        )

    def state(self):
        written = {file.name: file.read_text() for file in self.folder.glob("exported.csv")}
        return {**super().state(), **written}


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "disk").mkdir()
    mount = [*UNSHARE, "mount", "-t", "tmpfs", "none", tmp_path / "disk"]
    if subprocess.run(mount, capture_output=True).returncode != 0:
        pytest.skip("this system lets no user mount a file system of their own")


@pytest.mark.parametrize("job", [*ONE_OF_EACH, Job("export items --output exported.csv")], ids=str)
def test_the_disk_is_full(job, disk, originals, tmp_path, dice):
    trials = SmallDiskTrials(job.set_up(originals, tmp_path), tmp_path, job.words)
    verdicts = set()
    for room in 0, *rising(dice, range(PAGE, 60 * PAGE, 2 * PAGE), few=2):
        trials.room = room
        with noting(f"with {room} bytes free"):
            verdict = trials.verdict(FULL_DISK, trials.attempt(FULL_DISK))
        verdicts.add(verdict)
        tally("A real full disk", job, verdict)
    assert "not done" in verdicts
