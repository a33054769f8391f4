"""Stacks that should be one, and what follows from a thing's quality and size."""
from conftest import pick


def a_camp(gm):
    gm.add("location", "Camp")
    gm.add("character", "Ash", race="human", str=14, location="Camp")


def quantities(gm, name):
    return {
        item["holder"] or item["location"]: item["quantity"]
        for item in gm.json("list", "item", f"name={name}")
    }


def test_stacks_that_were_spawned_apart_answer_to_one_name(prepared):
    gm = prepared(a_camp)
    for count in 5, 3:
        gm.spawn("gear", "Torch", count, holder="Ash")
    gm.run("inventory", "Ash", "--drop", "Torch:7")
    assert quantities(gm, "Torch") == {"Ash": 1, "Camp": 7}


def test_an_arriving_stack_gathers_all_its_twins(prepared):
    gm = prepared(a_camp)
    for count in 5, 3:
        gm.spawn("gear", "Torch", count, holder="Ash")
    gm.run("inventory", "Ash", "--new", "Torch:2")
    assert [item["quantity"] for item in gm.json("list", "item")] == [10]


def test_what_cannot_be_carried_cannot_be_carried_in_a_box(prepared):
    gm = prepared(a_camp)
    gm.add("item", "Box", type="container", location="Camp")
    gm.add("item", "Font", carriable="no", container="Box")
    assert "Font cannot be carried" in gm.refusal("inventory", "Ash", "--add", "Box")


def test_a_hand_holds_one_of_a_stack(prepared):
    gm = prepared(a_camp)
    gm.spawn("gear", "Dagger", 2, holder="Ash")
    assert "holds only one" in gm.refusal("inventory", "Ash", "--equip", "Dagger:2=main_hand")


def test_an_enhancement_moves_price_and_toughness_whenever_it_comes(gm):
    keys = "cost_cp magic hardness max_hp hp"
    [sword] = gm.spawn("gear", "Longsword", hp=3)
    assert pick(sword, keys) == [1500, False, 10, 5, 3]
    assert pick(gm.set("item", "Longsword", enhancement=2), keys) == [831500, True, 14, 25, 23]
    assert gm.set("item", "Longsword", enhancement=1, cost=7)["cost_cp"] == 700


def test_small_armor_weighs_half(gm):
    assert gm.spawn("gear", "Chain shirt", size="Small")[0]["weight_lb"] == 12.5


def test_a_weapon_shows_the_damage_of_its_own_size(prepared):
    gm = prepared(a_camp)
    gm.spawn("gear", "Greatclub", size="Large", holder="Ash")
    assert "Large, 2d8, x2" in gm.text("inventory", "Ash")
