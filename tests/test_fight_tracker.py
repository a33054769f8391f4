"""Running a fight: turns, comings and goings, the clock, and undo."""
import csv
import io
import random
import shlex
import subprocess

import pytest
from conftest import ENVIRONMENT, names, pick
from fight_table import Table


def three_in_a_fight(gm):
    table = Table(gm)
    table.hero()
    table.foe()
    table.hero("Bram")
    table.start()


@pytest.fixture
def trio(prepared):
    """Aria, the Orc and Bram, in that order."""
    return Table(prepared(three_in_a_fight))


def where(fight):
    return [fight["round"], fight["turn"], " ".join(names(fight["order"]))]


def test_the_turn_is_with_whoever_is_on_top_only_until_the_first_next(trio):
    assert where(trio("fight initiative Bram 500")) == [1, "Bram", "Bram Aria Orc"]
    trio("fight next")
    assert where(trio("fight initiative Orc 600")) == [1, "Aria", "Orc Bram Aria"]
    assert where(trio("fight next")) == [2, "Orc", "Orc Bram Aria"]


def test_the_dead_are_passed_over_and_the_outcome_is_told(trio):
    trio("damage Orc 200")
    fight = trio("fight next")
    assert fight["turn"] == "Bram" and fight["outcome"] is not None
    assert "Orc is dead" in trio.refusal("fight attack Bram Orc")


@pytest.mark.parametrize("meanwhile", ["fight show", "damage Orc 200"])
def test_a_timed_condition_ends_just_before_the_turn_in_which_it_began(trio, meanwhile):
    trio("fight next")
    trio("condition Aria shaken --rounds 1")
    trio(meanwhile)
    fight = trio.turns(2)
    assert pick(fight, "round turn") == [2, "Aria"] and fight.of("Aria")["will"] == -2
    assert trio("fight next").of("Aria")["will"] == 0


@pytest.mark.parametrize("going", ["fight leave Orc", "rm character Orc"])
def test_a_timed_condition_outlives_the_one_who_timed_it_by_no_more_than_a_round(trio, going):
    trio("fight next")
    trio("condition Bram shaken --rounds 1")
    trio(going)
    assert trio("fight next").of("Bram")["conditions"] == ["shaken"]
    assert trio("fight next").of("Bram")["conditions"] == []


def test_one_who_delays_steps_in_and_keeps_the_new_place(trio):
    assert trio("fight delay").of("Aria")["waiting"] == "delaying"
    trio("fight next")
    assert where(trio("fight act Aria")) == [1, "Aria", "Orc Aria Bram"]
    assert where(trio("fight next")) == [1, "Bram", "Orc Aria Bram"]
    assert where(trio.turns(2)) == [2, "Aria", "Orc Aria Bram"]


def test_a_readied_action_interrupts_a_turn_without_starting_it_twice(trio):
    trio("condition Orc bleed")
    readied = trio("fight ready if it moves")
    assert readied.of("Aria")["waiting"] == "ready" and readied.hp("Orc") == [99]
    assert trio("fight act Aria")["turn"] == "Aria"
    resumed = trio("fight next")
    assert resumed["turn"] == "Orc" and resumed.hp("Orc") == [99]


def test_waiting_lapses_at_the_next_turn(trio):
    trio("fight delay")
    assert trio.turns(2).of("Aria")["waiting"] is None
    assert "neither delaying nor ready" in trio.refusal("fight act Aria")


def test_one_who_cannot_act_neither_waits_nor_steps_in(trio):
    trio("fight delay")
    trio("condition Aria stunned")
    trio("condition Orc dazed")
    assert "Aria is stunned" in trio.refusal("fight act Aria")
    assert "Orc is dazed" in trio.refusal("fight ready")


def test_reinforcements_take_their_place_flat_footed_and_the_turn_stays(trio):
    trio("fight next")
    trio.foe("Wolf", group=2, initiative=300)
    trio.add("Hound", side="party", initiative=0)
    fight = trio("fight join --group 2 --distance 40")
    assert where(fight) == [1, "Orc", "Wolf Aria Orc Bram"]
    assert pick(fight.of("Wolf"), "side position_ft conditions") == ["foes", 40, ["flat-footed"]]
    assert pick(trio("fight join Hound").of("Hound"), "side position_ft") == ["party", 0]
    assert "already" in trio.refusal("fight join Wolf")


def test_one_who_leaves_passes_the_turn_and_is_flat_footed_no_more(trio):
    trio("fight next")
    assert where(trio("fight leave Bram")) == [1, "Orc", "Aria Orc"]
    assert trio.sheet("Bram")["conditions"] == []
    assert where(trio("fight leave Orc")) == [2, "Aria", "Aria"]
    assert "last one" in trio.refusal("fight leave Aria")


def test_each_side_moves_toward_the_other(trio):
    trio("fight move Aria -20")
    fight = trio("fight move Orc 15")
    assert [fighter["position_ft"] for fighter in fight["order"]] == [-20, -10, 0]


def test_the_engine_can_play_a_fight_to_its_end(table):
    table.duel({"melee": "swarm (1d1+9)"}, {"max_hp": 15, "melee": "swarm (1d1)"})
    fight = [table("fight auto") for _ in range(3)][-1]
    assert fight.of("Aria")["hp"] == 99 and fight.of("Orc")["hp"] <= -5 and fight["outcome"]


def test_each_round_takes_six_seconds_and_wounds_outlast_the_fight(trio):
    began = trio.clock()
    trio("damage Aria 7")
    trio("condition Aria shaken --rounds 3")
    trio.turns(3)
    assert trio.clock() == began + 6
    trio("fight end")
    assert trio.clock() == began + 12
    assert pick(trio.sheet("Aria"), "hp conditions") == [93, ["shaken"]]
    trio("time advance 1 round")
    assert trio.sheet("Aria")["conditions"] == []


def test_ending_a_fight_at_once_leaves_nobody_flat_footed(table):
    table.duel(foe={"dex": 16})
    table("fight end")
    assert pick(table.sheet("Orc"), "ac conditions") == [13, []]


def test_rest_heals_by_level_but_not_in_a_fight(table):
    table.duel({"level": 3, "hp": 50, "nonlethal": 30, "score_damage": "3 Str"})
    assert "in a fight" in table.refusal("rest")
    table("fight end")
    table("rest")
    assert pick(table.sheet("Aria"), "hp nonlethal score_damage") == [53, 30 - 24, "2 Str"]
    table("rest 1d --care")
    assert pick(table.sheet("Aria"), "hp nonlethal score_damage") == [53 + 12, 0, None]


def test_fights_side_by_side_keep_apart_and_share_their_seconds(table):
    table.hero()
    table.hero("Bram")
    table.foe()
    table.foe("Wolf", group=2)
    began = table.clock()
    table.start("--with Aria")
    assert names(table("fight start --group 2")["order"]) == ["Bram", "Wolf"]
    assert "--fight" in table.refusal("fight next")
    assert "not in this fight" in table.refusal("fight attack Aria Wolf")
    assert table("fight attack Bram Wolf --roll 10")["id"] == 2
    for fight in 1, 1, 2, 2:
        table(f"fight next --fight {fight}")
    assert table.clock() == began + 6
    table("fight end --fight 1")
    assert [fight["id"] for fight in table.gm.json("fight", "list")] == [2]


def test_an_edit_counts_from_the_next_blow(trio):
    trio.gm.set("character", "Orc", name="Ogre", natural_armor=5, hp=40)
    attack = trio("fight attack Aria Ogre --roll 10")
    assert attack.checks == [(5, 15)] and attack.hp("Ogre") == [36]


def test_deleting_whoever_has_the_turn_gives_the_next_one_a_whole_turn(trio):
    trio("fight next")
    trio("condition Bram bleed")
    trio("rm character Orc")
    assert where(trio("fight show")) == [1, "Bram", "Aria Bram"]
    assert pick(trio("fight next").of("Bram"), "hp conditions") == [99, ["bleed"]]


def test_deleting_the_last_in_the_order_in_its_turn_gives_nobody_a_second_one(trio):
    trio.turns(2)
    trio("rm character Bram")
    assert where(trio("fight show")) == [2, "Aria", "Aria Orc"]
    assert where(trio("fight next")) == [2, "Orc", "Aria Orc"]


def test_a_fight_that_has_lost_everybody_can_still_be_ended(table):
    table.duel()
    table("rm character Aria")
    table("rm character Orc")
    assert "can only be ended" in table.refusal("fight next")
    table("fight end")
    assert table.gm.json("fight", "list") == []


def test_a_dry_run_changes_nothing_and_a_seed_repeats_it(trio):
    before = trio.gm.dump()
    tried = trio("fight auto --dry-run --seed 5")
    assert trio.gm.dump() == before
    assert trio("fight auto --seed 5") == tried


def test_every_format_shows_the_order_and_the_log(trio):
    trio("fight attack Aria Orc --roll 10")
    for shown in "text", "md":
        assert "96/100" in trio.gm.text("--format", shown, "fight")
        assert "Orc takes 4" in trio.gm.text("--format", shown, "fight", "log")
    rows = csv.DictReader(io.StringIO(trio.gm.text("--format", "csv", "fight", "next")))
    assert [pick(row, "name hp") for row in rows] == [
        ["Aria", "100"],
        ["Orc", "96"],
        ["Bram", "100"],
    ]
    assert max(map(len, trio.gm.text("fight").splitlines())) <= 80


REFUSALS = [
    ("fight start --group 1", 1, "in fight 1 already"),
    ("fight start --group 9", 1, "the groups with living foes are 1"),
    ("fight start --surprise both", 2, "party or foes"),
    ("fight nxet", 2, 'did you mean "next"'),
    ("fight next --fight 7", 1, "7"),
    ("fight next --ranged", 2, "--ranged"),
    ("fight initiative Aria high", 2, "whole number"),
    ("fight attack Aria", 2, "WHO TARGET"),
    ("fight attack Aria Aria", 1, "its own target"),
    ("fight attack Aria Nobody", 1, "Nobody"),
    ("fight attack Aria Orc --roll 21", 1, "from 1 to 20"),
    ("fight attack Aria Orc --ranged", 1, "no ranged attack"),
    ("fight attack Aria Orc --weapon axe", 1, "it has sword"),
    ("fight use Aria fireball Orc", 1, "no ability"),
    ("fight use Aria 'total defense' Orc", 1, "only on its user"),
    ("fight delay Bram", 1, "Aria has the turn"),
    ("fight move Aria 0", 1, "how many feet"),
    ("fight join", 2, "who joins"),
    ("damage Aria lots", 1, "neither a number"),
    ("damage Aria 5 --type spicy", 1, "no kind of damage"),
    ("condition Aria shakne", 1, 'did you mean "shaken"'),
    ("condition Aria dying", 1, "follows from hit points"),
    ("condition Aria prone --remove", 1, "is not prone"),
    ("condition Aria prone --rounds 0", 1, "--rounds must be from 1"),
]


def test_bad_input_is_refused_with_a_reason(trio):
    for line, status, reason in REFUSALS:
        assert reason in trio.refusal(line, status), line


def test_without_a_fight_or_a_party_it_says_so(table):
    table.foe()
    assert "fight start" in table.refusal("fight next")
    assert "no party" in table.refusal("fight start --group 1")


def random_deed(chance):
    who, other = chance.sample(["Aria", "Bram", "Orc", "Troll"], 2)
    condition = chance.choice(["prone", "bleed", "stunned", "poison", "rage", "energy drained"])
    ability = chance.choice(["bless", "'channel energy'", "ember", "'hunting spark'", "trip"])
    return chance.choice(
        [
            *["fight auto", "fight next"] * 3,
            "fight delay",
            "fight ready",
            f"fight act {who}",
            f"fight attack {who} {other}",
            f"fight use Aria {ability} {other}",
            f"fight move {who} {chance.choice([-30, 5, 20])}",
            f"fight initiative {who} {chance.randrange(200)}",
            f"fight leave {who}",
            f"fight join {who}",
            f"damage {who} 4d10 --type fire",
            f"heal {who} 2d8",
            f"revive {who}",
            f"condition {who} {condition} --rounds {chance.randint(1, 3)}",
            f"time advance {chance.randint(1, 3)} rounds",
        ]
    )


def test_random_deeds_undo_and_redo_exactly(table):
    gm, chance = table.gm, random.Random(1)
    table.hero(classes="cleric 3", wis=14, max_hp=25, abilities="Ember; Hunting spark")
    table.foe(max_hp=20, melee="bite +5 (1d6 plus poison)")
    table.hero("Bram", classes="barbarian 2", max_hp=30)
    table.foe("Troll", max_hp=30, special="regeneration 5 (fire)", abilities="Breath weapon")
    states = [gm.dump()]
    deeds = [random_deed(chance) for _ in range(40)]
    for step, line in enumerate(["fight start --group 1 --distance 40", *deeds, "fight end"]):
        command = gm.command("--seed", step, *shlex.split(line))
        done = subprocess.run(command, capture_output=True, env=ENVIRONMENT, timeout=60)
        assert done.returncode in (0, 1) and b"constraint" not in done.stderr, (line, done.stderr)
        state = gm.dump()
        assert done.returncode == 0 or state == states[-1], line
        if state != states[-1]:
            states.append(state)
    assert len(states) > 20
    gm.run("check")
    for state in reversed(states[:-1]):
        gm.run("undo")
        assert gm.dump() == state
    for _ in states[1:]:
        gm.run("redo")
    assert gm.dump() == states[-1]
