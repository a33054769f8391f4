"""The lists of items, locations, monsters and rules: their filters, orders and previews."""
import pytest

from terminal import terminal

BESTIARY = """name,cr,type,max_hp,ac,environment,source,short_desc
Bog Hag,5,fey,52,18,cold marsh,Folio,She keeps newts.
Ghoul,1,undead,13,14,ruins,Crypts,
Newt,1/3,animal,4,12,warm marsh,Folio,
Wight,3,undead,26,15,ruins,Crypts,
Wisp,,,,,,Folio,
"""


def two_zones(gm):
    gm.import_text(BESTIARY)
    gm.add("zone", "Fen")
    gm.add("zone", "Town")
    gm.add("location", "Ford", zone="Fen", long_desc="Brown water over stones.")
    gm.add("location", "Mill", zone="Town")
    gm.add("character", "Wren", pc="yes", location="Mill")
    gm.add("item", "Oar", location="Ford", cost="2")
    gm.add("item", "Purse", type="container", holder="Wren", cost="1")
    gm.add("item", "Pearl", container="Purse", cost="100")


@pytest.fixture
def world(prepared):
    return prepared(two_zones)


@pytest.fixture
def screen(world):
    with terminal(world.command()) as screen:
        yield screen


def answer(screen, key, *answers):
    screen.press(key)
    for text in answers:
        screen.type(text)
        screen.press("Enter")


def test_sorting_by_keys_and_by_a_click_leaves_the_unknown_last(screen):
    screen.press("4")
    answer(screen, "o", "cr")
    screen.see_rows("Newt", "Ghoul", "Wight", "Bog Hag", "Wisp")
    screen.press("O")
    screen.see_rows("Bog Hag", "Wight", "Ghoul", "Newt", "Wisp")
    screen.see("CR↓")
    screen.click("Type")
    screen.see_rows("Newt", "Bog Hag", "Ghoul", "Wight", "Wisp")


def test_items_sort_by_where_they_are(screen):
    screen.press("2")
    answer(screen, "o", "where")
    screen.see_rows("Purse", "Oar", "Pearl")
    screen.see("100 gp in Purse")


@pytest.mark.parametrize(
    "field, value, rows",
    [
        ("cr", "1/3-1", ["Ghoul", "Newt"]),
        ("type", "und", ["Ghoul", "Wight"]),
        ("env", "MARSH", ["Bog Hag", "Newt"]),
        ("source", "crypts", ["Ghoul", "Wight"]),
    ],
)
def test_the_bestiary_s_filters(screen, field, value, rows):
    screen.press("4")
    answer(screen, "f", field, value)
    screen.see("Bestiary · 2", "F clears")
    screen.see_rows(*rows)
    screen.press("F")
    screen.see("Bestiary · 5", without=["Filter:"])


def test_a_bad_filter_is_refused_and_the_others_stay(screen):
    screen.press("4")
    answer(screen, "f", "type", "undead")
    answer(screen, "f", "cr", "hard")
    screen.see("cr: ", "Filter: Type undead F clears", "Bestiary · 2")


def test_a_filter_goes_when_its_zone_does(world, screen):
    world.add("zone", "Moor")
    screen.press("3")
    answer(screen, "f", "moor")
    screen.see("Filter: Zone Moor", "Nothing matches. F clears the filters.")
    world.run("rm", "zone", "Moor")
    screen.see("The filters are cleared", "Locations · 2")


def test_each_section_keeps_its_search_filter_order_and_cursor(screen):
    screen.press("4")
    answer(screen, "f", "source", "folio")
    answer(screen, "/", "marsh")
    screen.press("O", "O", "Down", "2")
    screen.see("Items · 3")
    screen.press("4")
    screen.see("Search: marsh", "Filter: Source Folio", "Name↓")
    screen.see_rows("Newt", "Bog Hag")
    screen.see_selected("Bog Hag")


def test_a_search_puts_names_first_and_its_end_keeps_the_cursor(screen):
    screen.type("4/newt")
    screen.see_rows("Newt", "Bog Hag")
    screen.press("Escape")
    screen.see("Bestiary · 5")
    screen.see_selected("Newt")


def test_a_monster_opens_as_its_stat_block(screen):
    screen.press("4", "Down", "Enter")
    screen.see("Ghoul CR 1", "DEFENSE", "hp 13", "p place e edit")
    screen.press("Escape")
    screen.see("Bestiary · 5")


@pytest.mark.parametrize("keys", [["p"], ["Enter", "p"]])
def test_a_monster_is_placed_from_the_list_or_its_stat_block(screen, keys):
    screen.press("4", "Down", *keys)
    screen.see("Place Ghoul")


def test_a_monster_is_edited_from_the_list(screen):
    screen.press("4", "Down", "e")
    screen.see("[Sheet]", "Name Ghoul")


def test_a_new_monster_takes_after_the_filters(world, screen):
    screen.press("4")
    answer(screen, "f", "cr", "2..4")
    answer(screen, "f", "type", "undead")
    answer(screen, "n", "Lurker")
    screen.see("Lurker", without=["What is its name?"])
    monster = world.show("monster", "Lurker")
    assert (monster["cr"], monster["type"]) == ("2", "undead")


def test_a_new_item_is_gear_or_blank_and_is_put_in_the_filter_s_zone(world, screen):
    screen.press("2")
    answer(screen, "f", "zone", "town")
    screen.see_rows("Pearl", "Purse")
    answer(screen, "n", "dagger", "mill")
    screen.see("Dagger", without=["Where is it?", "New item"])
    screen.press("Escape")
    screen.see("Items · 3")
    screen.type("nOdd idol")
    screen.see("+ blank item: Odd idol")
    screen.press("Enter", "Enter")
    screen.see("Odd idol", without=["Where is it?", "New item"])
    assert world.listed("item", "location=Mill", "damage=1d4") == ["Dagger"]
    assert world.show("item", "Odd idol")["location"] is None


def test_a_new_location_is_offered_the_selected_row_s_zone_or_a_new_one(world, screen):
    screen.press("3", "End")
    answer(screen, "n", "Inn", "")
    screen.see("Inn", without=["In which zone?", "What is its name?"])
    screen.press("Escape")
    screen.see("Locations · 3")
    answer(screen, "n", "Cairn")
    screen.type("fen")
    screen.see("Search: fen", without=["+ new zone"])
    screen.type("land")
    screen.see("+ new zone: fenland")
    screen.press("Enter")
    screen.see("Cairn", without=["In which zone?"])
    assert world.listed("location", "zone=Town") == ["Inn", "Mill"]
    assert world.listed("location", "zone=fenland") == ["Cairn"]


def test_a_location_in_use_is_not_deleted(screen):
    screen.press("3", "End", "d", "y")
    screen.see("still in use: Wren is there", "Locations · 2")


def test_a_location_is_shown_on_the_map(screen):
    screen.press("3", "m")
    screen.see("Fen", "Ford", without=["Locations · 2"])


def test_a_wide_terminal_has_a_preview_and_a_narrow_one_fewer_columns(screen):
    screen.press("3")
    screen.see("Summary", without=["Brown water"])
    screen.resize(120, 30)
    screen.see("Brown water over stones.", "Oar")
    screen.resize(50, 14)
    screen.see("Ford Fen", "? help", without=["Summary"])


def test_a_list_of_rules_lies_over_the_setup(screen):
    screen.press("9")
    screen.choose("races")
    screen.see("Races · ", "dwarf", "Esc back")
    screen.type("/half")
    screen.see_rows("half-elf", "half-orc", "halfling")
    screen.press("Escape")
    screen.see("dwarf")
    screen.press("Escape")
    screen.see("9 Setup", without=["Races · "])


@pytest.mark.parametrize("key, advice", [("2", "an item"), ("3", "the first room"), ("4", "one")])
def test_an_empty_list_says_what_to_press(gm, key, advice):
    with terminal(gm.command()) as screen:
        screen.press(key, "Enter", "c", "d", "s", "End", "O")
        screen.see("Press n to", advice, " · 0 ")
