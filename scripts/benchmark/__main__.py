"""The options of scripts/bench, and its sections."""
import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from . import fights, forms, generating, importing, machine, reports, serving, stays
from .bench import ROOT, Bench, progress
from .table import Table

PAGE = ROOT / "docs" / "performance.md"
SECTIONS = {
    section.__name__.rpartition(".")[2]: section.measure
    for section in (importing, stays, reports, generating, fights, serving, forms)
}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="of each trial; else 5")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the campaigns there")
    parser.add_argument("--trial", default="", metavar="TEXT", help="only such trials of the forms")
    parser.add_argument("--record", action="store_true", help="put the tables into the manual")
    options = parser.parse_intermixed_args()
    for name in options.sections:
        if name not in SECTIONS:
            parser.error(f"there is no section {name!r}; choose from {', '.join(SECTIONS)}")
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    if options.record and options.trial:
        parser.error("--record takes whole sections, so it does not go with --trial")
    return options


def publish(table: Table, records: bool) -> None:
    print(f"## {table.heading}\n\n{table.markdown()}", flush=True)
    if records:
        PAGE.write_text(table.put_into(PAGE.read_text(encoding="utf-8")), encoding="utf-8")


def main() -> int:
    options = read_options()
    # The day's backup would fall into whichever run came first.
    os.environ["GMKIT_BACKUPS"] = "0"
    publish(machine.describe(), options.record)
    misses = []
    with tempfile.TemporaryDirectory(prefix="gmkit-bench-") as temporary:
        for name in options.sections or SECTIONS:
            folder = (options.keep or Path(temporary)).resolve() / name
            folder.mkdir(parents=True, exist_ok=True)
            started = time.monotonic()
            table = SECTIONS[name](Bench(options.program, folder, options.runs, options.trial))
            publish(table, options.record)
            progress(f"{name} took {time.monotonic() - started:.0f} s")
            misses += [f"{name}: {trial}" for trial in table.misses]
    for miss in misses:
        progress(f"Missed in {miss}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
