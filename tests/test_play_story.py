"""Cues, and the sample adventure played to each of its endings."""
import pytest
from playing import add_foe, answers, held, play, transcript

THROUGH_THE_VILLAGE = """
    talk pip; get lantern; get potion; e; talk to reeve; search; get note from chest; read note;
    show note to aldith; w; w; ask nan about ham; e; n; ask osbert key; unlock; open up; u;
    get wrench; d; s; s; e; give wrench to wat; w; s"""
DOWN_TO_HESPER = """
    se; consider goblin; cast magic missile; fight; fight; fight; loot; s; fight; fight; fight;
    loot; d; fight; fight; fight; fight; d; talk troll; w; talk morel; w; get slate; e; n;
    get design; n; talk hesper"""
WIN_HER_OVER = "show slate to hesper; ask hesper about way"
UP_BY_THE_HOIST = "s; search; disarm; unlock; open; u; w; n"
PROMISE_THE_PILLAR = "e; show design to reeve; w"
RING_THE_BELL = "n; u; use clapper"
TO_THE_CLAPPER = [THROUGH_THE_VILLAGE, DOWN_TO_HESPER, WIN_HER_OVER, UP_BY_THE_HOIST]


def walk(sample, *parts, style="book"):
    lines = [line.strip() for part in parts for line in part.split(";")]
    return answers(sample, *lines, options=["--party", "--style", style])


@pytest.mark.parametrize(
    "detour, ending",
    [([], "the bell rings eight times"), ([PROMISE_THE_PILLAR], "asks whom she has to thank")],
)
def test_the_sample_can_be_played_to_an_ending(sample, detour, ending):
    *before, last = walk(sample, *TO_THE_CLAPPER, *detour, RING_THE_BELL)
    assert "The End" not in "".join(before)
    assert ending in last and "The End" in last
    assert "is sound" in sample.text("check")
    assert "lake where Thimblewick was" not in play(sample, "sleep 5d")


def test_the_sample_can_be_played_to_its_end_in_the_cinematic_style(sample):
    *before, last = walk(sample, *TO_THE_CLAPPER, RING_THE_BELL, style="cinematic")
    assert "bursts from hiding" in "".join(before) and "The End" in last


def test_the_clapper_can_be_had_without_hespers_leave(sample):
    sample.run("inventory", "Aria", "--add", "Silver clapper")
    ending = walk(sample, "n; ask osbert key; unlock; open up; u; use clapper")[-1]
    assert "for you to decide" in ending and "The End" in ending


def test_the_vale_falls_if_the_party_dawdles(sample):
    slept = play(sample, "sleep 3d")
    omens = "That is five", "The sixth dusk", "lake where Thimblewick was", "The End"
    assert sorted(omens, key=slept.index) == list(omens)


def test_a_cue_gives_its_gift_and_xp_once_but_says_its_words_again(keep):
    keep.add("character", "Cook", location="Hall")
    keep.add("item", "Pie", holder="Cook")
    reward = {"gives": "Pie", "xp": 50, "long_desc": "Eat up."}
    keep.add("cue", "Supper", occasion="ask", character="Cook", topic="food; pie", **reward)
    _, greeted, first, second = answers(keep, "talk cook", "ask cook about pie", "ask cook food")
    assert "You could ask about: food." in greeted
    assert first == "Eat up. You receive Pie. You gain 50 XP."
    assert second == "Eat up."
    assert play(keep, "story") == "Eat up."


def test_a_cue_can_take_a_toll_and_calm_a_group(keep):
    add_foe(keep, "Troll")
    keep.add("item", "Ham", holder="Aria")
    toll = {"item": "Ham", "takes": "yes", "calms": 1, "long_desc": "Mine."}
    keep.add("cue", "Toll", occasion="enter", location="Cellar", character="Troll", **toll)
    entered = play(keep, "down")
    assert "Mine. You gain 100 XP." in entered and "attacks" not in entered
    assert held(keep, "Troll") == {"Ham": 1}


def test_timed_cues_come_in_order_of_time_and_stop_at_an_ending(keep):
    for name, hour, ends in ("Late", 3, "no"), ("Doom", 2, "yes"), ("Omen", 1, "no"):
        at = f"1 January 1000 0{hour}:00"
        keep.add("cue", name, occasion="time", at=at, ends=ends, long_desc=f"{name}.")
    told = transcript(keep, "sleep", "sleep")
    assert "Omen. Doom. The End" in told and "Late." not in told
