"""Importing gear, locations, exits, characters and items."""
from conftest import pick
from test_import_again import counts, load

ROOMS = "Name,Zone,Dark\nHall,Keep,no\nVault,Keep,yes\nYard,,\n"


def exits(gm):
    return gm.sql(
        "SELECT a.name, d.name, b.name, locked FROM map JOIN location a ON a.id = location_id"
        " JOIN direction d ON d.id = direction_id JOIN location b ON b.id = destination_id"
        " ORDER BY 1, 2"
    )


def test_locations_bring_their_zones(gm):
    assert counts(load(gm, ROOMS, what="locations")) == [3, 0, 0]
    assert gm.listed("zone") == ["Keep"]
    assert pick(gm.show("location", "Vault"), "zone dark") == ["Keep", True]


def test_a_room_that_the_gm_made_is_filled_in_and_not_doubled(gm):
    gm.add("location", "Yard", short_desc="Mud.")
    result = load(gm, "Name,Summary,Dark\nYard,Cobbles.,yes\n", what="locations")
    assert (counts(result), len(result["warnings"])) == ([0, 1, 0], 1)
    assert pick(gm.show("location", "Yard"), "short_desc dark") == ["Mud.", True]


def test_exits_go_both_ways_whether_or_not_both_are_listed(gm):
    load(gm, ROOMS, what="locations")
    text = (
        "From,Direction,To,Locked,One way\n"
        "Hall,down,Vault,yes,\nVault,up,Hall,yes,\nHall,s,Yard,,yes\n"
    )
    assert counts(load(gm, text, what="exits", name="ways.csv")) == [3, 0, 0]
    assert counts(load(gm, text, what="exits", name="ways.csv")) == [0, 0, 3]
    assert exits(gm) == [
        ("Hall", "down", "Vault", 1),
        ("Hall", "south", "Yard", 0),
        ("Vault", "up", "Hall", 1),
    ]


def test_an_exit_follows_its_row_but_takes_no_others_place(gm):
    load(gm, ROOMS, what="locations")
    gm.run("link", "Hall", "north", "Yard", "--one-way")
    text = "From,Direction,To\nHall,down,Vault\nHall,north,Vault\nHall,east,Attic\n"
    result = load(gm, text, what="exits", name="ways.csv", status=3)
    assert [row["line"] for row in result["rejected"]] == [3, 4]
    result = load(gm, "From,Direction,To\nHall,down,Yard\n", what="exits", name="ways.csv")
    assert counts(result) == [0, 1, 0]
    assert [way[:3] for way in exits(gm)] == [
        ("Hall", "down", "Yard"),
        ("Hall", "north", "Yard"),
        ("Yard", "up", "Hall"),
    ]


def test_a_number_in_a_cell_is_never_an_id(gm):
    room = gm.add("location", "Hall")["id"]
    [warning] = load(gm, f"Name,Location\nWren,{room}\n", what="characters")["warnings"]
    assert "no location" in warning["reason"]


def test_characters_are_worked_out_and_a_bad_cell_costs_only_itself(gm):
    text = "Name,PC,Race,Classes,Con\nWren,yes,dwarf,fighter 2,14\nAsh,yes,elf,juggler 2,10\n"
    result = load(gm, text, what="characters")
    assert [pick(note, "line column") for note in result["warnings"]] == [[3, "Classes"]]
    assert pick(gm.show("character", "Wren"), "level bab fort") == [2, 2, 5]
    assert gm.show("character", "Ash")["race"] == "elf"


def test_a_count_of_monsters_is_topped_up_and_not_doubled(sample):
    text = "Monster,Count,Location,Group\nGoblin,2,Village Green,90\n"
    assert counts(load(sample, text, what="characters")) == [2, 0, 0]
    assert counts(load(sample, text, what="characters")) == [0, 0, 2]
    assert load(sample, text.replace(",2,", ",3,"), what="characters")["imported"] == 1
    assert len(sample.listed("character", "group=90")) == 3


def test_items_copy_the_catalogue_and_go_into_the_nearest_container_above(gm):
    gm.add("character", "Wren")
    gm.add("character", "Ash")
    text = (
        "Name,Quantity,Holder,Container\n"
        "Backpack,,Wren,\nTorch,3,,Backpack\nBackpack,,Ash,\nDagger,2,,Backpack\n"
    )
    result = load(gm, text, what="items")
    assert (counts(result), result["warnings"]) == ([4, 0, 0], [])
    dagger = gm.show("item", "Dagger")
    assert pick(dagger, "damage quantity") == ["1d4", 2]
    assert gm.show("item", dagger["container_id"])["holder"] == "Ash"
    assert counts(load(gm, text.replace("Torch,3", "Torch,5"), what="items")) == [0, 1, 3]


def test_an_item_that_the_gm_moved_stays_where_it_is(gm):
    load(gm, ROOMS, what="locations")
    gm.add("character", "Wren")
    load(gm, "Name,Location\nLamp,Hall\n", what="items", name="loot.csv")
    gm.set("item", "Lamp", holder="Wren")
    load(gm, "Name,Location\nLamp,Vault\n", what="items", name="loot.csv")
    assert pick(gm.show("item", "Lamp"), "holder location") == ["Wren", None]


def test_another_files_loot_is_more_loot(gm):
    gm.add("character", "Wren")
    load(gm, "Name,Quantity,Holder\nTorch,3,Wren\n", what="items", name="a.csv")
    result = load(gm, "Name,Quantity,Holder\nTorch,2,Wren\n", what="items", name="b.csv")
    assert counts(result) == [1, 0, 0]


def test_bare_prices_far_from_the_catalogues_suggest_a_unit(gm):
    text = "Name,Cost\nLongsword,1500\nDagger,200\nWhistle,80\n"
    [warning] = load(gm, text, what="gear")["warnings"]
    assert "--cost-unit cp" in warning["reason"]
    result = load(gm, text, "--cost-unit", "cp", what="gear")
    assert (counts(result), result["warnings"]) == ([0, 3, 0], [])
    assert gm.show("gear", "Whistle")["cost_cp"] == 80


def test_a_two_handed_weapon_has_no_place_in_the_off_hand(gm):
    load(gm, "Name,Damage,Two-handed\nOar,1d8,yes\n", what="gear")
    assert gm.show("gear", "Oar")["slots"] == "main_hand; sheathed"


def test_another_files_namesake_is_not_overwritten(gm):
    load(gm, "Name,Zone,Notes\nEntrance,Caves,damp\n", what="locations", name="a.csv")
    result = load(gm, "Name,Notes\nEntrance,marble\n", what="locations", name="b.csv")
    assert counts(result) == [1, 0, 0]


def test_files_of_one_name_that_are_given_different_places_stay_apart(gm):
    for zone in "Caves", "Tower":
        gm.add("zone", zone)
        result = load(gm, f"Name,Notes\nEntrance,{zone}\n", f"zone={zone}", what="locations")
        assert counts(result) == [1, 0, 0]


def test_hundreds_of_corridors_each_keep_their_own_record(gm):
    def corridors():
        return gm.sql(
            "SELECT l.id, z.name FROM location l JOIN zone z ON z.id = zone_id ORDER BY 1"
        )

    rows = [f"Corridor,Z{n}" for n in range(300)]
    load(gm, "Name,Zone\n" + "\n".join(rows), what="locations")
    before = corridors()
    changed = [f"{row},new,yes" for row in ["Corridor,Annex", *reversed(rows)]]
    result = load(gm, "Name,Zone,Notes,Dark\n" + "\n".join(changed), what="locations")
    assert counts(result) == [1, 300, 0] and corridors()[:300] == before


def test_a_zone_that_the_gm_renamed_is_still_the_rows_zone(gm):
    load(gm, ROOMS, what="locations")
    gm.set("zone", "Keep", name="Castle")
    result = load(gm, ROOMS.replace("Hall,Keep,no", "Hall,Keep,yes"), what="locations")
    assert (result["warnings"], gm.listed("zone")) == ([], ["Castle"])


def test_moving_a_one_way_exit_spares_the_other_rows_exit(gm):
    load(gm, ROOMS, what="locations")
    text = "From,Direction,To,One way\nVault,up,Hall,yes\nHall,down,Vault,yes\n"
    load(gm, text, what="exits", name="ways.csv")
    load(gm, text.replace("down,Vault", "down,Yard"), what="exits", name="ways.csv")
    assert [way[:3] for way in exits(gm)] == [("Hall", "down", "Yard"), ("Vault", "up", "Hall")]


def test_an_exit_is_given_once(gm):
    load(gm, ROOMS, what="locations")
    result = load(gm, "From,Direction,To\n" + "Hall,down,Vault\n" * 2, what="exits", status=3)
    assert "line 2 already" in result["rejected"][0]["reason"]


def test_a_destination_can_be_edited_in_an_export(gm):
    load(gm, ROOMS, what="locations")
    gm.run("link", "Hall", "down", "Vault", "--one-way")
    result = load(gm, gm.text("export", "exits").replace("Vault", "Yard"), what="exits")
    assert counts(result) == [0, 1, 0] and exits(gm) == [("Hall", "down", "Yard", 0)]


def test_a_container_is_the_one_that_the_rows_holder_carries(gm):
    def carrier():
        return gm.sql(
            "SELECT c.name FROM item i JOIN item_place p ON p.item_id = i.id"
            " JOIN character c ON c.id = carrier_id WHERE i.name = 'Ruby'"
        )

    gm.add("character", "Wren")
    gm.add("character", "Ash")
    text = (
        "Name,Type,Holder,Container\nBackpack,container,Wren,\nPurse,container,Wren,Backpack\n"
        "Purse,container,Ash,\nRuby,,Wren,Purse\n"
    )
    load(gm, text, what="items")
    assert carrier() == [("Wren",)]
    load(gm, text.replace("Ruby,,Wren", "Ruby,,Ash"), what="items")
    assert carrier() == [("Ash",)]


def test_a_copy_does_not_turn_into_half_of_something_else(gm):
    load(gm, "Name,Gear\nPointy,Dagger\n", what="items")
    result = load(gm, "Name,Gear\nPointy,Longsword\n", what="items")
    assert (counts(result), len(result["warnings"])) == ([0, 0, 1], 1)
    assert gm.show("item", "Pointy")["damage"] == "1d4"


def test_more_of_a_counted_row_are_numbered_on(gm):
    for count in 2, 3, 5:
        load(gm, f"Name,Count\nGuard,{count}\n", what="characters")
    assert gm.listed("character") == [f"Guard {n}" for n in range(1, 6)]


def test_a_value_that_was_refused_can_be_mended(gm):
    for hp in 5, 20, 7:
        result = load(gm, f"Name,hp,max_hp\nDoor,{hp},10\n", "--map", "hp=hp", what="items")
    assert result["warnings"] == [] and gm.show("item", "Door")["hp"] == 7


def test_a_namesake_in_another_place_with_other_values_is_another_thing(gm):
    load(gm, ROOMS, what="locations")
    load(gm, "Item,Qty,Location\nGem,3,Hall\n", what="items", name="loot.csv")
    result = load(gm, "Item,Qty,Location\nGem,1,Vault\n", what="items", name="loot.csv")
    assert counts(result) == [1, 0, 0]


def test_a_files_cost_unit_is_remembered(gm):
    load(gm, "Name,Cost\nWhistle,80\n", "--cost-unit", "cp", what="gear")
    result = load(gm, "Name,Cost\nWhistle,90\n", what="gear")
    assert "read as cp" in result["warnings"][0]["reason"]
    assert gm.show("gear", "Whistle")["cost_cp"] == 90


def test_a_price_that_was_split_at_its_comma_is_rejected(gm):
    result = load(gm, "Name,Cost,Weight,Notes\nOar,1,4,\nCrown,2,000,5\n", what="gear", status=3)
    assert [row["line"] for row in result["rejected"]] == [3]


def test_a_row_that_says_no_many_times_is_no_header(gm):
    text = "name,outdoors,dark,difficult,unstable\nInn,no,no,no,no\n"
    assert gm.json("import", "locations", "-", stdin=text)["imported"] == 1
