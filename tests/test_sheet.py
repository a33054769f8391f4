"""A character's derived numbers, and numbers that are typed over them."""
import pytest
from conftest import pick

FOUR_ACS = "ac ac_touch ac_flat ac_flat_touch"


def a_fighter(gm):
    """Modifiers: Str +3, Dex +2, Con +1, Wis +1. Nothing is equipped yet."""
    scores = {"str": 16, "dex": 14, "con": 12, "wis": 13}
    gm.add("character", "Wren", pc="yes", race="human", classes="fighter 2", **scores)
    for gear in "Breastplate", "Shield, heavy wooden", "Longsword":
        gm.spawn("gear", gear, holder="Wren")


@pytest.fixture
def gm(prepared):
    return prepared(a_fighter)


def after(gm, *steps):
    return gm.json("inventory", "Wren", *steps)["after"]


def test_equipment_reaches_the_sheet_and_the_stored_columns(gm):
    wren = after(gm, "--equip", "breastplate", "--equip", "shield", "--equip", "longsword")
    assert pick(wren, FOUR_ACS) == [20, 12, 18, 10]
    assert pick(wren, "cmb cmd speed carried_lb wealth_cp") == [5, 17, 20, 44, 22200]
    [[attack]] = wren["melee_routines"]
    assert pick(attack, "bonuses damage threat multiplier") == [[5], "1d8+3", 19, 2]
    assert gm.sql("SELECT ac, speed, melee_line FROM character") == [
        (20, 20, "longsword +5 (1d8+3/19-20)")
    ]


def test_classes_add_up_each_rounded_by_itself(gm):
    wren = gm.set("character", "Wren", classes="fighter 5/wizard 1")
    assert pick(wren, "level bab fort ref will xp_needed") == [6, 5, 5, 3, 4, 35000]
    assert gm.sql("SELECT level FROM character_class ORDER BY id") == [(5,), (1,)]


def test_an_npc_has_average_dice_and_a_cr_by_its_classes(gm):
    guard = gm.add("character", "Guard", classes="warrior 3", feats="Toughness", favored_hp=3)
    assert pick(guard, "max_hp cr xp_award side") == [22, "1", 400, "neutral"]


def test_bonuses_count_only_while_equipped_and_one_type_does_not_stack(gm):
    gm.add("item", "Cloak", slots="cloak", bonuses="+1 resistance saves", holder="Wren")
    gm.add("item", "Belt", slots="belt", bonuses="+2 resistance fort; +4 enhancement str")
    wren = after(gm, "--equip", "cloak", "--add", "belt")
    assert pick(wren, "fort ref will") == [5, 3, 2]
    wren = after(gm, "--equip", "belt")
    assert (wren["fort"], wren["str"], wren["scores"]["str"]) == (6, 16, 20)


def test_editing_a_carried_item_moves_its_carrier(gm):
    gm.set("item", "Longsword", weight_lb=150)
    assert gm.sql("SELECT load, speed, ac FROM character") == [("heavy", 20, 11)]


def test_wounds_stay_the_same_when_max_hp_changes(gm):
    assert pick(gm.set("character", "Wren", hp=12), "hp max_hp") == [12, 17]
    assert pick(gm.set("character", "Wren", con=16), "hp max_hp") == [16, 21]
    assert "more than max_hp" in gm.refusal("set", "character", "Wren", "hp=22")


@pytest.mark.parametrize("hp, condition", [(0, "disabled"), (-11, "dying"), (-12, "dead")])
def test_hit_points_give_the_condition(gm, hp, condition):
    assert gm.set("character", "Wren", hp=hp)["conditions"] == [condition]


def test_a_typed_number_shows_as_typed_whatever_else_the_command_changes(gm):
    assert pick(gm.set("character", "Wren", ac=21, dex=18, will=7), "ac will") == [21, 7]


def test_a_typed_number_stays_alive_until_it_is_set_to_auto(gm):
    assert pick(gm.set("character", "Wren", ac=17), FOUR_ACS) == [17, 12, 15, 10]
    assert pick(after(gm, "--equip", "shield"), FOUR_ACS) == [19, 12, 17, 10]
    assert pick(gm.set("character", "Wren", dex=16), FOUR_ACS) == [20, 13, 17, 10]
    assert pick(gm.set("character", "Wren", ac="auto"), FOUR_ACS) == [15, 13, 12, 10]


def test_keep_totals_equips_what_the_typed_numbers_already_include(gm):
    gm.set("character", "Wren", ac=20)
    assert after(gm, "--equip", "breastplate", "--equip", "shield", "--keep-totals")["ac"] == 20
    assert after(gm, "--unequip", "shield")["ac"] == 18


def test_a_typed_attack_line_follows_strength_and_comes_back(gm):
    gm.set("character", "Wren", melee="2 claws +6 (1d4+3 plus grab)")
    assert gm.set("character", "Wren", str=20)["melee"] == "2 claws +8 (1d4+5 plus grab)"
    assert gm.set("character", "Wren", str=16)["melee"] == "2 claws +6 (1d4+3 plus grab)"
    assert gm.set("character", "Wren", melee="auto")["melee"] is None


def test_a_typed_cr_is_a_plain_override(gm):
    gm.set("character", "Wren", cr=7)
    assert pick(gm.set("character", "Wren", classes="fighter 3"), "cr xp_award") == ["7", 3200]


def test_explain_shows_the_arithmetic(gm):
    after(gm, "--equip", "breastplate")
    assert gm.json("explain", "Wren", "ac", "cmd") == {
        "ac": "AC 18 = 10 + 6 armor (Breastplate) + 2 Dex",
        "cmd": "CMD 17 = 10 + 2 BAB + 3 Str + 2 Dex",
    }
    assert "not derived" in gm.refusal("explain", "Wren", "deity")


def test_every_derived_field_can_explain_itself(gm):
    derived = {f["field"] for f in gm.json("fields", "character") if f["note"] == "derived"}
    assert {"max_hp", "xp_needed"} < derived <= gm.json("explain", "Wren").keys()


def test_show_prints_a_familiar_stat_block(gm):
    lines = gm.text("show", "character", "Wren").splitlines()
    assert "AC 12, touch 12, flat-footed 10" in lines
    assert "Fort +4, Ref +2, Will +1" in lines
    assert "Str 16, Dex 14, Con 12, Int 10, Wis 13, Cha 10" in lines
    assert "Base Atk +2; CMB +5; CMD 17" in lines


def test_typed_armor_never_moves_a_touch_ac(gm):
    gm.add("character", "Ash", dex=14, ac=18, ac_touch=12, ac_flat=16)
    assert pick(gm.set("character", "Ash", ac=24), "ac_touch ac_flat_touch") == [12, 10]


def test_favored_hit_points_are_one_a_level_at_most(gm):
    assert "favored_hp" in gm.refusal("add", "character", "Ash", "classes=monk 2", "favored_hp=3")
