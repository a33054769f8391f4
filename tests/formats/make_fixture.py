"""Makes the fixture of today's format: a campaign that was played until every table had a row.

Usage: PYTHONPATH=tests python3 tests/formats/make_fixture.py
Run it once for each format that is released. A released format's fixture is never made again.
"""
import lzma
import tempfile
from pathlib import Path

from conftest import Campaign
from telnet_client import add_account

BESTIARY = "Name,CR,AC,HP,Melee,Lair\nMire Newt,1,13,12,bite +3 (1d6+1),Wet ditches\n"


def first_evening(gm):
    gm.import_text(BESTIARY)
    add_account(gm, "ann", "Aria Moonwhisper")
    gm.run("--seed", 1, "play", "Aria Moonwhisper", "--party", stdin="follow Brannock\nquit\n")
    gm.run("move", "Aria Moonwhisper", "Windthrow")
    gm.run("--seed", 1, "fight", "start", "--group", 1)
    gm.run("damage", "Goblin 1", 40)
    gm.run("fight", "end")
    gm.run("award", "--group", 1, "--reason", "The ambush at the windthrow")
    gm.run("earn", "Brannock", "25 gp")
    earlier = gm.json("time")["exact"]
    gm.run("time", "advance", "2h")
    gm.run("time", "set", earlier)


def fight_left_in_the_middle(gm):
    flight = {"kind": "projectile", "speed_ft": 10, "lifetime": 9, "range_ft": 200}
    gm.add("ability", "Drifting spark", damage="1d4", cooldown=3, uses=2, **flight)
    gm.add("character", "Zoë the Hedge Witch", classes="wizard 3", abilities="Drifting spark")
    sides = "--with", "Zoë", "--against", "Big Dunnock"
    gm.run("--seed", 1, "fight", "start", *sides, "--distance", 90)
    gm.run("condition", "Big Dunnock", "shaken", "--rounds", 3)
    gm.run("--seed", 1, "fight", "use", "Zoë", "Drifting spark", "Big Dunnock")


def main():
    with tempfile.TemporaryDirectory() as folder:
        gm = Campaign(Path(folder) / "campaign.db")
        gm.run("init", "--sample")
        first_evening(gm)
        fight_left_in_the_middle(gm)
        [(number,)] = gm.sql("PRAGMA user_version")
        fixture = Path(__file__).with_name(f"format-{number}.db.xz")
        fixture.write_bytes(lzma.compress(gm.path.read_bytes()))


if __name__ == "__main__":
    main()
