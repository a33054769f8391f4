"""The steps of `gmkit inventory`."""
import shlex

import pytest

PLACES = """
    SELECT i.quantity || ' ' || coalesce(c.name, l.name, 'in ' || b.name)
        || ifnull(' ' || s.name, '')
    FROM item i LEFT JOIN character c ON c.id = i.holder_id
    LEFT JOIN location l ON l.id = i.location_id LEFT JOIN item b ON b.id = i.container_id
    LEFT JOIN equip_slot s ON s.id = i.slot_id WHERE i.name = ? ORDER BY 1
"""


def two_travellers(gm):
    """Wren, of Str 10, has 29 lb and can lift 200. Holt is with her; Ghost is nowhere."""
    gm.add("location", "Ford")
    gm.add("location", "Mill")
    gm.add("character", "Wren", location="Ford")
    gm.add("character", "Holt", location="Ford", str=1)
    gm.add("character", "Ghost")
    for gear, count in ("Torch", 5), ("Dagger", 3), ("Greatsword", 1), ("Backpack", 1), ("Sack", 2):
        gm.spawn("gear", gear, count, holder="Wren")
    gm.spawn("gear", "Longsword", holder="Wren", slot="main_hand")
    gm.spawn("gear", "Buckler", holder="Wren")
    gm.add("item", "Ring", slots="ring", quantity=2, holder="Wren")
    gm.add("item", "Locket", soulbound="yes", weight_lb=1, holder="Wren")
    gm.add("item", "Chain", holder="Ghost")
    gm.add("item", "Altar", carriable="no", location="Ford")
    gm.add("item", "Brick", weight_lb=1, quantity=500, location="Ford")
    gm.add("item", "Coffer", type="container", location="Ford")
    gm.add("item", "Bin", type="container", location="Mill")
    gm.add("item", "Apple", quantity=4, location="Mill")
    gm.add("item", "Apple", quantity=2, location="Ford")


@pytest.fixture
def gm(prepared):
    return prepared(two_travellers)


def do(gm, steps, who="Wren"):
    return gm.json("inventory", who, *shlex.split(steps))


def stacks(gm, name):
    return [words for (words,) in gm.sql(PLACES, name)]


@pytest.mark.parametrize(
    "steps, name, result",
    [
        ("--add apple", "Apple", ["2 Wren", "4 Mill"]),
        ("--add apple --add apple:1", "Apple", ["3 Mill", "3 Wren"]),
        ("--add chain", "Chain", ["1 Wren"]),
        ("--add brick:171", "Brick", ["171 Wren", "329 Ford"]),
        ("--new torch:2", "Torch", ["7 Wren"]),
        ("--new 'short sword' --equip 'short sword=off_hand'", "Sword, short", ["1 Wren off_hand"]),
        ("--drop torch", "Torch", ["5 Ford"]),
        ("--drop torch:2", "Torch", ["2 Ford", "3 Wren"]),
        ("--drop torch:2 --drop torch:1", "Torch", ["2 Wren", "3 Ford"]),
        ("--drop torch:2 --add torch", "Torch", ["5 Wren"]),
        ("--drop longsword", "Longsword", ["1 Ford"]),
        ("--trade torch:2=Holt", "Torch", ["2 Holt", "3 Wren"]),
        ("--trade longsword=Holt", "Longsword", ["1 Holt"]),
        ("--put torch:2=backpack", "Torch", ["2 in Backpack", "3 Wren"]),
        ("--put torch=coffer --add torch:1", "Torch", ["1 Wren", "4 in Coffer"]),
        ("--put torch=backpack --add torch", "Torch", ["5 Wren"]),
        ("--put torch=sack", "Sack", ["1 Wren", "1 Wren"]),
        ("--put sack:1=sack", "Sack", ["1 Wren", "1 in Sack"]),
        ("--put locket=backpack", "Locket", ["1 in Backpack"]),
        ("--unequip longsword", "Longsword", ["1 Wren"]),
        ("--equip longsword=sheathed", "Longsword", ["1 Wren sheathed"]),
        ("--equip dagger=off_hand", "Dagger", ["1 Wren off_hand", "2 Wren"]),
        ("--equip dagger=sheathed", "Dagger", ["3 Wren sheathed"]),
        ("--equip dagger --unequip dagger", "Dagger", ["3 Wren"]),
        ("--equip dagger --equip longsword", "Dagger", ["3 Wren"]),
        ("--equip greatsword", "Longsword", ["1 Wren"]),
        ("--put dagger=backpack --equip dagger", "Dagger", ["1 Wren main_hand", "2 in Backpack"]),
        ("--equip ring --equip ring", "Ring", ["1 Wren ring_left", "1 Wren ring_right"]),
    ],
)
def test_steps_move_split_and_merge_stacks(gm, steps, name, result):
    do(gm, steps)
    assert stacks(gm, name) == result


@pytest.mark.parametrize("part", ["item", "gives"])
def test_a_stack_that_a_cue_names_is_not_merged_away(gm, part):
    torch = gm.spawn("gear", "Torch", holder="Holt")[0]["id"]
    gm.add("cue", "The beacon", **{part: f"@{torch}"})
    do(gm, "--trade torch=Wren", who="Holt")
    assert stacks(gm, "Torch") == ["1 Wren", "5 Wren"]
    assert gm.show("cue", "The beacon")[f"{part}_id"] == torch


@pytest.mark.parametrize("name", ["Kukri +2", "+2 kukri"])
def test_an_item_is_found_by_the_plus_that_lists_show(gm, name):
    gm.spawn("gear", "Kukri", holder="Wren")
    [magic] = gm.spawn("gear", "Kukri", holder="Wren", enhancement=2)
    assert "Kukri +2" in gm.text("list", "item", "holder=Wren")
    gm.run("inventory", "Wren", "--trade", f"{name}=Holt")
    assert gm.show("item", f"@{magic['id']}")["holder"] == "Holt"


def test_a_stat_block_says_that_an_ability_comes_from_a_potion(gm):
    gm.spawn("gear", "Potion of cure light wounds", holder="Holt")
    assert "Cure light wounds (potion)" in gm.text("show", "character", "Holt")


def test_one_charge_is_not_plural(gm):
    gm.add("item", "Twig", charges=1, holder="Wren")
    assert "1 charge, no price" in gm.text("inventory", "Wren")


def test_stacks_that_differ_do_not_merge(gm):
    gm.set("item", "Torch", notes="Damp")
    do(gm, "--new torch:2")
    assert stacks(gm, "Torch") == ["2 Wren", "5 Wren"]


@pytest.mark.parametrize(
    "steps, words",
    [
        ("--add altar", "Altar cannot be carried"),
        ("--add brick:172", "can lift only 200 lb"),
        ("--add brick:21 --trade brick=Holt", "Holt would have 21 lb, and can lift only 20 lb"),
        ("--add brick:19 --put brick=backpack --trade backpack=Holt", "Holt would have 21 lb"),
        ("--drop torch:6", "there are only 5"),
        ("--drop torch:0", "quantity"),
        ("--drop chain", "among Wren's things"),
        ("--drop locket", "soulbound"),
        ("--trade locket=Holt", "soulbound"),
        ("--put locket=coffer", "soulbound"),
        ("--put locket=backpack --drop backpack", "Locket is soulbound"),
        ("--equip dagger=head", "does not go in head"),
        ("--equip locket", "has no slots"),
        ("--equip buckler --equip greatsword", "both hands"),
        ("--equip greatsword --equip buckler", "both hands"),
        ("--unequip torch", "not equipped"),
        ("--put backpack=backpack", "inside itself"),
        ("--put sack=backpack --put backpack=sack", "inside itself"),
        ("--put torch=dagger", "not a container"),
        ("--put torch=bin", 'no item "bin"'),
    ],
)
def test_a_refused_step_takes_the_earlier_ones_with_it(gm, steps, words):
    assert words in gm.refusal_changing_nothing("inventory", "Wren", *shlex.split(steps))


def test_a_soulbound_thing_cannot_be_taken_either(gm):
    assert "soulbound" in gm.refusal("inventory", "Holt", "--add", "locket")


def test_nothing_can_be_dropped_while_nowhere(gm):
    assert "is nowhere" in gm.refusal("inventory", "Ghost", "--drop", "chain")


def test_giving_a_thing_to_its_own_holder_changes_nothing(gm):
    before = gm.dump()
    do(gm, "--trade longsword=Wren --trade torch:2=Wren --trade locket=Wren")
    assert gm.dump() == before


def test_a_container_takes_its_contents_along_and_both_sheets_follow(gm):
    result = do(gm, "--put torch=backpack --trade backpack=Holt")
    assert (result["before"]["carried_lb"], result["after"]["carried_lb"]) == (29, 22)
    assert [step["step"] for step in result["steps"]] == ["put", "trade"]
    assert stacks(gm, "Torch") == ["5 in Backpack"]
    assert gm.sql("SELECT carried_lb, load FROM character WHERE name = 'Holt'") == [(7, "heavy")]


def test_the_text_names_what_was_displaced_and_what_changed(gm):
    text = gm.text("inventory", "Wren", "--equip", "dagger", "--equip", "buckler")
    assert "in place of Longsword" in text and "AC 10 → 11" in text


def test_all_the_steps_of_a_command_are_one_undo(gm):
    before = gm.dump()
    do(gm, "--equip longsword=off_hand --equip dagger --drop torch:1")
    gm.run("undo")
    assert gm.dump() == before
