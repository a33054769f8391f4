"""The rules are rows: they ship complete, and changing one moves the characters."""
import pytest
from conftest import pick

# Hit die, quarters of a point of BAB a level, and the good saves.
CLASSES = {
    "barbarian": (12, 4, "fort"),
    "bard": (8, 3, "ref will"),
    "cleric": (8, 3, "fort will"),
    "druid": (8, 3, "fort will"),
    "fighter": (10, 4, "fort"),
    "monk": (8, 3, "fort ref will"),
    "paladin": (10, 4, "fort will"),
    "ranger": (10, 4, "fort ref"),
    "rogue": (8, 3, "ref"),
    "sorcerer": (6, 2, "will"),
    "wizard": (6, 2, "will"),
    "adept": (6, 2, "will"),
    "aristocrat": (8, 3, "will"),
    "commoner": (6, 2, ""),
    "expert": (8, 3, "will"),
    "warrior": (10, 4, "fort"),
}


def test_sixteen_classes_have_twenty_levels_each(gm):
    classes = {record["name"]: record for record in gm.json("list", "class")}
    assert classes.keys() == CLASSES.keys()
    for name, (die, quarters, good) in CLASSES.items():
        assert classes[name]["hit_die"] == die
        assert [pick(row, "level bab fort ref will") for row in classes[name]["progression"]] == [
            [level, level * quarters // 4]
            + [2 + level // 2 if save in good else level // 3 for save in ("fort", "ref", "will")]
            for level in range(1, 21)
        ], name


def test_seven_races_have_their_sizes_and_speeds(gm):
    assert [pick(race, "name size speed") for race in gm.json("list", "race")] == [
        ["dwarf", "Medium", 20],
        ["elf", "Medium", 30],
        ["gnome", "Small", 20],
        ["half-elf", "Medium", 30],
        ["half-orc", "Medium", 30],
        ["halfling", "Small", 20],
        ["human", "Medium", 30],
    ]


def test_xp_doubles_every_two_ratings(gm):
    xp = dict(gm.sql("SELECT name, xp FROM challenge_rating"))
    assert pick(xp, "1/8 1/6 1/4 1/3 1/2 1 2") == [50, 65, 100, 135, 200, 400, 600]
    assert [xp[str(cr + 2)] for cr in range(1, 24)] == [2 * xp[str(cr)] for cr in range(1, 24)]


def a_fighter(gm):
    gm.add("character", "Wren", race="elf", classes="fighter 4", feats="Dodge; Keen Nose")


@pytest.mark.parametrize(
    "change, column, before, after",
    [
        (["set", "class", "fighter", "bab=half"], "bab", 4, 2),
        (["set", "class", "fighter", "will=good"], "will", 1, 4),
        (["set", "class", "fighter", "hit_die=d12"], "max_hp", 22, 26),
        (["set", "class", "fighter", "npc=yes"], "xp_award", 800, 600),
        (["set", "progression", "fighter 4", "ref=3"], "ref", 1, 3),
        (["set", "race", "elf", "speed=35"], "speed", 30, 35),
        (["set", "race", "elf", "size=Small"], "ac", 11, 12),
        (["set", "feat", "Dodge", "bonuses=+2 dodge ac"], "ac", 11, 12),
        (["rm", "feat", "Dodge"], "ac", 11, 10),
        (["add", "feat", "Keen Nose", "bonuses=+3 initiative"], "initiative", 0, 3),
        (["set", "cr", "3", "xp=900"], "xp_award", 800, 900),
        (["set", "advancement", "level 5", "xp_medium=16000"], "xp_needed", 15000, 16000),
        (["set", "advancement", "4", "wealth=7000"], "expected_wealth_cp", 600000, 700000),
        (["set", "campaign", "track=fast"], "xp_needed", 15000, 10000),
    ],
)
def test_changing_a_rule_moves_the_stored_numbers(prepared, change, column, before, after):
    gm = prepared(a_fighter)
    assert gm.sql(f"SELECT {column} FROM character") == [(before,)]
    gm.run(*change)
    assert gm.sql(f"SELECT {column} FROM character") == [(after,)]


@pytest.mark.parametrize("cr", ["1/3", "1/2", "1"])
def test_a_rating_on_either_side_of_cr_1_can_be_changed(gm, cr):
    assert pick(gm.set("cr", cr, xp=7), "name xp") == [cr, 7]


def test_a_new_class_gets_its_levels(gm):
    gm.add("class", "Warden", hit_die=10, bab="full", will="good")
    warden = gm.add("character", "Wren", classes="warden 20")
    assert pick(warden, "bab fort will max_hp") == [20, 6, 12, 110]


def test_changing_one_rate_keeps_the_gms_own_levels_of_the_others(gm):
    gm.set("progression", "fighter 4", ref=3)
    levels = gm.set("class", "fighter", bab="half")["progression"]
    assert pick(levels[3], "bab ref") == [2, 3]


def test_a_ratings_new_xp_reaches_only_monsters_that_follow_it(gm):
    gm.import_text("Name,CR,XP\nUsual,3,800\nPrinted,3,850\n")
    gm.set("cr", "3", xp=900)
    assert gm.sql("SELECT xp_award FROM monster ORDER BY id") == [(900,), (850,)]


@pytest.mark.parametrize("kind, name", [("class", "fighter"), ("race", "elf")])
def test_a_rule_in_use_cannot_be_removed(prepared, kind, name):
    message = prepared(a_fighter).refusal_changing_nothing("rm", kind, name)
    assert "still in use, by 1 character" in message


def test_the_fixed_tables_neither_grow_nor_shrink(gm):
    assert "cannot be added" in gm.refusal("add", "cr", "99")
    assert "cannot be added or removed" in gm.refusal("rm", "progression", "fighter 20")
