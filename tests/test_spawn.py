"""Monsters, and the copies that are made of them and of gear."""
import pytest
from conftest import names, pick

BESTIARY = """\
Name,CR,Size,Type,HD,HP,AC,Touch,Flat-footed,Fort,Ref,Will,Str,Dex,Con,Int,Speed,Melee,Treasure
Reed Raider,1/2,Small,humanoid,2d8+2,11,17,13,15,1,5,0,12,14,12,10,30,short sword +3 (1d4+1/19-20),\
"NPC gear (leather armor, light wooden shield, short sword, short bow with 20 arrows, eel charm)"
Peat Walker,3,Large,undead,4d8+4,22,15,8,15,2,0,5,18,8,-,,20,slam +6 (1d8+6),none
"""
PRINTED = "cr max_hp ac ac_touch ac_flat fort ref will speed melee"


def a_bestiary(gm):
    gm.import_text(BESTIARY)


@pytest.fixture
def gm(prepared):
    return prepared(a_bestiary)


def test_copies_are_numbered_on_from_those_that_exist(gm):
    assert names(gm.spawn("monster", "Peat Walker")) == ["Peat Walker"]
    assert names(gm.spawn("monster", "Peat Walker", 2)) == ["Peat Walker 2", "Peat Walker 3"]
    gm.run("rm", "character", "Peat Walker 2")
    assert names(gm.spawn("monster", "Peat Walker")) == ["Peat Walker 4"]


def test_copies_take_the_given_fields(gm):
    gm.add("location", "Ford")
    copies = gm.spawn("monster", "Peat Walker", 2, name="Warden", group=3, location="Ford")
    assert [pick(copy, "name group side location monster") for copy in copies] == [
        ["Warden 1", 3, "hostile", "Ford", "Peat Walker"],
        ["Warden 2", 3, "hostile", "Ford", "Peat Walker"],
    ]


def test_a_copy_wears_its_listed_gear_with_its_printed_numbers_unchanged(gm):
    [raider] = gm.spawn("monster", "Reed Raider")
    melee = "short sword +3 (1d4+1/19-20)"
    assert pick(raider, PRINTED) == ["1/2", 11, 17, 13, 15, 1, 5, 0, 30, melee]
    assert [pick(item, "name quantity slot") for item in gm.json("list", "item")] == [
        ["Arrow", 20, None],
        ["Eel charm", 1, None],
        ["Leather", 1, "torso"],
        ["Shield, light wooden", 1, "off_hand"],
        ["Shortbow", 1, "sheathed"],
        ["Sword, short", 1, "main_hand"],
    ]


@pytest.mark.parametrize(
    "listed, items",
    [
        ("mwk Sword, short; Shield, heavy steel", ["Shield, heavy steel", "Sword, short"]),
        ("club, light crossbow; dagger", ["Club", "Crossbow, light", "Dagger"]),
    ],
)
def test_a_comma_in_a_gear_list_can_be_part_of_a_catalogue_name(gm, listed, items):
    gm.set("monster", "Peat Walker", gear=listed)
    gm.spawn("monster", "Peat Walker")
    assert gm.listed("item") == items


def test_a_weapon_that_the_catalogue_lacks_is_wielded_all_the_same(gm):
    gm.add("monster", "Eeler", melee="+1 eel fork +4 (1d6+1)", gear="club, +1 eel fork, creel")
    gm.spawn("monster", "Eeler")
    assert [pick(item, "name type slot enhancement") for item in gm.json("list", "item")] == [
        ["+1 eel fork", "weapon", "main_hand", 1],
        ["Club", "weapon", "sheathed", 0],
        ["Creel", "treasure", None, 0],
    ]


def test_a_copy_that_loses_its_armor_loses_the_bonus(gm):
    gm.spawn("monster", "Reed Raider")
    after = gm.json("inventory", "Reed Raider", "--unequip", "leather")["after"]
    assert pick(after, "ac ac_touch ac_flat") == [15, 13, 13]


def test_a_change_given_with_the_spawn_moves_the_printed_numbers(gm):
    [walker] = gm.spawn("monster", "Peat Walker", dex=12)
    assert pick(walker, "ac ac_touch ref") == [17, 10, 2]


def test_changing_a_copy_never_touches_its_template(gm):
    before = gm.dump()["monster"]
    gm.spawn("monster", "Peat Walker")
    gm.set("character", "Peat Walker", hp=1, str=30, name="Old Peat")
    assert gm.dump()["monster"] == before


def test_an_unknown_score_is_not_the_lack_of_one(gm):
    for walker in gm.show("monster", "Peat Walker"), gm.spawn("monster", "Peat Walker")[0]:
        assert pick(walker, "con int") == [None, None]
        assert "int" in walker["unknown"] and "con" not in walker["unknown"]
    assert "Con —, Int ?" in gm.text("show", "character", "Peat Walker")


def test_what_the_source_lacks_is_estimated_and_marked(gm):
    walker = gm.show("monster", "Peat Walker")
    # 4 undead dice give BAB 3; Str +4, Dex -1, Large +1.
    assert pick(walker, "bab cmb cmd initiative") == [3, 8, 17, -1]
    assert "poison" in walker["immune"]
    assert "Base Atk ~+3; CMB ~+8; CMD ~17" in gm.text("show", "monster", "Peat Walker")


def test_a_given_number_replaces_its_estimate_and_moves_the_others(gm):
    walker = gm.set("monster", "Peat Walker", bab=5)
    assert pick(walker, "bab cmb cmd") == [5, 10, 19]
    assert "bab" not in walker["unknown"] and "cmb" in walker["unknown"]


def test_xp_follows_a_monsters_new_cr(gm):
    assert gm.set("monster", "Peat Walker", cr=5)["xp_award"] == 1600


def test_a_seed_repeats_the_rolls_of_a_gear_list(gm):
    gm.set("monster", "Peat Walker", gear="10d100 gp")

    def purse(seed):
        return gm.json("--seed", seed, "spawn", "monster", "Peat Walker")[0]["coins_cp"]

    assert purse(1) == purse(1) != purse(2)


def test_several_of_a_gear_are_one_stack(gm):
    assert [pick(item, "name quantity") for item in gm.spawn("gear", "torch", 5)] == [["Torch", 5]]


def test_quality_sets_the_price_of_a_weapon(gm):
    [sword] = gm.spawn("gear", "longsword", enhancement=2)
    assert pick(sword, "cost_cp magic") == [831500, True]  # 15 + 300 + 2 * 2 * 2,000 gp


@pytest.mark.parametrize("count", [0, -1, 1001])
def test_an_absurd_count_is_refused(gm, count):
    assert "count" in gm.refusal_changing_nothing("spawn", "monster", "Peat", "--count", count)


def test_a_copy_has_no_attack_or_number_that_its_monster_lacks(gm):
    monster = gm.add(
        "monster",
        "Warder",
        hit_dice="4d8",
        melee="dagger +3 (1d4/19-20)",
        gear="NPC gear (dagger, ring of protection +2, belt of giant strength +2)",
    )
    [copy] = gm.spawn("monster", "Warder")
    assert pick(copy, "cmd ranged_routines") == [monster["cmd"], []] == [13, []]
    worn = [item for item in gm.json("list", "item") if item["slot"]]
    assert names(worn) == ["Belt of giant strength +2", "Dagger", "Ring of protection +2"]
    assert [item["cost_cp"] for item in worn] == [400000, 200, 800000]
