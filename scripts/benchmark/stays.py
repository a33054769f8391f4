"""Times the questions about stays on a long history, against a short one."""
import json
import random
import sqlite3
from functools import partial

from .bench import Bench, Campaign
from .table import Table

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


def add_stays(db: sqlite3.Connection, count: int) -> None:
    """Everybody wanders back in time from now, so both histories are as crowded."""
    dice = random.Random(5)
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


def build(stays: int, campaign: Campaign) -> None:
    campaign.run("init", "--empty")
    campaign.import_rows("locations", ["name", *(f"Room{n}" for n in range(LOCATIONS))])
    campaign.import_rows("characters", ["name", *(f"Walker{n}" for n in range(CHARACTERS))])
    with campaign.sql() as db:
        add_stays(db, stays)


def measure(bench: Bench) -> Table:
    campaigns = [bench.campaign(str(stays), partial(build, stays)) for stays in (SHORT, LONG)]
    sizes = [f"{SHORT:,} stays, ms", "Rows", f"{LONG:,}, ms", "Rows"]
    table = Table("Stays", ["Question", *sizes, "Ratio", "Limit", "Verdict"])
    for name, (question, grows) in QUESTIONS.items():
        words = ["--format", "json", *question.split()]
        short, long = bench.time_in_turns([campaign.command(*words) for campaign in campaigns])
        short_rows, long_rows = len(json.loads(short.output)), len(json.loads(long.output))
        ratio = long.ms / short.ms
        limit = long_rows / short_rows if grows else RATIO_MAX
        cells = [f"{short.ms:.1f}", f"{short_rows:,}", f"{long.ms:.1f}", f"{long_rows:,}"]
        table.judge(ratio <= limit, name, *cells, f"{ratio:.1f}", f"{limit:.0f}")
    return table
