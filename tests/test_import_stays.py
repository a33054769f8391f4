"""Stays and routines, from CSV and back to it."""
import csv
import io

import pytest
from conftest import Campaign, pick

HEADER = "character,location,arrived,note\n"


def village(gm):
    gm.run("time", "set", "10 March 1488 08:00")
    for place in "Inn", "Mill":
        gm.add("location", place)
    for name in "Ada", "Bo":
        gm.add("character", name)


@pytest.fixture
def town(prepared):
    return prepared(village)


def load(gm, text, *args, status=0):
    return gm.json("import", "stays", "-", *args, stdin=text, status=status)


def counts(result):
    return pick(result, "imported updated unchanged")


def stays(gm, keys="location arrived"):
    return [pick(stay, keys) for stay in gm.json("stay", "list")]


def whereabouts(gm, time):
    """Without the ids, which differ between campaigns."""
    return [{**row, "stay": None} for row in gm.json("report", "whereabouts", "--at", time)]


def exported(gm, *args):
    return list(csv.DictReader(io.StringIO(gm.text("export", "stays", *args))))


@pytest.mark.parametrize(
    "text",
    [
        "Who,Where,When\nAda,Inn,3 March 1488 9pm\n",
        "NPC;Place;Arrival\nada;inn;1488-03-03 21:00\n",
        "Time,Room,Name,Date\n21:00,Inn,Ada,3 March 1488\n",
    ],
)
def test_headers_are_read_as_people_write_them(town, text):
    assert load(town, text)["warnings"] == []
    assert stays(town, "character location arrived") == [["Ada", "Inn", "3 March 1488 21:00"]]


def test_a_file_needs_a_column_of_times(town):
    done = town.run("import", "stays", "-", stdin="Who,Where\nAda,Inn\n", status=1)
    assert 'no column is known to hold "arrived"' in done.stderr


def test_an_empty_place_and_nowhere_are_off_the_map(town):
    load(town, HEADER + "Ada,,1 March 1488,\nBo,nowhere,1 March 1488,\n")
    assert stays(town, "character location") == [["Ada", None], ["Bo", None]]


@pytest.mark.parametrize(
    "row, reason",
    [
        ("Cy,Inn,1 March 1488,,", '"Cy"'),
        (",Inn,1 March 1488,,", "character"),
        ("Ada,Moon,1 March 1488,,", '"Moon"'),
        ("Ada,Inn,30 February 1488,,", "there is no 30 February"),
        ("Ada,Inn,tomorrow,,", "names no date"),
        ("Ada,Inn,+2h,,", "names no date"),
        ("Ada,Inn,,,", "give a time"),
        ("Ada,Inn,1 March 1488,often,", "not a length of time"),
        ("Ada,Inn,2 March 1488,1d,1 March 1488", "must end after it starts"),
        ("Ada,Inn,2 March 1488,,1 March 1488", "not after the arrival"),
    ],
)
def test_a_bad_row_is_rejected_by_its_line(town, row, reason):
    text = f"character,location,arrived,every,until\nBo,Inn,1 March 1488,,\n{row}\n"
    (rejected,) = load(town, text, status=3)["rejected"]
    assert rejected["line"] == 3 and reason in rejected["reason"]
    assert stays(town, "character") == [["Bo"]]


@pytest.mark.parametrize(
    "cells, reason", [("900,,", "only a number"), ("9am,11am,1h", "come round again")]
)
def test_a_time_that_would_be_misread_is_rejected(town, cells, reason):
    text = f"who,where,date,time,departed,every\nBo,Inn,1 March,9am,,\nAda,Inn,2 March,{cells}\n"
    (rejected,) = load(town, text, status=3)["rejected"]
    assert reason in rejected["reason"]
    assert stays(town, "character") == [["Bo"]]


def test_a_date_without_a_year_is_warned_of(town):
    (warning,) = load(town, HEADER + "Ada,Inn,3 March,\n")["warnings"]
    assert "has no year" in warning["reason"]
    assert stays(town) == [["Inn", "3 March 1488 00:00"]]


def test_an_import_is_one_undo_step(town):
    before = town.dump()
    load(town, "who,where,when,every\nAda,Inn,1 March 1488,\nBo,Mill,1 March 1488,1d\n")
    assert len(stays(town)) == 2
    town.run("undo")
    assert town.dump() == before


def test_importing_again_changes_only_what_the_file_changed(town):
    text = HEADER + "Ada,Inn,1 March 1488,Drinks\nAda,Mill,2 March 1488,Works\n"
    load(town, text)
    assert counts(load(town, text)) == [0, 0, 2]
    assert counts(load(town, text.replace("Drinks", "Sings").replace("Works", ""))) == [0, 1, 1]
    assert stays(town, "note") == [["Sings"], ["Works"]]


def test_moves_within_an_instant_keep_their_order(town):
    text = HEADER + "".join(f"Ada,{place},1 March 1488,\n" for place in ("Inn", "Mill", "Inn"))
    assert counts(load(town, text)) == [3, 0, 0]
    assert counts(load(town, text)) == [0, 0, 3]
    assert stays(town, "location") == [["Inn"], ["Mill"], ["Inn"]]


def test_a_departure_leaves_the_map_unless_another_stay_starts(town):
    text = (
        "Who,Where,Date,Arrived,Departed\n"
        "Ada,Inn,1 March 1488,20:00,22:00\n"
        "Ada,Mill,1 March 1488,22:00,01:00\n"
    )
    assert counts(load(town, text)) == [3, 0, 0]
    assert counts(load(town, text)) == [0, 0, 2]
    assert stays(town) == [
        ["Inn", "1 March 1488 20:00"],
        ["Mill", "1 March 1488 22:00"],
        [None, "2 March 1488 01:00"],
    ]


def test_a_routine_is_left_each_time_round(town):
    text = "who,where,when,left,every,until\nAda,Inn,1 March 1488 9pm,11pm,1d,5 March 1488\n"
    load(town, text)
    assert counts(load(town, text)) == [0, 0, 1]
    assert stays(town, "location arrived every until") == [
        ["Inn", "1 March 1488 21:00", "1d", "5 March 1488 00:00"],
        [None, "1 March 1488 23:00", "1d", "5 March 1488 02:00"],
    ]


def test_an_export_keeps_seconds_namesakes_and_formulas(town):
    twin = town.add("location", "Inn")["id"]
    load(town, HEADER + f"Ada,Inn @{twin},1 March 1488 06:00:06,=1+1\nBo,Mill,1 March 1488,\n")
    (row,) = exported(town, "character=Ada")
    assert pick(row, "location arrived note") == [f"Inn @{twin}", "1 March 1488 06:00:06", "'=1+1"]
    before, text = exported(town), town.text("export", "stays")
    assert counts(load(town, text)) == [0, 0, 2]
    town.run("undo")
    assert exported(town) == []
    load(town, text)
    assert exported(town) == before


def test_an_export_is_chosen_only_by_character(town):
    assert "character=NAME" in town.refusal("export", "stays", "location=Inn", status=2)


def test_a_rebuilt_campaign_has_the_same_stays(town, tmp_path):
    town.set("character", "Ada", location="Inn")
    town.run("time", "advance", "1d")
    load(town, "who,where,when,every\nAda,Mill,10 March 1488 9pm,\nBo,Inn,1 March 1488 6am,1d\n")
    rebuilt = Campaign(tmp_path / "rebuilt.db")
    rebuilt.run("init", "--empty")
    rebuilt.run("time", "set", town.json("time")["now"])
    for kind in "locations", "characters", "stays":
        rebuilt.run("import", kind, "-", stdin=town.text("export", kind))
    assert exported(rebuilt) == exported(town)
    for time in "now", "1 January 1488":
        assert whereabouts(rebuilt, time) == whereabouts(town, time) != []


def test_the_samples_stays_import_again_unchanged(sample):
    before = sample.dump()
    assert counts(load(sample, sample.text("export", "stays"))) == [0, 0, len(stays(sample))]
    assert sample.dump() == before
