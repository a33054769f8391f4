"""The abilities that the core classes live by, and traps."""
import pytest
from conftest import pick


def test_sneak_attack_adds_its_dice_once_against_the_off_guard_or_flanked(table):
    table.duel({"abilities": "sneak attack +3d1"}, {"dr": "5/-"})
    assert table("fight attack Aria Orc --roll 10").hp("Orc") == [100 - (4 + 3 - 5)]
    assert table("fight attack Aria Orc --roll 20 --confirm 10").hp("Orc") == [98 - (8 + 3 - 5)]
    table("fight next")
    assert table("fight attack Aria Orc --roll 10").hp("Orc") == [92]
    assert table("fight attack Aria Orc --roll 10 --flanking").hp("Orc") == [90]
    assert "make an attack" in table.refusal("fight use Aria sneak Orc")


@pytest.mark.parametrize(
    "foe, distance, hp", [({}, 30, 96), ({}, 35, 99), ({"subtypes": "elemental"}, 30, 99)]
)
def test_sneak_attack_needs_a_near_target_with_vitals(table, foe, distance, hp):
    hero = {"abilities": "sneak attack +3d1", "ranged": "sling +5 (1d1)"}
    table.duel(hero, foe, f"--distance {distance}")
    assert table("fight attack Aria Orc --roll 10").hp("Orc") == [hp]


@pytest.mark.parametrize(
    "classes, name, figures",
    [
        ("rogue 5", "Sneak attack", ["3d6", None]),
        ("cleric 3", "Channel to harm", ["2d6", 10 + 1 + 3]),
        ("cleric 7", "Cure light wounds", ["1d8+5", None]),
        ("paladin 6", "Cure light wounds", ["1d8+3", None]),
        ("wizard 4", "Magic missile", ["2d4+2", None]),
        ("wizard 12", "Magic missile", ["5d4+5", None]),
        ("wizard 7", "Fireball", ["7d6", 10 + 3 + 4]),
        ("sorcerer 12", "Fireball", ["10d6", 10 + 3 + 3]),
    ],
)
def test_figures_grow_with_the_class_level(table, classes, name, figures):
    table.hero(classes=classes, int=18, wis=14, cha=16)
    assert pick(table.abilities("Aria")[name], "damage dc") == figures


def test_rage_lends_strength_and_hit_points_for_its_rounds(table):
    table.duel({"classes": "barbarian 2", "str": 14, "con": 14, "melee": "axe +4 (1d1+3)"})
    raging = table("fight use Aria rage").of("Aria")
    assert pick(raging, "hp ac fort will") == [104, 8, 7, 2]
    attack = table("fight attack Aria Orc --roll 10")
    assert attack.checks == [(6, 10)] and attack.hp("Orc") == [100 - (1 + 6)]
    table.turns(2)
    assert pick(table.abilities("Aria")["Rage"], "uses uses_left") == [4 + 2 + 2, 6]
    table("damage Aria 102")
    assert pick(table("condition Aria rage --remove"), "hp conditions") == [-2, ["dying"]]


def test_a_song_that_began_before_the_fight_is_kept_up_for_everybody(table):
    table.hero("Bram")
    table.hero(classes="bard 1")
    table.foe()
    table("use Aria inspire")
    table.start()
    table.turns(4)
    assert table("fight attack Bram Orc --roll 4").hp("Orc") == [95]
    assert table.abilities("Aria")["Inspire courage"]["uses_left"] == 4 - 2


def test_channeling_heals_friends_or_harms_undead_from_one_pool(table):
    table.hero(classes="cleric 1", cha=12, hp=50)
    table.hero("Bram", hp=-3, row="back")
    table.foe(hp=50)
    table.foe("Ghoul", type="undead")
    table.start()
    healed = table("fight use Aria 'channel energy' --damage 6")
    assert healed.hp("Aria", "Bram", "Orc") == [56, 3, 50]
    harmed = table("fight use Aria 'channel to harm' Ghoul --damage 5 --save 11")
    assert harmed.hp("Orc", "Ghoul") == [50, 98]
    assert table.abilities("Aria")["Channel energy"]["uses_left"] == 3 + 1 - 2


def test_a_cure_heals_no_more_than_was_lost(table):
    table.hero(classes="cleric 1", wis=12)
    table.hero("Bram", hp=97)
    assert table("use Aria 'cure light' Bram --damage 9").told("Bram regains 3 hp (100 now)")


def test_a_fireball_is_rolled_once_for_both_rows(table):
    table.hero(classes="wizard 5", int=16)
    table.foe()
    table.foe("Shaman", row="back", resist="fire 5")
    table.start()
    burst = table("fight use Aria fireball Orc --damage 21 --save 15,16")
    assert burst.hp("Aria", "Orc", "Shaman") == [100, 79, 95]


def test_a_magic_missile_takes_no_roll_and_no_save(table):
    table.duel({"classes": "wizard 1", "int": 12}, {"ac": 40, "dr": "10/-"}, "--distance 100")
    cast = table("fight use Aria 'magic missile' Orc --damage 4")
    assert cast.checks == [] and cast.hp("Orc") == [96]


def test_sleep_takes_four_hit_dice_from_the_weakest_up(table):
    table.hero(classes="wizard 1", int=12)
    for name, level in ("Chief", 3), ("Guard", 2), ("Scout", 1):
        table.foe(name, level=level)
    table.foe("Elf", race="elf", level=1)
    table.start()
    cast = table("fight use Aria sleep Chief --save 11,11")
    asleep = [fighter["name"] for fighter in cast["order"] if "asleep" in fighter["conditions"]]
    assert asleep == ["Guard", "Scout"]


def test_bless_helps_every_friend_to_hit_for_a_minute_a_level(table):
    table.hero(classes="cleric 2", wis=12)
    table.hero("Bram")
    table.foe()
    table("use Aria bless")
    table("time advance 19 rounds")
    assert table.sheet("Bram")["melee_line"] == "sword +6 (1d1+3)"
    assert table.sheet("Orc")["effects"] == []
    table("time advance 1 round")
    assert table.sheet("Bram")["melee_line"] == "sword +5 (1d1+3)"


def test_a_breath_weapon_has_the_creatures_own_figures(table):
    table.hero()
    table.hero("Bram")
    table.foe(abilities="Breath weapon (30-ft. cone, 12d1 acid, DC 18, every 2 rounds)")
    table.start()
    breath = table("fight use Orc breath Aria --save 17,18")
    assert breath.hp("Aria", "Bram") == [88, 94] and breath.told("12 acid")
    assert "until round 3" in table.refusal("fight use Orc breath Aria")


def test_invisibility_ends_with_an_attack(table):
    table.duel({"classes": "wizard 3", "int": 14})
    assert table("fight use Aria invisibility").of("Aria")["conditions"] == ["invisible"]
    attack = table("fight attack Aria Orc --roll 10")
    assert attack.checks == [(7, 10)] and attack.of("Aria")["conditions"] == []


def lay_trap(table, trap, **values):
    for name in "Hall", "Vault":
        table.gm.add("location", name)
    settings = " ".join(f"{key}={value}" for key, value in values.items())
    table(f"link Hall north Vault --one-way 'trap={trap}' {settings}")


def test_a_trap_is_an_ability_with_its_own_figures(table):
    lay_trap(table, "Pit (7d1, DC 15)")
    table.hero(dex=14)
    assert table("spring Hall north Aria --save 13")["hp"] == 100
    assert table("spring Hall north Aria --save 12")["hp"] == 93
    table.foe()
    table.start()
    table("spring Hall north Aria --save 1")
    assert table("fight show").hp("Aria", "Orc") == [86, 100]


def test_a_trap_may_roll_to_hit_and_poison(table):
    lay_trap(table, "Darts")
    table.hero(ac=18)
    assert table("spring Hall north Aria --roll 7").checks == [(10, 18)]
    struck = table("spring Hall north Aria --roll 8 --damage 2 --save 1")
    assert struck["score_damage"] in ("1 Con", "2 Con") and struck.told("takes 2 damage")


def test_a_trap_with_an_area_catches_those_who_stand_there(table):
    lay_trap(table, "Fire jet (8d1)")
    for name, place in ("Aria", "Hall"), ("Bram", "Hall"), ("Cade", "Vault"):
        table.hero(name, location=place)
    table("spring Hall north Aria --save 14,15")
    assert [table.sheet(name)["hp"] for name in ("Aria", "Bram", "Cade")] == [92, 96, 100]


def test_a_trap_that_is_no_ability_is_refused_and_listed(table):
    lay_trap(table, "A cunning mirror", group=1)
    table.hero()
    assert "is no ability" in table.refusal("spring Hall north Aria")
    assert "A cunning mirror" in table.simulate(runs=10)["ignored"][0]


def test_a_traps_xp_counts_for_its_group(table):
    lay_trap(table, "Pit", trap_cr=2, group=1)
    table.hero(level=1)
    assert table("report encounters")["encounters"][0]["xp"] == 600
    table.foe(cr=1)
    assert table("report encounters")["encounters"][0]["xp"] == 600 + 400


def test_a_group_of_traps_alone_is_simulated_but_not_fought(table):
    lay_trap(table, "Pit (200d1, DC 11)", trap_cr=1, group=1)
    table.hero()
    assert "no living foes" in table.refusal("fight start --group 1")
    forecast = table.simulate()
    for outcome in "party_wins", "any_death", "wipe":
        assert forecast[outcome] == pytest.approx(0.5, abs=0.015)
