"""Encounters by CR, and Treasure by Zone."""
import csv
import io

import pytest
from conftest import names, pick

BESTIARY = """\
Name,CR,HP,AC,Gear
Hill Brute,8,100,21,"greatclub, hide armor"
Roof Fiend,4,40,17,
Mud Imp,1/3,5,12,
"""


def an_adventure(gm):
    """Four PCs of level 8. In the Fen is a CR 10 fight, and on the Moor one of CR 1/3."""
    gm.import_text(BESTIARY)
    for zone, location in ("Fen", "Ford"), ("Moor", "Cairn"), ("Town", "Inn"):
        gm.add("zone", zone)
        gm.add("location", location, zone=zone)
    for name in "Ada", "Bo", "Cy", "Di":
        gm.add("character", name, pc="yes", classes="fighter 8", location="Ford")
    gm.spawn("monster", "Roof Fiend", 4, group=1, location="Ford")
    gm.spawn("monster", "Hill Brute", group=1, location="Ford")
    gm.spawn("monster", "Mud Imp", group=2, location="Cairn")
    gm.add("item", "Urn", type="container", cost=30, location="Ford")
    gm.add("item", "Pearl", cost=100, quantity=50, container="Urn")
    gm.add("item", "Purse", type="container", holder="Mud Imp")
    gm.add("item", "Ruby", cost=500, container="Purse")
    gm.add("item", "Satchel", type="container", holder="Ada")
    gm.add("item", "Crown", cost=30000, container="Satchel")


@pytest.fixture
def gm(prepared):
    return prepared(an_adventure)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_report_alone_lists_the_reports(gm):
    listed = " ".join(names(gm.json("report")))
    assert listed == "encounters treasure campaign ledger whereabouts trail visitors meetings recap"


def test_encounters_are_rated_against_the_party(gm):
    report = gm.json("report", "encounters")
    party = pick(report["party"], "size apl wealth_cp expected_wealth_cp")
    assert party == [4, 8, 3000000, 13200000]
    assert [pick(group, "group xp cr difficulty") for group in report["encounters"]] == [
        [1, 9600, "10", "hard"],
        [2, 135, "1/3", "trivial"],
    ]
    members = report["encounters"][0]["members"]
    assert [member["cr"] for member in members] == ["8", "4", "4", "4", "4"]
    assert pick(members[0], "name xp_award hp ac") == ["Hill Brute", 4800, 100, 21]
    assert members[0]["gear"] == ["Greatclub", "Hide"]


@pytest.mark.parametrize("change", ["absent=yes", "hp=-10"])
def test_a_party_of_three_counts_a_level_lower(gm, change):
    gm.run("set", "character", "Di", change)
    report = gm.json("report", "encounters")
    assert pick(report["party"], "size apl") == [3, 7]
    assert report["encounters"][0]["difficulty"] == "epic"


def test_without_a_party_there_is_no_apl_and_no_difficulty(gm):
    gm.sql("UPDATE character SET absent = pc")
    report = gm.json("report", "encounters")
    assert (report["party"]["apl"], report["encounters"][0]["difficulty"]) == (None, None)
    assert gm.json("report", "treasure")["zones"][2]["verdict"] is None


def test_the_dead_leave_an_encounter_but_still_owe_their_treasure(gm):
    gm.set("character", "Hill Brute", hp=-50)
    [fight] = gm.json("report", "encounters", "--zone", "Fen")["encounters"]
    assert pick(fight, "xp cr difficulty") == [4800, "8", "average"]
    [fen] = gm.json("report", "treasure", "--zone", "Fen")["zones"]
    assert fen["expected_cp"] == 545000


def test_a_group_belongs_where_its_highest_cr_is(gm):
    gm.set("character", "Hill Brute", location="Inn")
    assert gm.json("report", "encounters", "--zone", "Fen")["encounters"] == []
    [fight] = gm.json("report", "encounters", "--zone", "Town")["encounters"]
    assert len(fight["members"]) == 5


def test_treasure_counts_what_lies_about_and_what_npcs_carry(gm):
    zones = gm.json("report", "treasure")["zones"]
    assert [pick(zone, "name total_cp expected_cp verdict") for zone in zones] == [
        ["Fen", 505000, 545000, "fair"],  # urn, pearls, greatclub and hide, against CR 10
        ["Moor", 50000, 8500, "high"],
        ["Town", 0, 335000, "low"],  # against one average encounter at APL 8
    ]
    assert [
        pick(item, "name quantity value_cp holder") for item in zones[0]["locations"][0]["items"]
    ] == [
        ["Pearl", 50, 500000, None],
        ["Urn", 1, 3000, None],
        ["Hide", 1, 1500, "Hill Brute"],
        ["Greatclub", 1, 500, "Hill Brute"],
    ]


@pytest.mark.parametrize(
    "cost, verdict", [("67.99", "low"), ("68", "fair"), ("102", "fair"), ("102.01", "high")]
)
def test_fair_is_from_80_to_120_percent(gm, cost, verdict):
    gm.set("item", "Ruby", cost=cost)
    assert gm.json("report", "treasure", "--zone", "Moor")["zones"][0]["verdict"] == verdict


def test_the_track_sets_the_treasure_that_is_expected(gm):
    gm.run("set", "campaign", "track=fast")
    assert gm.json("report", "treasure")["zones"][0]["expected_cp"] == 820000


def test_treasure_outside_any_zone_is_not_lost(gm):
    gm.set("location", "Cairn", zone="")
    assert pick(gm.json("report", "treasure")["zones"][-1], "name total_cp") == [None, 50000]


def test_the_reports_as_text(gm):
    encounters = gm.text("report", "encounters")
    assert "APL 8: 32 levels / 4 PCs = 8" in encounters
    assert "Group 1, Ford: CR 10, 9,600 XP, hard" in encounters
    assert "Gear: Greatclub; Hide" in encounters
    treasure = [" ".join(line.split()) for line in gm.text("report", "treasure").splitlines()]
    assert "Fen: 5,050 gp of 5,450 gp expected, fair" in treasure
    assert "Ada 8 30,000 gp 33,000 gp fair" in treasure


def test_the_reports_as_csv_have_a_row_for_each_member_or_item(gm):
    members = rows_of(gm.text("report", "encounters", "--format", "csv"))
    assert len(members) == 6
    brute = pick(members[0], "encounters.cr members.name members.gear")
    assert brute == ["10", "Hill Brute", "Greatclub; Hide"]
    items = rows_of(gm.text("report", "treasure", "--zone", "Moor", "--format", "csv"))
    assert [pick(item, "zones.name items.name items.value_cp") for item in items] == [
        ["Moor", "Ruby", "50000"],
        ["Moor", "Purse", "0"],
    ]


def test_the_reports_as_markdown(gm):
    encounters = gm.text("report", "encounters", "--format", "md")
    assert encounters.startswith("# Encounters by CR\n")
    assert "\n## Group 2, Cairn: CR 1/3, 135 XP, trivial\n" in encounters
    assert "| Mud Imp | 1/3 | 135 | 5 | 12 |" in encounters
    assert "\n| Ruby | 1 | 500 gp | by Mud Imp |" in gm.text("report", "treasure", "--format", "md")
