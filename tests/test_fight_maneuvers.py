"""The book's trip, disarm and grapple, which work in both styles."""
import re

import pytest


@pytest.fixture(params=["book", "cinematic"])
def table(table, request):
    table.gm.run("set", "campaign", f"style={request.param}")
    table.gm.add("location", "Pit")
    return table


def wrestlers(table, hero=None, foe=None):
    """Both have CMB +5 and CMD 15. Aria's hands are empty, and the Orc holds a real longsword."""
    both = dict(cmb=5, cmd=15, location="Pit", type="humanoid")
    table.hero(**{**both, "melee": "unarmed strike +5 (1d1+3)", **(hero or {})})
    table.foe(**{**both, "melee": None, "classes": "warrior 1", **(foe or {})})
    table.gm.spawn("gear", "Longsword", holder="Orc", slot="main_hand")
    table.start()


def where(table, item):
    found = table.gm.show("item", item)
    return found["holder"], found["slot"], found["location"]


@pytest.mark.parametrize("roll, fallen", [(10, ["Orc"]), (9, []), (2, [])])
def test_a_trip_is_cmb_against_cmd(table, roll, fallen):
    wrestlers(table)
    done = table(f"fight trip Aria Orc --roll {roll}")
    assert done.checks == [(5, 15)]
    assert [it["name"] for it in done["order"] if "prone" in it["conditions"]] == fallen


def test_a_trip_that_fails_by_ten_backfires(table):
    wrestlers(table, foe={"cmd": 17})
    assert "prone" in table("fight trip Aria Orc --roll 2").of("Aria")["conditions"]


def test_a_disarmed_weapon_falls_to_the_floor_until_it_is_picked_up(table):
    wrestlers(table)
    done = table("fight disarm Aria Orc --roll 14")
    assert done.checks == [(1, 15)]
    assert done.of("Orc")["disarmed"]
    assert where(table, "Longsword") == (None, None, "Pit")
    assert table("fight attack Orc Aria --roll 20").told("unarmed strike")

    assert not table("fight retrieve Orc").of("Orc")["disarmed"]
    assert where(table, "Longsword") == ("Orc", "main_hand", None)
    table.gm.run("undo")
    assert where(table, "Longsword") == (None, None, "Pit")


def test_the_engine_spends_a_turn_on_picking_it_up_unless_it_is_gone(table):
    wrestlers(table)
    table("fight disarm Aria Orc --roll 20")
    table("fight next")
    done = table("fight auto")
    assert done.told("Orc snatches up the longsword")
    assert done.hp("Aria") == [100]

    table.gm.run("undo")
    table.gm.run("inventory", "Aria", "--add", "Longsword")
    assert "no longer there" in table.refusal("fight retrieve Orc")


def test_a_printed_weapon_that_is_no_item_can_be_lost_too(table):
    table.duel(hero={"cmb": 20}, foe={"melee": "longsword +30 (1d1+19)"})
    table("fight disarm Aria Orc --roll 10")
    assert table("fight attack Orc Aria --roll 19").hp("Aria")[0] >= 92


def test_a_disarm_that_fails_by_ten_loses_ones_own_weapon(table):
    wrestlers(table, hero={"melee": "rapier +5 (1d6)"}, foe={"cmd": 20})
    assert table("fight disarm Aria Orc --roll 2").of("Aria")["disarmed"]


def test_claws_and_soulbound_things_cannot_be_knocked_away(table):
    wrestlers(table, hero={"melee": "claw +5 (1d6)"})
    assert "holds nothing" in table.refusal("fight disarm Orc Aria")
    table.gm.set("item", "Longsword", soulbound="yes")
    assert "holds nothing" in table.refusal("fight disarm Aria Orc")


def test_a_grapple_is_kept_at_plus_five_and_can_pin_or_hurt(table):
    wrestlers(table)
    done = table("fight grapple Aria Orc --roll 10")
    assert (done.of("Aria")["holds"], done.of("Orc")["held_by"]) == ("Orc", "Aria")
    assert all("grappled" in it["conditions"] for it in done["order"])

    done = table("fight squeeze Aria --roll 10")
    assert done.checks == [(10, 13)]
    assert done.hp("Orc")[0] <= 96
    assert "pinned" in table("fight pin Aria --roll 10").of("Orc")["conditions"]


def test_full_hands_grapple_at_minus_four(table):
    wrestlers(table)
    assert table("fight grapple Orc Aria --roll 2").checks == [(1, 15)]


@pytest.mark.parametrize(
    "ending",
    [
        "fight escape Orc --roll 20",
        "fight grapple Aria --roll 1",
        "fight release Aria",
        "fight leave Aria",
        "fight end",
        "damage Aria 105",
        "damage Orc 500",
        "condition Aria stunned",
        "condition Orc grappled --remove",
        "rm character Orc",
    ],
)
def test_a_hold_ends_for_both(table, ending):
    wrestlers(table)
    table("fight grapple Aria Orc --roll 20")
    table(ending)
    assert table.gm.sql("SELECT * FROM character_effect WHERE condition = 'grappled'") == []
    assert table.gm.sql("SELECT * FROM fighter WHERE holds_id") == []


def test_the_pinned_can_still_struggle(table):
    wrestlers(table)
    table("fight grapple Aria Orc --roll 20")
    table("fight pin Aria --roll 20")
    assert "pinned" in table.refusal("fight trip Orc Aria")
    table("fight next")
    assert any("strains" in line or "twists free" in line for line in table("fight auto")["events"])


def test_a_maneuver_answers_to_use_as_well(table):
    wrestlers(table)
    assert table("fight use Aria grapple Orc --roll 20").of("Aria")["holds"] == "Orc"


@pytest.mark.parametrize(
    "foe, line, reason",
    [
        ({}, "pin Aria", "Aria must first grapple somebody"),
        ({}, "escape Aria", "nobody has hold of Aria"),
        ({}, "grapple Aria Aria", "somebody else"),
        ({}, "retrieve Aria", "dropped nothing"),
        ({"size": "Huge"}, "trip Aria Orc", "Orc cannot be tripped by Aria"),
        ({"subtypes": "incorporeal"}, "grapple Aria Orc", "no grip"),
    ],
)
def test_a_refusal_says_why(table, foe, line, reason):
    wrestlers(table, foe=foe)
    assert reason in table.refusal(f"fight {line}")


def test_neither_end_of_a_hold_walks_off(table):
    wrestlers(table)
    table("fight grapple Aria Orc --roll 20")
    for who in "Aria", "Orc":
        assert "cannot move until it ends" in table.refusal(f"fight move {who} -30")


def test_a_weapon_that_has_been_deleted_cannot_be_picked_up(table):
    wrestlers(table)
    table("fight disarm Aria Orc --roll 20")
    table.gm.run("rm", "item", "Longsword")
    assert "no longer there" in table.refusal("fight retrieve Orc")


def test_the_off_hand_fights_on_after_a_narrow_disarm(table):
    wrestlers(table, foe={"melee": "longsword +9 (1d8), dagger +7 (1d4)"})
    table.gm.spawn("gear", "Dagger", holder="Orc", slot="off_hand")
    table("fight disarm Aria Orc --roll 14")
    done = table("fight attack Orc Aria --roll 19,18")
    assert done.told("unarmed strike") and done.told("dagger")


def test_a_printed_archer_loses_the_bow_in_its_hand(table):
    table.hero(cmb=20, location="Pit")
    table.foe(melee="dagger +3 (1d4)", ranged="longbow +5 (1d8)", location="Pit")
    table.gm.spawn("gear", "Longbow", holder="Orc", slot="main_hand")
    table.start()
    assert table("fight disarm Aria Orc --roll 19").told("loses hold of the longbow")
    assert "has dropped the longbow" in table.refusal("fight attack Orc Aria --ranged")
    assert "no weapon for Shoot" in table.refusal("fight use Orc Shoot Aria")

    table.gm.run("inventory", "Aria", "--add", "Longbow")
    table("fight move Aria -20")
    table("fight next")
    assert table("fight auto").told("Orc advances")


def test_a_coup_de_grace_is_not_dealt_with_a_lost_weapon(table):
    table.duel(hero={"cmb": 20}, foe={"melee": "longsword +30 (1d1+19)"})
    table("fight disarm Aria Orc --roll 10")
    table("condition Aria helpless")
    told = " ".join(table("fight use Orc 'Coup de grace' Aria")["events"])
    assert int(re.search(r"Aria takes (\d+)", told)[1]) <= 12  # the longsword would deal 40
