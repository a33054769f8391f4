"""Quick NPCs."""
import random

import pytest
from conftest import assignments, pick

SCORES = "str dex con int wis cha"
BASIC_GOLD = [
    260, 390, 780, 1650, 2400, 3450, 4650, 6000, 7800, 10050, 12750, 16350, 21000, 27000, 34800,
    45000, 58500, 75000, 96000, 123000, 159000,
]  # fmt: skip


def npc(gm, *words, **values):
    return gm.json("generate", "npc", "--seed", 1, *words, *assignments(values))


@pytest.mark.parametrize(
    "race, classes, words, scores, cr",
    [
        ("human", "warrior 1", [], [15, 11, 12, 9, 10, 8], "1/3"),
        ("dwarf", "fighter 4", [], [16, 13, 16, 10, 14, 6], "3"),
        ("elf", "fighter 2", ["--role", "ranged"], [13, 17, 12, 14, 10, 8], "1"),
        ("half-orc", "cleric 8", [], [12, 8, 14, 10, 19, 13], "7"),
        ("gnome", "sorcerer 1", [], [6, 14, 14, 13, 10, 17], "1/2"),
        ("halfling", "expert 3/warrior 1", [], [8, 14, 11, 14, 8, 11], "2"),
        ("elf", "rogue 3", [], [12, 16, 11, 17, 8, 10], "2"),
    ],
)
def test_scores_come_from_the_role_the_race_and_the_level(gm, race, classes, words, scores, cr):
    made = npc(gm, *words, race=race, classes=classes)
    assert pick(made, SCORES) == scores
    assert made["cr"] == cr


def test_any_npc_owns_exactly_its_allowance_and_can_fight(gm):
    classes = gm.json("list", "class")
    races = gm.listed("race")
    dice = random.Random(4)
    for seed, chosen in enumerate(classes * 2):
        level = dice.choice([1, 2, dice.randint(3, 20)])
        role = dice.choice(["melee", "ranged", "divine", "arcane", "skill"])
        made = gm.json(
            "generate", "npc", "--seed", seed, *(["--role", role] if seed % 2 else []),
            f"race={dice.choice(races)}", f"classes={chosen['name']} {level}",
        )  # fmt: skip
        assert made["wealth_cp"] == 100 * BASIC_GOLD[level - chosen["npc"]], made["name"]
        assert made["melee_routines"], made["name"]
        assert made["load"] != "overloaded", made["name"]
        assert gm.show("character", f"@{made['id']}") == made


@pytest.mark.parametrize("track, gold", [("slow", 2400), ("fast", 4650)])
def test_the_track_moves_the_allowance_by_a_level(gm, track, gold):
    gm.run("set", "campaign", f"track={track}")
    assert npc(gm, classes="fighter 5")["wealth_cp"] == 100 * gold


def test_its_gear_and_feats_suit_it_and_work(gm):
    wizard = npc(gm, race="elf", classes="wizard 9")
    assert wizard["scores"]["int"] == wizard["int"] + 2
    assert gm.listed("item", f"holder=@{wizard['id']}", "type=armor") == []
    archer = npc(gm, "--role", "ranged", race="human", classes="fighter 1")
    assert "longbow" in archer["ranged_routines"][0][0]["name"]
    assert archer["feats"] == "Weapon Focus (composite longbow); Point-Blank Shot; Precise Shot"


def test_the_poorest_warrior_is_armed_whichever_weapon_it_picks(gm):
    for seed in range(16):
        made = gm.json("generate", "npc", "--seed", seed, "classes=warrior 1")
        assert "unarmed" not in made["melee_line"] and made["wealth_cp"] == 26000


def test_what_the_gm_gives_wins(gm):
    gm.add("location", "Gate")
    made = npc(gm, "Old Hob", classes="warrior 2", str=8, ac=17, location="Gate", group=3)
    assert pick(made, "name str ac location side") == ["Old Hob", 8, 17, "Gate", "hostile"]


def test_nameless_ones_are_numbered_and_each_is_one_step(gm):
    assert npc(gm, race="elf", classes="bard 2")["name"] == "Elf bard"
    before = gm.dump()
    assert npc(gm, race="elf", classes="bard 2")["name"] == "Elf bard 2"
    gm.run("undo")
    assert gm.dump() == before


def test_a_homebrew_class_and_a_thinned_catalogue_still_serve(gm):
    gm.add("class", "knight", bab="full", hit_die=10)
    gm.run("rm", "gear", "Breastplate")
    made = npc(gm, classes="knight 1")
    assert made["wealth_cp"] == 39000
    assert gm.listed("item", "type=armor") == ["Scale mail"]


@pytest.mark.parametrize(
    "words, reason", [(["race=elf"], "classes"), (["classes=wizzard 2"], "did you mean")]
)
def test_a_refusal_names_the_field(gm, words, reason):
    assert reason in gm.refusal_changing_nothing("generate", "npc", *words)
