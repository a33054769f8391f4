"""The recap: where the party went, whom it met and fought, what it gained and missed."""
import pytest
from conftest import pick
from terminal import terminal


def one_evening(gm):
    for room in "Gate", "Lane", "Inn", "Cellar", "Vault":
        gm.add("location", room)
    for name in "Ash", "Bay":
        gm.add("character", name, pc="yes", classes="fighter 1", xp=1900, location="Gate")
    gm.add("character", "Host", location="Inn")
    gm.add("character", "Spy", location="Inn")
    gm.add("character", "Thug", cr=1, max_hp=9, location="Lane", group=2)
    gm.add("monster", "Rat", cr="1/2", max_hp=4)
    gm.spawn("monster", "Rat", 2, location="Cellar", group=1)
    gm.add("item", "Pearl", location="Cellar", cost="100 gp")
    gm.add("item", "Deed", location="Inn", hidden="yes")
    gm.add("item", "Crown", location="Vault", cost="900 gp")
    gm.add("cue", "The host's secret", character="Host", topic="vault", xp=50)
    gm.run("link", "Cellar", "down", "Vault", "hidden=yes")
    gm.run("time", "advance", "40m")
    gm.run("move", "Spy", "Vault")
    for room in "Lane", "Inn", "Cellar":
        gm.run("time", "advance", "10m")
        gm.run("move", "party", room)
    gm.run("fight", "start", "--group", 1)
    gm.run("damage", "Rat 1", 50)
    gm.run("fight", "leave", "Rat 2")
    gm.run("fight", "end")
    gm.run("award", "--group", 1)


@pytest.fixture
def gm(prepared):
    return prepared(one_evening)


def prose(gm, *args):
    return " ".join(gm.text("report", "recap", *args).split())


def test_it_tells_the_way_the_meetings_the_fights_and_the_awards(gm):
    text = prose(gm)
    assert "The party passed through Lane." in text
    assert "the party came to Inn, and met Host." in text
    assert "came to Cellar. They fought Rat ×2 for 1 round. Rat 1 died. Rat 2 got away." in text
    assert "200 XP each: Rat ×2. New levels: Ash (level 2) and Bay (level 2)." in text


def test_the_size_of_an_id_costs_nothing(gm):
    gm.sql("UPDATE sqlite_sequence SET seq = 1 << 50 WHERE name = 'character'")
    assert gm.add("character", "Rook", location="Cellar")["id"] > 1 << 50
    assert "Rook" in prose(gm)


def test_what_was_missed_lies_only_where_the_party_has_been(gm):
    missed = [pick(miss, "location kind what") for miss in gm.json("report", "recap")["missed"]]
    assert missed == [
        ["Lane", "encounter", "group 2 (Thug)"],
        ["Inn", "hidden item", "Deed"],
        ["Inn", "person", "Spy, who left 20m before"],
        ["Inn", "cue", "The host's secret (50 XP)"],
        ["Cellar", "treasure", "Pearl"],
        ["Cellar", "hidden exit", "down to Vault"],
    ]


@pytest.mark.parametrize("form", ["text", "json", "csv", "md", "html"])
def test_players_are_told_no_secret(gm, form):
    secrets = "Thug", "Deed", "Spy", "secret", "Pearl", "Vault"
    whole, theirs = prose(gm, "--format", form), prose(gm, "--format", form, "--players")
    assert all(secret in whole for secret in secrets)
    assert "Host" in theirs and not any(secret in theirs for secret in secrets)


def test_gains_come_from_the_ledger_and_unidentified_names_are_kept_back(gm):
    gm.add("item", "Wand of doom", type="wand", identified="no", location="Cellar")
    gm.spawn("gear", "Gold piece", 12, location="Cellar")
    gm.run("inventory", "Ash", "--add", "Wand of doom", "--add", "Gold piece", "--add", "Pearl")
    gm.run("inventory", "Ash", "--trade", "Pearl=Bay")
    assert "Found: Wand of doom; Pearl; 12 gp." in prose(gm)
    assert "Were given" not in prose(gm)
    assert "doom" not in prose(gm, "--players")


def test_it_keeps_between_its_times(gm):
    stops = gm.json("report", "recap")["stops"]
    inn = stops[2]["arrived"]
    recap = gm.json("report", "recap", "--from", inn, "--until", inn)
    assert [pick(stop, "location departed") for stop in recap["stops"]] == [["Inn", None]]
    assert recap["fights"] == recap["awards"] == []
    late = stops[3]["arrived"]
    assert "cannot start after" in gm.refusal("report", "recap", "--from", late, "--until", inn)


def test_unasked_it_covers_the_last_sitting_in_which_the_clock_moved(gm):
    def a_week_passes():
        gm.sql("UPDATE undo_step SET made_at = made_at - 7 * 86400")

    start = gm.json("time")["now"]
    gm.run("earn", "Ash", 1, "--reason", "last week")
    a_week_passes()
    gm.run("award", "--xp", 20, "--reason", "this week")
    gm.run("time", "advance", "1h")
    gm.run("move", "party", "Vault")
    a_week_passes()
    gm.add("location", "Next week's room")
    recap = gm.json("report", "recap")
    assert recap["from"] == start and recap["fights"] == []
    assert [stop["location"] for stop in recap["stops"]] == ["Cellar", "Vault"]
    assert [award["reason"] for award in recap["awards"]] == ["this week"]
    assert recap["gains"] == []
    assert len(gm.json("report", "recap", "--from", start)["awards"]) == 2


def test_what_an_absent_pc_is_handed_is_no_gain_of_the_party(gm):
    gm.set("character", "Bay", absent="yes")
    gm.run("inventory", "Bay", "--new", "dagger")
    gm.run("inventory", "Ash", "--new", "torch")
    assert "Torch" in prose(gm) and "Dagger" not in prose(gm)


def test_a_party_that_splits_while_the_clock_stands_is_followed_in_order(gm):
    for room in "Vault", "Cellar", "Vault":
        gm.run("move", "Ash", room)
    stops = [pick(stop, "location who") for stop in gm.json("report", "recap")["stops"][3:]]
    assert stops == [["Cellar", ["Ash", "Bay"]]] + [
        [room, ["Ash"]] for room in ("Vault", "Cellar", "Vault")
    ]


def test_a_fight_outlasts_its_fighters(gm):
    gm.run("rm", "character", "Rat 1")
    assert "Rat 1 died" in prose(gm)


def test_fights_and_cues_of_the_mud_are_remembered(gm):
    gm.set("character", "Ash", max_hp=300, melee="axe +30 (1d4+30)")
    gm.run("move", "party", "Inn")
    gm.run("play", "Ash", stdin="ask host about vault\n")
    gm.run("move", "party", "Lane")
    gm.run("--seed", 1, "play", "Ash", stdin="kill thug\n")
    recap = gm.json("report", "recap")
    assert recap["fights"][-1]["foes"] == [{"name": "Thug", "fate": "dead"}]
    assert [award["reason"] for award in recap["awards"]][1:] == ["The host's secret", "Thug"]


def test_the_page_has_a_view_for_the_players(gm):
    with terminal(gm.command()) as screen:
        screen.resize(80, 40)
        screen.press("6")
        screen.choose("Recap")
        screen.see("and met Host", "What they missed")
        screen.press("v")
        screen.see("and met Host", without=["What they missed"])
