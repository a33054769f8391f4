"""Runs the cmocka programs, and checks that none of their tests is left out."""
import re
import subprocess

import pytest
from conftest import BUILD, ENVIRONMENT, ROOT

SOURCES = sorted((ROOT / "tests" / "unit").glob("test_*.c"))


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
def test_every_test_in_the_program_passes(source):
    done = subprocess.run(
        [BUILD / "tests" / source.stem],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env={**ENVIRONMENT, "CMOCKA_MESSAGE_OUTPUT": "stdout"},
        timeout=120,
    )
    assert done.returncode == 0, done.stdout
    written = re.findall(r"^TEST\((\w+)\)", source.read_text(encoding="utf-8"), re.MULTILINE)
    passed = re.findall(r"^\[ +OK \] (\w+)", done.stdout, re.MULTILINE)
    assert sorted(passed) == sorted(written)
