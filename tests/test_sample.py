"""The sample adventure and the starter bestiary."""

# What the rules expect of a monster of each CR: hit points and AC.
TARGETS = {
    "1/2": (10, 11),
    "1": (15, 12),
    "2": (20, 14),
    "3": (30, 15),
    "4": (40, 17),
    "5": (55, 18),
    "6": (70, 19),
    "7": (85, 20),
    "8": (100, 21),
    "9": (115, 23),
    "10": (130, 24),
}


def test_the_sample_is_sound_and_has_no_slips_or_history(sample):
    assert sample.json("check") == {"ok": True, "damage": [], "warnings": []}
    assert sample.json("history") == []


def test_the_party_has_four_pcs_and_one_is_multiclassed(sample):
    party = sample.json("list", "character", "pc=yes")
    assert len(party) >= 4
    assert any("/" in pc["classes"] for pc in party)


def test_every_location_is_described_and_can_be_reached(sample):
    locations = {place["id"]: place for place in sample.json("list", "location")}
    assert len(locations) >= 25
    assert len({place["zone"] for place in locations.values()}) >= 3
    assert all(place["short_desc"] and place["long_desc"] for place in locations.values())
    reached = {1}
    for _ in locations:
        reached |= {way["to_id"] for here in reached for way in locations[here]["exits"]}
    assert reached == locations.keys()


def test_the_encounters_run_from_easy_to_epic(sample):
    encounters = sample.json("report", "encounters")["encounters"]
    assert len(encounters) >= 8
    difficulties = {group["difficulty"] for group in encounters}
    assert difficulties == {"easy", "average", "challenging", "hard", "epic"}


def test_every_zone_has_treasure(sample):
    totals = [zone["total_cp"] for zone in sample.json("report", "treasure")["zones"]]
    assert len(totals) >= 3 and min(totals) > 0


def test_the_starter_bestiary_covers_every_cr_and_is_near_the_table(sample):
    monsters = sample.json("list", "monster")
    assert len(monsters) >= 60
    assert {monster["cr"] for monster in monsters} == {"1/8", "1/6", "1/4", "1/3", *TARGETS}
    assert [monster["name"] for monster in monsters if not monster["melee_routines"]] == []
    for cr, (hp, ac) in TARGETS.items():
        peers = [monster for monster in monsters if monster["cr"] == cr]
        assert 0.75 <= sum(monster["max_hp"] for monster in peers) / len(peers) / hp <= 1.25, cr
        assert abs(sum(monster["ac"] for monster in peers) / len(peers) - ac) <= 3, cr


def test_a_bandit_wields_the_sword_on_its_gear_list(sample):
    assert sample.listed("item", "holder=Bandit 1", "slot=main_hand") == ["Sword, short"]


def test_on_the_night_of_the_theft_everyone_is_where_the_story_says(sample):
    report = sample.json("report", "whereabouts", "--at", "7 Rustleaf 9:30pm")
    found = {row["character"]: row["location"] for row in report}
    story = {
        "Wat Hobley": "Belfry",
        "Osbert Finch": "The Tilted Mug",
        "Nan Tolliver": "The Tilted Mug",
        "Aldith Crane": "Churchyard",
        "Pip": "Churchyard",
        "Urla Stroud": "Mill Bridge",
        "Fennick Lark": "Mill Bridge",
    }
    assert {name: found[name] for name in story} == story


def test_the_history_leaves_everyone_where_the_adventure_starts(sample):
    def places(time):
        report = sample.json("report", "whereabouts", "--at", time)
        return {row["character"]: row["location"] for row in report}

    party = dict.fromkeys(sample.listed("character", "pc=yes"), "Village Green")
    before = places("1 minute ago")
    assert before.keys().isdisjoint(party)
    assert before | party == places("now")
