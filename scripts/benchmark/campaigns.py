"""The monsters, rooms and items that make a campaign large."""
import csv
import itertools
import random
import sqlite3

from .bench import ROOT, Campaign

MONSTERS = 100_000
ITEMS = 100_000
LOCATIONS = 10_000
ZONES = 100
HOARD = 5_000  # of the items, in the Old Mill

BESTIARY = ROOT / "sample_data" / "bestiary.csv"
EPITHETS = ["Ashen", "Dire", "Elder", "Feral", "Pale", "Savage", "Wild", "Young"]


def read_starters() -> list[dict[str, str]]:
    with BESTIARY.open(encoding="utf-8", newline="") as source:
        return list(csv.DictReader(source))


def add_monsters(campaign: Campaign, dice: random.Random, count: int) -> None:
    """The starter bestiary over and over, under names that differ little."""
    starters = read_starters()
    path = campaign.path.with_name("horde.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(starters[0]))
        writer.writeheader()
        for number, row in zip(range(count), itertools.cycle(starters)):
            name = f"{dice.choice(EPITHETS)} {row['name']} {number}"
            writer.writerow({**row, "name": name, "max_hp": dice.randint(1, 400)})
    campaign.run("import", "bestiary", path, "source=horde")
    path.unlink()


def add_locations(db: sqlite3.Connection) -> list[int]:
    """Each zone is a corridor of rooms."""
    east, west = (
        db.execute("SELECT id FROM direction WHERE name = ?", [name]).fetchone()[0]
        for name in ("east", "west")
    )
    texts = db.execute("SELECT short_desc, long_desc FROM location").fetchall()
    rooms: list[int] = []
    for level in range(ZONES):
        zone = db.execute("INSERT INTO zone (name) VALUES (?)", [f"Depth {level}"]).lastrowid
        for place in range(LOCATIONS // ZONES):
            (room,) = db.execute(
                "INSERT INTO location (name, name_key, zone_id, short_desc, long_desc)"
                " VALUES (?1, lower(?1), ?2, ?3, ?4) RETURNING id",
                [f"Room {len(rooms)}", zone, *texts[len(rooms) % len(texts)]],
            ).fetchone()
            if place > 0:
                db.executemany(
                    "INSERT INTO map (location_id, direction_id, destination_id) VALUES (?, ?, ?)",
                    [(rooms[-1], east, room), (room, west, rooms[-1])],
                )
            rooms.append(room)
    return rooms


def add_items(db: sqlite3.Connection, rooms: list[int], dice: random.Random) -> None:
    """Numbered copies of the catalogue. Some make a hoard, and the rest lie about."""
    gear = db.execute("SELECT id, name, type_id, weight_lb FROM gear").fetchall()
    (mill,) = db.execute("SELECT id FROM location WHERE name = 'Old Mill'").fetchone()
    for number in range(ITEMS):
        gear_id, name, type_id, weight = dice.choice(gear)
        room = mill if number < HOARD else dice.choice(rooms)
        db.execute(
            "INSERT INTO item (name, name_key, gear_id, type_id, weight_lb, cost_cp, location_id,"
            " short_desc) VALUES (?1, lower(?1), ?2, ?3, ?4, ?5, ?6, 'Dusty, but sound.')",
            [f"{name} {number}", gear_id, type_id, weight, dice.randint(1, 100_000), room],
        )


def build_sample(campaign: Campaign) -> None:
    campaign.run("init", "--sample")


def build_large(campaign: Campaign) -> None:
    dice = random.Random(1)
    build_sample(campaign)
    add_monsters(campaign, dice, MONSTERS)
    with campaign.sql() as db:
        add_items(db, add_locations(db), dice)
