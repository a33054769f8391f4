"""The advanced, giant and young templates."""
import pytest
from conftest import pick

NUMBERS = "cr xp_award size max_hp ac ac_touch ac_flat fort ref will initiative cmb cmd"
SCORES = "str dex con int wis cha"


def bestiary(gm):
    gm.add(
        "monster", "Wolf", cr=1, size="Medium", type="animal", hit_dice="2d8+4", max_hp=13,
        ac=14, ac_touch=12, ac_flat=12, fort=5, ref=5, will=1, initiative=2, bab=1, cmb=2, cmd=14,
        str=13, dex=15, con=15, int=2, wis=12, cha=6, quadruped="yes", space=5, reach=5,
        melee="bite +2 (1d6+1 plus trip)", skills="Perception +8, Stealth +6 (+10 in snow)",
        abilities="Poison (1d2 Str, DC 13)",
    )  # fmt: skip
    gm.add(
        "monster", "Knight", cr=2, size="Medium", type="humanoid", hit_dice="3d10+3", max_hp=19,
        ac=20, ac_touch=11, ac_flat=19, str=16, dex=12, con=12, int=10, wis=10, cha=10, reach=5,
        melee="greatsword +6 (2d6+4/19-20)", gear="full plate, greatsword",
    )  # fmt: skip


@pytest.fixture
def gm(prepared):
    return prepared(bestiary)


def rebuilt(gm, name, *templates):
    options = [word for template in templates for word in ("--template", template)]
    (copy,) = gm.json("spawn", "monster", name, *options)
    return copy


@pytest.mark.parametrize(
    "template, scores, numbers, melee",
    [
        (
            "advanced",
            [17, 19, 19, 2, 16, 10],
            ["2", 600, "Medium", 17, 18, 14, 14, 7, 7, 3, 4, 4, 18],
            "bite +4 (1d6+4 plus trip)",
        ),
        (
            "giant",
            [17, 13, 19, 2, 12, 6],
            ["2", 600, "Large", 17, 15, 10, 14, 7, 4, 1, 1, 5, 16],
            "bite +3 (1d8+4 plus trip)",
        ),
        (
            "young",
            [9, 19, 11, 2, 12, 6],
            ["1/2", 200, "Small", 9, 15, 15, 11, 3, 7, 1, 4, -1, 13],
            "bite +1 (1d4-1 plus trip)",
        ),
    ],
)
def test_every_number_moves_and_the_bestiary_does_not(gm, template, scores, numbers, melee):
    original = gm.show("monster", "Wolf")
    wolf = rebuilt(gm, "Wolf", template)
    assert wolf["name"] == f"{template.title()} Wolf"
    assert pick(wolf, SCORES) == scores
    assert pick(wolf, NUMBERS) == numbers
    assert wolf["melee"] == melee
    assert gm.show("monster", "Wolf") == original


def test_skills_dcs_space_and_reach_follow(gm):
    assert pick(rebuilt(gm, "Wolf", "giant"), "skills abilities space reach") == [
        "Perception +8, Stealth +1 (+10 in snow)",
        "Poison (1d2 Str, DC 15)",
        10,
        5,
    ]
    assert rebuilt(gm, "Knight", "giant")["reach"] == 10


def test_armor_still_limits_dexterity_and_is_not_natural_armor(gm):
    assert pick(rebuilt(gm, "Knight", "advanced"), "ac ac_touch") == [22, 11]
    assert pick(rebuilt(gm, "Knight", "young"), "ac ac_touch") == [21, 12]


def test_weapons_grow_with_their_wielder(gm):
    assert rebuilt(gm, "Knight", "giant")["melee"] == "greatsword +7 (3d6+7/19-20)"
    assert gm.show("item", "Greatsword")["size"] == "Large"


def test_templates_add_up_and_the_copy_stays_alive(gm):
    wolf = rebuilt(gm, "Wolf", "giant", "advanced")
    assert pick(wolf, "name cr str ac") == ["Advanced Giant Wolf", "3", 21, 19]
    assert gm.set("character", wolf["name"], dex=19)["ac"] == 20


def test_a_score_that_it_lacks_stays_lacking_and_none_falls_below_one(gm):
    gm.add("monster", "Wisp", cr="1/8", str=2, dex=10, con="", hit_dice="1d8", max_hp=1)
    assert pick(rebuilt(gm, "Wisp", "young"), "cr str con max_hp") == ["1/8", 1, None, 1]


@pytest.mark.parametrize(
    "size, template, reason",
    [
        ("Colossal", "giant", "cannot be made giant"),
        ("Fine", "young", "cannot be made young"),
        ("Small", "giant,young", "both giant and young"),
        ("Small", "dire", "advanced, giant or young"),
    ],
)
def test_what_cannot_be_rebuilt_is_refused(gm, size, template, reason):
    gm.set("monster", "Wolf", size=size)
    assert reason in gm.refusal_changing_nothing("spawn", "monster", "Wolf", "--template", template)


def test_gear_takes_no_template(gm):
    assert "only monsters" in gm.refusal("spawn", "gear", "Dagger", "--template", "giant")
