"""Encounters that are made up for the party."""
import random

import pytest
from conftest import names, pick

BUDGETS = {"easy": 800, "average": 1200, "challenging": 1600, "hard": 2400, "epic": 3200}


def generate(gm, *args, seed=1):
    return gm.json("generate", "encounter", "--seed", seed, *args)


def counts(encounter):
    return {member["name"]: member["count"] for member in encounter["members"]}


def party(gm, level=4):
    for number in range(4):
        gm.add("character", f"Hero {number}", pc="yes", classes=f"fighter {level}")


@pytest.fixture
def heroes(prepared):
    return prepared(party)


def test_every_encounter_meets_its_budget_and_its_filters(sample):
    bestiary = {monster["id"]: monster for monster in sample.json("list", "monster")}
    filters = {
        "type=undead": lambda monster: monster["type"] == "undead",
        "type=animal": lambda monster: monster["type"] == "animal",
        "environment=forest": lambda monster: "forest" in monster["environment"],
        "environment=Underground": lambda monster: "underground" in monster["environment"],
        "source=gmkit": lambda monster: monster["source"] == "gmkit",
        "cr=1/2..3": lambda monster: monster["cr"] in ("1/2", "1", "2", "3"),
    }
    dice = random.Random(8)
    for seed in range(40):
        difficulty = dice.choice(list(BUDGETS))
        chosen = [
            dice.choice(list(filters)[:4]),
            *dice.sample(list(filters)[4:], dice.randint(0, 2)),
        ]
        found = generate(sample, "--difficulty", difficulty, *chosen, seed=seed)
        members = [(bestiary[member["id"]], member["count"]) for member in found["members"]]
        assert found["difficulty"] == difficulty
        assert found["xp"] == sum(monster["xp_award"] * count for monster, count in members)
        assert found["xp"] <= BUDGETS[difficulty]
        assert all(filters[word](monster) for word in chosen for monster, _ in members)


def test_rolls_vary_in_shape_and_a_seed_repeats_them(sample):
    rolled = [generate(sample, "--difficulty", "hard", seed=seed) for seed in range(24)]
    assert {found["shape"] for found in rolled} == {
        "a lone creature",
        "a pack",
        "a leader and followers",
    }
    assert len({str(found["members"]) for found in rolled}) >= 14
    assert generate(sample, "--difficulty", "hard", seed=3) == rolled[3]


def test_what_belongs_together_is_preferred(heroes):
    heroes.add("monster", "Shark", cr=1, type="animal", subtypes="aquatic", organization="solitary")
    heroes.add("monster", "Wolf", cr=1, type="animal", organization="solitary or pair", int=2)
    heroes.add("monster", "Dire Wolf", cr=3, type="animal", organization="solitary", int=2)
    for seed in range(6):
        assert counts(generate(heroes, seed=seed)) == {"Dire Wolf": 1, "Wolf": 1}


def test_a_pinned_monster_is_there_whatever_the_filters(sample):
    for seed in range(8):
        found = generate(
            sample, "--with", "wight", "--difficulty", "hard", "type=animal", seed=seed
        )
        assert "Wight" in counts(found)
        assert found["cr"] == "6"


def test_members_can_be_kept_while_the_rest_is_rolled_again(sample):
    rolled = [
        counts(
            generate(sample, "--with", "Goblin:3", "--with", "Wolf", "--difficulty", "hard", seed=n)
        )
        for n in range(8)
    ]
    assert all(found["Goblin"] == 3 and found["Wolf"] == 1 for found in rolled)
    assert len({str(found) for found in rolled}) > 1


def test_a_proposal_writes_nothing_and_a_placed_one_is_one_step(sample):
    before = sample.dump()
    proposed = generate(sample, "--simulate", "--runs", 50)
    assert 0 < proposed["simulated"]["party_wins"] <= 1
    assert sample.dump() == before

    placed = generate(sample, "--at", "Village Green")
    assert placed["members"] == proposed["members"]
    (listed,) = [
        encounter
        for encounter in sample.json("report", "encounters")["encounters"]
        if encounter["group"] == placed["group"]
    ]
    assert pick(listed, "xp cr location") == [placed["xp"], "4", "Village Green"]
    assert len(listed["members"]) == sum(counts(placed).values())
    sample.run("undo")
    assert sample.dump() == before


def test_a_proposal_is_simulated_as_the_placed_group_is(sample):
    placed = generate(
        sample, "--with", "Ogre:3", "--difficulty", "hard", "--simulate", "--at", "Old Mill"
    )
    real = sample.json("simulate", "--group", placed["group"], "--runs", 2000, "--seed", 1)
    assert pick(placed["simulated"], "party_wins any_death") == pick(real, "party_wins any_death")


def test_an_absent_player_changes_the_budget(heroes):
    heroes.add("monster", "Wolf", cr=1)
    assert counts(generate(heroes)) == {"Wolf": 3}
    heroes.set("character", "Hero 0", absent="yes")
    assert counts(generate(heroes)) == {"Wolf": 2}


def test_the_few_that_match_are_found_in_a_large_bestiary(heroes):
    rows = [f"Rat {number},1/8,common" for number in range(7000)]
    rows[5000] = "Wolf,1,rare"
    heroes.import_text("Name,CR,Source\n" + "\n".join(rows))
    for seed in range(4):
        assert counts(generate(heroes, "source=rare", seed=seed)) == {"Wolf": 3}
        assert "Wolf" in counts(generate(heroes, "--difficulty", "epic", seed=seed))


@pytest.mark.parametrize(
    "cr, arguments, reason",
    [
        (21, [], "the weakest monster in the bestiary is worth 409,600 XP"),
        ("1/8", ["--difficulty", "epic"], "it would take more than 30"),
        (3, [], "no mix of the 1 monster in the bestiary comes to that"),
        (1, ["type=ooze"], "no monster with a CR that passes the filters"),
        (9, ["--with", "Beast"], "what must be in it is already worth 6,400 XP"),
        ("", ["--with", "Beast"], "Beast is worth no XP"),
        (1, ["typ=ooze"], "did you mean"),
        (1, ["--at", "Nowhere"], "Nowhere"),
    ],
)
def test_a_refusal_says_why(heroes, cr, arguments, reason):
    heroes.add("monster", "Beast", cr=cr)
    assert reason in heroes.refusal_changing_nothing("generate", "encounter", *arguments)
    assert names(heroes.json("list", "character", "pc=no")) == []


def test_there_must_be_a_party(gm):
    assert "there is no party" in gm.refusal("generate", "encounter")


@pytest.mark.parametrize(
    "words", ["encountr", "encounter --difficulty deadly", "encounter --role melee"]
)
def test_wrong_usage(heroes, words):
    assert heroes.refusal("generate", *words.split(), status=2)


def test_a_misprinted_xp_does_not_pass_a_weakling_off_as_a_match(heroes):
    heroes.add("monster", "Rat", cr="1/3", xp_award=1200, source="typos")
    heroes.add("monster", "Bear", cr=4, source="typos")
    for seed in range(6):
        assert counts(generate(heroes, "source=typos", seed=seed)) == {"Bear": 1}
    assert counts(generate(heroes, "source=typos", "--with", "Rat")) == {"Rat": 1}
