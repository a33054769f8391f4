"""Creatures and things with every number at its limit. Under UBSan, any overflow fails a test."""
import pytest

HUGE = "1000d1000+99999"
GROWING = " plus ".join([f"{HUGE} per level"] * 4)
LINE = f"99999 claws +99999/+99999 ({HUGE}/2-20/x9 plus {HUGE} fire)"
TARGETS = "str dex con int wis cha ac attack damage saves hp speed initiative".split()
SCORES = "str dex con int wis cha".split()
STATISTICS = "bab fort ref will initiative ac ac_touch ac_flat cmb cmd".split()


def add_abilities(gm):
    common = {"uses": GROWING, "dc": 999, "attack_bonus": 999}
    gm.add("ability", "Ruin", kind="area", damage=GROWING, size_ft=9999, shape="burst", **common)
    gm.add(
        "ability",
        "Glory",
        kind="aura",
        targets="self",
        bonuses=bonuses("+"),
        growth=GROWING,
        rounds=GROWING,
        **common,
    )


def bonuses(sign):
    return "; ".join(f"{sign}999 {target}" for target in TARGETS)


def add_giant(gm, name, sign, **values):
    scores = {score: 999 for score in SCORES}
    gm.add(
        "character",
        name,
        location="Hall",
        size="Colossal",
        hit_dice="980d100+99999",
        classes="fighter 20",
        xp=999_999_999,
        feats="Power Attack; Toughness; Vital Strike",
        abilities="Ruin; Glory",
        **scores,
        **values,
    )
    gm.add("item", f"{name}'s crowns", holder=name, cost=10**7, quantity=1000, weight_lb=10**7)
    gm.add("item", f"{name}'s coins", holder=name, type="coins", cost=1000, quantity=9_999_999)
    gm.add(
        "item",
        f"{name}'s charm",
        holder=name,
        slots="slotless",
        slot="slotless",
        bonuses=bonuses(sign),
    )
    gm.add(
        "item",
        f"{name}'s maul",
        holder=name,
        type="weapon",
        slot="main_hand",
        damage=HUGE,
        critical="2-20/x9",
        enhancement=20,
        size="Colossal",
        length_in=99999,
        weight_lb=10**7,
        shape="sword",
    )


def giants(gm):
    gm.add("zone", "Peak", depth=14)
    gm.add("location", "Hall", zone="Peak")
    add_abilities(gm)
    add_giant(gm, "Hero", "+", pc="yes")
    add_giant(gm, "Cursed", "-", group=1)
    add_giant(gm, "Blessed", "+", group=1)
    typed = {key: 999 for key in STATISTICS + SCORES}
    gm.add(
        "monster",
        "Titan",
        cr=50,
        xp_award=999_999_999_999,
        max_hp=999_999,
        level=1000,
        speed=9999,
        melee=LINE,
        ranged=LINE,
        dr="99999/-",
        abilities="Ruin; Glory",
        **typed,
    )
    gm.spawn("monster", "Titan", location="Hall", group=1)


@pytest.fixture
def gm(prepared):
    return prepared(giants)


@pytest.mark.parametrize(
    "commands",
    [
        "show character Hero; show character Cursed; explain Hero; inventory Hero",
        "report encounters; report treasure; report campaign; booklet Peak",
        "simulate --runs 1",
        "set campaign rules=crawler; simulate --runs 1",
        "use Hero Glory; fight start --style cinematic; fight auto; fight auto; fight end",
        "damage Hero 99999; rest 9999999d --care; award --group 1 --story; report recap",
        "spawn monster Titan --template advanced --template giant",
        "pay Hero 9999999000gp; report ledger",
    ],
)
def test_the_largest_numbers_can_be_played_with(gm, commands):
    for command in commands.split("; "):
        gm.run("--seed", 1, *command.split())
    gm.run("check")


def test_a_score_stops_at_its_limit(gm):
    gm.run("use", "Hero", "Glory")
    assert "Str 999, Dex 999, Con 999" in gm.text("show", "character", "Hero")


def test_a_bonus_that_grows_stops_at_its_limit(gm):
    gm.run("use", "Titan", "Glory")
    assert gm.show("character", "Titan")["initiative"] == 999 + 999


def test_bonuses_that_pile_up_leave_the_file_sound(gm):
    gm.set("item", "Hero's charm", bonuses="; ".join(["+999 dodge ac"] * 120))
    assert gm.show("character", "Hero")["ac"] == 99_900
    gm.run("check")


def test_a_story_award_at_level_1000_is_the_most_xp_there_is(gm):
    gm.set("character", "Hero", xp=0)
    gm.run("award", "--story")
    assert gm.show("character", "Hero")["xp"] == 999_999_999
