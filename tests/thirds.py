"""`--third N` runs one of three fixed parts of the tests, each spread over every file."""
import zlib

# They test C directly and quickly, so they are in every part.
ALWAYS = {"test_unit.py", "test_fuzz.py"}


def pytest_addoption(parser):
    parser.addoption("--third", type=int, choices=(1, 2, 3), help="run only this part of the tests")


def part_of(test):
    return zlib.crc32(test.name.encode()) % 3 + 1


def pytest_collection_modifyitems(config, items):
    third = config.getoption("--third")
    if third:
        left = [test for test in items if test.path.name not in ALWAYS and part_of(test) != third]
        config.hook.pytest_deselected(items=left)
        items[:] = [test for test in items if test not in left]
