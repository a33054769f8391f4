"""The Abilities tab, an ability's own form, and the other fields that fights brought."""
import pytest
from conftest import pick
from form_keys import edit, fill, on, save, select, turn_to
from terminal import form, terminal


def chapel(gm):
    gm.add("location", "Chapel")
    gm.add("location", "Crypt")
    gm.run("link", "Chapel", "down", "Crypt")
    gm.add("zone", "Fen")
    gm.add("monster", "Imp", cr=1, max_hp=9, ac=12, melee="sting +3 (1d4)")
    gm.add("character", "Yara", pc="yes", classes="cleric 2", wis=14, location="Chapel")
    gm.add("character", "Wren", pc="yes", classes="fighter 2", location="Chapel", max_hp=20, hp=5)
    gm.add("ability", "Spark", kind="missile", damage="1d4 per level", energy="fire", uses=3)
    gm.add("item", "Amber", type="rune", slots="slotless", ability="Spark", ability_level=1)
    gm.run("inventory", "Yara", "--add", "Amber", "--equip", "Amber")


@pytest.fixture
def gm(prepared):
    return prepared(chapel)


@pytest.fixture
def screen(gm):
    with form(gm, "Yara", "abilities") as screen:
        screen.see("Cure light wounds cleric 2 4/4 heals 1d8+2", "Its own none")
        yield screen


def test_an_ability_is_used_outside_a_fight(gm, screen):
    on(screen, "cure light", "u")
    screen.type("wren")
    screen.see("Search: wren")
    screen.type("\r7\r")
    screen.see("Yara uses Cure light wounds on Wren.", "Cure light wounds cleric 2 3/4")
    assert gm.show("character", "Wren")["hp"] == 12


def test_a_runes_level_is_raised_and_lowered(gm, screen):
    on(screen, "spark", "+", "+")
    screen.see("Spark Amber 3 3/3 3d4 fire")
    assert gm.show("item", "Amber")["ability_level"] == 3
    screen.press("-", "-", "-")
    screen.see("Spark Amber 1 3/3 1d4 fire", "ability_level")
    on(screen, "bless", "+")
    screen.see("Bless does not come from a rune.")


def test_its_own_abilities_are_added_removed_and_typed(gm, screen):
    screen.type("afireball")
    screen.see("Search: fireball")
    screen.press("Enter")
    screen.see("Its own Fireball", "Fireball own 2")
    screen.press("u")
    screen.see("save first")
    on(screen, "bless", "d")
    screen.see("Its own Fireball; no Bless", without=["Bless cleric"])
    on(screen, "fireball", "d")
    screen.see("Its own no Bless")
    on(screen, "spark", "d")
    screen.see("That comes with Amber")
    screen.type("e; Breath weapon (6d6 cold, DC 17)\r")
    on(screen, "breath")
    screen.see("6d6 cold, Ref DC 17 half")
    save(screen, "1 field")
    assert "no Bless; Breath weapon" in gm.show("character", "Yara")["abilities"]


def test_an_abilitys_summary_follows_each_key(gm):
    with edit(gm, "ability", "Spark") as screen:
        screen.see("At level 1: 1d4 fire")
        fill(screen, "Classes", "wizard 3")
        fill(screen, "Size in feet", "10")
        turn_to(screen, "Effect")
        select(screen, "Save  ", "ref")
        select(screen, "Condition", "dazzled")
        fill(screen, "Rounds", "2")
        summary = "3d4 fire, dazzled for 2 rounds, Ref DC 11, 10-ft. burst"
        screen.see(f"At level 3: {summary}")
        save(screen, "5 fields")
    gm.add("character", "Zed", classes="wizard 3")
    assert summary in [row["summary"] for row in gm.json("abilities", "Zed")]


def test_setup_lists_the_abilities_and_makes_one(gm):
    with terminal(gm.command()) as screen:
        screen.press("9")
        screen.choose("Abilities")
        screen.see("┌ Abilities", "Acid arrow")
        screen.type("nThorn\r")
        screen.see("Thorn · ability", "At level 1: nothing yet", without=["More"])


def test_several_conditions_show_on_the_sheet_and_the_gravest_in_lists(gm):
    for condition in "blinded", "Bless":
        gm.run("condition", "Wren", condition)
    gm.run("damage", "Wren", 7)
    with terminal(gm.command()) as screen:
        screen.see_style("dying", "red reverse", after="Wren")
        screen.press("Enter")
        screen.see("Under blinded, dying, Bless")
        screen.see_style("dying", "bold red", after="/ 20*")


@pytest.mark.parametrize(
    "kind, ref, tab, label, text, key, stored",
    [
        ("monster", "Imp", "sheet", "Abilities", "Rage", "abilities", "Rage"),
        ("monster", "Imp", "more", "Crawler attack", "7", "crawler_attack", 7),
        ("item", "Amber", "details", "Its level", "4", "ability_level", 4),
        ("gear", "Dagger", "details", "Its level", "2", "ability_level", 2),
        ("zone", "Fen", "details", "Depth", "3", "depth", 3),
        ("class", "ranger", "details", "Caster level less", "2", "caster_lag", 2),
    ],
)
def test_a_field_of_fights_has_a_place(gm, kind, ref, tab, label, text, key, stored):
    with edit(gm, kind, ref, "--tab", tab) as screen:
        fill(screen, label, text)
        save(screen, "1 field")
    assert gm.show(kind, ref)[key] == stored


def test_a_characters_wounds_and_row_are_on_its_last_tab(gm):
    with form(gm, "Wren", "more") as screen:
        screen.resize(80, 40)
        select(screen, "Row ", "back")
        fill(screen, "Temporary HP", "4")
        fill(screen, "Nonlethal", "2")
        fill(screen, "Score damage", "2 str")
        fill(screen, "Rolled health", "9")
        save(screen, "5 fields")
    stored = pick(gm.show("character", "Wren"), "row temp_hp nonlethal score_damage rolled_health")
    assert stored == ["back", 4, 2, "2 Str", 9]


def test_a_trap_is_put_in_a_group(gm):
    with edit(gm, "location", "Chapel", "--tab", "exits") as screen:
        on(screen, "down", "Enter")
        fill(screen, "Group", "4")
        save(screen, "1 field")
    assert gm.show("location", "Chapel")["exits"][0]["group"] == 4


def test_the_encounters_report_gains_the_simulated_danger(gm):
    gm.spawn("monster", "Imp", 2, group=1, location="Crypt")
    with terminal(gm.command()) as screen:
        screen.press("6")
        screen.choose("Encounters")
        screen.see("Group 1, Crypt", "s simulate", without=["Simulated:"])
        screen.press("s")
        screen.see("Simulated:")
        screen.press("s")
        screen.see("Group 1, Crypt", without=["Simulated:"])
