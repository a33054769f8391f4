"""The forms of zones, templates and rules. What is saved there reaches those who use it."""
import pytest

from conftest import pick
from form_keys import drafted_fields, edit, fill, on, save, select, turn_to
from test_fields import WRITERS, things_to_refer_to, typed, writable
from test_forms_sheet import a_fighter, wren

MOST_TABS = 8


@pytest.fixture
def gm(prepared):
    return prepared(a_fighter)


def filled_record(gm, kind, fields):
    """Gives every field a value, and returns the words that open the record."""
    values = typed(writable(fields, ["name"]))
    if kind == "exit":
        gm.run("link", "Ford", "north", "Ford", "--one-way", *values)
        return ["location", "Ford", "--tab", "exits"]
    verb, *words = WRITERS[kind]
    gm.run(verb, *words, *values)
    return words


@pytest.mark.parametrize("kind", [*WRITERS, "exit"])
def test_shift_tab_reaches_every_field_that_can_be_written(prepared, kind):
    """Clearing a field puts it in the draft. An item's other two places have their own test."""
    gm = prepared(things_to_refer_to)
    left_out = ["location", "container"] if kind == "item" else []
    if kind == "character":
        left_out = ["rolled_health"]  # clearing max_hp has emptied it by then
    if kind in ("progression", "cr", "advancement"):
        left_out = ["name"]
    fields = writable(gm.json("fields", kind), left_out)
    wanted = {field["field"] for field in fields}
    with edit(gm, *filled_record(gm, kind, fields)) as screen:
        if kind == "exit":
            screen.press("Enter")
        for _ in range(MOST_TABS):
            screen.press(*["BTab", "C-u"] * len(fields), "NPage")
        screen.press("C-c")
        screen.see("Quit, and discard")
        assert wanted - set(drafted_fields(gm)) == set()
        screen.press("n")


def test_a_zone_lists_its_locations_and_adds_one(gm):
    gm.add("zone", "Fen")
    gm.set("location", "Ford", zone="Fen", short_desc="Shallow.")
    with edit(gm, "zone", "Fen") as screen:
        fill(screen, "Summary", "Wet.")
        turn_to(screen, "Locations")
        screen.see("Ford Shallow.")
        screen.type("nHut\r")
        screen.see("┌ Hut · Fen")
        screen.press("Escape")
        screen.see("[Locations]", "│ Hut │")
        save(screen, "1 field")
    assert gm.show("zone", "Fen")["short_desc"] == "Wet."
    assert gm.listed("location", "zone=Fen") == ["Ford", "Hut"]


def test_a_homebrew_monster_spawns_as_it_was_typed(gm):
    gm.add("monster", "Bog hound")
    with edit(gm, "monster", "Bog hound") as screen:
        screen.see("[Sheet] Description More")
        numbers = {"CR": "2", "AC": "15", "hp": "19", "Str": "17", "Melee": "bite +5 (1d8+4)"}
        for label, text in numbers.items():
            fill(screen, label, text)
        select(screen, "Size", "large")
        save(screen, "6 fields")
    gm.spawn("monster", "Bog hound")
    keys = "cr xp_award ac hp str size melee_line"
    expected = ["2", 600, 15, 19, 17, "Large", "bite +5 (1d8+4)"]
    assert pick(gm.show("character", "Bog hound"), keys) == expected


def test_homebrew_gear_can_be_worn(gm):
    gm.add("gear", "Bark mail")
    with edit(gm, "gear", "Bark mail") as screen:
        select(screen, "Type", "armor")
        fill(screen, "Cost", "30 gp")
        screen.see("Slots torso")
        turn_to(screen, "Combat")
        fill(screen, "Armor bonus", "5")
        fill(screen, "Max Dex", "1")
        save(screen, "4 fields")
    gm.run("inventory", "Wren", "--new", "Bark mail", "--equip", "Bark mail")
    assert wren(gm, "ac wealth_cp") == [10 + 5 + 1, 1500 + 3000]


def test_a_class_s_rates_fill_its_progression_and_a_level_can_differ(gm):
    gm.add("class", "witch", bab="half", will="poor")
    gm.set("character", "Wren", classes="witch 4")
    with edit(gm, "class", "witch") as screen:
        select(screen, "BAB", "full")
        select(screen, "Will", "good")
        screen.click("Class skills")
        screen.press("Enter", "c", "Space", "Enter")
        turn_to(screen, "Progression")
        screen.see("Saving fills the BAB column again.")
        save(screen, "3 fields")
        screen.see("│ 4 +4 +1 +1 +4 │")
        assert wren(gm, "bab will") == [4, 4]
        on(screen, "4", "Enter")
        screen.see("┌ witch 4")
        fill(screen, "Will", "6")
        fill(screen, "Features", "hex")
        save(screen, "2 fields")
        screen.press("Escape")
        screen.see("│ 4 +4 +1 +1 +6 hex │")
    assert wren(gm, "will") == [6]
    assert gm.show("class", "witch")["class_skills"] == "Climb"


@pytest.mark.parametrize(
    "words, label, text, key, value",
    [
        (["race", "human"], "Speed", "40", "speed", 40),
        (["feat", "Dodge"], "Bonuses", "+3 dodge ac", "ac", 15),
        (["cr", "1"], "XP", "450", "xp_award", 450),
        (["advancement", "level 3"], "XP, medium", "4500", "xp_needed", 4500),
    ],
)
def test_a_changed_rule_reaches_a_character(gm, words, label, text, key, value):
    gm.set("character", "Wren", feats="Dodge")
    with edit(gm, *words) as screen:
        fill(screen, label, text)
        save(screen, "1 field")
    assert wren(gm, key) == [value]


def test_a_skill_takes_another_ability(gm):
    with edit(gm, "skill", "Intimidate") as screen:
        select(screen, "Ability", "str")
        save(screen, "1 field")
    assert wren(gm, "skill_totals")[0]["Intimidate"] == 2


def test_the_campaign_s_name_and_track(gm):
    with edit(gm, "campaign") as screen:
        fill(screen, "Name", "The Fens")
        select(screen, "XP track", "fast")
        save(screen, "2 fields")
        screen.see("gmkit · The Fens")
    assert wren(gm, "xp_needed") == [3300]


def test_a_direction_gets_its_opposite_and_cannot_take_another_s_letter(gm):
    gm.add("direction", "upstream")
    gm.add("direction", "downstream")
    with edit(gm, "direction", "upstream") as screen:
        select(screen, "Opposite", "downs")
        fill(screen, "Abbreviation", "u")
        screen.press("C-s")
        screen.see("Cannot save:", "already means up")
        screen.type("s")
        save(screen, "2 fields")
    assert pick(gm.show("direction", "upstream"), "abbreviation opposite") == ["us", "downstream"]
    assert gm.show("direction", "downstream")["opposite"] == "upstream"


def test_long_text_goes_through_the_full_screen_and_an_outside_editor(gm, tmp_path):
    editor = tmp_path / "editor"
    editor.write_text('echo "Mind the eels." >> "$1"\n')
    variables = {"VISUAL": "", "EDITOR": f"sh {editor}"}
    with edit(gm, "location", "Ford", "--tab", "description", **variables) as screen:
        screen.press("Down", "F2")
        screen.see("┌ Ford · Description")
        screen.type("Stones.\rWater.")
        screen.press("Escape")
        screen.see("Description Stones. │\n│ Water. │", "unsaved: 1 field")
        screen.press("C-o")
        screen.see("│ Water. │\n│ Mind the eels. │")
        save(screen, "1 field")
    assert gm.show("location", "Ford")["long_desc"] == "Stones.\nWater.\nMind the eels."


def test_the_form_of_cr_one_half_opens(gm):
    with edit(gm, "cr", "1/2") as screen:
        screen.see("┌ 1/2 · cr", "XP 200")
