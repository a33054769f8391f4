"""What gets through a creature's defences, and how it falls, dies and comes back."""
import pytest
from conftest import pick


def state(table, line):
    return pick(table(line), "hp conditions")


@pytest.mark.parametrize(
    "reduction, taken",
    [
        ("5/-", {"+5 longsword": 5}),
        ("5/bludgeoning", {"longsword": 5, "heavy mace": 10, "bite": 10}),
        ("5/magic", {"longsword": 5, "+1 longsword": 10}),
        ("5/silver", {"+2 dagger": 5, "+3 dagger": 10, "silver dagger": 10}),
        ("5/adamantine", {"+3 dagger": 5, "+4 dagger": 10}),
        ("5/good", {"+4 dagger": 5, "+5 dagger": 10}),
        ("5/cold iron or good", {"cold iron dagger": 10}),
        ("5/cold iron and good", {"cold iron dagger": 5, "+1 holy cold iron dagger": 10}),
        ("3/magic; 7/silver", {"dagger": 3, "silver dagger": 7}),
        ("15/-", {"dagger": 0}),
    ],
)
def test_damage_reduction_counts_against_each_blow_unless_it_is_bypassed(table, reduction, taken):
    table.duel({"melee": ", ".join(f"{name} +5 (1d1+9)" for name in taken)}, {"dr": reduction})
    attack = table(f"fight attack Aria Orc --roll {','.join('9' * len(taken))}")
    amounts = [int(event.split()[2]) for event in attack["events"] if " takes " in event]
    assert amounts == list(taken.values())


@pytest.mark.parametrize(
    "defence, taken",
    [
        ({"dr": "20/-"}, 0 + 9),
        ({"resist": "fire 5, cold 20"}, 4 + 4),
        ({"resist": "fire 10"}, 4 + 0),
        ({"immune": "fire"}, 4 + 0),
        ({"special": "vulnerable to fire"}, 4 + 13),
        ({"subtypes": "cold"}, 4 + 13),
    ],
)
def test_energy_meets_its_own_defences(table, defence, taken):
    table.duel({"melee": "sword +5 (1d1+3 plus 9d1 fire)"}, defence)
    assert table("fight attack Aria Orc --roll 10").hp("Orc") == [100 - taken]


def test_typed_damage_is_taken_in_full_unless_its_kind_is_given(table):
    table.foe(dr="5/silver", resist="fire 3")
    assert table("damage Orc 10")["hp"] == 90
    assert table("damage Orc 10 --type slashing")["hp"] == 85
    assert table("damage Orc 10 --type 'silver slashing'")["hp"] == 75
    assert table("damage Orc 5d1+5 --type fire")["hp"] == 68


def test_the_incorporeal_take_half_from_magic_and_all_from_force(table):
    table.foe(subtypes="incorporeal")
    for kind, hp in ("slashing", 100), ("'magic slashing'", 95), ("fire", 90), ("force", 80):
        assert table(f"damage Orc 10 --type {kind}")["hp"] == hp


def test_temporary_hit_points_go_first_and_neither_stack_nor_heal(table):
    table.hero()
    table("heal Aria 8 --temporary")
    assert table("heal Aria 5 --temporary")["temp_hp"] == 8
    assert pick(table("damage Aria 3"), "hp temp_hp") == [100, 5]
    assert pick(table("damage Aria 9"), "hp temp_hp") == [96, 0]
    assert pick(table("heal Aria 50"), "hp temp_hp") == [100, 0]


def test_nonlethal_damage_staggers_then_fells_then_wounds(table):
    table.hero(max_hp=20)
    table("damage Aria 5")
    assert state(table, "damage Aria 15 --type nonlethal") == [15, ["staggered"]]
    assert state(table, "damage Aria 1 --type nonlethal") == [15, ["unconscious"]]
    assert pick(table("damage Aria 7 --type nonlethal"), "hp nonlethal") == [12, 20]
    assert pick(table("heal Aria 6"), "hp nonlethal conditions") == [18, 14, []]


def test_one_is_disabled_at_zero_dying_below_and_dead_at_minus_constitution(table):
    table.hero(con=14, max_hp=10)
    assert state(table, "damage Aria 10") == [0, ["disabled"]]
    assert state(table, "damage Aria 13") == [-13, ["dying"]]
    assert state(table, "damage Aria 1") == [-14, ["dead"]]
    assert "only `revive`" in table.refusal("heal Aria 50")
    assert state(table, "revive Aria") == [1, []]
    assert "neither dead nor unconscious" in table.refusal("revive Aria")


def test_the_disabled_strike_once_and_fall(table):
    table.duel({"max_hp": 10, "melee": "sword +5/+0 (1d1)"})
    table("damage Aria 10")
    attack = table("fight attack Aria Orc")
    assert len(attack.checks) == 1
    assert pick(attack.of("Aria"), "hp conditions") == [-1, ["dying"]]
    assert "Aria is dying, and cannot act" in table.refusal("fight attack Aria Orc")


def test_the_dying_roll_each_turn_to_stabilize(table):
    table.duel(foe={"con": 14, "max_hp": 10})
    table("damage Orc 13")
    failed = table("fight next --save 10")
    assert failed.checks == [(2 - 3, 10)] and failed.hp("Orc") == [-4]
    table("fight next")
    assert pick(table("fight next --save 12").of("Orc"), "hp conditions") == [-4, ["stable"]]
    assert table.turns(2).hp("Orc") == [-4]
    assert state(table, "damage Orc 1") == [-5, ["dying"]]


def test_a_natural_twenty_always_stabilizes(table):
    table.duel(foe={"con": 30, "max_hp": 10})
    table("damage Orc 39")
    assert table("fight next --save 20").of("Orc")["conditions"] == ["stable"]


@pytest.mark.parametrize("lasting", ["bleed", "'clinging acid (1d1 acid)' --rounds 3"])
def test_continuous_damage_keeps_the_dying_from_stabilizing(table, lasting):
    table.duel(foe={"max_hp": 10})
    table("damage Orc 12")
    table(f"condition Orc {lasting}")
    assert table("fight next --save 20").hp("Orc") == [-2 - 1 - 1]


def test_any_healing_or_first_aid_stabilizes(table):
    table.hero(max_hp=10)
    table.hero("Bram")
    table("damage Aria 15")
    assert state(table, "heal Aria 1") == [-4, ["stable"]]
    table("damage Aria 1")
    table("use Bram 'first aid' Aria")
    assert state(table, "show character Aria") == [-5, ["stable"]]
    assert state(table, "heal Aria 6") == [1, []]


def test_the_ferocious_fight_on_while_they_bleed_out(table):
    table.duel(foe={"max_hp": 10, "special": "ferocity"})
    table("damage Orc 12")
    assert pick(table("fight next").of("Orc"), "hp conditions") == [-3, ["staggered"]]
    assert table("fight attack Orc Aria --roll 10").hp("Aria") == [96]


@pytest.mark.parametrize(
    "foe, damage, save, dies",
    [
        ({}, 50, 14, True),
        ({}, 50, 15, False),
        ({"max_hp": 60}, 49, 1, False),
        ({"max_hp": 120}, 59, 1, False),
        ({"type": "undead"}, 50, 1, False),
        ({"type": "construct"}, 50, 1, False),
    ],
)
def test_massive_damage_kills_unless_a_save_is_made(table, foe, damage, save, dies):
    table.duel(foe=foe)
    attack = table(f"fight attack Aria Orc --roll 10 --damage {damage} --save {save}")
    assert ("dead" in attack.of("Orc")["conditions"]) == dies


def test_typed_massive_damage_only_reminds(table):
    table.hero()
    hurt = table("damage Aria 50")
    assert hurt.told("DC 15 Fortitude") and hurt["conditions"] == []


@pytest.mark.parametrize("kind", ["undead", "construct"])
def test_the_lifeless_are_destroyed_at_zero_and_feel_little(table, kind):
    table.hero(classes="cleric 1/wizard 1", wis=12, int=12)
    table.foe(type=kind, max_hp=10)
    assert table("damage Orc 50 --type nonlethal")["nonlethal"] == 0
    table("damage Orc 9")
    for spell in "sleep", "'cause fear'", "'cure light'":
        assert table(f"use Aria {spell} Orc --save 1").told("Orc is proof against")
    assert state(table, "damage Orc 1") == [0, ["dead"]]


def test_fast_healing_mends_each_turn_but_does_not_keep_off_death(table):
    table.duel(foe={"special": "fast healing 3"})
    table("damage Orc 10")
    assert table("fight next").hp("Orc") == [93]
    assert state(table, "damage Orc 103") == [-10, ["dead"]]


def test_regeneration_keeps_off_death_until_fire_stops_it(table):
    table.duel(foe={"max_hp": 20, "special": "regeneration 5 (acid or fire)"})
    assert "dead" not in table("damage Orc 10 --type fire")["conditions"]
    assert table("fight next").hp("Orc") == [10]
    assert table.turns(2).hp("Orc") == [15]
    assert "dead" not in table("damage Orc 45")["conditions"]
    assert table.turns(2).hp("Orc") == [-25]
    assert state(table, "damage Orc 1 --type acid") == [-26, ["dead"]]


def test_constitution_damage_takes_hit_points_for_each_level(table):
    table.hero(classes="fighter 3", con=14, max_hp=30)
    assert pick(table("damage Aria 4 --type con"), "hp max_hp fort") == [24, 24, 3]
    assert table("damage Aria 10 --type con")["conditions"] == ["dead"]


def test_a_score_is_lost_only_with_what_gear_adds_to_it(table):
    table.hero()
    table("add item Belt 'bonuses=+4 enhancement str' slots=waist holder=Aria slot=waist")
    assert table("damage Aria 13 --type str")["conditions"] == []
    assert table("damage Aria 1 --type str")["conditions"] == ["unconscious"]
