"""Replays the fuzzing targets' seeds, among which are the inputs that once broke them."""
import subprocess

import pytest
from conftest import BUILD, ENVIRONMENT, ROOT

FOLDER = ROOT / "tests" / "fuzz"
TARGETS = sorted(source.stem.removeprefix("fuzz_") for source in FOLDER.glob("fuzz_*.c"))


@pytest.mark.parametrize("target", TARGETS)
def test_the_target_passes_its_seeds(target):
    seeds = sorted((FOLDER / "seeds" / target).iterdir())
    done = subprocess.run(
        [BUILD / "tests" / "fuzz" / f"fuzz_{target}", *seeds],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=ENVIRONMENT,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("Running: ") == len(seeds) > 0
