"""The d20 rules of order, of hitting and of where everybody stands."""
import pytest
from conftest import names, pick

NIMBLE = {"dex": 16, "natural_armor": 4, "feats": "Dodge"}  # AC 18, touch 14, flat-footed 14


def test_initiative_is_a_d20_plus_dexterity_and_feats(table):
    table.hero(initiative=None, dex=14, feats="Improved Initiative")
    table.foe()
    rolled = [table.start(f"--dry-run --seed {seed}").of("Aria") for seed in range(12)]
    totals = {fighter["initiative"] for fighter in rolled}
    assert len(totals) > 4 and totals <= set(range(1 + 6, 21 + 6))


def test_a_tie_goes_to_the_higher_modifier(table):
    table.duel({"initiative": 1}, {"initiative": 2})
    for first, second in ("Aria", "Orc"), ("Orc", "Aria"):
        table(f"fight initiative {first} 12")
        assert names(table(f"fight initiative {second} 12")["order"]) == ["Orc", "Aria"]


def test_one_is_flat_footed_until_its_first_turn(table):
    assert table.duel(foe=NIMBLE).of("Orc")["conditions"] == ["flat-footed"]
    assert table("fight attack Aria Orc --roll 9").checks == [(5, 14)]
    assert table("fight next").of("Orc")["conditions"] == []
    assert table("fight attack Aria Orc --roll 9").checks == [(5, 18)]


@pytest.mark.parametrize(
    "foe, ac", [({"dex": 6}, 8), ({"dex": 16, "special": "uncanny dodge"}, 13)]
)
def test_being_flat_footed_takes_no_penalty_away_and_nothing_from_the_uncanny(table, foe, ac):
    table.duel(foe=foe)
    assert table("fight attack Aria Orc --roll 9").checks == [(5, ac)]


def test_a_maneuver_against_the_flat_footed_ignores_all_their_dexterity(table):
    table.hero()
    table.foe(dex=18, str=14)
    table.gm.spawn("gear", "Full plate", holder="Orc", slot="torso")
    table.start()
    assert table("fight use Aria trip Orc --roll 11").checks == [(0, 12)]
    table("fight next")
    tripped = table("fight use Aria trip Orc --roll 16")
    assert tripped.checks == [(0, 16)] and tripped.of("Orc")["conditions"] == ["prone"]


def test_the_surprised_lose_a_round_in_which_the_others_have_one_action(table):
    fight = table.duel(foe={"melee": "axe +5/+0 (1d1)"}, options="--surprise party")
    assert pick(fight, "round turn") == [0, "Orc"]
    assert fight.of("Aria")["conditions"] == ["flat-footed"]
    for line in "fight attack Orc Aria", "fight use Orc strike Aria":
        assert len(table(line).checks) == 1
    assert pick(table("fight next"), "round turn") == [1, "Aria"]
    assert len(table("fight attack Orc Aria").checks) == 2


def test_a_total_that_equals_the_ac_hits(table):
    table.duel(foe={"ac": 15})
    assert table("fight attack Aria Orc --roll 9").hp("Orc") == [100]
    assert table("fight attack Aria Orc --roll 10").hp("Orc") == [96]
    assert table("fight attack Aria Orc --roll 8 --flanking").hp("Orc") == [92]
    assert table("fight attack Aria Orc --roll 13 --bonus -4").hp("Orc") == [92]
    assert table("fight attack Aria Orc --roll 10 --damage 30").hp("Orc") == [62]


def test_a_natural_one_misses_and_a_natural_twenty_hits(table):
    table.duel({"melee": "sword +50 (1d1+3)", "ac": 60})
    assert table("fight attack Aria Orc --roll 1").hp("Orc") == [100]
    assert table("fight attack Orc Aria --roll 20 --confirm 19").hp("Aria") == [96]


def test_a_full_attack_goes_through_the_first_routine(table):
    line = "axe +9/+4 (1d1+9), 2 claws +3 (1d1) or club +1 (1d1+99)"
    table.duel({"melee": line}, {"ac": 14})
    attack = table("fight attack Aria Orc --roll 5,9,11,11")
    assert attack.checks == [(9, 14), (4, 14), (3, 14), (3, 14)]
    assert attack.hp("Orc") == [100 - 10 - 1 - 1]
    assert len(table("fight attack Aria Orc --single").checks) == 1
    assert table("fight attack Aria Orc --weapon club --roll 2").checks == [(1, 14)]
    assert "has 4 attacks" in table.refusal("fight attack Aria Orc --roll 2,2,2,2,2")


def test_a_full_attack_stops_when_its_target_falls(table):
    table.duel({"melee": "sword +5/+5 (1d1+3)"}, {"max_hp": 3})
    assert table("fight attack Aria Orc --roll 10,10").hp("Orc") == [-1]


@pytest.mark.parametrize(
    "weapon, penalties, too_far",
    [("longbow", {100: 0, 105: -2, 1000: -18}, 1005), ("javelin", {30: 0, 150: -8}, 155)],
)
def test_each_range_increment_costs_two(table, weapon, penalties, too_far):
    distance = table.duel({"ranged": f"{weapon} +5 (1d1)"}).of("Orc")["position_ft"]
    for feet, penalty in penalties.items():
        table(f"fight move Orc {distance - feet}")
        distance = feet
        assert table("fight attack Aria Orc --roll 10").checks == [(5 + penalty, 10)]
    table(f"fight move Orc {distance - too_far}")
    assert f"reaches {distance} ft." in table.refusal("fight attack Aria Orc")


def test_a_touch_attack_ignores_armor(table):
    table.duel({"melee": "chill +5 touch (1d1 cold)"}, NIMBLE)
    assert table("fight attack Aria Orc --roll 2").checks == [(5, 10)]
    table("fight next")
    assert table("fight attack Aria Orc --roll 2").checks == [(5, 14)]


@pytest.mark.parametrize(
    "rolls, ac, damage",
    [
        ("--roll 18 --confirm 20", 15, 4 + 2),
        ("--roll 19 --confirm 9", 15, 4 + 2),
        ("--roll 19 --confirm 10", 15, 3 * 4 + 2),
        ("--roll 19 --confirm 20", 25, 0),
        ("--roll 20 --confirm 20", 40, 3 * 4 + 2),
    ],
)
def test_a_confirmed_threat_multiplies_all_but_the_extra_dice(table, rolls, ac, damage):
    table.duel({"melee": "axe +5 (1d1+3/19-20/x3 plus 2d1 fire)"}, {"ac": ac})
    assert table(f"fight attack Aria Orc {rolls}").hp("Orc") == [100 - damage]


def test_an_ooze_takes_no_critical_hits(table):
    table.duel(foe={"type": "ooze"})
    assert table("fight attack Aria Orc --roll 20 --confirm 20").hp("Orc") == [96]


def test_damage_below_one_is_one_nonlethal(table):
    table.duel({"melee": "bite +5 (1d1-3)"})
    assert pick(table("fight attack Aria Orc --roll 10").of("Orc"), "hp nonlethal") == [100, 1]


def test_concealment_spoils_some_hits_and_does_not_stack(table):
    table.hero(melee="100 darts +30 (1d1)")
    table.foe(special="concealment 20%", max_hp=500)
    assert table("odds Aria Orc")["hit"] == pytest.approx(0.95 * 0.8)
    table("condition Aria blinded")
    assert table("odds Aria Orc")["hit"] == pytest.approx(0.95 * 0.5)
    table.start()
    volley = table(f"fight attack Aria Orc --seed 1 --roll {','.join(['10'] * 100)}")
    assert 35 < 500 - volley.of("Orc")["hp"] < 65


def test_a_coup_de_grace_is_a_critical_hit_and_a_save_against_death(table):
    table.duel()
    assert "not helpless" in table.refusal("fight use Aria coup Orc")
    table("condition Orc paralyzed")
    survived = table("fight use Aria coup Orc --save 18")
    assert survived.checks == [(0, 10 + 8)] and survived.hp("Orc") == [92]
    assert table("fight use Aria coup Orc --save 17").of("Orc")["conditions"] == ["dead"]


def test_the_back_row_is_out_of_the_melee_until_the_front_row_falls(table):
    table.hero(ranged="sling +5 (1d1)")
    table.foe()
    table.foe("Shaman", row="back")
    table.start()
    for line in "Aria Shaman --weapon sword", "Shaman Aria":
        assert "Shaman is in the back row" in table.refusal(f"fight attack {line}")
    assert table("fight attack Aria Shaman --roll 10").told("with sling")
    table("damage Orc 101")
    assert table("fight attack Aria Shaman --roll 10").told("with sword")
    assert table("fight attack Shaman Aria --roll 10").hp("Aria") == [96]


def test_melee_needs_reach(table):
    table.duel(foe={"reach": 10}, options="--distance 10")
    assert "10 ft. from Aria" in table.refusal("fight attack Aria Orc")
    assert table("fight attack Orc Aria --roll 10").hp("Aria") == [96]
    table("fight move Aria 5")
    assert table("fight attack Aria Orc --roll 10").hp("Orc") == [96]


@pytest.mark.parametrize(
    "distance, position, bonuses",
    [(10, 5, [5, 0]), (35, 30, [5]), (65, 60, [7]), (70, 60, [])],
    ids=["a step", "a move", "a charge", "too far"],
)
def test_the_engine_closes_in_with_what_attacks_that_leaves(table, distance, position, bonuses):
    table.duel({"melee": "sword +5/+0 (1d1)"}, options=f"--distance {distance}")
    turn = table("fight auto")
    assert turn.of("Aria")["position_ft"] == position
    assert [bonus for bonus, _ in turn.checks] == bonuses


def test_a_charge_costs_two_ac_until_the_next_turn(table):
    table.duel(options="--distance 60")
    assert table("fight auto").told("Aria charges Orc")
    assert table("fight attack Orc Aria --roll 2").checks == [(5, 8)]
    table("fight next")
    assert table("fight attack Orc Aria --roll 2").checks == [(5, 10)]


def test_the_tired_do_not_charge(table):
    table.duel(options="--distance 60")
    table("condition Aria fatigued")
    assert table("fight auto").checks == []


def test_allies_fight_for_the_party_and_the_absent_stay_out(table):
    table.hero()
    table.hero("Bram", absent="yes")
    table.add("Hound", side="party", group=1)
    table.foe()
    sides = {fighter["name"]: fighter["side"] for fighter in table.start()["order"]}
    assert sides == {"Aria": "party", "Hound": "party", "Orc": "foes"}
    table("fight next")
    assert table("fight auto").told("Orc with sword")


@pytest.mark.parametrize("die, words", [(4, "4+5 does not confirm"), (5, "5+5 confirms")])
def test_the_roll_to_confirm_a_threat_is_told(table, die, words):
    table.duel()
    assert table(f"fight attack Aria Orc --roll 20 --confirm {die}").told(f"; {words} the threat")
    assert not table("fight attack Aria Orc --roll 19").told("threat")
