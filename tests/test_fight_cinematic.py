"""Stances, combos, counters, holds and things that are no weapons."""
import re

import pytest

FISTS = {"melee": "unarmed strike +30 (1d1+9)", "type": "humanoid"}


@pytest.fixture
def table(table):
    table.gm.run("set", "campaign", "style=cinematic")
    table.gm.add("location", "Yard")
    return table


def rehearse(table, line, seeds=12):
    """The events of each of several tries, none of which is kept."""
    return [table(f"{line} --seed {seed} --dry-run")["events"] for seed in range(seeds)]


def blows(events):
    return [line for line in events if re.search(r": a (critical )?(hit|miss)", line)]


def damage(events):
    return sum(int(found[1]) for line in events if (found := re.search(r"takes (\d+)", line)))


def one_move_a_step(table, **stance):
    table.gm.add("stance", "Owl", **stance)
    for step, share in ("opener", 50), ("lead_in", 30), ("extender", 20), ("finisher", 100):
        words = f"{{do|does}} the {step} on $N"
        table.gm.add("move", step, stance="Owl", step=step, share=share, words=words)


def test_a_combo_walks_its_tree_and_each_move_deals_its_share(table):
    one_move_a_step(table)
    table.duel({**FISTS, "stance": "Owl"}, {"immune": "critical hits"})
    whole = [
        events for events in rehearse(table, "fight attack Aria Orc") if len(blows(events)) == 4
    ]
    steps = [re.search(r"does the (\w+)", line)[1] for line in blows(whole[0])]
    assert steps == ["opener", "lead_in", "extender", "finisher"]
    assert damage(whole[0]) in (10, 20)


def test_a_miss_ends_a_combo_and_reduction_counts_once_against_it(table):
    one_move_a_step(table)
    table.duel({**FISTS, "stance": "Owl"}, {"dr": "6/-", "immune": "critical hits", "ac": 38})
    tries = rehearse(table, "fight attack Aria Orc", 30)
    assert all("miss" not in line for events in tries for line in blows(events)[:-1])
    assert {len(blows(events)) for events in tries} == {1, 2, 3, 4}
    assert max(damage(events) for events in tries) == 20 - 6


def test_a_roll_at_the_table_is_one_plain_blow(table):
    table.duel({"melee": "longsword +5 (1d1+9)"})
    assert table("fight attack Aria Orc --roll 15").hp("Orc") == [90]


@pytest.mark.parametrize(
    "weapon, said, unsaid",
    [
        ("longsword", ["return slash", "smash with the hilt"], ["chop"]),
        ("spear", ["thrusts", "jab"], ["slash", "cut", "chop"]),
        ("battleaxe", ["down on", "backswing"], ["slash", "thrust"]),
    ],
)
def test_a_weapons_combos_follow_from_its_shape(table, weapon, said, unsaid):
    table.duel({"melee": f"{weapon} +30 (1d1)"})
    told = " ".join(
        line for events in rehearse(table, "fight attack Aria Orc", 25) for line in events
    )
    assert [words for words in said + unsaid if words in told] == said


@pytest.mark.parametrize("edge, words, dealt", [("bash", "knob first", 10), ("pierce", "stabs", 5)])
def test_the_part_that_lands_decides_the_damage_type_and_the_words(table, edge, words, dealt):
    text = f"k = {edge} 5 knob\nh = slash 0 grip\nkhhhh\n"
    table.gm.run("import", "shape", "-", "name=rod", stdin=text)
    table.hero(melee="Rod +5 (1d1+9)")
    table.gm.add("item", "Rod", type="weapon", shape="rod", holder="Aria", slot="main_hand")
    table.foe(dr="5/bludgeoning")
    table.start()
    done = table("fight attack Aria Orc --roll 15")
    assert done.told(words)
    assert done.hp("Orc") == [100 - dealt]


def test_a_stance_has_its_attitude_dodge_and_stun_resistance(table):
    table.gm.add("stance", "Owl", attitude=1, dodge=3, stun_resistance=4)
    table.gm.add(
        "ability", "Shout", kind="aura", range_ft=30, save="fort", dc=15, condition="stunned"
    )
    table.duel({**FISTS, "stance": "Owl"}, {"melee": "longsword +5 (1d1)", "abilities": "Shout"})
    aria = table("fight next").of("Aria")
    assert (aria["stance"], aria["attitude"]) == ("Owl", 1)
    assert table("fight attack Orc Aria --roll 2").checks == [(5, 13)]
    assert table("fight use Orc Shout Aria --save 20").checks == [(0, 11)]


def test_a_martial_stance_needs_empty_hands(table):
    assert (
        table.duel({"melee": "longsword +5 (1d8)", "stance": "Crane"}).of("Aria")["stance"]
        == "Armed"
    )


def missed_blows(table, defender):
    table.foe("Goblin")
    table.duel({**FISTS, "cmb": 40, "ac": 60, **defender}, {"melee": "longsword +0 (1d1+6)"})
    table.turns(2)
    return [" ".join(events) for events in rehearse(table, "fight attack Orc Aria --roll 2", 16)]


def test_plain_fists_redirect_reflect_and_catch_blades(table):
    tries = missed_blows(table, {})
    for words in "Goblin takes 7", "Orc takes 7", "Orc loses hold of the longsword":
        assert any(words in told for told in tries)


def test_there_is_one_counter_a_round_and_none_in_a_stance(table):
    missed_blows(table, {})
    table("fight attack Orc Aria --roll 2")
    assert all(
        len(events) == 1 for events in rehearse(table, "fight attack Goblin Aria --roll 2", 4)
    )
    table.gm.run("undo")
    table.gm.set("character", "Aria", stance="Monkey")
    assert all(len(events) == 1 for events in rehearse(table, "fight attack Orc Aria --roll 2", 4))


def held_orc(table, **hero):
    table.hero(**{**FISTS, "cmb": 30, "location": "Yard", **hero})
    table.foe(melee="longsword +5 (1d1+3)", type="humanoid")
    table.foe("Goblin")
    table.hero("Bram", melee="club +5 (1d1)")
    table.start()
    table("fight grapple Aria Orc --roll 10")


def test_a_hold_stops_both_fighters_attacks_and_lets_friends_pummel(table):
    held_orc(table)
    assert "hold" in table.refusal("fight attack Aria Goblin")
    assert "hold" in table.refusal("fight attack Orc Bram")
    done = table("fight attack Bram Orc --roll 10")
    assert done.told("Bram pummels Orc") and done.checks[0][0] == 5 + 4
    table("fight next")
    assert not any(blows(events) for events in rehearse(table, "fight auto", 4))
    table.turns(2)
    assert all("pummels Orc" in " ".join(events) for events in rehearse(table, "fight auto", 4))


def test_a_choke_dazes_a_lock_disarms_and_a_throw_floors(table):
    held_orc(table)
    orc = table("fight choke Aria --roll 10 --save 1").of("Orc")
    assert orc["nonlethal"] >= 10 and "dazed" in orc["conditions"]
    assert table("fight lock Aria --roll 10").of("Orc")["disarmed"]
    assert table("fight lock Aria --roll 10").told("takes 2 Str damage")
    orc = table("fight throw Aria --roll 10 --save 1").of("Orc")
    assert {"prone", "stunned"} <= set(orc["conditions"]) and orc["held_by"] is None


def test_no_stance_has_those(table):
    held_orc(table, stance="Tiger")
    assert "no martial stance" in table.refusal("fight choke Aria")


def test_the_engine_grapples_with_plain_fists_alone(table):
    table.duel({**FISTS, "cmb": 30})
    assert any("seizes" in " ".join(events) for events in rehearse(table, "fight auto", 16))
    table.gm.set("character", "Aria", stance="Tiger")
    assert not any("seizes" in " ".join(events) for events in rehearse(table, "fight auto", 16))


def lying(table, name, weight, **values):
    return table.gm.add("item", name, type="junk", weight_lb=weight, location="Yard", **values)


def brawl(table, hero=None, foe=None):
    here = {"location": "Yard", "classes": "warrior 1", "melee": None, "type": "humanoid"}
    table.duel({**here, **(hero or {})}, {**here, **(foe or {})})


@pytest.mark.parametrize("weight, most, stuns", [(0.5, 2, False), (6, 6, True), (40, 16, True)])
def test_a_thrown_thing_hurts_and_stuns_by_its_weight(table, weight, most, stuns):
    lying(table, "Lump", weight)
    brawl(table, foe={"immune": "critical hits"})
    tries = rehearse(table, "fight hurl Aria Lump Orc --roll 19 --save 1")
    assert most / 2 < max(damage(events) for events in tries) <= most
    assert all(("Orc is stunned for 1 round" in events) == stuns for events in tries)


def test_a_sharp_thing_cuts_deeper_and_does_not_stun(table):
    table.gm.run("import", "shape", "-", "name=shard", stdin="SSS\n")
    lying(table, "Pane", 6, shape="shard")
    brawl(table, foe={"immune": "critical hits"})
    tries = rehearse(table, "fight hurl Aria Pane Orc --roll 19 --save 1", 20)
    assert 6 < max(damage(events) for events in tries) <= 8
    assert not any("stunned" in " ".join(events) for events in tries)


def test_what_is_thrown_from_the_pack_lands_in_the_room(table):
    brawl(table)
    table.gm.spawn("gear", "Piton", 3, holder="Aria")
    assert table("fight hurl Aria Piton --roll 2").checks[0][0] == 1 - 4
    piles = table.gm.json("list", "item")
    assert sorted((it["quantity"], it["location"] or it["holder"]) for it in piles) == [
        (1, "Yard"),
        (2, "Aria"),
    ]


def test_anything_that_can_be_lifted_can_be_wielded(table):
    lying(table, "Stool", 20)
    lying(table, "Anvil", 150)
    brawl(table)
    assert "cannot lift" in table.refusal("fight hurl Aria Anvil Orc")
    assert "too heavy" in table.refusal("inventory Aria --add Anvil --equip Anvil")
    table("inventory Aria --add Stool --equip Stool")
    assert table("fight attack Aria Orc --roll 19").told("the Stool")
    table.gm.run("undo")
    table.gm.run("undo")
    table.gm.run("set", "campaign", "style=book")
    assert "no slots" in table.refusal("inventory Aria --add Stool --equip Stool")


def test_an_empty_handed_npc_grabs_what_lies_about(table):
    lying(table, "Stool", 8, quantity=2)
    lying(table, "Secret", 9, hidden="yes")
    brawl(table)
    table("fight next")
    assert table("fight auto --seed 1").told("Orc snatches up the Stool")
    (held,) = table.gm.json("list", "item", "holder=Orc")
    assert (held["name"], held["slot"], held["quantity"]) == ("Stool", "main_hand", 1)
    assert table("fight attack Orc Aria --roll 19").told("the Stool")


@pytest.mark.parametrize("style, ambushes", [("cinematic", True), ("book", False)])
def test_a_hidden_npc_ambushes_with_it(table, style, ambushes):
    lying(table, "Trash can", 30)
    table.hero(location="Yard")
    table.foe(location="Yard", hidden="yes", bab=30, type="humanoid")
    done = table.start(f"--style {style} --seed 2")
    assert done.told("Orc bursts from hiding behind Aria, with the Trash can") == ambushes
    assert (done.hp("Aria")[0] < 100) == ambushes
    assert not table.sheet("Orc")["hidden"]


@pytest.mark.parametrize("level", [1, 5, 12])
def test_no_stance_wins_too_often_or_too_seldom(gm, level):
    standings = gm.json("balance", "--level", level, "--runs", 300, "--seed", 1)
    assert len(standings) == 10
    assert {it["name"]: it["average"] for it in standings if not 0.4 <= it["average"] <= 0.6} == {}


def test_the_duels_show_up_a_stance_that_is_too_strong(gm):
    gm.set("stance", "Crane", dodge=5, damage="3d8")
    standings = {it["name"]: it for it in gm.json("balance", "--runs", 50, "--seed", 1)}
    assert standings["Crane"]["average"] > 0.9 and not standings["Crane"]["fair"]


def test_the_samples_fights_run_alike_on_any_number_of_threads(sample):
    line = "simulate --style cinematic --route 1,2,3,4,5,6,7,8,9 --runs 300 --seed 1 --threads"
    assert sample.json(*line.split(), 1) == sample.json(*line.split(), 3)


def test_abilities_are_no_way_to_attack_from_a_hold(table):
    brawl(table)
    table("fight grapple Aria Orc --roll 20")
    for ability in "Strike", "Trip":
        assert "cannot attack until it ends" in table.refusal(f"fight use Orc {ability} Aria")


def test_a_printed_weapon_that_is_thrown_is_out_of_hand(table):
    table.hero(location="Yard")
    table.foe(location="Yard", melee="longsword +9 (1d8)")
    table.gm.spawn("gear", "Longsword", holder="Orc", slot="main_hand")
    table.start()
    table("fight hurl Orc Longsword Aria")
    assert table.gm.show("item", "Longsword")["location"] == "Yard"
    assert table("fight attack Orc Aria --roll 19").told("unarmed strike")
    table("fight retrieve Orc")
    assert table.gm.show("item", "Longsword")["slot"] == "main_hand"


def test_an_npc_grabs_nothing_from_another_room(table):
    table.gm.add("location", "Gate")
    table.gm.add("item", "Stool", weight_lb=8, location="Gate")
    table.hero(location="Gate")
    table.foe(location="Yard", **FISTS)
    table.start()
    table("fight next")
    assert not table("fight auto --seed 1").told("Stool")


def test_the_surprised_spring_no_ambush(table):
    table.hero(location="Yard")
    table.foe(location="Yard", hidden="yes")
    assert not table("fight start --against Orc --surprise foes").told("from hiding")


def test_a_sleeper_hears_no_taunt_and_sees_no_friend_fall(table):
    table.hero()
    table.foe()
    table.foe("Imp")
    table.start()
    table("condition Orc asleep")
    assert "wasted on Orc" in table.refusal("fight taunt Aria Orc")
    assert not table("damage Imp 500").told("Orc grows")
