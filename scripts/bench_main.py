"""The options of scripts/bench, and its parts."""
import argparse
import sys
import tempfile
from pathlib import Path

from bench_fight import measure_fights
from bench_forms import measure_forms
from bench_generate import measure_generating
from bench_import import measure_import
from bench_reports import measure_reports
from bench_serve import measure_serving
from bench_time import measure_time


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--runs", type=int, default=5, help="of each trial")
    parser.add_argument("--only", default="", help="the trials with this in their names")
    parser.add_argument("--width", type=int, default=120)
    parser.add_argument("--height", type=int, default=40)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the files for next time")
    options = parser.parse_args()

    passed = []
    with tempfile.TemporaryDirectory(prefix="gmkit-bench-") as temporary:
        folder = options.keep or Path(temporary)
        if options.only in "import":
            passed.append(measure_import(options.program, folder / "sheets", options.runs))
        if options.only in "stays":
            passed.append(measure_time(options.program, folder / "stays", options.runs))
        if options.only in "reports":
            passed.append(measure_reports(options.program, folder / "reports", options.runs))
        if options.only in "fights":
            passed.append(measure_fights(options.program, folder / "fights", options.runs))
        if options.only in "generate":
            passed.append(measure_generating(options.program, folder / "bestiaries", options.runs))
        if options.only in "serve":
            passed.append(measure_serving(options.program, folder / "serve", options.runs))
        passed += measure_forms(options, folder / "campaigns")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
