"""Copies of records: what comes along, what stays behind, and what they are called."""
import pytest
from conftest import names, pick

BESTIARY = """\
Name,CR,Type,HD,HP,AC,Str,Melee,Gear,Source
Goblin,1/3,humanoid,1d10,6,16,11,club +2 (1d4),"leather armor, club",Folio
"""


def a_camp(gm):
    gm.import_text(BESTIARY)
    gm.add("zone", "Fen")
    gm.add("location", "Hall", zone="Fen", dark="yes")
    gm.add("location", "Cell 1", zone="Fen")
    gm.run("link", "Hall", "north", "Cell 1")
    gm.spawn("monster", "Goblin", 2, location="Hall", group=1)
    gm.add("character", "Wren", classes="fighter 2/rogue 1", class_hp="fighter 15", location="Hall")
    gm.set("character", "Wren", will=7, hp=5, melee="bite +4 (1d4+1)")
    gm.spawn("gear", "Chain shirt", holder="Wren", slot="torso", owner="Wren")
    gm.spawn("gear", "Backpack", holder="Wren")
    gm.spawn("gear", "Sack", container="Backpack", owner="Goblin 1")
    gm.spawn("gear", "Torch", 3, container="Sack")


@pytest.fixture
def camp(prepared):
    return prepared(a_camp)


def differences(a, b):
    return {key for key in a if a[key] != b[key]}


def things_of(gm, character):
    return gm.sql(
        "SELECT i.name, i.quantity, i.slot_id, (SELECT name FROM item WHERE id = i.container_id),"
        " (SELECT name FROM character WHERE id = i.owner_id)"
        " FROM item i JOIN item_place ON item_id = id WHERE carrier_id = ? ORDER BY i.name",
        character["id"],
    )


def test_a_character_keeps_its_numbers_place_and_things(camp):
    wren = camp.show("character", "Wren")
    copy = camp.json("copy", "character", "Wren")
    assert differences(wren, copy) - {"items"} == {"id", "name"}
    assert things_of(camp, copy) == [
        (*thing, "Wren 2" if owner == "Wren" else owner) for *thing, owner in things_of(camp, wren)
    ]
    assert camp.show("character", "Wren") == wren
    assert camp.json("check")["ok"]


def test_a_copys_typed_numbers_move_as_the_originals_do(camp):
    copy = camp.json("copy", "character", "Wren", "str=18", "wis=14")
    wren = camp.set("character", "Wren", str=18, wis=14)
    assert pick(copy, "will melee") == pick(wren, "will melee")
    assert copy["will"] == 9


@pytest.mark.parametrize(
    "kind, ref, first, second",
    [
        ("character", "Goblin 1", "Goblin 3", "Goblin 4"),
        ("location", "Cell 1", "Cell 2", "Cell 3"),
        ("location", "Hall", "Hall (copy)", "Hall (copy 2)"),
        ("zone", "Fen", "Fen (copy)", "Fen (copy 2)"),
        ("race", "elf", "elf (copy)", "elf (copy 2)"),
        ("class", "monk", "monk copy", "monk copy B"),
        ("feat", "Dodge", "Dodge copy", "Dodge copy B"),
    ],
)
def test_a_copy_gets_a_free_name(camp, kind, ref, first, second):
    assert [camp.json("copy", kind, ref)["name"] for _ in range(2)] == [first, second]


def test_a_copy_of_a_copy_is_marked_once(camp):
    camp.run("copy", "location", "Hall")
    assert camp.json("copy", "location", "Hall (copy)")["name"] == "Hall (copy 2)"


def test_the_longest_name_is_cut_to_make_room(gm):
    gm.add("zone", "é" * 250)
    name = gm.json("copy", "zone", "@1")["name"]
    assert name.endswith("é (copy)") and len(name.encode()) <= 500


def test_an_item_keeps_its_place_and_contents_but_not_its_slot(camp):
    carried = camp.show("character", "Wren")["carried_lb"]
    shirt = camp.json("copy", "item", "Chain shirt")
    assert pick(shirt, "holder slot slots") == ["Wren", None, "torso"]
    assert camp.show("character", "Wren")["carried_lb"] == carried + 25
    sack = camp.json("copy", "item", "Sack")
    assert sack["container"] == "Backpack"
    assert camp.listed("item", f"container=@{sack['id']}") == ["Torch"]
    assert camp.json("copy", "item", "Backpack", "location=Hall")["holder"] is None
    assert camp.json("check")["ok"]


def test_an_item_inside_itself_is_copied_once(camp):
    sack = camp.show("item", "Sack")["id"]
    camp.sql("UPDATE item SET holder_id = NULL, container_id = ? WHERE name = 'Backpack'", sack)
    camp.run("copy", "item", "Backpack")
    assert camp.sql("SELECT count(*) FROM item WHERE name = 'Torch'") == [(2,)]


def test_a_location_leaves_its_exits_and_occupants(camp):
    copy = camp.json("copy", "location", "Hall")
    assert pick(copy, "zone dark exits") == ["Fen", True, []]
    assert camp.listed("character", f"location=@{copy['id']}") == []


def test_a_class_keeps_its_progression(gm):
    gm.set("progression", "monk 3", bab=9)
    gm.run("copy", "class", "monk", "name=brawler")
    for level in 3, 20:
        rows = [gm.show("progression", f"{name} {level}") for name in ("monk", "brawler")]
        assert differences(*rows) == {"id", "name", "class", "class_id"}
    assert gm.add("character", "Ash", classes="brawler 3")["bab"] == 9


def test_a_class_keeps_its_abilities(gm):
    gm.run("copy", "class", "wizard", "name=witch")
    known = []
    for name in "wizard", "witch":
        gm.add("character", name, classes=f"{name} 5", int=16)
        known.append(names(gm.json("abilities", name)))
    assert "Fireball" in known[0] and known[1] == known[0]


@pytest.mark.parametrize("name", ["Acid arrow", "Fireball", "Web", "Rage"])
def test_an_ability_keeps_its_details_and_classes(gm, name):
    copy = gm.json("copy", "ability", name)
    assert differences(gm.show("ability", name), copy) == {"id", "name"}


def test_a_template_becomes_the_gms_own(camp):
    sword = camp.json("copy", "gear", "Longsword")
    assert differences(camp.show("gear", "Longsword"), sword) == {"id", "name", "builtin"}
    copy = camp.json("copy", "monster", "Goblin", "name=Goblin", "ac=20")
    assert not copy["original"]
    camp.run("rm", "monster", "@1")
    camp.import_text(BESTIARY)
    assert camp.sql("SELECT ac FROM monster ORDER BY id") == [(20,), (16,)]


def test_a_direction_loses_its_abbreviation_and_opposite(gm):
    copy = gm.json("copy", "direction", "north")
    assert pick(copy, "abbreviation opposite") == [None, None]
    assert gm.listed("direction")[-1] == "north (copy)"


@pytest.mark.parametrize(
    "args, reason",
    [
        (["size", "Small"], "cannot be added"),
        (["progression", "monk 3"], "cannot be added"),
        (["class", "monk", "name=monk 2"], "cannot hold digits"),
        (["class", "monk", "name=Fighter"], "already a class"),
        (["character", "Wren", "str=strong"], "str:"),
        (["zone", "Fen", "name="], "cannot be empty"),
    ],
)
def test_a_refused_copy_leaves_nothing(camp, args, reason):
    assert reason in camp.refusal_changing_nothing("copy", *args)


def test_a_copy_is_one_undo_step(camp):
    before = camp.dump()
    camp.run("copy", "character", "Wren", "name=Robin")
    assert "copy character Wren as Robin" in camp.text("undo")
    assert camp.dump() == before
