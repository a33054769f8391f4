import random

import pytest

from conftest import ENVIRONMENT

pytest.register_assert_rewrite("faults.inspection", "faults.traffic", "faults.trials")

from faults.effort import IS_LONG, SEED, tally_lines  # noqa: E402


@pytest.fixture(autouse=True, scope="module")
def no_daily_backups():
    """They would be most of every command's writes. test_backups.py turns them on."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(ENVIRONMENT, "GMKIT_BACKUPS", "0")
        yield


@pytest.fixture
def dice(request):
    return random.Random(f"{SEED} {request.node.name}")


def pytest_terminal_summary(terminalreporter):
    for line in tally_lines() if IS_LONG else ():
        terminalreporter.line(line)
