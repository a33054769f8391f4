"""The map screen."""
from contextlib import contextmanager

import pytest
from conftest import pick
from terminal import RIGHT_BUTTON, terminal


def keep(gm):
    gm.add("zone", "Keep")
    gm.add("zone", "Moor")
    for name in "Gate", "Hall", "Vault", "Tower", "Well", "Shed":
        gm.add("location", name, zone="Keep")
    gm.add("location", "Road", zone="Moor")
    for link in "Gate n Hall", "Hall e Vault locked=yes", "Hall u Tower", "Gate s Road":
        gm.run("link", *link.split())
    gm.run("link", "Gate", "in", "Shed")
    gm.add("character", "Wren", pc="yes", classes="fighter 2", location="Hall")
    gm.add("character", "Ogre", cr=3, max_hp=30, group=1, location="Vault")
    gm.add("item", "Chest", type="container", cost=10, location="Vault")
    gm.add("item", "Ruby", cost=45, quantity=2, container="Chest")
    gm.add("item", "Ring", cost=5, holder="Ogre")


@contextmanager
def on_the_map(gm):
    with terminal(gm.command()) as screen:
        screen.press("5")
        screen.see("┌ Map")
        yield screen


@pytest.fixture
def campaign(prepared):
    return prepared(keep)


@pytest.fixture
def screen(campaign):
    with on_the_map(campaign) as screen:
        yield screen


def walk(screen, *steps):
    """Each step is some keys, and the room that they should lead to."""
    for step in steps:
        *keys, room = step.split()
        screen.press(*keys)
        screen.see(f"│ {room}: ")


def exits_of(gm, room):
    return [pick(exit, "direction to") for exit in gm.show("location", room)["exits"]]


def test_it_starts_where_the_party_is(screen):
    screen.see(
        "Map · Keep · level 0 (1 of 2)",
        "╔▲═════════╗ ┌──────────┐",
        "║ Hall ╟──L──┤ Vault │",
        "╚@═══╤═════╝ └!$────────┘",
        "Hall: up to Tower; east to Vault (locked); south to Gate",
        "Party: Wren.",
        "@ party ! encounter $ treasure L locked ▲ up",
        "n dig",
        "q quit",
    )
    screen.see_style("Hall", "bold reverse")


def test_the_note_rates_the_encounter_and_counts_the_treasure(screen):
    screen.press("Right")
    screen.see("Group 1, CR 3, hard: Ogre. Treasure: 100 gp lying here, 5 gp carried by")
    screen.press("i")
    screen.see("west to Hall (locked)", "Marks on the map", "T trapped")


def test_arrows_take_exits_or_else_find_the_nearest_room(screen):
    walk(screen, "Right Vault", "Down Shed", "Left Gate", "Up Hall")


def test_tab_reaches_every_room(screen):
    walk(screen, "Tab Vault", "Tab Tower", "Tab Well", "Tab Shed", "Tab Gate", "BTab Shed")


def test_levels(screen):
    walk(screen, "Right Vault", "< Tower")
    screen.see("level +1 (2 of 2)", without=["Vault"])
    screen.press("<")
    screen.see("no level above")
    walk(screen, "> Hall")


def test_walking_out_into_another_zone_and_back_to_the_party(screen):
    walk(screen, "Down Gate", "Down Road")
    screen.see("Map · Moor", "north to Gate in Keep")
    walk(screen, "p Hall")


def test_g_takes_an_exit_that_has_no_key(screen):
    walk(screen, "Down Gate")
    screen.see("g go")
    walk(screen, "g i n Enter Shed")


def test_finding_a_room_and_choosing_a_zone(screen):
    walk(screen, "/ r o a Enter Road", "c k Enter Gate")


def test_the_place_is_kept_between_visits(screen):
    walk(screen, "Right Vault")
    screen.press("1")
    screen.see("Ogre", without=["┌ Map"])
    walk(screen, "5 Vault")


def test_over_a_list_it_starts_on_that_room_and_escape_goes_back(screen):
    screen.press("3", "/", *"well", "Enter", "m")
    screen.see("┌ Map", "Well: no exits", "Esc back")
    screen.press("Escape")
    screen.see("Locations", "Well", without=["┌ Map"])
    walk(screen, "5 Hall")


@pytest.mark.parametrize("key, tab", [("Enter", "[Details]"), ("e", "[Exits]")])
def test_opening_a_room_and_coming_back(screen, key, tab):
    screen.press("Right", key)
    screen.see("Vault", tab, without=["┌ Map"])
    walk(screen, "Escape Vault")


def test_the_mouse(screen):
    screen.click("Well")
    screen.see("Well: no exits")
    screen.click("Shed", RIGHT_BUTTON)
    screen.see("Dig a new room")
    walk(screen, "Escape Shed")
    screen.click("Vault", times=2)
    screen.see("Vault", without=["┌ Map"])


def test_digging_linking_and_undoing(campaign, screen):
    screen.press("n", "w", "e", "s", "t", "Enter")
    screen.see("New room, west from Hall")
    walk(screen, "D e n Enter Den")
    assert campaign.show("location", "Den")["zone"] == "Keep"
    screen.press("l", "s", "Enter", "w", "e", "l", "l", "Enter")
    screen.see("Linked south from Den")
    assert exits_of(campaign, "Den") == [["east", "Hall"], ["south", "Well"]]
    walk(screen, "z z Hall")
    assert "Den" not in campaign.listed("location")


def test_a_taken_direction_is_not_mistaken_for_another(campaign, screen):
    before = campaign.dump()
    screen.press("n", "s")
    screen.see("taken: Gate")
    screen.press("Enter")
    screen.see("The exit south is taken: it leads to Gate")
    assert campaign.dump() == before


def test_building_from_nothing(gm):
    with on_the_map(gm) as screen:
        screen.see("No locations yet. Press n")
        screen.press("Right", "Enter", "Tab", "<", "g", "p")
        screen.see("No member of the party has a location")
        screen.press("c", "Enter", *"Cave", "Enter")
        screen.see("Map · Cave", "This zone has no locations yet")
        walk(screen, "n M a w Enter Maw", "n d Enter P i t Enter Pit")
        screen.see("level -1")
    assert gm.listed("location", "zone=Cave") == ["Maw", "Pit"]


def test_another_programs_changes_appear(campaign, screen):
    campaign.run("link", "Hall", "west", "Well", "hidden=yes")
    screen.see("Well ├──H──╢ Hall")


def test_a_vast_hoard_is_not_counted_to_the_end(campaign, screen):
    campaign.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1000)"
        " INSERT INTO item (name, cost_cp, location_id) SELECT 'Bead', 100, ? FROM n",
        campaign.show("location", "Hall")["id"],
    )
    screen.see("Treasure: at least 900 gp lying here.")


def corridor(gm):
    for number in range(1, 9):
        gm.add("location", f"Chamber{number}")
        if number > 1:
            gm.run("link", f"@{number - 1}", "east", f"@{number}")


def test_the_view_follows_the_cursor_but_not_a_click(prepared):
    with on_the_map(prepared(corridor)) as screen:
        screen.see("more →", without=["Chamber8"])
        screen.click("Chamber4")
        screen.see("Chamber4: ", "Chamber1")
        walk(screen, "Right Right Right Right Chamber8")
        screen.see("more ←", "╢ Chamber8 ║", without=["Chamber1"])


def test_small_and_large_terminals(screen):
    screen.press("Right")
    screen.resize(50, 14)
    screen.see("╢ Vault ║", "Vault: west to Hall", "Group 1", "more ↓", "i more")
    screen.resize(160, 50)
    screen.see("╢ Vault ║", "│ Exits", "│ Group 1, CR 3, hard: Ogre.")


def test_a_link_with_no_way_back_is_offered_one_way(campaign, screen):
    screen.type("lwest\rhall\ry")
    screen.see("The way east from Hall already leads to Vault.")
    screen.press("y")
    screen.see("Linked west from Hall")
    assert ["west", "Hall"] in exits_of(campaign, "Hall")
