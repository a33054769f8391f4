"""The crawler rules, against their formulas worked through here."""
import itertools
from collections import Counter

import pytest
from conftest import pick

MULTIPLIERS = {1: 0, 2: 1, 3: 1, 4: 2, 6: 2, 7: 3, 9: 3, 10: 4, 11: 5, 12: 5, 13: 6, 14: 6}


def below(bound):
    return range(max(1, bound))


def then(chances, outcomes):
    """`outcomes` lists what an amount may become, all equally likely."""
    after = Counter()
    for amount, chance in chances.items():
        results = list(outcomes(amount))
        for result in results:
            after[result] += chance / len(results)
    return after


def damage_chances(might):
    chances = {might: 1}
    for step in (
        lambda amount: ((amount + roll) // 2 for roll in below(16)),
        lambda amount: (amount + roll for roll in below(amount)),
        lambda amount: (amount + roll for roll in below(4)),
        lambda amount: ((amount + roll) // 4 for roll in below(amount)),
        lambda amount: (amount + roll + 1 for roll in below(4)),
        lambda amount: (
            amount - toss * (roll - 1) for toss in below(2) for roll in below(amount // 2 + 1)
        ),
    ):
        chances = then(chances, step)
    return chances


def hit_chance(champion, monster, wins, load=0, most=100):
    won = []
    for boost, low, high, roll in itertools.product(below(8), below(8), below(8), below(32)):
        dexterity = champion + boost
        dexterity -= dexterity // 2 * load // most
        won.append(wins(min(max(dexterity, 1 + low), 100 - high), monster + roll - 16))
    return 1 - (1 - sum(won) / len(won)) * 3 / 4


def monster_wins(champion, monster):
    return monster > champion


def champion_wins(champion, monster):
    return champion > monster


def descend(table, depth, hero=None, foe=None):
    table("set campaign rules=crawler")
    table.gm.add("zone", "Depths", **({"depth": depth} if depth else {}))
    table.gm.add("location", "Pit", zone="Depths")
    table.hero(location="Pit", **hero or {})
    table.foe(location="Pit", **foe or {})


def damage_of(odds):
    return {int(amount): chance for amount, chance in odds["damage"].items()}


def test_starting_health_is_multiplied_by_the_depth(table):
    descend(table, None, foe={"crawler_health": 3})
    assert table.start("--dry-run").hp("Aria", "Orc") == [100, 3]
    for depth, multiplier in MULTIPLIERS.items():
        table.gm.set("zone", "Depths", depth=depth)
        assert table.start("--dry-run").hp("Orc") == [max(1, 3 * multiplier)]


def test_starting_health_gains_up_to_a_quarter_and_is_rolled_once(table):
    descend(table, 4, foe={"crawler_health": 11})
    rolled = {table.start(f"--dry-run --seed {seed}").of("Orc")["hp"] for seed in range(12)}
    assert rolled == {22, 23, 24}
    health = table.start().of("Orc")["max_hp"]
    table("damage Orc 5")
    table("fight end")
    assert pick(table.start().of("Orc"), "hp max_hp") == [health - 5, health]


@pytest.mark.parametrize(
    "depth, attack, monster, champion", [(1, 0, 0, 0), (7, 80, 20, 30), (14, 150, 90, 120)]
)
def test_a_monsters_blow(table, depth, attack, monster, champion):
    hero = {"crawler_dexterity": champion, "crawler_defense": 200}
    descend(table, depth, hero, {"crawler_attack": attack, "crawler_dexterity": monster})
    odds, bonus = table("odds Orc Aria"), 2 * MULTIPLIERS[depth]
    assert odds["hit"] == pytest.approx(hit_chance(champion, monster + bonus, monster_wins))
    assert damage_of(odds) == pytest.approx(dict(damage_chances(attack + bonus)))


def test_the_slowest_monster_hits_one_time_in_four_and_a_sleeper_always(table):
    descend(table, 2, {"crawler_dexterity": 90}, {"crawler_dexterity": 1})
    assert table("odds Orc Aria")["hit"] == pytest.approx(0.25)
    table("condition Aria asleep")
    assert table("odds Orc Aria")["hit"] == pytest.approx(1)


def test_a_load_takes_up_to_half_of_a_champions_dexterity(table):
    descend(table, 2, {"crawler_dexterity": 60}, {"crawler_dexterity": 45})
    table.gm.add("item", "Anvil", weight_lb=70, holder="Aria")
    expected = hit_chance(60, 45 + 2, monster_wins, load=70, most=100)
    assert table("odds Orc Aria")["hit"] == pytest.approx(expected)


def test_a_champions_blow_mirrors_it_and_is_blocked_by_up_to_a_quarter_of_the_defense(table):
    hero = {"crawler_attack": 40, "crawler_dexterity": 50}
    descend(table, 7, hero, {"crawler_defense": 22, "crawler_dexterity": 41})
    odds = table("odds Aria Orc")
    blocked = then(damage_chances(40), lambda amount: (max(0, amount - n) for n in below(6)))
    assert odds["hit"] == pytest.approx(hit_chance(50, 41 + 6, champion_wins))
    assert damage_of(odds) == pytest.approx(dict(blocked))


def test_the_blows_that_are_rolled_agree_with_the_formula(table):
    """Aria is dazed, so the fight ends in round 1 just when the first blow at her deals 12."""
    hero = {"crawler_dexterity": 50, "crawler_health": 12}
    foe = {"crawler_attack": 40, "crawler_dexterity": 50}
    descend(table, 2, hero, foe)
    table("condition Aria dazed")
    rounds = table.simulate()["rounds"]
    fatal = sum(chance for amount, chance in damage_chances(42).items() if amount >= 12)
    assert rounds[1] == pytest.approx(hit_chance(50, 52, monster_wins) * fatal, abs=0.012)


def test_the_numbers_follow_the_sheet_unless_typed_and_death_comes_at_zero(table):
    descend(table, 2, {"max_hp": 30, "ac": 15, "dex": 12})
    keys = "crawler_health crawler_attack crawler_defense crawler_dexterity"
    assert pick(table.sheet("Aria"), keys) == [30, 4 * 4, 4 * 5, 4 * 12]
    table.start()
    assert "takes no d20" in table.refusal("fight attack Aria Orc --roll 12")
    assert table("damage Aria 30")["conditions"] == ["dead"]
