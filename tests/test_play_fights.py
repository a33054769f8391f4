"""A lone player's fights, and what follows them."""
import pytest
from playing import HALL, add_foe, answers, held, play, transcript, where


def xp_of(gm, who="Aria"):
    return gm.show("character", who)["xp"]


def is_dead(gm, who):
    return "dead" in gm.show("character", who)["conditions"]


def add_post(gm, name="Post", **values):
    """A foe that outlasts any test."""
    return add_foe(gm, name, max_hp=900, **values)


def add_killer(gm):
    return add_post(gm, "Ogre", melee="club +40 (200)")


def test_a_hostile_group_attacks_and_a_bystander_does_not(keep):
    add_foe(keep, "Thug")
    add_foe(keep, "Cutpurse")
    add_foe(keep, "Cook", side="neutral", group=2)
    assert "Thug and Cutpurse attack!" in play(keep, "down")
    assert "`flee`" in play(keep, "up")
    assert "The fight is over." in play(keep, "fight")
    assert [is_dead(keep, who) for who in ("Thug", "Cutpurse", "Cook")] == [True, True, False]


def test_a_quarrel_with_one_is_taken_up_by_its_group(keep):
    for name in "Cook", "Scullion":
        add_foe(keep, name, side="neutral")
    play(keep, "down", "kill cook", "fight")
    assert is_dead(keep, "Scullion")
    assert "your own side" in play(keep, "up", "kill bran")


def test_the_second_of_a_name_can_be_singled_out(keep):
    add_post(keep, "Goblin chief")
    add_foe(keep, "Goblin runt")
    assert "Goblin runt with longsword" in play(keep, "down", "kill 2.goblin")


def test_the_party_shares_a_foes_xp_once(keep):
    add_foe(keep, "Thug")
    assert "You gain 50 XP." in transcript(keep, "down", "fight", options=["--party"])
    keep.run("revive", "Thug")
    assert "The fight is over." in transcript(keep, "fight")
    assert xp_of(keep) == xp_of(keep, "Bran") == 50


def test_those_killed_before_a_flight_count_when_the_rest_are_beaten(keep):
    add_foe(keep, "Thug")
    add_post(keep)
    play(keep, "down", "kill thug", "kill thug", "flee", "flee", "flee")
    assert where(keep) == "Hall"
    keep.run("damage", "Thug", 50)
    keep.set("character", "Post", hp=1)
    play(keep, "down", "fight")
    assert xp_of(keep) == 200


@pytest.mark.parametrize("line", ["loot", "get all", "get all corpse", "get dagger from thug"])
def test_the_dead_leave_their_gear(keep, line):
    add_foe(keep, "Thug")
    keep.spawn("gear", "Dagger", holder="Thug")
    assert "Thug leaves: Dagger." in transcript(keep, "down", "fight", line)
    assert "Dagger" in held(keep)


def test_one_whom_the_gm_killed_can_be_robbed(keep):
    add_foe(keep, "Thug")
    keep.spawn("gear", "Dagger", holder="Thug")
    keep.run("damage", "Thug", 50)
    play(keep, "down", "get all from corpse")
    assert "Dagger" in held(keep)


def test_shooting_takes_a_ranged_weapon(keep):
    add_post(keep)
    keep.spawn("gear", "Shortbow", holder="Aria")
    _, _, refused, _, *shots = answers(keep, "d", "shoot", "wield shortbow", "shoot post", "")
    assert "nothing ready to shoot with" in refused
    assert "with shortbow" in "".join(shots)


def test_a_wand_is_used_on_the_foe_and_loses_a_charge(keep):
    add_post(keep)
    keep.spawn("gear", "Wand of magic missile", holder="Aria", charges=1)
    _, _, first, second = answers(keep, "down", "use wand", "use wand")
    assert "force damage" in first and "force damage" not in second


def test_consider_weighs_only_those_who_are_here(keep):
    add_foe(keep, "Cook", side="neutral", location="Hall")
    add_foe(keep, "Dragon", xp_award=200000, location="Yard")
    assert "death of you" not in play(keep, "consider cook")
    keep.set("character", "Dragon", side="neutral", location="Hall")
    assert "death of you" in play(keep, "consider cook")


def test_foes_who_cannot_see_wait_for_a_light(keep):
    keep.set("location", "Cellar", dark="yes")
    add_post(keep)
    keep.spawn("gear", "Sack", holder="Aria")
    keep.spawn("gear", "Torch", container="Sack")
    _, entered, lit = answers(keep, "down", "get torch from sack")
    assert "attacks" not in entered and "Post attacks!" in lit


def test_darkness_blinds_in_a_fight_and_no_longer(keep):
    keep.set("location", "Cellar", dark="yes")
    add_post(keep, race="dwarf")
    keep.set("character", "Aria", melee="sword +40 (1)")
    fought = transcript(keep, "down", *["kill"] * 30)
    assert "Something attacks!" in fought and "Post" not in fought
    assert fought.count("You miss someone") >= 8
    assert HALL in transcript(keep, "flee", "flee", "flee")
    assert keep.show("character", "Aria")["conditions"] == []


def test_the_gm_can_revive_the_fallen(keep):
    add_killer(keep)
    assert "You have lost" in transcript(keep, "down", "fight")
    assert all("`help fallen`" in answer for answer in answers(keep, "up", "wake", "fight")[1:])
    keep.run("move", "Ogre", "Yard")
    keep.run("revive", "Aria")
    assert HALL in play(keep, "up")


def test_one_who_cannot_act_is_told_why(keep):
    keep.run("condition", "Aria", "stunned")
    assert play(keep, "down") == "You are stunned."


def test_the_fallen_party_wakes_where_the_campaign_says(keep):
    add_killer(keep)
    keep.run("set", "campaign", "wake_at=Yard")
    assert "weak but alive. Yard" in play(keep, "down", "fight", "wake", options=["--party"])
    for who in "Aria", "Bran":
        assert where(keep, who) == "Yard" and not is_dead(keep, who)


def test_a_fight_that_the_gm_runs_is_left_to_the_gm(keep):
    add_post(keep, location="Hall")
    keep.run("fight", "start", "--group", 1)
    _, *refused = answers(keep, "kill post", "flee", "down", "wait", "fight")
    assert all("the GM is running" in answer.replace("The", "the") for answer in refused)


def test_an_order_keeps_an_ability_whose_name_is_long(keep):
    title = "Spark of " + "é" * 100
    for name, damage in (f"{title} minor", "1"), (f"{title} major", "77"):
        keep.add("ability", name, kind="missile", damage=damage, energy="fire")
    keep.set("character", "Aria", abilities=f"{title} minor; {title} major")
    add_post(keep)
    assert "77 fire" in transcript(keep, "down", "cast major", "wait", "wait")
