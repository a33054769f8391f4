"""Staging steps on the Inventory tab."""
import pytest

from form_keys import commit, on
from terminal import RIGHT_BUTTON, form

PLACES = """
    SELECT i.quantity || ' ' || coalesce(c.name, l.name, 'in ' || b.name)
        || ifnull(' ' || s.name, '')
    FROM item i LEFT JOIN character c ON c.id = i.holder_id
    LEFT JOIN location l ON l.id = i.location_id LEFT JOIN item b ON b.id = i.container_id
    LEFT JOIN equip_slot s ON s.id = i.slot_id WHERE i.name = ? ORDER BY 1
"""


def at_the_ford(gm):
    """Wren and Holt stand by a breastplate. The ogre, whose AC is typed, is at the mill."""
    gm.add("location", "Ford")
    gm.add("location", "Mill")
    gm.add("character", "Wren", race="human", classes="fighter 2", str=14, dex=14, location="Ford")
    gm.add("character", "Holt", race="dwarf", classes="cleric 2", location="Ford")
    gm.add("character", "Ogre", cr=3, ac=17, str=21, location="Mill")
    for gear, count in ("Torch", 5), ("Dagger", 1), ("Backpack", 1):
        gm.spawn("gear", gear, count, holder="Wren")
    gm.spawn("gear", "Longsword", holder="Wren", slot="main_hand")
    gm.add("item", "Locket", soulbound="yes", holder="Wren")
    gm.spawn("gear", "Breastplate", location="Ford")
    gm.spawn("gear", "Buckler", holder="Ogre")
    gm.add("item", "Anvil", weight_lb=900, location="Mill")
    gm.add("item", "Altar", carriable="no", location="Ford")


@pytest.fixture
def gm(prepared):
    return prepared(at_the_ford)


@pytest.fixture
def screen(gm):
    with form(gm, "Wren", "inventory") as screen:
        yield screen


def stacks(gm, name):
    return [words for (words,) in gm.sql(PLACES, name)]


def test_every_kind_of_step_has_its_mark_word_and_colour(gm, screen):
    before = gm.dump()
    screen.type("abreastplate\r")
    on(screen, "dagger", "e", "Enter")
    on(screen, "torch", "t", "Enter", "2", "Enter")
    screen.press("Up", "p", "Enter", "1", "Enter")
    on(screen, "longsword", "d")
    on(screen, "locket", "Home")
    screen.see_exactly(
        """
         gmkit · New campaign                           1 January 1000 00:00 · no party
        ┌ Wren · human fighter 2 · at Ford ────────────────────────────────────────────┐
        │ Sheet Classes [Inventory] Abilities Skills Whereabouts Description More      │
        │                                                             unsaved: 5 steps │
        │   Item                           Qty  lb   Value  Slot       Staged          │
        │   Backpack                         1   2    2 gp                             │
        │ v   Torch                          1   1    1 cp             put in Backpack │
        │ + Breastplate                      1  30  200 gp             add from Ford   │
        │ * Dagger                           1   1    2 gp  main hand  equip           │
        │   Locket                           1   0    0 gp                             │
        │ - Longsword                        1   4   15 gp             drop at Ford    │
        │   Torch                            2   2    2 cp                             │
        │ > Torch                            2   2    2 cp             trade to Holt   │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │ Wren  load 12 → 36 lb (light)  AC 12  speed 30  gear +184.98 gp              │
        │ Holt  load 0 → 2 lb (light)  AC 10  speed 20  gear +2 cp                     │
        │ Backpack                                                                     │
        │                                                                              │
        └──────────────────────────────────────────────────────────────────────────────┘
         a add  d drop  e equip  t trade  p put  u unstage  ^S commit  Esc back  ? help
        """
    )
    screen.see_style("put in Backpack", "cyan")
    screen.see_style("add from Ford", "green")
    screen.see_style("Dagger", "yellow")
    screen.see_style("drop at Ford", "red")
    screen.see_style("trade to Holt", "magenta")
    assert gm.dump() == before


def test_the_picker_offers_what_can_be_carried_with_the_nearest_first(gm, screen):
    screen.press("a")
    screen.see(
        "From │\n│ Breastplate 1 30 200 gp Ford │\n│ Acid (flask) 1 10 gp new, from the catalogue",
        "Breastplate: +6 AC, max Dex +3",
        without=["Altar"],
    )
    screen.press("End")
    screen.see(
        "catalogue │\n│ Anvil 1 900 0 gp Mill │\n│ Buckler 1 5 5 gp Ogre │",
        without=["Altar", "Locket"],
    )
    screen.press("Enter")
    screen.see("+ Buckler 1 5 5 gp add from Ogre", "Ogre load 5 → 0 lb")
    commit(screen, "1 step")
    assert stacks(gm, "Buckler") == ["1 Wren"]


def test_new_gear_comes_from_the_catalogue(gm, screen):
    screen.type("acandle")
    screen.see("Candle 0 1 cp new, from the catalogue")
    screen.press("Enter")
    screen.see("How many? Enter alone takes 1.")
    screen.type("12\r")
    screen.see("+ Candle 12 0 12 cp add, new")
    commit(screen, "1 step")
    assert stacks(gm, "Candle") == ["12 Wren"]


def test_the_catalogue_offers_magic_arms(gm, screen):
    screen.type("a+2 longs")
    screen.see("Longsword +2 4 8,315 gp new, from the catalogue")
    screen.press("Enter")
    commit(screen, "1 step")
    assert gm.show("item", "Longsword +2")["enhancement"] == 2


def test_dropping_from_a_stack_asks_how_many(gm, screen):
    on(screen, "torch", "d")
    screen.see("How many? Enter alone takes all 5.")
    screen.type("6\r")
    screen.see("Give a number from 1 to 5.")
    screen.type("2\r")
    screen.see("│ Torch 3 3 3 cp │", "- Torch 2 2 2 cp drop at Ford")
    commit(screen, "1 step")
    assert stacks(gm, "Torch") == ["2 Ford", "3 Wren"]


def test_equip_offers_only_the_item_s_own_slots(gm, screen):
    on(screen, "dagger", "e")
    screen.see("main hand, in place of Longsword", "off hand", "sheathed", without=["torso"])
    screen.press("Enter")
    screen.see("* Dagger 1 1 2 gp main hand equip", "* Longsword 1 4 15 gp unequip")
    commit(screen, "1 step")
    assert stacks(gm, "Dagger") + stacks(gm, "Longsword") == ["1 Wren main_hand", "1 Wren"]


def test_staged_armor_moves_the_preview_and_the_sheet(screen):
    screen.type("abreastplate\re")
    screen.see("torso add, equip", "load 12 → 42 lb (light) AC 12 → 18 speed 30 → 20 gear +200 gp")
    screen.press("PPage", "PPage")
    screen.see("[Sheet]", "AC 18 touch 12", "Speed 20")


def test_a_trade_picks_among_the_others(gm, screen):
    on(screen, "longsword", "t")
    screen.see("Trade Longsword to", "Holt neutral light Ford │\n│ Ogre", without=["Wren"])
    screen.type("ogre\r")
    screen.see("> Longsword 1 4 15 gp trade to Ogre", "Ogre load 5 → 9 lb")
    commit(screen, "1 step")
    assert stacks(gm, "Longsword") == ["1 Ogre"]


def test_putting_in_and_taking_out(gm, screen):
    on(screen, "torch", "p", "Enter", "Enter")
    commit(screen, "1 step")
    assert stacks(gm, "Torch") == ["5 in Backpack"]
    on(screen, "torch", "p")
    screen.see("(take it out)")
    screen.press("Enter")
    screen.see("Take out Torch")
    screen.type("2\r")
    commit(screen, "1 step")
    assert stacks(gm, "Torch") == ["2 Wren", "3 in Backpack"]


def test_a_refused_step_says_why_and_is_not_staged(screen):
    on(screen, "locket", "d")
    screen.see("Cannot drop Locket at Ford: Locket is soulbound", without=["unsaved"])
    screen.press("e")
    screen.see("Cannot equip Locket", "it has no slots", without=["unsaved"])
    screen.type("aanvil\r")
    screen.see("Wren would have 912 lb, and can lift only 350", without=["unsaved"])
    on(screen, "backpack", "p")
    screen.see("There is no container at hand.", without=["unsaved"])
    screen.press("d", "t")
    screen.see("A staged step takes that away.", "unsaved: 1 step")


def test_unstaging_takes_a_row_s_steps_back_one_by_one(screen):
    screen.press("u")
    screen.see("No step is staged on this row.")
    screen.type("abreastplate\reu")
    screen.see("Unstaged: equip Breastplate in torso", "+ Breastplate", "unsaved: 1 step")
    screen.press("u")
    screen.see("Unstaged: add Breastplate from Ford", without=["+ Breastplate", "unsaved"])


def test_unstaging_asks_about_the_steps_that_depend_on_it(screen):
    screen.type("asack\r")
    on(screen, "dagger", "p", "s", "a", "Enter")
    on(screen, "longsword", "d")
    on(screen, "sack", "u")
    screen.see("These steps depend on it", "put Dagger in Sack", "Unstage them too? (y/n)")
    screen.press("n")
    screen.see("unsaved: 3 steps", without=["(y/n)"])
    screen.press("u", "y")
    screen.see("unsaved: 1 step", "- Longsword", without=["+ Sack", "put in Sack"])


@pytest.mark.parametrize("keys, preview, ac", [("y", "17", 17), ("n", "17 → 18", 18)])
def test_equipping_asks_whether_typed_numbers_include_the_gear(gm, keys, preview, ac):
    with form(gm, "Ogre", "inventory") as screen:
        screen.press("e", "Enter")
        screen.see("Typed numbers would move", "│ AC 17 → 18 │")
        screen.press(keys)
        screen.see(f"AC {preview} speed", without=["(y/n)"])
        commit(screen, "1 step")
    assert gm.show("character", "Ogre")["ac"] == ac


def test_k_changes_the_answer_about_typed_numbers(gm):
    with form(gm, "Ogre", "inventory") as screen:
        screen.press("k")
        screen.see("No step is staged.")
        screen.press("e", "Enter", "y")
        screen.see("The typed numbers are held", "AC 17 speed")
        screen.press("k")
        screen.see("AC 17 → 18 speed", without=["are held"])


def test_enter_opens_an_item_s_form(screen):
    on(screen, "longsword", "Enter")
    screen.see("┌ Longsword · item · Wren", "[Details]", "19-20")


def test_destroying_and_moving(gm, screen):
    on(screen, "torch", "x", "2", "Enter")
    on(screen, "dagger", "m")
    screen.see("Move Dagger to")
    screen.type("mill\r")
    screen.see(
        "x Torch 2 2 2 cp destroy",
        "│ Torch 3 3 3 cp │",
        "> Dagger 1 1 2 gp move to Mill",
        "load 12 → 9 lb",
    )
    screen.see_style("destroy", "red")
    commit(screen, "2 steps")
    assert stacks(gm, "Torch") + stacks(gm, "Dagger") == ["3 Wren", "1 Mill"]


def test_a_full_bag_and_a_key_are_not_destroyed(gm):
    gm.set("item", "Torch", container="Backpack")
    gm.run("link", "Ford", "north", "Mill", "locked=yes", "key=Dagger")
    with form(gm, "Wren", "inventory") as screen:
        on(screen, "backpack", "x")
        screen.see("Cannot destroy Backpack: Backpack is not empty", without=["unsaved"])
        on(screen, "dagger", "x")
        screen.see("Cannot destroy Dagger: Dagger is the key of an exit", without=["unsaved"])


def test_the_command_line_destroys_all_or_nothing(gm):
    steps = ["inventory", "Wren", "--destroy", "Longsword", "--destroy"]
    assert "only 5" in gm.refusal_changing_nothing(*steps, "torch:6")
    assert "Buckler" in gm.refusal_changing_nothing(*steps, "Buckler")
    before = gm.dump()
    gm.run(*steps, "torch:2")
    assert stacks(gm, "Torch") + stacks(gm, "Longsword") == ["3 Wren"]
    assert gm.show("character", "Wren")["carried_lb"] == 12 - 4 - 2
    gm.run("undo")
    assert gm.dump() == before


def test_a_right_click_stages_on_the_row_under_it(screen):
    screen.click("Dagger", RIGHT_BUTTON)
    screen.see("Do what?")
    screen.click("Drop where", times=2)
    screen.see("- Dagger 1 1 2 gp drop at Ford")
