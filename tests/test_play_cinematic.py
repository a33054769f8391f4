"""The cinematic style in the MUD: its prose, its verbs, ambushes and routs."""
import re

import pytest
from conftest import ROOT
from playing import add_foe, answers, held, play, transcript, where
from telnet_client import serving

CINEMATIC = ["--style", "cinematic"]
COMBO = r"You \w+ [^.!]*Dummy[^.!]* \(\d+[^.!]*\), [^.!]* \(\d+[^.!]*\),? [^.!]*[.!]"


def act(keep, *lines, **how):
    """The answers, without the opening."""
    return answers(keep, *lines, options=CINEMATIC, **how)[1:]


def add_dummy(keep, **values):
    """One who lasts, and starts no fight."""
    sturdy = {"location": "Hall", "side": "neutral", "race": "human", "max_hp": 900, "str": 1}
    return add_foe(keep, "Dummy", **{**sturdy, **values})


def xp(keep):
    return keep.show("character", "Aria")["xp"]


@pytest.mark.parametrize("options", [[], ["--rehearse"]])
def test_a_combo_is_one_sentence_and_the_setting_stays(keep, options):
    add_dummy(keep)
    told = transcript(keep, "kill dummy", *["wait"] * 5, options=CINEMATIC + options)
    assert re.search(COMBO, told)
    assert keep.sql("SELECT style FROM campaign")[0][0] == "book"


def test_an_unknown_style_is_refused(keep):
    for command in ["play", "Aria", "--rehearse"], ["serve", "--dry-run"]:
        done = keep.run(*command, "--style", "operatic", status=2)
        assert "book or cinematic" in done.stderr


def test_a_weapons_name_is_text_and_an_unidentified_one_is_veiled(keep):
    add_dummy(keep)
    keep.run("set", "item", "Longsword", "name=$N {x")
    assert "the $N {x" in act(keep, "kill dummy")[0]
    keep.run("set", "item", "$N {x", "identified=no")
    told = act(keep, "kill dummy")[0]
    assert "{x" not in told and "unidentified" in told


def test_blows_in_the_dark_give_nothing_away(keep):
    keep.run("set", "location", "Cellar", "dark=yes")
    add_foe(keep, "Orc", race="half-orc", max_hp=900, melee="longsword +30 (1)")
    told = " ".join(act(keep, "down", "wait"))
    assert "Someone hits you for" in told and "Orc" not in told


@pytest.mark.parametrize(
    "line, options, reason",
    [
        ("taunt dummy", [], "only in the cinematic style"),
        ("stance tiger", [], "only in the cinematic style"),
        ("throw anvil at dummy", CINEMATIC, "cannot lift"),
        ("choke", CINEMATIC, "`grapple` comes first"),
        ("trip bran", CINEMATIC, "your own side"),
        ("disarm dummy", CINEMATIC, "holds nothing"),
    ],
)
def test_what_cannot_be_done_is_refused_and_starts_no_fight(keep, line, options, reason):
    add_dummy(keep)
    keep.add("item", "Anvil", location="Hall", weight_lb=900)
    assert reason in play(keep, line, options=options)
    assert not keep.sql("SELECT 1 FROM fight")
    assert keep.show("character", "Dummy")["side"] == "neutral"


def test_a_maneuver_starts_a_fight_and_lasts_one_round_in_the_book_style(keep):
    add_dummy(keep)
    _, first, second = answers(keep, "trip dummy", "wait")
    assert "You attack Dummy!" in first and "You trip Dummy!" in first
    assert "trip" not in second and "Dummy with longsword for" in second


def test_a_taunt_shows_in_the_status_line(keep):
    add_dummy(keep, wis=1)
    told = " ".join(act(keep, *["taunt dummy"] * 4))
    assert "You taunt Dummy" in told
    assert re.search(r"\[Dummy: \w+, (aggressive|furious)", told)


def test_a_hold_opens_the_choke_the_lock_and_the_throw(keep):
    add_dummy(keep, str=6, dex=1)
    keep.run("set", "character", "Bran", "str=40")
    seized, choked, locked, thrown = act(
        keep, "grapple dummy", "choke", "lock", "throw", who="Bran"
    )
    assert "You seize Dummy!" in seized and "held by you" in seized
    assert re.search(r"choke hold \(\d+ nonlethal\)", choked)
    assert "arm lock" in locked
    assert "over a hip" in thrown and "held by" not in thrown


def test_the_books_hold_is_pinned_squeezed_and_released(keep):
    add_dummy(keep, str=6, dex=1)
    keep.run("set", "character", "Bran", "str=40")
    told = answers(keep, "grapple dummy", "pin", "squeeze", "release", who="Bran")[1:]
    for answer, words in zip(told, ["You seize", "You pin", "You crush", "You let go of"]):
        assert f"{words} Dummy" in answer


def test_the_manuals_fight_is_what_the_sample_plays(sample):
    manual = (ROOT / "docs/fights/cinematic.md").read_text(encoding="utf-8")
    shown = re.search(r"```\n(Goblin 4.*?)```", manual, re.S)[1].replace("taunt snag", "")
    sample.run("move", "party", "Lamp Room")
    command = "play Joss --party --style cinematic --rehearse --seed 24".split()
    assert shown in sample.text(*command, stdin="order aria light\nsouth\ntaunt snag\n")


def test_a_follower_can_be_ordered_to(keep):
    add_dummy(keep)
    assert "Bran trips Dummy!" in act(keep, "group all", "order bran trip dummy", "wait")[-1]


def test_anything_can_be_wielded_or_thrown(keep):
    add_dummy(keep)
    keep.add("item", "stool", location="Hall", weight_lb=6)
    wielded, swung, thrown = act(keep, "wield stool", "kill dummy", "throw stool")
    assert "You wield stool" in wielded and "the stool" in swung
    assert "You hurl the stool at Dummy" in thrown and "stool" not in held(keep)


def test_a_stance_is_chosen_and_listed(keep):
    taken, listed, unknown = act(keep, "stance tig", "stance", "stance sloth")
    assert "the Tiger stance" in taken and "empty hands" in taken
    assert "Tiger (chosen)" in listed and "no such stance" in unknown


def test_the_hidden_are_unseen_until_found(keep):
    add_dummy(keep, hidden="yes")
    assert "Dummy is here, hidden" in play(keep, "look", options=["--gm"])
    looked, attacked, searched, seen = act(keep, "look", "kill dummy", "search", "look")
    assert "Dummy" not in looked and "nobody like that" in attacked
    assert "You find Dummy, hiding!" in searched and "Dummy is here" in seen


def test_the_hidden_ambush_with_what_lies_about(keep):
    add_foe(keep, "Lurker", race="human", hidden="yes", max_hp=50)
    keep.spawn("gear", "Barrel", location="Cellar")
    room, fight = act(keep, "down")[0].split("Exits:")
    assert "Lurker" not in room and "attacks!" not in fight
    assert "Lurker bursts from hiding behind you, with the barrel held high!" in fight


def test_a_rout_ends_the_fight_and_pays_once(keep):
    add_foe(keep, "Coward", race="human", max_hp=400, hp=60, wis=1, speed=200)
    before = xp(keep)
    told = " ".join(act(keep, "down", *["taunt coward"] * 4))
    assert "Coward turns tail and flees up!" in told and "The fight is over" in told
    assert where(keep, "Coward") == "Hall" and xp(keep) == before + 100
    keep.run("set", "character", "Coward", "hp=1")
    met, killed = act(keep, "up", "kill coward")
    assert "Coward is here" in met and "attacks" not in met
    assert "The fight is over" in killed and xp(keep) == before + 100


def test_a_served_runaway_is_seen_to_arrive_next_door(castle):
    castle.run("set", "character", "Aria", "cha=60")
    add_foe(castle, "Coward", race="human", max_hp=400, hp=60, speed=200, stance="Crane")
    with serving(castle, "--seed", 1, "--round-ms", 50, *CINEMATIC) as server:
        ann, ben = server.player("ann"), server.player("ben")
        ann.send("down\ntaunt coward\n")
        ann.read_to("Coward turns tail and flees up!")
        ben.read_to("Coward arrives from below.")
