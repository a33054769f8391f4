"""What the fight engine makes of the starter bestiary, the sample, and stat blocks' words."""
import pytest

from conftest import names

PARTY = ("Aria Moonwhisper", "Brannock", "Pell Underbough", "Joss Harrier")
FIRST_GROUP = 100


def gaps(forecast):
    """What was left out of the foes, apart from their feats."""
    parts = [gap.split(": ", 1) for gap in forecast["ignored"]]
    return [gap for who, gap in parts if who not in PARTY and not gap.startswith("feats:")]


def gaps_of(gm, name):
    return gaps(gm.json("simulate", "--against", name, "--runs", 5))


def ability(gm, who, name):
    """Where each of that name comes from, its uses and what it does."""
    found = [each for each in gm.json("abilities", who) if each["name"] == name]
    return "\n".join("{source}, {uses} uses: {summary}".format(**each) for each in found)


def add_brute(gm, extra=None, **values):
    melee = f"bite +30 (1d2 plus {extra})" if extra else "bite +30 (1d2)"
    gm.add("character", "Brute", hit_dice="8d10", cmb=40, max_hp=200, melee=melee, **values)


def bite(gm):
    """What is told when the brute hits Aria, who fails any save."""
    gm.run("set", "character", "Aria", "fort=-20", "will=-20", "row=front")
    gm.run("--seed", 1, "fight", "start", "--against", "Brute")
    gm.run("fight", "initiative", "Brute", 99)
    return gm.text("--seed", 1, "fight", "attack", "Brute", "Aria", "--roll", 10)


# The starter bestiary and the sample


def simulate_every_monster(gm):
    monsters = gm.json("list", "monster")
    rows = [f"@{monster['id']},{FIRST_GROUP + i}" for i, monster in enumerate(monsters)]
    gm.run("import", "characters", "-", stdin="\n".join(["monster,group", *rows]))
    report = gm.json("--seed", 1, "report", "encounters", "--simulate", "--runs", 40)
    forecasts = {group["group"]: group["simulated"] for group in report["encounters"]}
    return [(monster, forecasts[FIRST_GROUP + i]) for i, monster in enumerate(monsters)]


def test_every_starter_monster_fights_about_as_its_cr_says(sample):
    for monster, forecast in simulate_every_monster(sample):
        assert forecast["stalemate"] == 0, monster["name"]
        if monster["xp_award"] <= 800:
            assert forecast["party_wins"] > 0.9, monster["name"]
        if monster["xp_award"] >= 6400:
            assert forecast["party_wins"] < 0.3, monster["name"]


def test_every_starter_monster_fights_to_an_end_by_the_crawler_rules(sample):
    sample.run("set", "campaign", "rules=crawler")
    for monster, forecast in simulate_every_monster(sample):
        assert forecast["stalemate"] == 0, monster["name"]


def test_only_sentences_meant_for_the_gm_are_left_out_of_starter_monsters(sample):
    left_out = {monster["name"]: gaps(result) for monster, result in simulate_every_monster(sample)}
    assert left_out.pop("Mummy") == ["rot"]
    assert [gap for each in left_out.values() for gap in each if not gap.endswith(".")] == []
    assert left_out["Troll"] == left_out["Wyvern"] == left_out["Fire Dragon"] == []
    assert "severs a head" in left_out["Hydra"][0]


@pytest.mark.parametrize(
    "monster, name, figures",
    [
        ("Forest Dragon", "Breath weapon", "8d6 acid, Ref DC 18 half, 30-ft. cone"),
        ("Wyvern", "Poison", "1d3 con a round for 4 rounds, Fort DC 16"),
        ("Ghoul", "Paralysis", "paralyzed for 1d3 rounds, Fort DC 11"),
        ("Medusa", "Petrifying gaze", "petrified, Fort DC 17"),
        ("Dryad", "Entangle", "entangled for 10 rounds, Ref DC 16, 20-ft. burst"),
    ],
)
def test_a_starter_monster_has_its_own_figures(sample, monster, name, figures):
    [spawned] = sample.spawn("monster", monster)
    assert figures in ability(sample, f"@{spawned['id']}", name)


def test_the_samples_wands_potions_and_rune_work(sample):
    assert "Wand of magic missile, 30 uses" in ability(sample, "Aria", "Magic missile")
    assert "heals 2d8+3" in ability(sample, "Brannock", "Cure moderate wounds")
    assert "Rune of embers" in ability(sample, "Hesper", "Ember")


def test_a_wand_from_the_catalogue_comes_charged_and_priced(gm):
    [wand] = gm.spawn("gear", "Wand of scorching ray")
    assert (wand["ability"], wand["ability_level"], wand["charges"]) == ("Scorching ray", 3, 50)
    assert wand["cost_cp"] == 450000


def test_the_samples_casters_stand_behind(sample):
    assert {"Aria Moonwhisper", "Hesper Garrow"} <= set(sample.listed("character", "row=back"))


def test_the_mills_trap_springs_and_counts_with_hesper(sample):
    sample.run("spring", "Old Mill", "down", "Aria", "--roll", 15, "--damage", 7)
    assert sample.show("character", "Aria")["hp"] == 21
    [last] = [g for g in sample.json("report", "encounters")["encounters"] if g["traps"]]
    assert "Hesper Garrow" in names(last["members"])
    assert last["xp"] == 400 + sum(member["xp_award"] for member in last["members"])


# Stat blocks' words


@pytest.mark.parametrize(
    "extra, told",
    [
        ("attach", "grappled"),
        ("bleed 2", "bleed"),
        ("2 Str damage", "2 Str"),
        ("paralyzing touch", "paralyzed"),
        ("fear", "frightened"),
        ("filth fever", "against Disease"),
        ("curse of lycanthropy; DC 17", "against 17"),
        ("poison [DC 23]", "against 23"),
    ],
)
def test_an_attack_lines_word_reaches_the_victim(sample, extra, told):
    add_brute(sample, extra)
    assert told in bite(sample)


def test_constrict_gives_a_grab_its_damage(sample):
    add_brute(sample, "grab", special="grab (Large), constrict (1d6+4)")
    assert "1d6+4 physical, grappled" in ability(sample, "Brute", "Grab")
    assert gaps_of(sample, "Brute") == []


@pytest.mark.parametrize(
    "special, name, figures",
    [
        ("web (+5 ranged, DC 12, hp 2)", "Web", ": touch, entangled for 1d4 rounds"),
        ("paralysis (2 minutes, DC 13)", "Paralysis", ": paralyzed for 20 rounds, Fort DC 13"),
        ("rage (12 rounds/day)", "Rage", "12 uses"),
        ("trample (2d6+9, DC 20)", "Trample", "2d6+9 physical, Ref DC 20 half"),
        ("frightful presence (90 ft., DC 19)", "Frightful presence", "Will DC 19"),
        ("channel negative energy 5/day (DC 13, 2d6)", "Channel negative energy", "5 uses: 2d6"),
    ],
)
def test_each_figure_is_taken_for_what_it_counts(gm, special, name, figures):
    add_brute(gm, special=special)
    assert figures in ability(gm, "Brute", name)


def test_qualities_that_no_fight_needs_are_not_listed(sample):
    add_brute(sample, special="amphibious, no breath, change shape (wolf), track +2, freeze ray")
    assert gaps_of(sample, "Brute") == ["freeze ray"]


def test_a_poison_that_no_attack_carries_is_listed(sample):
    add_brute(sample, special="poison (1d4 Str, DC 15)")
    assert gaps_of(sample, "Brute") == ["poison, which none of its attacks delivers"]


def test_a_swarm_without_damage_dice_is_listed(sample):
    sample.add("character", "Midges", hit_dice="4d8", melee="swarm (disease)")
    assert gaps_of(sample, "Midges") == ["swarm has no damage dice"]


# Importing

DRAKE = """\
Fen Drake CR 5
CE Large dragon
AC 18, touch 10, flat-footed 17
hp 57 (6d12+18); regeneration 5 (acid or fire)
Defensive Abilities evasion
Weaknesses vulnerability to electricity, light sensitivity
Melee bite +9 (2d6+4 plus poison)
Special Attacks breath weapon (30-ft. line, 6d6 acid damage, Reflex DC 16 half, every 1d4 rounds)
Str 19, Dex 13, Con 17, Int 9, Wis 12, Cha 12
SPECIAL ABILITIES
Poison (Ex) Bite; save Fort DC 15; frequency 1/round for 6 rounds; effect 1d3 Str; cure 1 save.
"""


def test_a_pasted_stat_block_fights_with_all_that_it_says(sample):
    sample.run("import", "statblock", "-", stdin=DRAKE)
    [drake] = sample.spawn("monster", "Fen Drake")
    assert "regeneration 5 (acid or fire)" in drake["special"]
    assert "6d6 acid, Ref DC 16 half, 30-ft. line" in ability(sample, "Fen Drake", "Breath weapon")
    assert "1d3 str a round for 6 rounds, Fort DC 15" in ability(sample, "Fen Drake", "Poison")
    assert [gap for gap in gaps_of(sample, "Fen Drake") if "estimated" not in gap] == [
        "light sensitivity"
    ]


def test_a_shown_monster_pastes_with_its_abilities(sample, gm):
    gm.run("import", "statblock", "-", stdin=sample.text("show", "monster", "Medusa"))
    assert (
        gm.show("monster", "Medusa")["abilities"] == sample.show("monster", "Medusa")["abilities"]
    )


def test_an_abilities_column_may_hold_scores_or_any_words(gm):
    result = gm.import_text(
        "Name,CR,Abilities,Weaknesses,HP_Mods,Row\n"
        'Mudling,1,"Str 12, Dex 14, Con 10, Int 3, Wis 10, Cha 4",,fast healing 2,1\n'
        'Spinner,1,"keen nose, web",vulnerable to fire,,2\n'
    )
    assert result["warnings"] == [] and result["columns"]["Row"] is None
    mudling, spinner = gm.show("monster", "Mudling"), gm.show("monster", "Spinner")
    assert (mudling["dex"], mudling["special"]) == (14, "fast healing 2")
    assert (spinner["abilities"], spinner["special"]) == ("web", "vulnerable to fire; keen nose")


# Checking


def test_check_warns_once_of_a_trap_that_is_no_ability(sample):
    sample.run("link", "Belfry", "out", "Smithy", "trap=angry bees")
    [warning] = sample.json("check")["warnings"]
    assert '"angry bees" on the exit out from Belfry names no ability' in warning


def test_check_warns_of_an_item_whose_ability_nobody_can_use(sample):
    sample.add("item", "Warm pebble", ability="Ember", holder="Aria")
    [warning] = sample.json("check")["warnings"]
    assert "Warm pebble has neither charges nor a slot" in warning
    sample.set("item", "Warm pebble", charges=3)
    assert sample.json("check")["warnings"] == []
