"""Times the two main reports on a campaign, and on one that is ten times its size."""
import random
import sqlite3
from functools import partial

from .bench import Bench, Campaign
from .table import Table

SMALL, LARGE = 20, 200  # zones
ROOMS = 25  # in a zone, each with an encounter
FOES = 4  # in an encounter, each with a purse
ITEMS = 10  # in each room's chest
RATIO_MAX = 1.3 * LARGE / SMALL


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


def build(zones: int, campaign: Campaign) -> None:
    campaign.run("init", "--empty")
    campaign.run("add", "character", "Wren", "pc=yes", "classes=fighter 5")
    rooms = range(zones * ROOMS)
    places = [f"Room {room},Zone {room // ROOMS}" for room in rooms]
    campaign.import_rows("locations", ["name,zone", *places])
    foes = [
        f"Foe {room}-{foe},{1 + room % 9},{1 + room},Room {room}"
        for room in rooms
        for foe in range(FOES)
    ]
    campaign.import_rows("characters", ["name,cr,group,location", *foes])
    with campaign.sql() as db:
        add_things(db)


def measure(bench: Bench) -> Table:
    campaigns = [bench.campaign(str(zones), partial(build, zones)) for zones in (SMALL, LARGE)]
    columns = ["Report", f"{SMALL} zones, ms", f"{LARGE} zones, ms", "Ratio", "Limit", "Verdict"]
    table = Table("Reports", columns)
    for report in "encounters", "treasure":
        for form in "text", "json":
            words = ["--format", form, "report", report]
            small, large = bench.time_in_turns([campaign.command(*words) for campaign in campaigns])
            ratio = large.ms / small.ms
            cells = [f"{small.ms:.0f}", f"{large.ms:.0f}", f"{ratio:.1f}", f"{RATIO_MAX:.0f}"]
            table.judge(ratio <= RATIO_MAX, f"{report}, as {form}", *cells)
    return table
