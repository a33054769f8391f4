"""Every magic item in the catalogue does what its name says."""
import re

import pytest
from conftest import pick

ARMS = ("weapon", "armor", "shield")
SCORES = ["str", "dex", "con", "int", "wis", "cha"]
# The numbers that each family raises, its pluses, and its price in gold at +1.
BOOSTERS = {
    "Cloak of resistance": ("fort ref will", [1, 2, 3, 4, 5], 1000),
    "Ring of protection": ("ac ac_touch ac_flat cmd", [1, 2, 3, 4, 5], 2000),
    "Amulet of natural armor": ("ac ac_flat", [1, 2, 3, 4, 5], 2000),
    "Bracers of armor": ("ac ac_flat", [1, 2, 3, 4, 5, 6, 7, 8], 1000),
    "Belt of giant strength": ("str", [2, 4, 6], 1000),
    "Belt of incredible dexterity": ("dex", [2, 4, 6], 1000),
    "Belt of mighty constitution": ("con", [2, 4, 6], 1000),
    "Headband of vast intelligence": ("int", [2, 4, 6], 1000),
    "Headband of inspired wisdom": ("wis", [2, 4, 6], 1000),
    "Headband of alluring charisma": ("cha", [2, 4, 6], 1000),
}
DEFENSES = "fort ref will ac ac_touch ac_flat cmd".split()


def magic(gm, *types):
    return [gear for gear in gm.json("list", "gear", "magic=yes") if gear["type"] in types]


def numbers(sheet):
    return {**{key: sheet[key] for key in DEFENSES}, **sheet["scores"]}


def wearing(gm, *names):
    """Aria as she would be with new copies of some gear."""
    steps = [word for name in names for word in ("--new", name, "--equip", name)]
    return gm.json("--dry-run", "inventory", "Aria", *steps)["after"]


@pytest.fixture
def aria(gm):
    return gm.add("character", "Aria", pc="yes", race="human", classes="fighter 1", str=18)


def test_the_tests_below_leave_no_magic_item_out(gm):
    tested = magic(gm, "clothing", "potion", "scroll", "wand", "rune", *ARMS)
    assert len(tested) == len(gm.listed("gear", "magic=yes"))
    worn = {f"{name} +{plus}" for name, family in BOOSTERS.items() for plus in family[1]}
    assert {gear["name"] for gear in magic(gm, "clothing")} == worn


@pytest.mark.parametrize("name", BOOSTERS)
def test_a_booster_moves_its_own_numbers_by_its_plus(gm, aria, name):
    raised, pluses, gold = BOOSTERS[name]
    watched = SCORES if raised in SCORES else SCORES + DEFENSES
    for plus in pluses:
        after = wearing(gm, f"{name} +{plus}")
        gains = {key: numbers(after)[key] - numbers(aria)[key] for key in watched}
        assert gains == {key: plus * (key in raised.split()) for key in watched}
        assert after["wealth_cp"] == plus * plus * gold * 100


def test_bonuses_stack_only_across_types(gm, aria):
    ring, amulet = "Ring of protection +2", "Amulet of natural armor +1"
    assert wearing(gm, ring, "Ring of protection +1")["ac"] == 12
    assert wearing(gm, "Bracers of armor +3", "Leather +2")["ac"] == 14
    assert wearing(gm, ring, amulet, "Leather +2", "Buckler +1")["ac"] == 10 + 2 + 1 + 4 + 2


def test_a_potion_does_not_add_to_a_booster_of_its_type(gm, aria):
    gm.spawn("gear", "Belt of giant strength +2", holder="Aria", slot="waist")
    gm.spawn("gear", "Potion of bull's strength", holder="Aria")
    gm.run("use", "Aria", "Bull's strength")
    assert gm.show("character", "Aria")["scores"]["str"] == 18 + 4


def test_the_catalogues_magic_arms_are_what_enchanting_plain_ones_gives(gm):
    listed = {gear["name"]: gear for gear in magic(gm, *ARMS)}
    rows = "".join('"{}","{}",{},yes\n'.format(name, *name.rsplit(" +", 1)) for name in listed)
    gm.run("import", "items", "-", stdin="name,gear,enhancement,masterwork\n" + rows)
    made = gm.json("list", "item")
    assert len(made) == len(listed) > 100
    for item in made:
        gear = listed[item["name"]]
        shared = (set(gear) & set(item)) - {"id", "original"}
        assert {key: item[key] for key in shared} == {key: gear[key] for key in shared}


def test_each_of_the_magic_arms_adds_its_plus(gm):
    arms = magic(gm, *ARMS)
    slots = {"weapon": "main_hand", "armor": "torso", "shield": "off_hand"}
    people = "".join(f"Bearer {gear['id']},fighter 1,human,10\n" for gear in arms)
    gm.run("import", "characters", "-", stdin="name,classes,race,str\n" + people)
    rows = "".join(f"\"{g['name']}\",Bearer {g['id']},{slots[g['type']]}\n" for g in arms)
    gm.run("import", "items", "-", stdin="name,holder,slot\n" + rows)
    bearers = {sheet["name"]: sheet for sheet in gm.json("list", "character")}
    for gear in arms:
        bearer, plus = bearers[f"Bearer {gear['id']}"], gear["enhancement"]
        if gear["type"] == "weapon":
            attack = bearer["melee_routines" if gear["use"] == "melee" else "ranged_routines"][0][0]
            assert pick(attack, "bonuses damage") == [[1 + plus], f"{gear['damage']}+{plus}"]
        else:
            assert bearer["ac"] == 10 + gear["armor_bonus"] + plus


@pytest.mark.parametrize(
    "said, name, cost_cp",
    [
        ("longsword", "Longsword", 1500),
        ("greats", "Greatsword", 5000),
        ("gold", "Gold piece", 100),
        ("Longsword +2", "Longsword +2", 831500),
        ("+2 longsword", "Longsword +2", 831500),
        ("+1 short sword", "Sword, short +1", 231000),
        ("+3 kukri", "Kukri +3", 1830800),
        ("half-plate +1", "Half-plate +1", 175000),
        ("+1 leather armor", "Leather +1", 116000),
        ("+2 ring of protection", "Ring of protection +2", 800000),
    ],
)
def test_gear_answers_to_the_ways_of_saying_it(gm, said, name, cost_cp):
    assert pick(gm.spawn("gear", said)[0], "name cost_cp") == [name, cost_cp]


@pytest.mark.parametrize("said", ["+1 torch", "kukri +6", "kukri +0", "+1"])
def test_only_arms_take_a_plus_and_only_up_to_five(gm, said):
    assert "there is no gear" in gm.refusal_changing_nothing("spawn", "gear", said)


def test_a_magic_weapon_is_still_its_kind_and_is_named_once(gm, aria):
    gm.set("character", "Aria", feats="Weapon Focus (short sword)")
    gm.spawn("gear", "Sword, short +1", holder="Aria", slot="main_hand")
    sheet = gm.text("show", "character", "Aria")
    assert "+1 short sword +7 (1d6+5/19-20)" in sheet and "+1 +1" not in sheet
    better = gm.set("item", "Sword, short +1", enhancement=2)
    assert pick(better, "name cost_cp") == ["Sword, short +2", 831000]


def test_a_monsters_magic_gear_is_real_and_its_printed_numbers_hold(gm):
    printed = {"ac": 15, "fort": 4, "max_hp": 30, "melee": "club +6 (1d6+4)"}
    gear = "club, cloak of resistance +1, +1 ring of protection, belt of giant strength +2"
    gear += ", 2 potions of blur"
    gm.add("monster", "Warder", hit_dice="4d8", str=18, gear=gear, **printed)
    [warder] = gm.spawn("monster", "Warder")
    assert {key: warder[key] for key in printed} == printed and warder["scores"]["str"] == 18
    assert all(item["gear"] == item["name"] for item in gm.json("list", "item"))
    steps = [word for name in ("cloak", "ring", "belt") for word in ("--unequip", name)]
    bare = gm.json("inventory", "Warder", *steps)["after"]
    assert pick(bare, "ac fort melee") == [14, 3, "club +5 (1d6+3)"]


def spell_in(gear):
    return re.sub(r"^(Greater )?\w+ of ", "", gear["name"]).capitalize()


def state(fight, name):
    """What a spell can change in a fighter."""
    return {key: value for key, value in fight.of(name).items() if key != "initiative"}


@pytest.mark.parametrize("kind", ["potion", "scroll", "wand", "rune"])
def test_each_thing_with_an_ability_works_and_is_spent(table, kind):
    gm = table.gm
    helpless = {"fort": -50, "ref": -50, "will": -50, "ac": -20, "ac_touch": -20}
    table.duel({"max_hp": 900}, {"max_hp": 900, "type": "humanoid", **helpless})
    table("damage Aria 400")
    before, staged = table("fight show"), gm.path.read_bytes()
    targets = {ability["name"]: ability["targets"] for ability in gm.json("list", "ability")}
    things = magic(gm, kind)
    assert len(things) >= 12
    for gear in things:
        gm.path.write_bytes(staged)
        ability = gear["ability"]
        assert kind == "rune" or ability == spell_in(gear)
        gm.spawn("gear", gear["name"], holder="Aria", slot="slotless" if kind == "rune" else "")
        target = "Orc" if targets[ability] == "foes" else "Aria"
        if ability == "Flaming edge":
            assert table("fight attack Aria Orc --roll 10").of("Orc")["hp"] < 900 - 4
            continue
        after = table(f'--seed 1 fight use Aria "{ability}" {target}')
        if state(after, target) == state(before, target):
            after = table.turns(2)  # it is still in the air
        assert state(after, target) != state(before, target), gear["name"]
        if kind == "rune":
            assert gm.sql("SELECT 1 FROM character_use UNION SELECT 1 FROM fight_cooldown")
        else:
            assert gm.sql("SELECT charges FROM item") == ([(49,)] if kind == "wand" else [])
