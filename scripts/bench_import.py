"""Times an import against `sqlite3 .import`, which copies the same file without looking at it."""
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bench_sheet import write_sheet

ROWS = 100_000
RATIO_MAX = 3
AGAIN_MAX = 2
GROWTH_MAX = 12
MEMORY_MAX_MB = 64


class Run(NamedTuple):
    seconds: float
    megabytes: float


def timed(command: list[str], folder: Path) -> Run:
    """GNU time reports the memory, since a child of this process would inherit its peak."""
    os.sync()
    report = folder / "peak.txt"
    started = time.perf_counter()
    subprocess.run(
        ["time", "-f", "%M", "-o", str(report), *command], check=True, stdout=subprocess.DEVNULL
    )
    return Run(time.perf_counter() - started, int(report.read_text()) / 1024)


def check_count(database: Path, table: str, rows: int) -> None:
    with closing(sqlite3.connect(database)) as db:
        (count,) = db.execute(f"SELECT count(*) FROM {table}").fetchone()
    if count != rows:
        raise SystemExit(f"{table} has {count} rows, not {rows}")


def copy_unchecked(sheet: Path, rows: int) -> Run:
    database = sheet.with_name("baseline.db")
    database.unlink(missing_ok=True)
    run = timed(["sqlite3", str(database), f".import --csv '{sheet}' sheet"], sheet.parent)
    check_count(database, "sheet", rows)
    return run


def import_sheet(program: Path, sheet: Path, rows: int, afresh: bool = True) -> Run:
    campaign = sheet.with_name("import.db")
    if afresh:
        shutil.copy(sheet.with_name("empty.db"), campaign)
    command = [str(program), "-f", str(campaign), "import", "bestiary", str(sheet)]
    run = timed(command, sheet.parent)
    check_count(campaign, "monster_search('guide')", rows)
    return run


def middle(runs: list[Run]) -> Run:
    return Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))


def report(name: str, run: Run, against: str, base: Run, most: float) -> bool:
    ratio = run.seconds / base.seconds
    passed = ratio <= most and run.megabytes < MEMORY_MAX_MB
    print(
        f"{name:24} {run.seconds:7.2f}  {against:16} {base.seconds:7.2f} {ratio:6.2f}"
        f" {run.megabytes:7.1f}  {'ok' if passed else 'MISS'}",
        flush=True,
    )
    return passed


def prepare(program: Path, folder: Path) -> tuple[Path, Path]:
    usual, huge = folder / "usual.csv", folder / "huge.csv"
    if not folder.exists():
        print("Writing the sheets ...", file=sys.stderr)
        folder.mkdir(parents=True)
        empty = [str(program), "-f", str(folder / "empty.db"), "init", "--empty"]
        subprocess.run(empty, check=True, stdout=subprocess.DEVNULL)
        write_sheet(usual, ROWS)
        write_sheet(huge, 10 * ROWS)
    return usual, huge


def measure_import(program: Path, folder: Path, count: int) -> bool:
    usual, huge = prepare(program, folder)
    turns = [
        (
            copy_unchecked(usual, ROWS),
            import_sheet(program, usual, ROWS),
            import_sheet(program, usual, ROWS, afresh=False),
        )
        for _ in range(count)
    ]
    baseline, first, again = (middle(list(runs)) for runs in zip(*turns))
    tenfold = import_sheet(program, huge, 10 * ROWS)
    size = f"{ROWS:,} rows, {usual.stat().st_size / 1e6:.0f} MB"
    print(f"{'Import':24} Seconds  {'Against':16} Seconds  Ratio Peak MB")
    return all(
        [
            report(size, first, "sqlite3 .import", baseline, RATIO_MAX),
            report("the same file again", again, "the first time", first, AGAIN_MAX),
            report(f"{10 * ROWS:,} rows", tenfold, f"{ROWS:,} rows", first, GROWTH_MAX),
        ]
    )
