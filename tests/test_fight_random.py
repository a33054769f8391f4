"""Whatever is done in a fight, in whatever order, the file stays whole and undo takes it back."""
import random
import subprocess

import pytest
from conftest import ENVIRONMENT

FIGHTERS = ["Aria", "Bram", "Orc", "Imp", "Wolf"]
AT_ANOTHER = "attack trip disarm grapple grapple grapple taunt".split()
ALONE = "pin squeeze escape release choke lock throw retrieve".split()
THINGS = ["Stool", "Longsword", "Dagger", "Brick"]


def tavern(gm):
    for room in "Bar", "Street":
        gm.add("location", room)
    gm.run("link", "Bar", "north", "Street")
    person = dict(location="Bar", race="human", classes="fighter 6", str=16)
    gm.add("character", "Aria", pc="yes", **person)
    gm.add("character", "Bram", pc="yes", stance="Monkey", **person)
    gm.add("character", "Orc", group=1, **person)
    gm.add("character", "Imp", group=1, hidden="yes", melee="dagger +5 (1d4)", **person)
    gm.add("character", "Wolf", group=1, location="Bar", max_hp=40, melee="bite +5 (1d6 plus trip)")
    gm.spawn("gear", "Longsword", holder="Orc", slot="main_hand")
    gm.spawn("gear", "Dagger", holder="Imp", slot="main_hand")
    gm.spawn("gear", "Dagger", 2, location="Bar")
    gm.add("item", "Stool", type="junk", weight_lb=9, quantity=2, location="Bar")
    gm.add("item", "Brick", type="junk", weight_lb=4, quantity=3, holder="Aria")


def any_command(dice):
    who, other = dice.sample(FIGHTERS, 2)
    return dice.choice(
        [
            ["fight", "auto"],
            ["fight", "auto"],
            ["fight", "auto"],
            ["fight", dice.choice(AT_ANOTHER), who, other],
            ["fight", dice.choice(AT_ANOTHER), who, other],
            ["fight", dice.choice(ALONE), who],
            ["fight", "hurl", who, dice.choice(THINGS), other],
            ["inventory", who, "--add", (thing := dice.choice(THINGS)), "--equip", thing],
            ["heal", who, "15"],
        ]
    )


def things(gm):
    return gm.sql("SELECT name, sum(quantity) FROM item GROUP BY name")


def steps(gm):
    return gm.sql("SELECT count(*) FROM undo_step")[0][0]


def check_holds(gm):
    pairs = gm.sql("SELECT character_id, holds_id FROM fighter WHERE holds_id")
    in_holds = [one for pair in pairs for one in pair]
    grappled = gm.sql("SELECT character_id FROM character_effect WHERE condition = 'grappled'")
    assert sorted(in_holds) == sorted(one for (one,) in grappled)


@pytest.mark.parametrize("seed, style", enumerate(["cinematic", "cinematic", "book"]))
def test_a_random_brawl_loses_nothing_and_is_undone(prepared, seed, style):
    gm = prepared(tavern)
    gm.run("set", "campaign", f"style={style}")
    before, owned, earlier = gm.dump(), things(gm), steps(gm)
    gm.run("fight", "start", "--group", 1, "--seed", seed)
    dice = random.Random(seed)
    for turn in range(60):
        command = gm.command(*any_command(dice), "--seed", 100 * seed + turn)
        done = subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT)
        assert done.returncode in (0, 1), done.stderr
        assert "constraint" not in done.stderr and "SQL" not in done.stderr
        assert things(gm) == owned
        check_holds(gm)
    gm.run("fight", "end")
    check_holds(gm)
    taken = steps(gm) - earlier
    assert taken > 12
    for _ in range(taken):
        gm.run("undo")
    assert gm.dump() == before
