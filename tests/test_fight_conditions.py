"""What each condition does, on the sheet and in a fight, to derived and to typed numbers."""
import pytest
from conftest import pick
from fight_table import Table

NUMBERS = "ac ac_touch ac_flat fort ref will initiative cmb cmd speed"

# How far each number moves for Str 16 and Dex 16. The attack line is melee, damage and ranged.
OFF_GUARD = {"ac": -3, "ac_touch": -3, "cmd": -3}
HELPLESS = {"ac": -8, "ac_touch": -8, "ac_flat": -5, "ref": -8, "initiative": -8, "cmd": -8}
HELPLESS_LINE = {**HELPLESS, "ranged": -8}
FEARFUL = {"fort": -2, "ref": -2, "will": -2}
CLUMSY = {"melee": -2, "ranged": -2, "cmb": -2}


def off_guard(penalty):
    return {**{key: -3 + penalty for key in OFF_GUARD}, "ac_flat": penalty}


def less_dexterous(by):
    return {"ac": by, "ac_touch": by, "ref": by, "initiative": by}


def wearied(by):
    return {**less_dexterous(by), "cmd": 2 * by, "cmb": by, "melee": by, "damage": by, "ranged": by}


BOUND = {**less_dexterous(-2), **CLUMSY, "ranged": -4, "cmd": -2}
MOVES = {
    "asleep": HELPLESS_LINE,
    "bleed": {},
    "blinded": off_guard(-2),
    "confused": {},
    "cowering": off_guard(-2),
    "dazed": {},
    "dazzled": {"melee": -1, "ranged": -1, "cmb": -1},
    "deafened": {"initiative": -4},
    "energy drained": {key: -1 for key in [*CLUMSY, *FEARFUL, "cmd"]},
    "entangled": {**BOUND, "speed": -15},
    "exhausted": {**wearied(-3), "speed": -15},
    "fascinated": {},
    "fatigued": wearied(-1),
    "flat-footed": OFF_GUARD,
    "frightened": {**CLUMSY, **FEARFUL},
    "grappled": {**BOUND, "speed": -30},
    "helpless": HELPLESS_LINE,
    "incorporeal": {},
    "invisible": {"melee": 2, "ranged": 2, "cmb": 2},
    "nauseated": {},
    "panicked": FEARFUL,
    "paralyzed": {**HELPLESS_LINE, "melee": -8, "damage": -8, "cmb": -8, "cmd": -16, "speed": -30},
    "petrified": HELPLESS_LINE,
    "pinned": {**off_guard(-4), "speed": -30},
    "prone": {"melee": -4, "cmb": -4},
    "shaken": {**CLUMSY, **FEARFUL},
    "sickened": {**CLUMSY, **FEARFUL, "damage": -2},
    "staggered": {},
    "stunned": off_guard(-2),
    "unconscious": HELPLESS_LINE,
}


def numbers(sheet):
    melee, ranged = sheet["melee_routines"][0][0], sheet["ranged_routines"][0][0]
    return {
        **dict(zip(NUMBERS.split(), pick(sheet, NUMBERS))),
        "melee": melee["bonuses"][0],
        "damage": int(melee["damage"][3:] or 0),
        "ranged": ranged["bonuses"][0],
    }


def derived_and_typed(gm):
    gm.add("character", "Derived", classes="warrior 4", str=16, dex=16)
    gm.spawn("gear", "Longsword", holder="Derived", slot="main_hand")
    gm.spawn("gear", "Crossbow, light", holder="Derived", slot="sheathed")
    gm.spawn("gear", "Shield, light wooden", holder="Derived", slot="off_hand")
    typed = dict(zip(NUMBERS.split(), [21, 14, 18, 7, 8, 9, 5, 11, 24, 30]))
    lines = {"melee": "sword +12 (1d8+3)", "ranged": "crossbow +9 (1d8)"}
    gm.add("character", "Typed", hit_dice="4d8", str=16, dex=16, **typed, **lines)


@pytest.mark.parametrize("name", ["Derived", "Typed"])
def test_each_condition_moves_the_numbers_that_it_should(prepared, name):
    table = Table(prepared(derived_and_typed))
    before = numbers(table.sheet(name))
    found = {}
    for condition in MOVES:
        after = numbers(table(f"condition {name} {condition} --dry-run"))
        found[condition] = {
            key: after[key] - was for key, was in before.items() if after[key] != was
        }
    assert found == MOVES


def test_penalties_add_up_and_leave_no_trace(prepared):
    table = Table(prepared(derived_and_typed))
    before = table.sheet("Typed")
    table("condition Typed shaken")
    assert table("condition Typed sickened")["melee_line"] == "sword +8 (1d8+1)"
    assert table("condition Typed frightened")["will"] == 9 - 2 - 2
    for condition in "shaken", "sickened", "frightened":
        table(f"condition Typed {condition} --remove")
    assert table.sheet("Typed") == before


@pytest.mark.parametrize(
    "condition, bonus, damage",
    [("sickened", 3, 2), ("exhausted", 2, 1), ("prone", 1, 4), ("entangled", 3, 4)],
)
def test_the_engine_swings_with_the_moved_numbers(table, condition, bonus, damage):
    table.duel({"str": 16})
    table(f"condition Aria {condition}")
    attack = table("fight attack Aria Orc --roll 15")
    assert attack.checks == [(bonus, 10)] and attack.hp("Orc") == [100 - damage]


@pytest.mark.parametrize(
    "condition, in_melee, at_range",
    [("prone", 9, 17), ("helpless", 1, 5), ("stunned", 8, 8), ("pinned", 6, 6)],
)
def test_some_conditions_count_by_the_kind_of_attack(table, condition, in_melee, at_range):
    table.duel({"ranged": "sling +5 (1d1)"}, {"dex": 16})
    table("fight next")
    table(f"condition Orc {condition}")
    assert table("fight attack Aria Orc --roll 1").checks == [(5, in_melee)]
    assert table("fight attack Aria Orc --roll 1 --ranged").checks == [(5, at_range)]


def test_the_invisible_strike_the_flat_footed_ac_and_are_missed_half_the_time(table):
    table.hero()
    table.foe(dex=16)
    table("condition Aria invisible")
    assert table("odds Aria Orc")["hit"] == pytest.approx(0.9)
    assert table("odds Orc Aria")["hit"] == pytest.approx(0.8 / 2)


def test_those_who_cannot_act_are_refused_and_passed_over(table):
    table.duel()
    for condition in "asleep cowering dazed fascinated nauseated paralyzed pinned stunned".split():
        table(f"condition Aria {condition}")
        assert f"Aria is {condition}, and cannot act" in table.refusal("fight attack Aria Orc")
        assert table("fight auto --dry-run").told(f"Aria is {condition}, and does nothing")
        table("undo")


def test_the_staggered_attack_once(table):
    table.duel({"melee": "sword +5/+0 (1d1)"})
    table("condition Aria staggered")
    for line in "attack Aria Orc", "use Aria strike Orc", "auto":
        assert len(table(f"fight {line}").checks) == 1


def test_the_frightened_flee_and_the_prone_stand_up(table):
    table.duel(foe={"melee": "sword +5/+0 (1d1)", "reach": 100})
    table("condition Aria frightened")
    table("condition Orc prone")
    assert table("fight auto").of("Aria")["position_ft"] == -60
    turn = table("fight auto")
    assert turn.of("Orc")["conditions"] == [] and [bonus for bonus, _ in turn.checks] == [5]


def test_the_confused_do_one_of_four_things(table):
    table.duel()
    table("condition Aria confused")
    turns = [table(f"fight auto --dry-run --seed {seed}") for seed in range(16)]
    for words in "Orc with sword", "does nothing", "its own confusion":
        assert any(turn.told(words) for turn in turns)


def test_fatigue_again_is_exhaustion_which_rest_undoes_by_steps(table):
    table.hero()
    table("condition Aria fatigued")
    assert table("condition Aria fatigued")["scores"]["str"] == 4
    table("rest 1h")
    assert table.sheet("Aria")["conditions"] == ["fatigued"]
    table("rest 8h")
    assert table.sheet("Aria")["conditions"] == []


def test_negative_levels_add_up_until_they_equal_the_hit_dice(table):
    table.hero(classes="fighter 3", max_hp=30)
    table("condition Aria energy drained")
    assert pick(table("condition Aria energy drained"), "max_hp fort") == [20, 1]
    assert table("condition Aria energy drained")["conditions"] == ["dead"]


def test_a_wound_wakes_a_sleeper(table):
    table.hero()
    table("condition Aria asleep")
    assert table("damage Aria 1")["conditions"] == []


def test_a_number_typed_under_a_condition_is_the_number_now(table):
    table.hero()
    table("condition Aria shaken")
    assert table.gm.set("character", "Aria", will=5)["will"] == 5
    assert table("condition Aria shaken --remove")["will"] == 7
