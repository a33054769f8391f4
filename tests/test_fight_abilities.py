"""Each kind of ability, what limits it, and the GM's own."""
import pytest
from conftest import pick


def invent(table, name="Zap", **values):
    """Everybody has it, and it deals 10 fire damage unless the test says otherwise."""
    usual = {"kind": "aura", "basic": "yes", "damage": "10", "energy": "fire"}
    given = {key: value for key, value in {**usual, **values}.items() if value is not None}
    return table.gm.add("ability", name, **given)


def invent_aura(table, name, **values):
    return invent(table, name, **{"damage": None, "energy": None, **values})


def test_a_melee_ability_needs_reach_and_may_need_a_touch(table):
    invent(table, kind="melee", attack="touch")
    table.duel({"str": 14, "bab": 3}, {"natural_armor": 9}, "--distance 10")
    assert "Zap reaches 5 ft." in table.refusal("fight use Aria zap Orc")
    table("fight move Aria 5")
    missed = table("fight use Aria zap Orc --roll 4")
    assert missed.checks == [(5, 10)] and missed.hp("Orc") == [100]
    assert table("fight use Aria zap Orc --roll 5").hp("Orc") == [90]
    assert table("fight use Aria zap Orc --roll 20 --confirm 5").hp("Orc") == [70]


def loose(table, kind, **values):
    """Something that flies 30 ft. a round, at an Orc 60 ft. away."""
    invent(table, kind=kind, speed_ft=30, **values)
    table.duel(options="--distance 60")
    return table("fight use Aria zap Orc")


def test_a_projectile_strikes_one_who_stood_still(table):
    loosed = loose(table, "projectile")
    assert loosed.hp("Orc") == [100] and len(loosed["in_flight"]) == 1
    assert table("fight next").hp("Orc") == [100]
    landed = table("fight next")
    assert landed.hp("Orc") == [90] and landed["in_flight"] == []


def test_a_projectile_misses_one_who_moved(table):
    loose(table, "projectile")
    table("fight move Orc 5")
    landed = table.turns(2)
    assert landed.told("lands where Orc was") and landed.hp("Orc") == [100]


def test_a_projectile_lasts_only_its_lifetime(table):
    invent(table, kind="projectile", speed_ft=30, lifetime=2)
    table.duel(options="--distance 65")
    table("fight use Aria zap Orc")
    spent = table.turns(2)
    assert spent.told("dies away") and spent.hp("Orc") == [100] and spent["in_flight"] == []


def test_a_missile_chases_its_target(table):
    loose(table, "missile")
    table("fight move Orc -30")
    assert table.turns(2).hp("Orc") == [100]
    assert table.turns(2).hp("Orc") == [90]


@pytest.mark.parametrize("kind", ["projectile", "missile"])
def test_a_death_drops_the_aim_though_the_target_is_revived(table, kind):
    loose(table, kind)
    table("damage Orc 200")
    table("revive Orc")
    after = table.turns(2)
    assert after.hp("Orc") == [1] and after["in_flight"] == []


def test_a_revival_alone_drops_the_aim(table):
    loose(table, "missile")
    table("damage Orc 101")
    table("revive Orc")
    assert table.turns(2).hp("Orc") == [1]


def test_an_ability_follows_the_aim_of_the_last_attack_until_that_one_dies(table):
    invent(table)
    table.hero()
    table.foe()
    table.foe("Wolf")
    table.start()
    table("fight attack Aria Wolf --roll 1")
    assert table("fight use Aria zap").hp("Orc", "Wolf") == [100, 90]
    table("damage Wolf 200")
    assert table("fight use Aria zap").hp("Orc") == [90]


def test_an_area_takes_in_the_foes_near_its_target_each_with_its_own_save(table):
    invent(table, kind="area", size_ft=20, range_ft=100, save="ref", save_halves="yes", damage=11)
    table.hero()
    for name, special in [("A", None), ("B", None), ("C", "evasion"), ("D", "improved evasion")]:
        table.foe(f"Orc {name}", special=special)
    table.foe("Far")
    table.start()
    table("fight move Far -25")
    burst = table("fight use Aria zap 'Orc A' --save 9,10,10,9")
    assert burst.checks == [(0, 10)] * 4
    assert [fighter["hp"] for fighter in burst["order"]] == [100, 89, 95, 100, 95, 100]


def test_a_small_area_keeps_to_one_row(table):
    invent(table, kind="area", shape="cone", size_ft=15)
    table.hero()
    table.foe()
    table.foe("Wolf")
    table.foe("Shaman", row="back")
    table.start()
    assert table("fight use Aria zap Orc").hp("Orc", "Wolf", "Shaman") == [90, 90, 100]


def test_a_save_that_does_not_halve_stops_it_all(table):
    invent(table, save="will", score="cha", condition="shaken")
    table.duel({"level": 7, "cha": 14}, {"wis": 12, "resist": "fire 3", "dr": "5/-"})
    saved = table("fight use Aria zap Orc --save 14")
    assert saved.checks == [(1, 10 + 3 + 2)] and saved.hp("Orc") == [100]
    failed = table("fight use Aria zap Orc --save 13").of("Orc")
    assert failed["hp"] == 93 and "shaken" in failed["conditions"]


def test_spell_resistance_is_met_by_the_casters_level_and_stops_only_spells(table):
    invent(table, "Hex", spell_level=0)
    invent(table, "Spit")
    table.hero(level=5)
    table.foe(sr=26)
    table.foe("Wolf", sr=6)
    assert table("use Aria hex Orc").checks == [(5, 26)]
    table("use Aria spit Orc")
    table("use Aria hex Wolf")
    assert [table.sheet(name)["hp"] for name in ("Orc", "Wolf")] == [90, 90]


@pytest.mark.parametrize(
    "targets, size_ft, acs",
    [("self", None, [12, 10, 10]), ("allies", 30, [12, 12, 10]), ("foes", 30, [10, 10, 12])],
)
def test_an_aura_moves_numbers_for_its_rounds(table, targets, size_ft, acs):
    invent_aura(table, "Ward", targets=targets, size_ft=size_ft, bonuses="+2 luck ac", rounds=1)
    table.hero()
    table.hero("Bram")
    table.foe()
    table.start()
    table("fight use Aria ward")
    table("fight use Aria ward")
    assert [fighter["ac"] for fighter in table.turns(2)["order"]] == acs
    assert [fighter["ac"] for fighter in table("fight next")["order"]] == [10, 10, 10]


def test_a_weaker_casting_leaves_the_stronger_one(table):
    invent_aura(table, "Ward", targets="allies", bonuses="+1 luck ac", growth="1 per level")
    table.hero(level=4)
    table.hero("Bram", level=1)
    table("use Aria ward Aria")
    table("use Bram ward Aria")
    assert table.sheet("Aria")["ac"] == 15


def test_a_repeating_aura_works_as_often_on_its_user_as_on_others(table):
    invent(table, targets="allies", size_ft=30, energy="healing", rounds=2, repeats="yes")
    table.hero(hp=10)
    table.hero("Bram", hp=10)
    table.foe()
    table.start()
    assert table("fight use Aria zap").hp("Aria", "Bram") == [10, 10]
    assert table.turns(9).hp("Aria", "Bram") == [30, 30]


def test_what_is_put_on_before_the_first_turn_repeats_as_often(table):
    table.duel()
    table("condition Aria bleed --rounds 2")
    assert table.turns(6).hp("Aria") == [98]


@pytest.mark.parametrize("turns_before", [0, 1], ids=["in its turn", "out of turn"])
def test_a_sustained_aura_spends_a_use_each_round(table, turns_before):
    invent_aura(table, "Hum", targets="self", bonuses="+2 ac", rounds=1, sustained="yes", uses=2)
    table.duel()
    for _ in range(turns_before):
        table("fight next")
    table("fight use Aria hum")
    assert table.turns(3 - turns_before).of("Aria")["ac"] == 12
    assert [table.abilities(name)["Hum"]["uses_left"] for name in ("Aria", "Orc")] == [0, 2]
    assert table("fight next").of("Aria")["ac"] == 10


def test_a_cooldown_counts_rounds(table):
    invent(table, cooldown=2)
    table.duel()
    table("fight use Aria zap Orc")
    table.turns(2)
    assert "again until round 3" in table.refusal("fight use Aria zap Orc")
    table.turns(2)
    assert table("fight use Aria zap Orc").hp("Orc") == [80]


@pytest.mark.parametrize("wait, left", [("rest 7h", 0), ("rest", 2), ("time advance 1d", 2)])
def test_uses_are_shared_by_a_pool_and_come_back_with_sleep_or_a_day(table, wait, left):
    for name in "Zap", "Zip":
        invent(table, name, uses="1 plus wis", pool="sparks", targets="self")
    table.hero(wis=12)
    table("use Aria zap")
    table("use Aria zip")
    assert "no uses of Zap left" in table.refusal("use Aria zap")
    table(wait)
    assert table.abilities("Aria")["Zap"]["uses_left"] == left


@pytest.mark.parametrize(
    "intelligence, slots", [(10, []), (12, [4, 2]), (13, [4, 2, 1]), (20, [5, 3, 2])]
)
def test_spell_slots_follow_the_class_and_the_casting_score(table, intelligence, slots):
    table.hero(classes="wizard 5", int=intelligence)
    known = table.abilities("Aria")
    spells = [name for name in ("Magic missile", "Acid arrow", "Fireball") if name in known]
    assert [known[name]["uses"] for name in spells] == slots


def test_spells_of_one_level_share_its_slots(table):
    table.hero(classes="wizard 1", int=12, abilities="no Sleep")
    table.foe()
    table("use Aria 'mage armor'")
    table("use Aria 'magic missile' Orc")
    assert "no uses" in table.refusal("use Aria 'burning hands' Orc")
    assert "has no ability" in table.refusal("use Aria sleep Orc")
    assert table("use Aria 'ray of frost' Orc --roll 15 --damage 2").told("takes 2 cold")


def test_a_level_limit_and_a_class_level_hold_an_ability_back(table):
    invent(table, "Zap", min_level=3)
    invent(table, "Zip", basic="no", classes="fighter 2")
    table.hero(classes="fighter 1/rogue 1")
    assert not {"Zap", "Zip"} & set(table.abilities("Aria"))
    table.gm.set("character", "Aria", classes="fighter 2/rogue 1")
    assert {"Zap", "Zip"} <= set(table.abilities("Aria"))


def test_a_rune_works_while_it_is_worn_and_grows_with_its_level(table):
    invent(table, basic="no", damage="3 per level")
    table.duel({"level": 9})
    rune = {"type": "rune", "slots": "slotless", "ability": "Zap", "ability_level": 1}
    table.gm.add("item", "Rune", holder="Aria", **rune)
    assert "has no ability" in table.refusal("fight use Aria zap Orc")
    table.gm.set("item", "Rune", slot="slotless")
    assert table("fight use Aria zap Orc").hp("Orc") == [97]
    table.gm.set("item", "Rune", ability_level=4)
    assert table("fight use Aria zap Orc").hp("Orc") == [85]


def test_potions_are_drunk_up(table):
    table.hero(hp=10)
    table.gm.add("item", "Tonic", type="potion", ability="Cure light", quantity=2, holder="Aria")
    assert table.abilities("Aria")["Cure light wounds"]["damage"] == "1d8+1"
    table("use Aria cure --damage 5")
    assert table.gm.show("item", "Tonic")["quantity"] == 1
    table("use Aria cure --damage 6")
    assert table.sheet("Aria")["hp"] == 21 and table.gm.listed("item") == []


def test_a_wand_spends_charges_that_no_rest_gives_back(table):
    table.hero(int=20, level=12)
    table.foe()
    table.gm.add("item", "Wand", type="wand", ability="Fireball", charges=1, holder="Aria")
    assert pick(table.abilities("Aria")["Fireball"], "damage dc") == ["5d6", 14]
    table("use Aria fireball Orc --source wand")
    table("rest")
    assert table.gm.show("item", "Wand")["charges"] == 0
    assert "no uses" in table.refusal("use Aria fireball Orc")


def venomous(table, **foe):
    hero = {"melee": "bite +5 (1d1 plus poison)", "abilities": "Poison (2d1 Str, DC 14, 3 rounds)"}
    table.duel(hero, foe)


def test_poison_saps_each_round_until_it_has_run_its_course(table):
    venomous(table)
    assert table("fight attack Aria Orc --roll 10 --save 13").checks[1] == (0, 14)
    for _ in range(6):
        table("fight next --save 13")
    assert pick(table.sheet("Orc"), "score_damage effects") == ["6 Str", []]


def test_a_save_keeps_poison_off_or_ends_it(table):
    venomous(table)
    assert table("fight attack Aria Orc --roll 10 --save 14").of("Orc")["effects"] == []
    assert table("fight attack Aria Orc --roll 10 --save 1").of("Orc")["effects"] != []
    table("fight next --save 14")
    assert pick(table.sheet("Orc"), "score_damage effects") == ["2 Str", []]


@pytest.mark.parametrize("foe", [{"dr": "5/-"}, {"immune": "poison"}, {"type": "undead"}])
def test_poison_needs_a_wound_and_a_victim_that_it_can_harm(table, foe):
    venomous(table, **foe)
    table("fight attack Aria Orc --roll 10 --save 1")
    assert table.sheet("Orc")["score_damage"] is None


def test_two_poisons_each_do_their_own_work(table):
    table.duel()
    table("condition Orc 'poison (3d1 Str, DC 14)'")
    table("condition Orc 'poison (1d1 Wis, DC 10)'")
    table("fight next --save 2,2")
    table("fight next")
    table("fight next --save 2,10")
    assert table.sheet("Orc")["score_damage"] == "6 Str; 1 Wis"
    assert len(table.sheet("Orc")["effects"]) == 1


def test_burning_goes_on_until_a_reflex_save(table):
    table.duel({"melee": "slam +5 (1d1 plus burn)", "abilities": "Burn (5d1, DC 12, 4 rounds)"})
    assert table("fight attack Aria Orc --roll 10 --save 11").hp("Orc") == [99]
    assert table("fight next --save 11").hp("Orc") == [94]
    table("fight next")
    assert pick(table("fight next --save 12").of("Orc"), "hp effects") == [94, []]


def test_bleeding_does_not_stack_and_any_healing_stops_it(table):
    table.duel({"melee": "saw +5 (1d1 plus 3 bleed), pin +5 (1d1 plus 1 bleed)"})
    table("fight attack Aria Orc --roll 10,10")
    assert table.turns(3).hp("Orc") == [98 - 3 - 3]
    table("heal Orc 1")
    assert table.turns(2).hp("Orc") == [93]


def test_an_ability_can_be_changed_renamed_and_removed(table):
    invent_aura(table, "Ward", basic="no", targets="self", bonuses="+2 ac", uses=2)
    table.hero(abilities="Ward")
    table("use Aria ward")
    table.gm.set("ability", "Ward", bonuses="+5 ac")
    assert table.sheet("Aria")["ac"] == 15
    table.gm.set("ability", "Ward", name="Aegis")
    assert table.sheet("Aria")["abilities"] == "Aegis"
    assert table.abilities("Aria")["Aegis"]["uses_left"] == 1
    assert "still in use" in table.refusal("rm ability Aegis")
    table.gm.set("character", "Aria", abilities="")
    table("rm ability Aegis")
    assert pick(table.sheet("Aria"), "ac effects") == [10, []]
    assert table.gm.sql("SELECT ac FROM character") == [(10,)]


def test_an_ability_that_is_removed_in_flight_is_gone(table):
    loose(table, "missile", cooldown=3)
    table("rm ability Zap")
    assert table.turns(2).hp("Orc") == [100]


@pytest.mark.parametrize(
    "values, complaint",
    [
        ("kind=area", "needs a size"),
        ("kind=aura sustained=yes", "say how many"),
        ("kind=aura 'damage=1d6 plus 1d8'", "damage"),
        ("kind=wave", "kind"),
    ],
)
def test_an_ability_that_makes_no_sense_is_refused(table, values, complaint):
    assert complaint in table.refusal(f"add ability Zap {values}")
