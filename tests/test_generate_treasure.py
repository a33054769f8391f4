"""Treasure that brings a zone to fair."""
import random

import pytest
from conftest import names, pick

ENTRIES = ["none", "incidental", "standard", "double", "triple", "NPC gear (dagger, leather)", ""]
CRS = ["1/8", "1/6", "1/4", "1/3", "1/2", *map(str, range(1, 31))]
PRINTED = "max_hp ac ac_touch ac_flat fort ref will cmb cmd speed melee_routines load"


def a_crypt(gm):
    gm.add("zone", "Crypt")
    for room in "Tomb", "Stair", "Well":
        gm.add("location", room, zone="Crypt")


@pytest.fixture
def gm(prepared):
    return prepared(a_crypt)


def place(gm, name, group=1, room="Tomb", count=1, **values):
    usual = {"cr": 6, "type": "humanoid", "hit_dice": "6d8", "str": 14, "int": 10}
    gm.add("monster", name, **{**usual, **values})
    return gm.spawn("monster", name, count, group=group, location=room)


def generate(gm, seed=1, *options):
    return gm.json("generate", "treasure", "--zone", "Crypt", "--seed", seed, *options)


def audit(gm):
    return gm.json("report", "treasure", "--zone", "Crypt")["zones"][0]


def rooms(gm):
    return {room["name"]: room["total_cp"] for room in audit(gm)["locations"]}


def worth(items):
    return sum(item["cost_cp"] * item["quantity"] for item in items)


@pytest.mark.parametrize("track", ["slow", "medium", "fast"])
def test_every_cr_gets_its_budget_to_the_copper(gm, track):
    gm.run("set", "campaign", f"track={track}")
    place(gm, "Keeper", treasure="standard")
    wealth = dict(gm.sql("SELECT id, wealth_cp FROM advancement"))
    table = dict(gm.sql(f"SELECT name, treasure_{track}_cp FROM challenge_rating"))
    for seed, cr in enumerate(CRS):
        gm.set("character", "Keeper", cr=cr, xp_award="auto")
        items = generate(gm, seed, "--dry-run")
        assert worth(items) == table[cr], cr
        level = min(20, max(2, 0 if "/" in cr else int(cr)))
        assert max(item["cost_cp"] for item in items) <= wealth[level] / 2


@pytest.mark.parametrize("seed", range(12))
def test_any_zone_ends_fair_with_its_creatures_unchanged(gm, seed):
    dice = random.Random(seed)
    gm.run("set", "campaign", f"track={dice.choice(['slow', 'medium', 'fast'])}")
    for group in range(1, dice.randint(2, 5)):
        for kind in range(dice.randint(1, 2)):
            traits = {
                "cr": dice.choice(CRS[seed * 2 : seed * 2 + 13]),
                "treasure": dice.choice(ENTRIES),
                "type": dice.choice(["humanoid", "humanoid", "animal", "undead"]),
                "size": dice.choice(["Tiny", "Small", "Large"]),
                "str": dice.choice([1, 4, 18]),
                "int": dice.choice([1, 10, 10]),
            }
            room = dice.choice(["Tomb", "Stair"])
            place(gm, f"Foe {group}{kind}x", group, room, dice.randint(1, 3), **traits)
    gm.add("item", "Heirloom", cost=f"{audit(gm)['expected_cp'] // 4} cp", location="Stair")
    before, dump = gm.json("list", "character"), gm.dump()
    found_cp = audit(gm)["total_cp"]

    items = generate(gm, seed)
    zone = audit(gm)
    assert zone["verdict"] == "fair"
    assert zone["total_cp"] == zone["expected_cp"] == found_cp + worth(items)
    after = gm.json("list", "character")
    assert [pick(one, PRINTED) for one in after] == [pick(one, PRINTED) for one in before]
    witless = {one["name"] for one in after if one["type"] == "animal" or one["int"] < 3}
    for item in items:
        assert item["holder"] not in witless and item["slot"] is None
        assert item["identified"] != item["magic"]
    gm.run("undo")
    assert gm.dump() == dump


@pytest.mark.parametrize(
    "entry, lair_gp, is_carried",
    [
        ("none", 0, False),
        ("incidental", 1000, False),
        ("standard", 2000, True),
        ("Double (none of it coins)", 4000, True),
        ("triple", 6000, True),
        ("NPC gear (full plate, other treasure)", 2000, True),
    ],
)
def test_an_encounter_gets_what_its_entry_says(gm, entry, lair_gp, is_carried):
    place(gm, "Keeper", treasure=entry, str=18)
    place(gm, "Hulk", 2, "Stair", cr=12, treasure="none")
    items = generate(gm)
    assert any(item["holder"] for item in items) == is_carried
    # The Tomb and the Stair are lairs, so a cache in either is hidden.
    caches = {item["id"] for item in items if item["hidden"] or item["location"] == "Well"}
    cached = [item for item in items if {item["id"], item["container_id"]} & caches]
    assert 11000_00 - worth(cached) == lair_gp * 100


def test_a_mixed_group_has_its_most_generous_entry_and_only_its_keepers_carry(gm):
    place(gm, "Miser", cr=4, treasure="double")
    place(gm, "Thrall", cr=4, treasure="none")
    place(gm, "Hulk", 2, "Stair", treasure="none")
    assert {item["holder"] for item in generate(gm)} == {"Miser", None}
    assert rooms(gm) == {"Tomb": 4000_00}


def test_the_dead_and_the_mindless_carry_nothing(gm):
    place(gm, "Bones", cr=4, int="-", treasure="standard")
    place(gm, "Corpse", cr=4, treasure="standard")
    gm.run("damage", "Corpse", 500)
    assert not any(item["holder"] for item in generate(gm))
    assert rooms(gm) == {"Tomb": 2000_00}


def test_a_zone_without_encounters_is_stocked_for_the_party_in_several_rooms(gm):
    gm.add("character", "Wren", pc="yes", classes="fighter 5")
    generate(gm)
    assert pick(audit(gm), "total_cp verdict") == [1150_00, "fair"] and len(rooms(gm)) == 2


def test_a_seed_repeats_and_others_bring_every_sort_of_thing(gm):
    place(gm, "Keeper", cr=9)
    before = gm.dump()
    rolls = [generate(gm, seed, "--dry-run") for seed in range(30)]
    assert gm.dump() == before
    assert len({tuple(names(items)) for items in rolls}) == 30
    sorts = {(item["type"], item["magic"]) for items in rolls for item in items}
    assert sorts >= {("coins", False), ("treasure", False), ("weapon", False), ("armor", True)}
    assert sorts >= {(kind, True) for kind in ("potion", "scroll", "wand", "clothing")}
    assert generate(gm, 7) == rolls[7]


def test_the_gms_own_gear_is_found_but_not_what_belongs_to_the_story(gm):
    place(gm, "Keeper", cr=3)
    story = {"soulbound": "yes"}, {"info_text": "Opens the vault."}, {"special": "unique"}
    for number, values in enumerate([{}, *story]):
        gm.add("gear", f"Charm {number}", type="clothing", magic="yes", cost="300 gp", **values)
    found = {name for seed in range(20) for name in names(generate(gm, seed, "--dry-run"))}
    assert {name for name in found if name.startswith("Charm")} == {"Charm 0"}


def test_a_fair_zone_gets_nothing_and_no_undo_step(gm):
    place(gm, "Keeper")
    gm.add("item", "Heirloom", cost="1700 gp", location="Well")
    history = gm.text("history")
    done = gm.run("--format", "json", "generate", "treasure", "--zone", "Crypt")
    assert done.stdout.strip() == "[]" and "fair. Nothing to add" in done.stderr
    assert gm.text("history") == history


def test_what_cannot_be_made_fair_says_why(gm):
    def refusal(*words, status=1):
        return gm.refusal_changing_nothing("generate", "treasure", *words, status=status)

    assert "no encounters and there is no party" in refusal("--zone", "Crypt")
    gm.add("character", "Wren", pc="yes", classes="fighter 2")
    gm.add("zone", "Void")
    assert "Void has no locations" in refusal("--zone", "Void")
    gm.add("item", "Heirloom", cost="9000 gp", location="Well")
    assert "9,000 gp of 260 gp expected, high" in refusal("--zone", "Crypt")
    assert "Crypt" in refusal("--zone", "Crpyt")
    assert "--zone" in refusal(status=2)


def test_an_encounter_is_expected_to_give_treasure_until_its_xp_is_awarded(gm):
    gm.add("character", "Wren", pc="yes", classes="fighter 2")
    place(gm, "Keeper")
    place(gm, "Hulk", 2, "Stair", cr=3)
    gm.run("damage", "Keeper", 500)
    assert audit(gm)["expected_cp"] == 2800_00
    gm.set("character", "Keeper", awarded="yes")
    assert worth(generate(gm, 1, "--dry-run")) == audit(gm)["expected_cp"] == 800_00
    gm.set("character", "Hulk", awarded="yes")
    assert pick(audit(gm), "expected_cp verdict") == [0, "fair"] and generate(gm) == []
