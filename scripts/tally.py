"""Prints "N passed, N failed" for pytest's JUnit files. A missing file is one failure.

Usage: tally.py FILE...
"""
import sys
from pathlib import Path
from xml.etree import ElementTree


def tally(files: list[Path]) -> str:
    passed = failed = skipped = 0
    for file in files:
        if not file.exists():
            failed += 1
            continue
        for case in ElementTree.parse(file).iter("testcase"):
            outcomes = {child.tag for child in case}
            if outcomes & {"failure", "error"}:
                failed += 1
            elif "skipped" in outcomes:
                skipped += 1
            else:
                passed += 1
    return f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else "")


if __name__ == "__main__":
    print(tally([Path(name) for name in sys.argv[1:]]))
