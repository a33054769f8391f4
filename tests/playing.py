"""Plays the MUD from standard input, and a small world to play it in."""
import re

import pytest

PROMPT = re.compile(r"^-?\d+/\d+ hp.*> $", re.MULTILINE)
HALL, CELLAR = "Banners hang here.", "Casks line the wall."


def answers(gm, *lines, who="Aria", options=(), seed=1):
    """The opening, and then the answer to each line, with its wrapping undone."""
    typed = "".join(f"{line}\n" for line in lines)
    text = gm.text("--seed", seed, "play", who, *options, stdin=typed)
    return [" ".join(part.split()) for part in PROMPT.split(text)][: len(lines) + 1]


def play(gm, *lines, **how):
    """The answer to the last line."""
    return answers(gm, *lines, **how)[-1]


def transcript(gm, *lines, **how):
    return "\n".join(answers(gm, *lines, **how))


def where(gm, who="Aria"):
    return gm.show("character", who)["location"]


def held(gm, who="Aria"):
    return {item["name"]: item["quantity"] for item in gm.json("list", "item", f"holder={who}")}


def clock(gm):
    return gm.sql("SELECT clock FROM campaign")[0][0]


def add_foe(gm, name, **values):
    """One who does next to no harm, and falls at the first blow."""
    weakling = {"location": "Cellar", "group": 1, "max_hp": 1, "ac": 1, "xp_award": 100}
    return gm.add("character", name, **{**weakling, "melee": "slap -20 (1)", **values})


def build_keep(gm):
    gm.add("location", "Hall", long_desc=HALL)
    gm.add("location", "Cellar", long_desc=CELLAR)
    gm.add("location", "Yard")
    gm.run("link", "Hall", "down", "Cellar")
    hero = {"pc": "yes", "classes": "fighter 3", "str": 16, "location": "Hall"}
    gm.add("character", "Aria", race="human", alignment="CG", **hero)
    gm.add("character", "Bran", race="dwarf", alignment="LE", **hero)
    gm.spawn("gear", "Longsword", holder="Aria", slot="main_hand")


@pytest.fixture
def keep(prepared):
    """Aria and the dwarf Bran, in a hall above a cellar. No exit leads to the yard yet."""
    return prepared(build_keep)
