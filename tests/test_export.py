"""`gmkit export`, and that what it writes imports again to the same records."""
import csv
import io
import os
import random
import re
import shutil
from pathlib import Path

import pytest

from conftest import Campaign, names, pick
from terminal import terminal

KINDS = {
    "bestiary": "monster",
    "gear": "gear",
    "zones": "zone",
    "locations": "location",
    "characters": "character",
    "items": "item",
    "exits": None,
}

AWKWARD_TEXTS = [
    "=1+1",
    "+3 to hit",
    "-",
    "@home",
    "'=quoted'",
    "007",
    "1/2",
    "1e5",
    "NULL",
    "n/a",
    "?",
    "<b>bold</b> &amp; plain",
    'a, "b"; c',
    "Ünïcode – ½ 龍",
    "Hall @3",
    "sep=;",
]


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def text_of(rows):
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def exported(gm, what, *args):
    return rows_of(gm.text("export", what, *args))


def take(gm, what, text):
    result = gm.json("import", what, "-", stdin=text)
    assert result["rejected"] == []
    return result


def without_ids(value):
    """Ids differ between campaigns, and a built-in monster arrives as the GM's own."""
    if isinstance(value, list):
        return [without_ids(part) for part in value]
    if isinstance(value, dict):
        kept = [key for key in value if key not in ("id", "builtin") and not key.endswith("_id")]
        return {key: without_ids(value[key]) for key in kept}
    return value


def portable_rows(gm, what):
    """The export without the ids that tell records of one name apart."""
    return [
        {key: cell.split(" @")[0] for key, cell in row.items() if key != "gmkit"}
        for row in exported(gm, what, "--sort", "name" if KINDS[what] else "from")
    ]


@pytest.fixture
def other(originals, tmp_path):
    """A second empty campaign."""
    return Campaign(Path(shutil.copy(originals / "empty.db", tmp_path / "other.db")))


def carry_over(source, target):
    """Moves everything, and holds the two campaigns to be alike."""
    for what in KINDS:
        if exported(source, what):
            assert take(target, what, source.text("export", what))["warnings"] == [], what
    for what, kind in KINDS.items():
        assert portable_rows(target, what) == portable_rows(source, what), what
        if kind:
            assert without_ids(target.json("list", kind)) == without_ids(source.json("list", kind))


def assert_importing_again_changes_nothing(gm):
    for what in KINDS:
        text = gm.text("export", what)
        if rows := rows_of(text):
            counts = pick(take(gm, what, text), "imported updated unchanged")
            assert counts == [0, 0, len(rows)], what
            assert gm.text("export", what) == text


# The command


@pytest.mark.parametrize("what", [what for what, kind in KINDS.items() if kind])
def test_every_record_is_written_under_the_keys_of_its_fields(sample, what):
    rows = exported(sample, what)
    oldest_first = sorted(sample.json("list", KINDS[what]), key=lambda record: record["id"])
    assert names(rows) == names(oldest_first)
    assert list(rows[0])[-2:] == ["original", "gmkit"]


def test_the_filters_are_those_of_list(sample):
    args = "cr=1..5", "type=undead", "--sort", "max_hp", "--reverse", "--limit", 3
    assert names(exported(sample, "bestiary", *args)) == sample.listed("monster", *args)
    found = names(exported(sample, "items", "--search", "key"))
    assert sorted(found) == sorted(sample.listed("item", "--search", "key")) and found
    assert {row["locked"] for row in exported(sample, "exits", "locked=yes")} == {"yes"}


def test_no_match_leaves_the_header(gm):
    assert (
        gm.text("export", "zones")
        == "name,order,depth,short_desc,long_desc,info_text,notes,original,gmkit\n"
    )


@pytest.mark.parametrize(
    "args, status, message",
    [
        (["feats"], 2, "choose bestiary, gear"),
        (["bestiary", "cr=soon"], 1, "soon"),
        (["exits", "--search", "door"], 2, "no names to search"),
        (["zones", "--output", ""], 2, "a file's name"),
        (["zones", "--output", "."], 1, "a folder"),
        (["zones", "--output", "nowhere/zones.csv"], 1, "nowhere/zones.csv: No such"),
    ],
)
def test_a_refusal_prints_no_csv(gm, args, status, message):
    done = gm.run("export", *args, status=status)
    assert message in done.stderr and done.stdout == ""


def test_no_cell_is_a_formula(gm):
    for text in AWKWARD_TEXTS:
        gm.add("zone", text, notes=text)
    cells = [cell for row in exported(gm, "zones") for cell in row.values()]
    assert "'=1+1" in cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_a_file_is_replaced_whole_or_not_at_all(sample, tmp_path):
    file = tmp_path / "zones.csv"
    file.write_text("old")
    file.chmod(0o600)
    (tmp_path / "link.csv").symlink_to(file)
    sample.refusal("export", "bestiary", "cr=soon", "--output", file)
    sample.run("--dry-run", "export", "zones", "--output", file)
    assert file.read_text() == "old"

    result = sample.json("export", "zones", "--output", "link.csv")
    assert result == {"exported": len(sample.listed("zone")), "file": "link.csv"}
    assert file.read_text(encoding="utf-8") == "\ufeff" + sample.text("export", "zones")
    assert file.stat().st_mode & 0o777 == 0o600
    assert sorted(os.listdir(tmp_path)) == ["link.csv", "sample.db", "zones.csv"]

    file.chmod(0o400)
    assert "read-only" in sample.refusal("export", "gear", "--output", file)


@pytest.mark.parametrize("path", ["sample.db", "./sample.db-wal", "alias.csv", "other.db"])
def test_no_campaign_is_written_over(sample, other, tmp_path, path):
    (tmp_path / "alias.csv").symlink_to(sample.path)
    message = sample.refusal_changing_nothing("export", "zones", "--output", path)
    assert "a campaign" in message
    assert other.listed("zone") == []


def test_setup_exports_and_asks_before_replacing(sample, tmp_path):
    file = tmp_path / "locations.csv"
    with terminal(sample.command(), HOME=str(tmp_path)) as screen:
        screen.press("9")
        screen.choose("export")
        screen.choose("locations")
        screen.press("Enter")
        screen.see(f"Exported {len(sample.listed('location'))} locations")
        assert file.read_text(encoding="utf-8-sig") == sample.text("export", "locations")
        screen.choose("zones")
        screen.press("C-u")
        screen.type("~/locations.csv\r")
        screen.see("Replace")
        screen.press("n")
        screen.see("left")
        assert "Belfry" in file.read_text()
        screen.press("Enter", "y")
        screen.see(f"Exported {len(sample.listed('zone'))} zones")
    assert file.read_text(encoding="utf-8-sig") == sample.text("export", "zones")


# Round trips


def test_the_sample_is_rebuilt_from_its_exports(sample, other):
    carry_over(sample, other)
    for report in "encounters", "treasure":
        assert without_ids(other.json("report", report)) == without_ids(
            sample.json("report", report)
        )
    assert other.text("check") == sample.text("check").replace("sample.db", "other.db")


def test_an_export_changes_nothing_where_it_came_from(sample):
    assert_importing_again_changes_nothing(sample)
    assert sample.json("history") == []


def test_a_second_import_elsewhere_adds_nothing(sample, other):
    carry_over(sample, other)
    for what in KINDS:
        assert pick(take(other, what, sample.text("export", what)), "imported updated") == [0, 0]
    assert_importing_again_changes_nothing(other)


def build_world(gm):
    """Records of one name, things inside things, and numbers that were typed or lost."""
    gm.add("zone", "Fen")
    first, second = (f"@{gm.add('location', 'Ditch', zone='Fen', notes=n)['id']}" for n in "12")
    gm.add("location", "Hut", dark="yes")
    gm.add("monster", "Eel", cr=1, max_hp=9, ac=13, con="-", melee="bite +3 (1d4)", gear="Dagger")
    gm.add("monster", "Eel", cr=2, source="Deep", hit_dice="3d8+3", dr="", dex=14)
    gm.spawn("monster", "Eel@Deep", 2, location=second, group=1)
    gm.spawn("monster", "@1", location=first)
    gm.add("gear", "Eel spear", type="weapon", damage="1d6", slots="main_hand", weight_lb="0.125")
    gm.add("character", "Ona", pc="yes", race="elf", classes="fighter 2/wizard 1", location="Hut")
    gm.set("character", "Ona", class_hp="fighter 15", skill_ranks="Climb 2", feats="Dodge", con=14)
    gm.spawn("gear", "Eel spear", holder="Ona", slot="main_hand", enhancement=1)
    gm.spawn("gear", "Chain shirt", holder="Ona", slot="torso")
    gm.set("character", "Ona", ac=19, fort=7, max_hp=30)
    gm.set("character", "Ona", hp=11)
    outer = gm.add("item", "Sack", type="container", holder="Ona", notes="outer")
    inner = gm.add("item", "Sack", type="container", container=f"@{outer['id']}", notes="inner")
    key = gm.add("item", "Key", container=f"@{inner['id']}", notes="true", owner="Ona")
    gm.add("item", "Key", location=second, notes="false", quantity=3, cost="3 cp")
    gm.run("link", "Hut", "north", second, "locked=yes", f"key=@{key['id']}", "lock_dc=20")
    gm.run("link", second, "down", first, "--one-way", "hidden=yes", "trap=Mud", "trap_cr=1/2")


@pytest.fixture
def world(prepared):
    return prepared(build_world)


def test_an_export_survives_a_spreadsheet(world, other):
    """Which drops plus signs and thousands separators, and changes the quotes and line ends."""
    for what in KINDS:
        rows = exported(world, what)
        for row in rows:
            numbers = [key for key in row if re.fullmatch(r"\+?\d+(,\d{3})*", row[key])]
            row.update({key: row[key].lstrip("+").replace(",", "") for key in numbers})
        assert pick(take(world, what, text_of(rows)), "imported updated") == [0, 0], what
        assert take(other, what, text_of(rows))["warnings"] == [], what
        assert portable_rows(other, what) == portable_rows(world, what), what


def test_records_of_one_name_keep_their_places(world, other):
    other.add("location", "Porch")
    other.run("rm", "location", "Porch")
    carry_over(world, other)
    assert (
        other.sql(
            "SELECT k.notes, c.notes, o.notes FROM map JOIN item k ON k.id = key_id"
            " JOIN item c ON c.id = k.container_id JOIN item o ON o.id = c.container_id"
        )
        == [("true", "inner", "outer")] * 2
    )
    assert other.sql(
        "SELECT a.notes, b.notes FROM map JOIN location a ON a.id = location_id"
        " JOIN location b ON b.id = destination_id WHERE hidden"
    ) == [("2", "1")]
    for eel in other.json("list", "character", "group=1"):
        assert other.show("monster", f"@{eel['monster_id']}")["source"] == "Deep"
        assert other.show("location", f"@{eel['location_id']}")["notes"] == "2"


def test_a_character_keeps_wounds_gear_and_typed_totals(world, other):
    carry_over(world, other)
    assert pick(other.show("character", "Ona"), "hp max_hp ac fort") == [11, 30, 19, 7]
    for campaign in world, other:
        campaign.run("inventory", "Ona", "--unequip", "Chain shirt")
    assert other.show("character", "Ona")["ac"] == world.show("character", "Ona")["ac"] == 15


def test_records_of_one_name_find_themselves_again(world):
    assert_importing_again_changes_nothing(world)


@pytest.mark.parametrize(
    "what, key, text",
    [
        ("bestiary", "ac", "21"),
        ("gear", "cost", "4 gp"),
        ("zones", "notes", "Wet"),
        ("locations", "notes", "Wet"),
        ("characters", "deity", "Rain"),
        ("characters", "wounds", "2"),
        ("items", "short_desc", "Worn"),
        ("exits", "short_desc", "A slide"),
    ],
)
def test_an_edited_export_changes_only_the_edited_cell(world, what, key, text):
    filters = ["builtin=no"] if what == "gear" else []
    rows = exported(world, what, *filters)
    edited = rows[-1 if what == "characters" else 0]
    edited[key] = text
    assert pick(take(world, what, text_of(rows)), "imported updated") == [0, 1]
    after = exported(world, what, *filters)
    assert [{**row, "gmkit": ""} for row in after] == [{**row, "gmkit": ""} for row in rows]


def test_an_old_export_does_not_undo_later_edits(world):
    text = world.text("export", "characters")
    world.set("character", "Ona", deity="Rain")
    take(world, "characters", text)
    assert world.show("character", "Ona")["deity"] == "Rain"


def test_rows_may_be_added_to_an_export_and_left_out_of_it(world):
    hut = exported(world, "locations", "name=Hut")[0]
    assert (
        take(world, "locations", text_of([{**hut, "name": "Shed", "gmkit": ""}]))["imported"] == 1
    )
    assert world.listed("location") == ["Ditch", "Ditch", "Hut", "Shed"]


def test_an_imported_row_keeps_its_original(gm, other):
    gm.import_text("Name,CR,HP,AC,Mood\nImp,1/2,7,14,=sly\n", "source=Fen")
    carry_over(gm, other)
    assert other.show("monster", "Imp")["original"]["Mood"] == "=sly"
    assert_importing_again_changes_nothing(gm)


def test_awkward_text_is_taken_to_the_letter(gm, other):
    for text in AWKWARD_TEXTS:
        texts = {"short_desc": text, "notes": f"{text}\n\n  {text}"}
        zone = gm.add("zone", text, **texts)
        place = gm.add("location", text, zone_id=zone["id"], **texts)
        gm.add("item", text, location_id=place["id"], special=text, **texts)
        gm.add("monster", text, cr=1, source=text, languages=text, environment=text, **texts)
    carry_over(gm, other)
    assert_importing_again_changes_nothing(gm)


def test_a_zones_depth_and_a_traps_group_survive_the_trip(gm, other):
    gm.add("zone", "Deeps", depth=9)
    for name in "Stair", "Vault":
        gm.add("location", name, zone="Deeps")
    gm.run("link", "Stair", "down", "Vault", "trap=Pit (4d6, DC 18)", "trap_cr=2", "group=3")
    carry_over(gm, other)
    assert other.show("zone", "Deeps")["depth"] == 9
    assert [row["group"] for row in exported(other, "exits", "from=Stair")] == ["3"]


def test_a_passing_condition_is_not_exported_as_a_typed_number(gm):
    gm.add("character", "Wren", classes="rogue 3", ac=17, speed=40)
    gm.run("condition", "Wren", "entangled")
    [row] = exported(gm, "characters")
    assert pick(row, "ac speed crawler_attack") == ["17", "40", ""]
    assert_importing_again_changes_nothing(gm)


def test_crawler_health_is_not_exported_as_max_hp(gm):
    gm.add("character", "Wren", classes="rogue 3", max_hp=20, crawler_health=70)
    gm.run("set", "campaign", "rules=crawler")
    assert pick(exported(gm, "characters")[0], "max_hp crawler_health") == ["20", "70"]


RANDOM_VALUES = {
    "monster": {
        "cr": ["0", "1/8", "1/3", "7", "30"],
        "xp_award": ["1", "1234567"],
        "con": ["-", "?", "0", "18"],
        "fort": ["-2", "0", "11"],
        "max_hp": ["1", "1200"],
        "hit_dice": ["1d8-1", "2d8+2d10+12"],
        "speed": ["0", "35"],
        "space": ["0.5", "2.5", "30"],
        "sr": ["", "0", "12"],
        "melee": ["", "+1 axe +7/+2 (1d8+4/x3)", "glares, mostly"],
        "senses": ["", "scent; Perception +4"],
        "feats": ["Dodge; Skill Focus (Craft, traps)"],
        "subtypes": ["fire; native"],
        "type": ["undead", "magical beast"],
        "treasure": AWKWARD_TEXTS,
        "abilities": ["Breath weapon (2d6 acid, DC 12); no Trip"],
        "row": ["back"],
        "crawler_attack": ["0", "40"],
    },
    "gear": {
        "type": ["weapon", "armor", "junk"],
        "cost": ["0", "1 cp", "1,500.25 gp"],
        "weight_lb": ["0", "0.02", "1/3", "1500"],
        "damage": ["1", "2d4"],
        "critical": ["19-20/x3"],
        "slots": ["main_hand; off_hand", "torso"],
        "enhancement": ["-2", "3"],
        "size": ["Small"],
        "range_ft": ["0", "30"],
        "check_penalty": ["0", "-4"],
        "bonuses": ["+1 resistance saves; -2 str"],
        "special": AWKWARD_TEXTS,
        "ability": ["Ember", "Bull's strength"],
        "ability_level": ["1", "9"],
    },
    "character": {
        "pc": ["yes", "no"],
        "race": ["dwarf", "halfling"],
        "classes": ["rogue 3", "monk 4/cleric 1"],
        "str": ["7", "18"],
        "con": ["-", "15"],
        "ac": ["12", "25"],
        "max_hp": ["5", "60"],
        "hp": ["-3", "1"],
        "size": ["Large"],
        "cr": ["1/2"],
        "xp": ["12000"],
        "side": ["neutral"],
        "feats": ["Toughness; Dodge"],
        "melee": ["club +4 (1d6+1)"],
        "deity": AWKWARD_TEXTS,
        "abilities": ["Sneak attack (2d6); no Sleep"],
        "row": ["back"],
        "crawler_defense": ["7"],
        "temp_hp": ["6"],
        "nonlethal": ["2", "90"],
        "score_damage": ["4 dex"],
    },
}


@pytest.mark.parametrize("seed", range(3))
def test_random_records_survive_the_trip(gm, other, seed):
    chance = random.Random(seed)
    for kind, choices in RANDOM_VALUES.items():
        for number in range(12):
            keys = chance.sample(sorted(choices), chance.randint(1, len(choices)))
            gm.add(kind, f"Thing {number}", **{key: chance.choice(choices[key]) for key in keys})
    for number in range(4):
        gm.spawn("monster", f"Thing {number}")
        gm.spawn("gear", f"Thing {number}", chance.randint(1, 3))
    carry_over(gm, other)
    assert_importing_again_changes_nothing(gm)
