"""Times the two main reports on a campaign, and on one that is ten times its size."""
import random
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

SMALL, LARGE = 20, 200  # zones
ROOMS = 25  # in a zone, each with an encounter
FOES = 4  # in an encounter, each with a purse
ITEMS = 10  # in each room's chest
RATIO_MAX = 1.3 * LARGE / SMALL


def run(program: Path, path: Path, *words: str, rows: str = "") -> float:
    started = time.perf_counter()
    command = [str(program), "-f", str(path), *words]
    subprocess.run(command, input=rows, text=True, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (time.perf_counter() - started)


def add_things(db: sqlite3.Connection) -> None:
    dice = random.Random(1)
    gear = [id for (id,) in db.execute("SELECT id FROM gear")]

    def add(place: str, where: int) -> int:
        (item,) = db.execute(
            f"INSERT INTO item (name, name_key, gear_id, type_id, cost_cp, {place})"
            " SELECT name, name_key, id, type_id, cost_cp, ? FROM gear WHERE id = ? RETURNING id",
            [where, dice.choice(gear)],
        ).fetchone()
        return int(item)

    for (foe,) in db.execute("SELECT id FROM character WHERE NOT pc").fetchall():
        add("holder_id", foe)
    for (room,) in db.execute("SELECT id FROM location").fetchall():
        chest = add("location_id", room)
        for _ in range(ITEMS):
            add("container_id", chest)


def build(program: Path, path: Path, zones: int) -> None:
    if path.exists():
        return
    print(f"Writing {zones} zones ...", file=sys.stderr)
    path.parent.mkdir(parents=True, exist_ok=True)
    run(program, path, "init", "--empty")
    run(program, path, "add", "character", "Wren", "pc=yes", "classes=fighter 5")
    rooms = range(zones * ROOMS)
    places = "".join(f"Room {room},Zone {room // ROOMS}\n" for room in rooms)
    run(program, path, "import", "locations", "-", rows="name,zone\n" + places)
    foes = "".join(
        f"Foe {room}-{foe},{1 + room % 9},{1 + room},Room {room}\n"
        for room in rooms
        for foe in range(FOES)
    )
    run(program, path, "import", "characters", "-", rows="name,cr,group,location\n" + foes)
    with closing(sqlite3.connect(path)) as db, db:
        add_things(db)


def measure_reports(program: Path, folder: Path, count: int) -> bool:
    paths = [folder / "small.db", folder / "large.db"]
    for path, zones in zip(paths, (SMALL, LARGE)):
        build(program, path, zones)
    print(f"{'Reports':24} {SMALL:>4} zones, ms {LARGE:>4} zones, ms  Ratio")
    passed = True
    for report in "encounters", "treasure":
        for form in "text", "json":
            words = ["--format", form, "report", report]
            turns = [[run(program, path, *words) for path in paths] for _ in range(count)]
            small, large = (statistics.median(runs) for runs in zip(*turns))
            is_linear = large / small <= RATIO_MAX
            passed &= is_linear
            print(
                f"{report + ', as ' + form:24} {small:14.1f} {large:14.1f} {large / small:6.1f}"
                f"  {'ok' if is_linear else 'MISS'}",
                flush=True,
            )
    return passed
