"""An item's form."""
import pytest

from conftest import pick
from form_keys import commit, edit, fill, on, save, select, switch, turn_to
from terminal import form
from test_forms_inventory import at_the_ford, stacks


@pytest.fixture
def gm(prepared):
    return prepared(at_the_ford)


def test_fields_on_every_tab_are_saved_as_one_step(gm):
    before = gm.dump()
    with edit(gm, "item", "Locket") as screen:
        screen.see("┌ Locket · item · Wren", "[Details] Combat Contents Description")
        fill(screen, "Name", "Dart")
        select(screen, "Type", "weapon")
        fill(screen, "Cost", "5 sp")
        fill(screen, "Weight", "0.5")
        fill(screen, "Quantity", "4")
        switch(screen, "Soulbound")
        screen.see("In all 2 gp, 2 lb", "Wren load 12 → 14 lb")
        turn_to(screen, "Combat")
        fill(screen, "Damage", "1d")
        turn_to(screen, "Contents")
        screen.press("a")
        screen.see("Dart is not a container.")
        turn_to(screen, "Description")
        fill(screen, "Summary", "Barbed.")
        screen.press("C-s")
        screen.see("[Combat]", "Cannot save: Damage:")
        assert gm.dump() == before
        screen.type("4")
        save(screen, "8 fields")
    keys = "type cost_cp weight_lb quantity soulbound damage short_desc"
    assert pick(gm.show("item", "Dart"), keys) == ["weapon", 50, 0.5, 4, False, "1d4", "Barbed."]
    gm.run("undo")
    assert gm.dump() == before


def test_slots_are_ticked_and_a_bonus_moves_the_holder_s_ac_before_saving(gm):
    with edit(gm, "item", "Locket") as screen:
        screen.click("Slots")
        screen.press("Enter", "Space")
        screen.see("[x] main")
        screen.press("Escape")
        screen.see(without=["[x] main", "unsaved"])
        screen.press("Enter", "n", "Space")
        screen.click("[ ] wrists")
        screen.see("[x] neck", "[x] wrists")
        screen.press("Enter")
        screen.see("Slots neck; wrists")
        fill(screen, "Bonuses", "+2 deflection ac")
        screen.see("Bonuses +2 deflection ac", "AC 12 speed")
        screen.click("Equipped")
        screen.press("Enter")
        screen.see("Search:", "│ neck", "│ wrists", without=["torso"])
        screen.type("neck\r")
        screen.see("AC 12 → 14")
        assert gm.show("character", "Wren")["ac"] == 12
        save(screen, "3 fields")
    assert pick(gm.show("item", "Locket"), "slots slot") == ["neck; wrists", "neck"]
    assert pick(gm.show("character", "Wren"), "ac ac_touch cmd") == [14, 14, 18]


def test_an_item_is_in_one_place_at_a_time(gm):
    with edit(gm, "item", "Longsword") as screen:
        select(screen, "Held by", "holt")
        screen.see("Wren load 12 → 8 lb", "Holt load 0 → 4 lb")
        select(screen, "Lies at", "mill")
        screen.see("Longsword · item · Mill", "Held by ▾", without=["Holt"])
        save(screen, "1 field")
        assert stacks(gm, "Longsword") == ["1 Mill"]
        screen.click("Inside")
        screen.press("Enter")
        screen.see("Backpack", without=["Anvil"])
        screen.type("back\r")
        screen.see("Inside Backpack", "Lies at ▾")
        save(screen, "1 field")
        assert stacks(gm, "Longsword") == ["1 in Backpack"]
        screen.press("F3")
        screen.see("┌ Backpack · item · Wren")


def test_contents_are_staged_and_open_their_own_forms(gm):
    gm.set("item", "Dagger", container="Backpack")
    gm.set("item", "Torch", container="Backpack")
    before = gm.dump()
    with edit(gm, "item", "Backpack", "--tab", "contents") as screen:
        screen.type("acandle\r3\r")
        on(screen, "dagger", "d")
        screen.see("+ Candle 3 0 3 cp add, new", "Dagger 1 1 2 gp", "weight 6 → 5 lb")
        assert gm.dump() == before
        on(screen, "torch", "Enter")
        screen.see("┌ Torch · item", "Inside Backpack")
        fill(screen, "Quantity", "7")
        save(screen, "1 field")
        screen.press("Escape")
        screen.see("[Contents]", "Torch 7 7 7 cp", "unsaved: 2 steps")
        commit(screen, "2 steps")
    found = stacks(gm, "Candle") + stacks(gm, "Dagger") + stacks(gm, "Torch")
    assert found == ["3 in Backpack", "1 Wren", "7 in Backpack"]


def test_a_staged_new_row_is_committed_before_its_form_opens(gm):
    with form(gm, "Wren", "inventory") as screen:
        screen.type("agreataxe\r\r")
        screen.see("Greataxe is only staged")
        screen.press("n")
        screen.see("unsaved: 1 step", without=["(y/n)"])
        assert stacks(gm, "Greataxe") == []
        screen.press("Enter", "y", "y")
        screen.see("┌ Greataxe · item · Wren")
        fill(screen, "Name", "Biter")
        save(screen, "1 field")
        screen.press("Escape")
        screen.see("[Inventory]", "Biter 1 12 20 gp", without=["unsaved"])
    assert stacks(gm, "Biter") == ["1 Wren"]


def test_a_staged_new_row_that_joins_a_stack_opens_that_stack(gm):
    with form(gm, "Wren", "inventory") as screen:
        screen.type("atorch\r2\r\ryy")
        screen.see("┌ Torch · item · Wren", "Quantity 7")
    assert stacks(gm, "Torch") == ["7 Wren"]


def test_a_form_is_not_opened_over_itself(gm):
    with form(gm, "Wren", "inventory") as screen:
        on(screen, "dagger", "Enter")
        screen.click("Held by")
        screen.press("F3")
        screen.see("┌ Dagger", "Wren is open already")


def test_a_thing_dropped_from_an_inner_container_lands_in_the_outer_one(gm):
    gm.spawn("gear", "Sack", container="Backpack")
    gm.set("item", "Dagger", container="Sack")
    with edit(gm, "item", "Sack", "--tab", "contents") as screen:
        on(screen, "dagger", "d")
        commit(screen, "1 step")
    assert stacks(gm, "Dagger") == ["1 in Backpack"]


def test_the_preview_of_equipping_takes_off_what_is_in_the_slot(gm):
    gm.set("item", "Breastplate", holder="Wren", slot="torso")
    gm.add("item", "Jerkin", type="armor", armor_bonus=1, holder="Wren")
    with edit(gm, "item", "Jerkin") as screen:
        select(screen, "Equipped", "torso")
        screen.see("AC 18 → 13")
        save(screen, "1 field")
    assert gm.show("character", "Wren")["ac"] == 13


def test_containers_that_another_program_put_inside_each_other_still_open(gm):
    sack = gm.add("item", "Bundle", type="container", container="Backpack")["id"]
    gm.sql("UPDATE item SET holder_id = NULL, container_id = ? WHERE name = 'Backpack'", sack)
    with edit(gm, "item", "Backpack", "--tab", "contents") as screen:
        screen.see("[Contents]", "Bundle 1")


def test_emptying_one_place_keeps_the_one_that_was_picked(gm):
    with edit(gm, "item", "Dagger") as screen:
        select(screen, "Lies at", "mill")
        screen.click("Inside")
        screen.press("Enter")
        screen.see("(none)")
        screen.press("Enter")
        screen.see("Lies at Mill", without=["Search:"])
        save(screen, "1 field")
    assert stacks(gm, "Dagger") == ["1 Mill"]
