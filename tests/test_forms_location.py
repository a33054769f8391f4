"""A location's details, and who and what is in it."""
import pytest

from conftest import pick
from form_keys import commit, edit, fill, on, save, select, switch, turn_to
from terminal import RIGHT_BUTTON
from test_forms_inventory import stacks


def a_den(gm):
    """Four PCs of level 2 make APL 2. A wolf is worth 400 XP, and the ogre 800."""
    for place in "Camp", "Den", "Pit":
        gm.add("location", place)
    for name in "Wren", "Holt", "Isa", "Jon":
        gm.add("character", name, pc="yes", classes="fighter 2", location="Camp")
    gm.add("monster", "Wolf", cr=1, max_hp=13, ac=14)
    gm.add("character", "Ogre", cr=3, max_hp=30, ac=17, side="hostile", group=1, location="Den")
    gm.add("character", "Hermit", cr=1, location="Pit")
    gm.spawn("gear", "Chest", location="Den")
    gm.spawn("gear", "Dagger", location="Den")
    gm.spawn("gear", "Torch", 5, location="Den")
    gm.spawn("gear", "Buckler", holder="Ogre")


@pytest.fixture
def gm(prepared):
    return prepared(a_den)


def den(gm, tab, **variables):
    return edit(gm, "location", "Den", "--tab", tab, **variables)


def present(gm, place):
    return sorted(gm.listed("character", f"location={place}"))


def encounters(gm):
    found = gm.json("report", "encounters")["encounters"]
    return [pick(encounter, "group location cr xp difficulty") for encounter in found]


def test_details_and_a_new_zone(gm):
    gm.run("link", "Den", "down", "Pit")
    with den(gm, "details") as screen:
        screen.see(
            "┌ Den · in no zone",
            "[Details] Exits Characters Items Description",
            "Exits down to Pit",
            "Characters Ogre",
            "Items Chest; Dagger; 5 Torch",
        )
        screen.click("Zone")
        screen.type("Wild Hills")
        screen.see("new zone")
        screen.press("Enter")
        screen.see("┌ Den · Wild Hills")
        select(screen, "Alignment", "CE")
        switch(screen, "Dark")
        fill(screen, "Summary", "It reeks.")
        save(screen, "4 fields")
    keys = "zone alignment dark outdoors short_desc"
    assert pick(gm.show("location", "Den"), keys) == ["Wild Hills", "CE", True, False, "It reeks."]
    assert gm.listed("zone") == ["Wild Hills"]


def test_the_previewed_difficulty_is_the_one_reported_afterwards(gm):
    before = gm.dump()
    with den(gm, "characters") as screen:
        screen.see("Ogre hostile 3 30 17 1", "Group 1 CR 3 XP 800 challenging")
        screen.type("awolf\r")
        screen.see("Now CR 3, 800 XP, challenging", "With 1 CR 4, 1,200 XP, hard")
        screen.see("joins that encounter", "For APL 2: hard at 1, epic at 2, overwhelming at 3")
        screen.press("+")
        screen.see("With 2 CR 5, 1,600 XP, epic")
        screen.press("Enter")
        screen.see("+ Wolf ×2", "Group 1 CR 3 → 5 XP 800 → 1,600 challenging → epic")
        screen.type("awolf\r")
        screen.press("C-n")
        screen.see("a new encounter", "With 1 CR 1, 400 XP, easy")
        screen.press("Enter")
        screen.see("Group 2", "new → CR 1, 400 XP", "easy")
        assert gm.dump() == before
        commit(screen, "2 steps")
        screen.see("Group 1 CR 5 XP 1,600 epic", "Group 2 CR 1 XP 400 easy")
    assert encounters(gm) == [[1, "Den", "5", 1600, "epic"], [2, "Den", "1", 400, "easy"]]
    assert present(gm, "Den") == ["Ogre", "Wolf 1", "Wolf 2", "Wolf 3"]


def test_steps_on_both_tabs_and_a_field_are_one_undo_step(gm):
    gm.spawn("monster", "Wolf", 3, location="Den", group=1)
    before = gm.dump()
    with den(gm, "details") as screen:
        screen.type(" of Wolves")
        turn_to(screen, "Characters")
        screen.type("ahermit\rg1\r")
        on(screen, "wolf 1", "m", *"pit", "Enter")
        on(screen, "wolf 2", "d")
        on(screen, "wolf 3", "g", "7", "Enter")
        on(screen, "ogre", "x")
        screen.see("* Hermit", "> Wolf 1", "move to Pit", "- Wolf 2", "* Wolf 3", "x Ogre")
        turn_to(screen, "Items")
        on(screen, "dagger", "x")
        commit(screen, "7 steps and 1 field")
        assert present(gm, "Den of Wolves") == ["Hermit", "Wolf 3"]
        assert present(gm, "Pit") == ["Wolf 1"]
        assert gm.show("character", "Wolf 2")["location"] is None
        assert [gm.show("character", who)["group"] for who in ("Hermit", "Wolf 3")] == [1, 7]
        assert "Ogre" not in gm.listed("character")
        assert stacks(gm, "Buckler") + stacks(gm, "Dagger") == ["1 Den of Wolves"]
        screen.press("z")
        screen.see("Undid:", "┌ Den ·")
    assert gm.dump() == before


def test_staging_locks_nobody_out_and_a_moved_world_stops_the_whole_commit(gm):
    with den(gm, "items") as screen:
        on(screen, "dagger", "d")
        turn_to(screen, "Characters")
        screen.type("awolf\r\rahermit\r")
        screen.press("C-s")
        screen.see("Commit 3 steps?")
        gm.set("character", "Hermit", location="Camp")
        moved = gm.dump()
        screen.press("y")
        screen.see(
            "Cannot commit: add Hermit from Pit",
            "! add Hermit from Pit: can no longer be done",
            "unsaved: 3 steps",
        )
        assert gm.dump() == moved
        screen.press("Home", "u")
        commit(screen, "2 steps")
    assert present(gm, "Den") == ["Ogre", "Wolf"]
    assert gm.show("item", "Dagger")["location"] is None


def test_unstaging_asks_about_dependents_and_staged_copies_regroup_and_open(gm):
    with den(gm, "items") as screen:
        screen.type("asack\r")
        on(screen, "dagger", "p", *"sack", "Enter")
        on(screen, "sack", "u")
        screen.see("These steps depend on it", "put Dagger in Sack")
        screen.press("y")
        screen.see("Unstaged:", without=["unsaved"])
        turn_to(screen, "Characters")
        screen.type("awolf\r3\rg4\r")
        screen.see("Group 4", "1,200 XP", "hard", "unsaved: 2 steps")
        screen.press("u")
        screen.see("XP 800 → 2,000", "unsaved: 1 step", without=["Group 4"])
        screen.press("Enter", "y", "y")
        screen.see("┌ Wolf 3 ·", "at Den")
    assert encounters(gm) == [[1, "Den", "6", 2000, "overwhelming"]]


def test_items_are_staged_as_in_an_inventory(gm):
    before = gm.dump()
    with den(gm, "items") as screen:
        screen.type("agold piece\r50\rp\r\r")
        on(screen, "torch", "m", *"pit", "Enter", "2", "Enter")
        on(screen, "dagger", "t", *"wren", "Enter")
        screen.see(
            "v Gold piece 50 1 50 gp",
            "> Torch 2 2 2 cp move to Pit",
            "> Dagger 1 1 2 gp trade to Wren",
            "value 4.05 gp → 52.03 gp weight 31 → 29 lb",
            "Wren load 0 → 1 lb",
        )
        assert gm.dump() == before
        commit(screen, "4 steps")
        on(screen, "chest", "Enter")
        screen.see("┌ Chest · item · Den", "Lies at Den")
    found = stacks(gm, "Gold piece") + stacks(gm, "Torch") + stacks(gm, "Dagger")
    assert found == ["50 in Chest", "2 Pit", "3 Den", "1 Wren"]


def test_a_treasure_is_made_up_on_the_way(gm):
    with den(gm, "items") as screen:
        screen.type("aJade idol")
        screen.see("make one up")
        screen.press("Enter")
        screen.see("┌ Jade idol · item")
        fill(screen, "Cost", "250")
        save(screen, "1 field")
        screen.press("Escape")
        screen.see("+ Jade idol 1 0 250 gp")
        commit(screen, "1 step")
    assert pick(gm.show("item", "Jade idol"), "location cost_cp") == ["Den", 25000]


def test_a_crowded_room_counts_what_it_does_not_list(gm):
    gm.spawn("monster", "Wolf", 259, location="Den", group=1)
    beads = "WITH n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 254)"
    gm.sql(
        f"{beads} INSERT INTO item (name, name_key, location_id)"
        " SELECT 'Bead ' || i, 'bead ' || i, 2 FROM n"
    )
    with den(gm, "characters") as screen:
        screen.press("End")
        screen.see("and 10 more", "XP 104,400")
        screen.press("x", "Enter")
        screen.type("awolf\r\r")
        screen.see("+ Wolf", "XP 104,400 → 104,800")
        turn_to(screen, "Items")
        screen.press("End")
        screen.see("and 7 more", "of those listed")
        screen.type("xasack\r")
        commit(screen, "2 steps")
    assert encounters(gm)[0][3] == 104_800
    assert len(gm.listed("item", "location=Den")) == 258


def test_monsters_are_placed_from_the_bestiary(gm):
    with edit(gm, "monster") as screen:
        screen.type("pden\r2")
        screen.see("Where Den", "Now CR 3, 800 XP, challenging", "With 2 CR 5, 1,600 XP, epic")
        screen.press("Escape")
        screen.see(without=["With 2"])
        assert present(gm, "Den") == ["Ogre"]
        screen.type("ppit\r3")
        screen.see("Group 2 a new encounter", "Now no XP", "With 3 CR 4, 1,200 XP, hard")
        screen.press("Enter")
        screen.see("Placed 3 Wolf: Pit. Group 2 is now CR 4, 1,200 XP, hard.")
    assert encounters(gm) == [[1, "Den", "3", 800, "challenging"], [2, "Pit", "4", 1200, "hard"]]


def test_gear_is_placed_from_the_catalogue(gm):
    with edit(gm, "gear") as screen:
        on(screen, "candle")
        for place, count in ("chest", 3), ("pit", 4), ("wren", 5):
            screen.type(f"p{place}\r{count}\r")
            screen.see(f"Made {count} Candle")
    assert stacks(gm, "Candle") == ["3 in Chest", "4 Pit", "5 Wren"]


def test_the_mouse_alone_stages_and_every_step_reads_without_colour(gm):
    with den(gm, "details", NO_COLOR="1") as screen:
        turn_to(screen, "Characters")
        screen.click("Ogre", RIGHT_BUTTON)
        screen.click("Take off the map", times=2)
        screen.see("- Ogre", "drop off the map")
        turn_to(screen, "Items")
        screen.click("Dagger", RIGHT_BUTTON)
        screen.click("Destroy", times=2)
        screen.see("x Dagger 1 1 2 gp destroy")
        screen.click("Chest")
        screen.see_style("Chest", "reverse")
        screen.see_style("Dagger", "")
        screen.click("^S commit")
        screen.click("[ Yes ]")
        screen.see("Committed 2 steps.")
    assert present(gm, "Den") + stacks(gm, "Dagger") == []


def test_a_new_group_has_no_rating_to_start_from(gm):
    with den(gm, "characters") as screen:
        screen.type("awolf\r")
        screen.press("C-n", "Enter")
        screen.see("+ Wolf", "unsaved: 1 step", "Group 2", "easy", without=["trivial", "CR 0"])


def test_the_whole_party_is_brought_in_one_choice(gm):
    with den(gm, "characters") as screen:
        screen.type("a")
        screen.see("(the whole party)")
        screen.type("\r")
        screen.see("+ Wren", "+ Jon", "unsaved: 4 steps")
        screen.type("a")
        screen.see("Add to Den", without=["(the whole party)", "Wren"])
        screen.press("Escape")
        commit(screen, "4 steps")
    assert gm.listed("character", "location=Camp") == []


def test_dropping_copies_that_are_only_staged_unstages_them(gm):
    with den(gm, "characters") as screen:
        screen.type("awolf\r\r")
        screen.see("+ Wolf", "unsaved: 1 step")
        screen.press("d")
        screen.see("Unstaged: add Wolf", without=["unsaved"])


def test_nothing_is_traded_to_somebody_whom_a_step_deletes(gm):
    with den(gm, "items") as screen:
        on(screen, "dagger", "t", *"ogre", "Enter")
        turn_to(screen, "Characters")
        on(screen, "ogre", "x")
        turn_to(screen, "Items")
        screen.see("! trade Dagger to Ogre: can no longer be done")
        screen.press("Home")
        screen.see("another step deletes Ogre")


def test_somebody_brought_here_and_deleted_leaves_its_things_here(gm):
    gm.spawn("gear", "Candle", holder="Hermit")
    with den(gm, "characters") as screen:
        screen.type("ahermit\rx")
        commit(screen, "2 steps")
    assert stacks(gm, "Candle") == ["1 Den"]


def test_a_group_that_is_only_staged_is_not_offered_as_unused(gm):
    with den(gm, "characters") as screen:
        screen.type("awolf\r")
        screen.press("C-n", "Enter")
        on(screen, "ogre", "g")
        screen.see("3 is unused")
        screen.press("Escape")


def test_z_takes_back_a_staged_step_before_anything_that_is_written(gm):
    with den(gm, "characters") as screen:
        screen.type("aparty\r")
        screen.see("unsaved: 4 steps")
        screen.press("z")
        screen.see("Unstaged: add Wren", "unsaved: 3 steps")
    assert gm.show("item", "Buckler")["holder"] == "Ogre"
