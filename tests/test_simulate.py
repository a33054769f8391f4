"""`simulate`, `odds` and `roll`, against exact answers. A swarm's attack never misses."""
import csv
import io
import math

import pytest
from conftest import pick

SURE = "swarm (1d1+9)"
EVEN = "axe +0 (1d1+199)"  # it hits AC 11 half the time, and kills


def near(chance, runs=20000):
    """Within four standard errors."""
    return pytest.approx(chance, abs=4 * math.sqrt(chance * (1 - chance) / runs))


def member(forecast, name):
    return next(one for one in forecast["party"] if one["name"] == name)


def test_a_fight_without_chance_has_one_outcome(table):
    table.hero(melee=SURE, max_hp=20)
    table.foe(melee="swarm (1d1+2)", max_hp=35)
    forecast = table.simulate(runs=100)
    assert pick(forecast, "party_wins any_death wipe rounds_mean") == [1, 0, 0, 4]
    assert forecast["rounds"] == [0, 0, 0, 0, 1] and forecast["most_at_risk"] is None
    aria = member(forecast, "Aria")
    assert aria["hp_spent_mean"] == 9 and aria["hp_spent_tenths"].index(1) == 5
    assert forecast["party_wins_ci95"] == pytest.approx([100 / (100 + 1.96**2), 1], abs=1e-4)


@pytest.mark.parametrize(
    "initiative, options, wins",
    [
        (0, "", 1 / 2),
        (50, "", 2 / 3),
        (-50, "", 1 / 3),
        (50, "--surprise party", 1 / 2 * 2 / 3),
        (50, "--surprise foes", 1 / 2 + 1 / 2 * 2 / 3),
        (50, "--distance 70", 1 / 3),
        (50, "--distance 60", 0.6 + 0.4 * 0.4 * 2 / 3),
    ],
)
def test_a_duel_to_the_first_hit(table, initiative, options, wins):
    table.hero(melee=EVEN, ac=11, initiative=initiative)
    table.foe(melee=EVEN, ac=11, initiative=0)
    forecast = table.simulate(options)
    assert forecast["party_wins"] == near(wins)
    assert forecast["wipe"] == forecast["any_death"] == pytest.approx(1 - forecast["party_wins"])


def test_equal_initiative_goes_to_the_higher_modifier(table):
    table.hero(melee=SURE, max_hp=5, initiative=1)
    table.foe(melee=SURE, max_hp=5, initiative=0)
    # The Orc must roll at least 2 higher, which 18 + 17 + ... + 1 of the 400 pairs do.
    assert table.simulate()["party_wins"] == near(1 - 171 / 400)


def test_an_interval_is_wilsons_and_rounds_are_counted(table):
    table.hero(melee=EVEN, ac=11)
    table.foe(melee=EVEN, ac=11)
    forecast = table.simulate()
    for end in forecast["party_wins_ci95"]:
        error = math.sqrt(end * (1 - end) / 20000)
        assert abs(end - forecast["party_wins"]) == pytest.approx(1.96 * error, rel=1e-3)
    assert forecast["rounds"][1:3] == [near(3 / 4), near(3 / 16)]
    assert forecast["rounds_mean"] == pytest.approx(4 / 3, abs=0.02)


def test_a_fight_that_nobody_can_win_is_a_stalemate(table):
    table.hero(dr="50/-")
    table.foe(dr="50/-")
    assert pick(table.simulate(runs=10), "stalemate party_wins wipe rounds_mean") == [1, 0, 0, 100]


def test_a_wipe_leaves_the_dying_dead_but_an_allys_death_is_no_pcs(table):
    table.foe(melee=SURE, max_hp=15)
    table.hero(melee=SURE, max_hp=9, row="back")
    assert pick(table.simulate(runs=10), "wipe any_death") == [1, 1]
    table.add("Hound", side="party", type="construct", max_hp=5)
    table.gm.set("character", "Orc", max_hp=5)
    forecast = table.simulate(runs=10)
    assert pick(forecast, "party_wins any_death") == [1, 0]
    assert member(forecast, "Hound")["dies"] == 1


@pytest.mark.parametrize(
    "targeting, spent, unhurt",
    [("random", [10, 10], 1 / 4), ("weakest", [0, 20], 1), ("focus", [10, 10], 1 / 2)],
)
def test_targeting_shares_out_two_blows_within_the_front_row(table, targeting, spent, unhurt):
    table.foe(melee=SURE, max_hp=5)
    table.foe("Wolf", melee=SURE, max_hp=5)
    table.hero(melee=SURE)
    table.hero("Bram", melee=SURE, max_hp=50)
    table.hero("Cade", max_hp=5, row="back")
    forecast = table.simulate(f"--targeting {targeting}")
    means = [one["hp_spent_mean"] for one in forecast["party"]]
    assert means == pytest.approx([*spent, 0], abs=0.3)
    assert member(forecast, "Aria")["hp_spent_tenths"][0] == near(unhurt)


def test_a_route_carries_wounds_and_uses_over(table):
    table.gm.add("ability", "Smite", kind="aura", damage=99, uses=1)
    table.hero(melee=SURE, max_hp=25, abilities="Smite")
    for group in 1, 2, 3:
        table.foe(f"Orc {group}", group=group, melee=SURE, max_hp=25)
    assert member(table.simulate("--group 3", 10), "Aria")["hp_spent_mean"] == 0
    assert member(table.simulate("--route 1,2", 10), "Aria")["hp_spent_mean"] == 20
    legs = table.simulate("--route 1,2,3,1", 10)["route"]
    found = [pick(leg, "group reached won first_death") for leg in legs]
    assert found == [[1, 1, 1, 0], [2, 1, 1, 0], [3, 1, 0, 1], [1, 0, 0, 0]]


def test_healers_see_to_the_wounded_between_fights(table):
    mending = {"kind": "melee", "targets": "allies", "damage": 20, "energy": "healing", "uses": 1}
    table.gm.add("ability", "Mend", **mending)
    table.foe(melee="swarm (1d1+11)", max_hp=5)
    table.hero(melee=SURE, max_hp=20)
    assert table.simulate("--route 1,1", 10)["party_wins"] == 0
    table.gm.set("character", "Aria", abilities="Mend")
    assert table.simulate("--route 1,1", 10)["party_wins"] == 1


def test_it_starts_from_how_everybody_is_and_changes_nothing(table):
    table.foe(melee=SURE, max_hp=5)
    table.hero(melee=SURE, max_hp=15)
    assert table.simulate(runs=10)["party_wins"] == 1
    table.start()
    table("damage Aria 6")
    before = table.gm.path.read_bytes()
    assert pick(table.simulate(runs=10), "party_wins most_at_risk") == [0, "Aria"]
    assert table.gm.path.read_bytes() == before


def test_a_wizard_burns_a_crowd_rather_than_stab_it(table):
    table.hero(classes="wizard 10", int=16)
    for number in range(4):
        table.foe(f"Orc {number}", max_hp=4)
    assert pick(table.simulate(runs=200), "party_wins rounds_mean") == [1, 1]


def test_a_seed_gives_one_answer_on_any_number_of_threads(table):
    table.hero(classes="cleric 3", wis=16, max_hp=20, melee="mace +3 (1d8+1)")
    table.hero("Bram", classes="barbarian 2/rogue 1", max_hp=25, abilities="Hunting spark")
    table.foe(max_hp=30, melee="bite +5 (1d6 plus poison)", abilities="Breath weapon (2d6)")
    table.foe("Troll", group=2, max_hp=40, special="regeneration 2 (fire)", abilities="Ember")
    options = "--route 1,2 --distance 60 --targeting focus --threads"
    one, *others = [table.simulate(f"{options} {threads}", 1001) for threads in (1, 2, 7)]
    assert others == [one, one] and one["runs"] == 1001
    assert table(f"simulate --runs 1001 --seed 2 {options} 1") != one


def test_what_is_not_modelled_is_listed_once_for_a_monster(table):
    table.hero()
    table.gm.add("monster", "Imp", melee="sting +3 (1d4 plus soul mirror)", special="shapeless")
    table.gm.spawn("monster", "Imp", 2, group=1)
    ignored = table.simulate(runs=10)["ignored"]
    assert ignored.count("Imp: soul mirror") == ignored.count("Imp: shapeless") == 1


def test_the_forecast_is_drawn_and_written_in_every_format(table):
    table.hero(melee=SURE, max_hp=20)
    table.foe(melee="swarm (1d1+2)", max_hp=35)
    command = "simulate", "--group", 1, "--runs", 10
    lines = table.gm.text(*command).splitlines()
    bars = [line.split() for line in lines if line.lstrip().startswith("to ") and "█" in line]
    assert bars == [["to", "50%", "100%", "█" * 12]]
    assert max(map(len, lines)) <= 80 and "Not modelled" in "".join(lines)
    assert "| The party wins | 100% |" in table.gm.text("--format", "md", *command)
    (row,) = csv.DictReader(io.StringIO(table.gm.text("--format", "csv", *command)))
    assert float(row["party_wins"]) == 1


def test_the_encounter_report_flags_where_the_cr_misleads(table):
    table.hero(melee=SURE, level=1)
    table.foe(melee="swarm (1d1+199)", cr="1/8")
    table.foe("Paper tiger", group=2, max_hp=1, cr=9)
    table.foe("Rat", group=3, max_hp=1, cr="1/8")
    encounters = table("report encounters --simulate")["encounters"]
    found = [pick(one["simulated"], "party_wins difficulty disagrees") for one in encounters]
    assert found == [[0, "overwhelming", True], [1, "trivial", True], [1, "trivial", False]]
    text = table.gm.text("report", "encounters", "--simulate")
    assert text.count("harder than its CR") == text.count("easier than its CR") == 1


def test_a_question_that_cannot_be_answered_is_refused(table):
    table.hero()
    table.foe(melee="hail +1 (999d999)")
    for line, status, reason in [
        ("simulate --group 1 --runs 0", 1, "--runs must be from 1"),
        ("simulate --group 1 --targeting cruel", 2, "random, weakest or focus"),
        ("simulate --group 1 --route 1", 2, "in place of --group"),
        ("simulate --route 1,4", 1, "group 4 has no living foes"),
        ("odds Orc Aria", 1, "too many outcomes"),
    ]:
        assert reason in table.refusal(line, status), line


def test_odds_are_exact(table):
    table.hero(melee="pick +4 (1d2+1/19-20/x3 plus 1d1 fire)")
    table.foe(ac=15, dr="2/-")
    odds = table("odds Aria Orc")
    # One hit in ten is critical: 2 of the 10 faces that hit threaten, and half are confirmed.
    expected = {"1": 0.45, "2": 0.45, "5": 0.1 / 8, "6": 0.3 / 8, "7": 0.3 / 8, "8": 0.1 / 8}
    assert odds["damage"] == pytest.approx(expected)
    assert pick(odds, "hit critical mean_damage") == pytest.approx([0.5, 0.05, 0.5 * 2])
    assert "Hits 50.0% (critical 5.0%)" in table.gm.text("odds", "Aria", "Orc")


def test_odds_agree_with_the_swings_that_the_engine_rolls(table):
    table.foe(melee="axe +3 (2d4-3/18-20/x3 plus 1d6 cold)", max_hp=1)
    table.hero(melee=SURE, ac=14, dr="1/-", resist="cold 2", special="concealment", max_hp=200)
    spent = member(table.simulate(runs=100000), "Aria")["hp_spent_mean"]
    assert spent == pytest.approx(table("odds Orc Aria")["mean_damage"], abs=0.04)


@pytest.mark.parametrize(
    "dice, count, total",
    [
        ("2d6+3", 2, lambda dice: sum(dice) + 3),
        ("4d6kh3", 4, lambda dice: sum(dice) - min(dice)),
        ("2d20kl1", 2, min),
        ("d% - 1d4 - 1", 2, lambda dice: dice[0] - dice[1] - 1),
    ],
)
def test_a_roll_adds_up_its_dice(table, dice, count, total):
    rolled = table(f"roll '{dice}' --seed 3")
    assert len(rolled["dice"]) == count and rolled["total"] == total(rolled["dice"])
    assert table(f"roll '{dice}' --seed 3") == rolled


def test_every_face_comes_up_about_as_often(table):
    faces = table("roll 600d6 --seed 1")["dice"]
    assert set(faces) == set(range(1, 7))
    assert all(60 < faces.count(face) < 140 for face in range(1, 7))


@pytest.mark.parametrize("dice", ["2d", "d0", "0d6", "2d6kh3", "2d6 3", "99999d6", "fire"])
def test_what_is_not_dice_is_refused(table, dice):
    assert "dice" in table.refusal(f"roll '{dice}'")
