"""Players never see the GM's text, hidden things, or an unidentified item's name."""
import random
import re

import pytest
from playing import add_foe, answers, build_keep, play, transcript

SECRET = "Zqx"
ASIDE = {"info_text": f"{SECRET} info", "notes": f"{SECRET} notes"}
VERBS = (
    "look examine exits open close lock unlock pick search get drop put give show wear wield"
    " remove i eq quaff use cast kill shoot flee consider loot rest wake say tell emote who follow"
    " group score time map help light abilities fight wait ask story become disarm go"
).split()
NOUNS = (
    "all all.coin 2.unidentified unidentified weapon armor potion wand container object bran thug"
    " cook corpse me door n s e w u d torch sack gold 3 5.gold - . '"
).split()
LINKS = ["", "", "in", "from", "to", "on", "about"]


def build_secrets(gm):
    build_keep(gm)
    gm.run("set", "campaign", "wake_at=Hall", *(f"{key}={text}" for key, text in ASIDE.items()))
    gm.add("location", f"{SECRET} vault")
    gm.set("location", "Hall", **ASIDE)
    gm.set("location", "Cellar", dark="yes", unstable="yes", **ASIDE)
    gm.set("character", "Bran", **ASIDE)
    gm.run("link", "Hall", "north", f"{SECRET} vault", "hidden=yes", "hidden_dc=90")
    gm.run("link", "Hall", "east", "Yard", "door=yes", "trap=Magic missile")
    add_foe(gm, "Thug", max_hp=40, race="dwarf", melee="", **ASIDE)
    add_foe(gm, "Cook", side="neutral", group=2, location="Yard", **ASIDE)
    gm.add("cue", f"{SECRET} cue", occasion="ask", character="Cook", long_desc="Hm.", **ASIDE)
    for gear, values in [
        ("Greatsword", {"location": "Hall", "enhancement": 2}),
        ("Dagger", {"holder": "Thug", "slot": "main_hand"}),
        ("Shield, heavy wooden", {"holder": "Aria", "soulbound": "yes"}),
        ("Chain shirt", {"location": "Hall", "carriable": "no"}),
        ("Backpack", {"location": "Hall"}),
        ("Potion of cure light wounds", {"holder": "Aria", "count": 5}),
        ("Wand of magic missile", {"holder": "Bran"}),
        ("Scroll of bless", {"location": "Yard"}),
    ]:
        (item,) = gm.spawn("gear", gear, identified="no", **values, **ASIDE)
        gm.set("item", f"@{item['id']}", name=f"{SECRET} {gear}", short_desc=SECRET)
    gm.spawn("gear", "Wand of scorching ray", name=f"{SECRET} rod", holder="Aria", hidden="yes")
    gm.spawn("gear", "Torch", location="Hall", **ASIDE)
    gm.spawn("gear", "Gold piece", count=30, location="Hall")


@pytest.fixture
def secrets(prepared):
    return prepared(build_secrets)


def random_lines(seed, count, nouns):
    dice = random.Random(seed)
    for _ in range(count):
        words = [dice.choice(VERBS), dice.choice(nouns), dice.choice(LINKS), dice.choice(nouns)]
        if dice.random() < 0.2:
            words = [dice.choice("n s e w u d ne nw se sw".split())]
        line = " ".join(words[: dice.choice([1, 2, 2, 2, 4])])
        yield f"order {dice.choice(['bran', 'pell'])} {line}" if dice.random() < 0.1 else line


def test_no_route_tells_a_secret(secrets):
    lines = (
        "look; x unidentified; x torch; x bran; exits; map; score; abilities; i; get armor;"
        " get all; drop shield; wear shield; wield weapon; remove shield; wield weapon; score; eq;"
        " put container in container; put potion in container; order bran abilities; d; x thug;"
        " quaff potion; order bran use wand; wait; fight; fight; loot; story"
    )
    seen = transcript(secrets, *lines.split("; "), options=["--party"])
    assert "with unidentified weapon" in seen and "Thug leaves: Unidentified weapon." in seen
    assert SECRET.lower() not in seen.lower()


def test_the_true_name_finds_nothing(secrets):
    assert answers(secrets, f"get {SECRET}", f"x {SECRET}", "cast scorching") == answers(
        secrets, "get moon", "x moon", "cast moon"
    )


def test_the_gm_does_see_the_gms_text(secrets):
    assert f"For the GM: {SECRET} info" in play(secrets, "look", options=["--gm"])


def test_an_attack_line_hides_a_weapons_spoken_name_and_its_plus(keep):
    keep.spawn("gear", "Mace, heavy", holder="Bran", slot="main_hand", enhancement=2)
    assert "Melee +2 heavy mace" in play(keep, "score", who="Bran")
    keep.set("item", "Mace, heavy", identified="no")
    assert "Melee unidentified weapon" in play(keep, "score", who="Bran")


def test_a_name_is_not_veiled_inside_other_words(keep):
    keep.add("item", "Thing", identified="no", location="Hall")
    assert play(keep, "drop moon") == "You have nothing like that."


@pytest.mark.parametrize("seed", [1, 2])
def test_random_commands_tell_no_secret_and_leave_the_file_sound(secrets, seed):
    seen = transcript(secrets, *random_lines(seed, 1000, NOUNS), options=["--party"], seed=seed)
    assert SECRET.lower() not in seen.lower()
    assert "could not be done" not in seen
    assert "is sound" in secrets.text("check")


def test_random_commands_in_the_sample_leave_the_file_sound(sample):
    named = sample.sql("SELECT name FROM item UNION SELECT name FROM character")
    nouns = NOUNS + [re.split(r"\W", name)[0] for (name,) in named]
    seen = transcript(sample, *random_lines(3, 1500, nouns), options=["--party"])
    assert "could not be done" not in seen
    assert "is sound" in sample.text("check")
