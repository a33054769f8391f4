"""Times the questions about stays on a long history, against a short one."""
import json
import random
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

CHARACTERS = 1_000
LOCATIONS = 200
SHORT, LONG = 10_000, 1_000_000
RATIO_MAX = 3
MEAN_STAY_SECONDS = 8 * 3600

# A question, and whether its answer grows with the history.
QUESTIONS = {
    "who is here now": ("report whereabouts --location Room50", False),
    "the same, as a list": ("list character location=Room50", False),
    "where was X then": ("report whereabouts --character Walker500 --at=-2h", False),
    "everybody's whereabouts": ("report whereabouts --at=-1d", False),
    "X's meetings of one day": ("report meetings --character Walker500 --from=-1d", False),
    "all of X's meetings": ("report meetings --character Walker500", True),
}


def add_people(program: Path, path: Path) -> None:
    for what, name, count in ("locations", "Room", LOCATIONS), ("characters", "Walker", CHARACTERS):
        rows = "Name\n" + "".join(f"{name}{number}\n" for number in range(count))
        command = [str(program), "-f", str(path), "import", what, "-"]
        subprocess.run(command, input=rows, text=True, check=True, capture_output=True)


def add_stays(path: Path, count: int) -> None:
    """Everybody wanders back in time from now, so both histories are as crowded."""
    dice = random.Random(5)
    with closing(sqlite3.connect(path)) as db, db:
        reaches = sorted(seconds for (seconds,) in db.execute("SELECT * FROM stay_reach"))
        for character in range(1, CHARACTERS + 1):
            arrived, reach = 0, reaches[-1]
            for _ in range(count // CHARACTERS):
                db.execute(
                    "INSERT INTO character_location (character_id, location_id, arrived, reach)"
                    " VALUES (?, ?, ?, ?)",
                    [character, dice.randint(1, LOCATIONS), arrived, reach],
                )
                length = 1 + int(dice.expovariate(1 / MEAN_STAY_SECONDS))
                arrived -= length
                reach = next(bound for bound in reaches if bound >= length)


def build(program: Path, path: Path, stays: int) -> None:
    if not path.exists():
        print(f"Writing {stays:,} stays ...", file=sys.stderr)
        path.parent.mkdir(parents=True, exist_ok=True)
        command = [str(program), "-f", str(path), "init", "--empty"]
        subprocess.run(command, check=True, capture_output=True)
        add_people(program, path)
        add_stays(path, stays)


def ask(program: Path, path: Path, question: str) -> tuple[float, int]:
    command = [str(program), "-f", str(path), "--format", "json", *question.split()]
    started = time.perf_counter()
    done = subprocess.run(command, check=True, capture_output=True)
    return 1000 * (time.perf_counter() - started), len(json.loads(done.stdout))


def measure_time(program: Path, folder: Path, count: int) -> bool:
    paths = [folder / "short.db", folder / "long.db"]
    for path, stays in zip(paths, (SHORT, LONG)):
        build(program, path, stays)
    print(f"{'Stays':24} {SHORT:>7,} ms  Rows {LONG:>9,} ms  Rows  Ratio")
    passed = True
    for name, (question, grows) in QUESTIONS.items():
        turns = [[ask(program, path, question) for path in paths] for _ in range(count)]
        short, long = (statistics.median(ms for ms, _ in runs) for runs in zip(*turns))
        (_, short_rows), (_, long_rows) = turns[0]
        is_quick = long / short <= (long_rows / max(1, short_rows) if grows else RATIO_MAX)
        passed &= is_quick
        print(
            f"{name:24} {short:10.1f} {short_rows:5} {long:12.1f} {long_rows:5}"
            f" {long / short:6.1f}  {'ok' if is_quick else 'MISS'}",
            flush=True,
        )
    return passed
