"""Times an import against `sqlite3 .import`, which copies the same file without looking at it."""
import os
import shutil
import statistics
from functools import partial
from pathlib import Path
from typing import NamedTuple

from .bench import Bench, Campaign, Word, run
from .machine import megabytes
from .sheet import write_sheet
from .table import Table

ROWS = 100_000
RATIO_MAX = 3
AGAIN_MAX = 2
GROWTH_MAX = 12
MEMORY_MAX_MB = 64


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: list[Word], folder: Path) -> Cost:
    """GNU time reports the memory, since a child of this process would inherit its peak."""
    os.sync()
    report = folder / "peak.txt"
    timed = run(["time", "-f", "%M", "-o", report, *command])
    return Cost(timed.ms / 1000, megabytes(report.read_text()))


def check_count(database: Path, table: str, rows: int) -> None:
    count = int(run(["sqlite3", database, f"SELECT count(*) FROM {table}"]).output)
    if count != rows:
        raise SystemExit(f"{table} has {count} rows, not {rows}")


def copy_unchecked(sheet: Path, rows: int) -> Cost:
    database = sheet.with_name("baseline.db")
    database.unlink(missing_ok=True)
    cost = cost_of(["sqlite3", database, f".import --csv '{sheet}' sheet"], sheet.parent)
    check_count(database, "sheet", rows)
    return cost


def import_sheet(campaign: Campaign, sheet: Path, rows: int) -> Cost:
    cost = cost_of(campaign.command("import", "bestiary", sheet), sheet.parent)
    check_count(campaign.path, "monster_search('guide')", rows)
    return cost


def fresh_campaign(bench: Bench) -> Campaign:
    empty = bench.campaign("empty", lambda campaign: campaign.run("init", "--empty"))
    return Campaign(bench.program, shutil.copy(empty.path, bench.folder / "import.db"))


def typical(costs: list[Cost]) -> Cost:
    seconds = statistics.median(cost.seconds for cost in costs)
    return Cost(seconds, max(cost.megabytes for cost in costs))


def compare(table: Table, name: str, cost: Cost, against: str, base: Cost, limit: int) -> None:
    ratio = cost.seconds / base.seconds
    is_met = ratio <= limit and cost.megabytes < MEMORY_MAX_MB
    cells = [f"{cost.seconds:.2f}", against, f"{base.seconds:.2f}", f"{ratio:.2f}", str(limit)]
    table.judge(is_met, name, *cells, f"{cost.megabytes:.0f}")


def measure(bench: Bench) -> Table:
    usual = bench.file("usual.csv", partial(write_sheet, rows=ROWS))
    huge = bench.file("huge.csv", partial(write_sheet, rows=10 * ROWS))
    copies, firsts, repeats = [], [], []
    for _ in range(bench.runs):
        campaign = fresh_campaign(bench)
        copies.append(copy_unchecked(usual, ROWS))
        firsts.append(import_sheet(campaign, usual, ROWS))
        repeats.append(import_sheet(campaign, usual, ROWS))
    tenfold = import_sheet(fresh_campaign(bench), huge, 10 * ROWS)

    columns = ["Trial", "Seconds", "Baseline", "Seconds", "Ratio", "Limit", "Peak MB", "Verdict"]
    table = Table("Importing", columns)
    first = typical(firsts)
    size = f"{ROWS:,} rows, {usual.stat().st_size / 1e6:.0f} MB"
    compare(table, size, first, "`sqlite3 .import`", typical(copies), RATIO_MAX)
    compare(table, "the same file again", typical(repeats), "the first time", first, AGAIN_MAX)
    compare(table, f"{10 * ROWS:,} rows", tenfold, f"{ROWS:,} rows", first, GROWTH_MAX)
    return table
