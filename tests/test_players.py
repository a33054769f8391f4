"""--players: every secret is planted with one word, which no output may hold."""
import pytest
from conftest import names, pick

GM_TEXT = dict(info_text="Secret info", notes="Secret notes")
FORMATS = "text", "json", "csv", "md", "html"


def plant_places(gm):
    gm.add("zone", "Keep", **GM_TEXT)
    for name in "Secret vault", "Secret annex", "Gate", "Hall", "Yard":
        gm.add("location", name, zone="Keep", long_desc="Gray stone.", **GM_TEXT)
    gm.add("item", "Secret key", hidden="yes", location="Gate")
    lock = "locked=yes", "key=Secret key", "ward=undead"
    gm.run("link", "Gate", "n", "Hall", "trap=Secret darts", "trap_cr=1", "group=1", *lock)
    gm.run("link", "Gate", "e", "Yard", "trap=Open pit", "trap_state=found")
    gm.run("link", "Hall", "se", "Yard", "hidden=yes", "short_desc=Secret crawl")
    gm.run("link", "Hall", "w", "Secret vault", "hidden=yes")
    gm.run("link", "Secret vault", "w", "Secret annex")


def plant(gm):
    plant_places(gm)
    melee = "+2 secret blade +6 (1d8+2)"
    gm.add("character", "Wren", pc="yes", classes="fighter 2", location="Gate", **GM_TEXT)
    gm.add("character", "Ogre", cr=3, max_hp=30, group=1, location="Hall", melee=melee, **GM_TEXT)
    gm.add("character", "Secret lich", cr=5, max_hp=30, group=2, location="Secret annex")
    gm.add("item", "Secret wand", holder="Secret lich")
    veiled = dict(identified="no", cost=77777, short_desc="Secret runes", special="Secret edge")
    for holder in "Wren", "Ogre":
        blade = dict(type="weapon", damage="1d8", enhancement=2, slot="main_hand")
        gm.add("item", "Secret blade", holder=holder, **blade, **veiled)
    ring = dict(slots="ring_left", slot="ring_left", bonuses="+3 deflection ac")
    gm.add("item", "Secret ring", holder="Wren", **ring, **veiled)
    gm.add("ability", "Secret blast")
    gm.add("item", "Secret brew", type="potion", holder="Wren", ability="Secret blast", **veiled)
    gm.add("item", "Secret box", type="container", hidden="yes", location="Hall")
    gm.add("item", "Secret gem", container="Secret box", cost=5)
    gm.add("item", "Lamp", location="Hall", cost=1, **GM_TEXT)
    gm.add("cue", "Secret cue", occasion="enter", location="Hall", long_desc="Secret words")
    gm.add("character", "Secret dog", cr=1, max_hp=5, group=3, location="Yard")
    gm.add("item", "Secret bone", location="Yard", cost=1)
    for room in "Hall", "Gate":
        gm.run("move", "Wren", room)
    gm.import_text("name,cr,hp,ac,notes\nImp of mine,1,5,12,Secret row\n")


@pytest.fixture
def campaign(prepared):
    return prepared(plant)


@pytest.mark.parametrize(
    "command",
    [
        "show character Wren",
        "show character Ogre",
        "show location Hall",
        "show location Gate",
        "show location Yard",
        "show zone Keep",
        "show item Lamp",
        "list item",
        "list character",
        "list location",
        "list monster --search mine",
        "map",
        "booklet Keep",
        "report encounters",
        "report treasure",
    ],
)
def test_no_format_tells_a_secret(campaign, command):
    assert "secret" in campaign.text(*command.split(), "--format", "json").lower()
    for name in FORMATS:
        text = campaign.text(*command.split(), "--format", name, "--players").lower()
        assert text and "secret" not in text and "77777" not in text.replace(",", ""), name


def test_the_campaign_itself_is_left_alone(campaign):
    before = campaign.text("booklet", "Keep")
    assert "ecret" not in campaign.text("map", "--dot", "--players")
    assert campaign.text("booklet", "Keep") == before


def test_a_sheet_counts_only_what_its_player_knows(campaign):
    assert pick(campaign.show("character", "Wren"), "ac melee_line") == [
        13,
        "+2 Secret blade +4 (1d8+2)",
    ]
    known = campaign.json("show", "character", "Wren", "--players")
    assert pick(known, "ac melee_line wealth_cp") == [10, "Unidentified weapon +2 (1d8)", 0]


def test_searches_and_suggestions_tell_nothing(campaign):
    for kind in "item", "location", "character", "monster":
        assert campaign.json("list", kind, "--search", "secret", "--players") == []
    assert campaign.json("list", "item", "cost=77777", "--players") == []
    assert "blade" not in campaign.refusal("show", "item", "Secret blad", "--players")


def test_the_booklet_has_the_open_rooms_and_nobody_in_them(campaign):
    booklet = campaign.json("booklet", "Keep", "--players")
    rooms = booklet["rooms"]
    assert names(rooms) == names(campaign.json("booklet", "Keep")["rooms"])[:3]
    assert [room["npcs"] + room["items"] for room in rooms] == [[], [], []]
    assert pick(booklet, "encounters treasure") == [[], None]
    north, east = rooms[0]["exits"]
    assert pick(north, "door locked ward trap trap_cr") == [True, False, None, None, None]
    assert east["trap"] == "Open pit"
    drawn = campaign.json("map", "--players")["zones"][0]["rooms"]
    assert [room["marks"] for room in drawn] == [["party"], [], []]


def test_a_room_is_no_secret_once_a_pc_has_been_there(campaign):
    campaign.run("move", "Wren", "Secret vault")
    assert len(campaign.listed("location", "--players")) == 5


def test_a_room_shows_what_it_holds_once_a_pc_has_been_there(campaign):
    campaign.run("move", "Wren", "Yard")
    assert campaign.listed("character", "location=Yard", "--players") == ["Secret dog", "Wren"]
    assert campaign.listed("item", "location=Yard", "--players") == ["Secret bone"]


def test_a_handout_can_be_printed_before_the_party_gets_there(campaign):
    for kind, name in ("character", "Secret dog"), ("item", "Secret bone"):
        assert campaign.json("show", kind, name, "--players")["name"] == name


def test_without_a_party_a_hidden_way_still_hides_its_room(gm):
    for name in "Hall", "Vault":
        gm.add("location", name)
    gm.run("link", "Hall", "n", "Vault", "hidden=yes")
    gm.add("character", "Porter", location="Hall")
    assert gm.listed("location", "--players") == ["Hall"]
    assert gm.listed("character", "--players") == ["Porter"]


@pytest.mark.parametrize(
    "command",
    ["export items", "history", "check", "list cue", "report whereabouts", "explain Wren", "rest"],
)
def test_what_cannot_be_made_safe_is_refused(campaign, command):
    done = campaign.run(*command.split(), "--players", status=2)
    assert "no --players" in done.stderr and done.stdout == ""


def test_a_gms_own_report_must_say_that_it_is_for_players(campaign, tmp_path):
    own = tmp_path / "own.sql"
    query = "SELECT :players AS players, count(*) AS hidden FROM item WHERE hidden"
    own.write_text(query)
    assert "no --players" in campaign.refusal("report", own, "--players", status=2)
    own.write_text(f"-- players: yes\n{query}")
    assert campaign.json("report", own)["rows"] == [{"players": 0, "hidden": 2}]
    assert campaign.json("report", own, "--players")["rows"] == [{"players": 1, "hidden": 0}]


def test_treasure_is_not_judged_by_the_part_that_players_have_seen(campaign):
    campaign.add("zone", "Crypt")
    campaign.add("location", "Tomb", zone="Crypt")
    campaign.add("item", "Crown", location="Tomb", cost=900)
    assert all(zone["verdict"] for zone in campaign.json("report", "treasure")["zones"])
    (seen,) = campaign.json("report", "treasure", "--players")["zones"]
    assert pick(seen, "name total_cp expected_cp verdict") == ["Keep", 100, None, None]
