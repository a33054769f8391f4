"""--format html: pages, sheets, stat blocks, maps, booklets and charts."""
from html.parser import HTMLParser

import pytest

HOSTILE = "</title></svg><script>x('&\")</script>"
TAGS = set(
    "html head meta title style body main header section h1 h2 h3 h4 p b i span div pre table"
    " colgroup col thead tbody tr th td figure figcaption svg g path rect circle text".split()
)
ATTRIBUTES = set(
    "lang charset name content class style colspan role width height viewbox aria-hidden"
    " transform d x y rx cx cy r".split()
)


class Page(HTMLParser):
    """Holds a page to balanced tags, none of which can run or fetch anything."""

    def __init__(self, source):
        super().__init__()
        self.open, self.elements = [], []
        assert source.startswith("<!DOCTYPE html>")
        assert "url(" not in source and "@import" not in source
        self.feed(source)
        assert self.open == []

    def handle_starttag(self, tag, attributes):
        assert tag in TAGS and {key for key, _ in attributes} <= ATTRIBUTES
        element = {"tag": tag, "class": "", "words": "", **dict(attributes)}
        self.elements.append(element)
        if tag not in ("meta", "col"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self.open:
            element["words"] += data

    def find(self, tag, style=None):
        tagged = [it for it in self.elements if it["tag"] == tag]
        return [it for it in tagged if style is None or style in it["class"].split()]

    def texts(self, tag, style=None):
        return [it["words"] for it in self.find(tag, style)]

    def shares(self, style):
        return [float(it["style"].split(":")[1].rstrip("%")) for it in self.find("i", style)]


def page(gm, *args):
    return Page(gm.text(*args, "--format", "html"))


def keep(gm):
    gm.add("zone", "Keep", long_desc="Gray walls.")
    gm.add("zone", "Moor")
    for name in "Gate", "Crypt", "Hall", "Tower":
        gm.add("location", name, zone="Keep", long_desc=f"About the {name}.")
    gm.add("location", "Road", zone="Moor")
    for link in "Gate n Hall locked=yes", "Hall e Crypt hidden=yes", "Hall u Tower", "Gate s Road":
        gm.run("link", *link.split())
    gm.add("character", "Wren", pc="yes", classes="fighter 2", str=16, location="Gate")
    gm.spawn("gear", "Longsword", holder="Wren", slot="main_hand")
    gm.add("monster", "Goblin", cr="1/3", max_hp=5, ac=15)
    gm.spawn("monster", "Goblin", 2, group=1, location="Hall")
    gm.spawn("monster", "Goblin", 2, group=2, location="Tower")
    gm.set("character", "Goblin 4", ac=25)
    gm.add("item", "Ruby", cost=45, quantity=2, location="Crypt")


@pytest.fixture
def campaign(prepared):
    return prepared(keep)


def test_names_stay_text_on_every_page(gm):
    texts = dict(short_desc=HOSTILE, long_desc=HOSTILE, info_text=HOSTILE)
    zone = gm.add("zone", HOSTILE, **texts)["id"]
    room = gm.add("location", HOSTILE, zone=f"@{zone}", **texts)["id"]
    other = gm.add("location", "Other", zone=f"@{zone}")["id"]
    gm.add("direction", "<b>way")
    gm.run("link", f"@{room}", "<b>way", f"@{other}", "--one-way", f"trap={HOSTILE}")
    here = dict(location=f"@{room}", **texts)
    pc = gm.add("character", HOSTILE, pc="yes", classes="fighter 1", **here)["id"]
    npc = gm.add("character", HOSTILE, cr=1, max_hp=6, group=1, melee="bite +1 (1d4)", **here)["id"]
    gm.add("item", HOSTILE, cost=5, holder=f"@{pc}")
    gm.add("item", HOSTILE, cost=5, **here)
    for command in (
        f"booklet @{zone}",
        "map",
        f"show character @{pc}",
        f"show character @{npc}",
        f"show location @{room}",
        "list item",
        "report encounters",
        "report treasure",
        "report whereabouts",
        "simulate --group 1 --runs 20",
        f"odds @{npc} @{pc}",
    ):
        assert HOSTILE in page(gm, *command.split()).texts("main")[0], command
    assert page(gm, "booklet", f"@{zone}").texts("title")[0] == HOSTILE


def test_a_pc_is_a_sheet_and_a_monster_a_stat_block(campaign):
    sheet = page(campaign, "show", "character", "Wren")
    assert "Str16+3" in sheet.texts("p", "tile")
    assert "longsword+51d8+319-20/x2" in sheet.texts("tr")
    block = page(campaign, "show", "monster", "Goblin")
    assert block.texts("header") == ["GoblinCR 1/3"]
    assert len(block.find("section", "stat-block")) == 1


def test_a_booklet_numbers_its_rooms_with_the_secret_ones_last(campaign):
    booklet = page(campaign, "booklet", "Keep")
    headings = [text.split("\n")[1] for text in booklet.texts("section", "room")]
    assert headings == ["1. Gate", "2. Hall", "3. Tower", "4. Crypt"]
    drawn = dict(zip(booklet.texts("text", "name"), booklet.texts("text", "key")))
    assert drawn == {"Gate": "1", "Hall": "2", "Tower": "3", "Crypt": "4"}
    assert sorted(booklet.texts("text", "tag")) == ["down to 2", "south »", "up to 3"]
    assert len(booklet.find("path", "corridor")) == 2 and len(booklet.find("path", "hidden")) == 1
    assert "4. CryptRuby290 gp" in booklet.texts("tr")


def test_npcs_who_are_alike_share_a_stat_block(campaign):
    blocks = page(campaign, "booklet", "Keep").texts("section", "stat-block")
    assert len(blocks) == 2
    assert "Goblin ×3" in blocks[0] and "In rooms 2, 3" in blocks[0]
    assert "Goblin 4" in blocks[1] and "AC 25" in blocks[1]


def test_a_booklet_comes_in_every_format(campaign):
    html = ["--format", "html"]
    assert campaign.text("show", "zone", "Keep", *html) == campaign.text("booklet", "Keep", *html)
    assert "│" in campaign.text("booklet", "Keep")
    assert "## 2. Hall" in campaign.text("booklet", "Keep", "--format", "md")
    assert campaign.text("booklet", "Keep", "--format", "csv").startswith("number,id,name,")
    data = campaign.json("booklet", "Keep")
    assert [len(room["npcs"]) for room in data["rooms"]] == [0, 2, 2, 0]
    assert [(it["room"], it["xp"]) for it in data["encounters"]] == [(2, 270), (3, 270)]


def test_an_empty_zone_says_so(gm):
    gm.add("zone", "Void")
    assert "No location is in this zone." in page(gm, "booklet", "Void").texts("p")


def test_a_wide_level_is_cut_into_sheets_that_lose_no_room(gm):
    gm.add("zone", "Road")
    for mile in range(8):
        gm.add("location", f"Mile {mile}", zone="Road")
        if mile:
            gm.run("link", f"Mile {mile - 1}", "east", f"Mile {mile}")
    drawn = page(gm, "map")
    assert len(drawn.find("section", "map")) == 2
    assert drawn.texts("text", "name") == [f"Mile {mile}" for mile in range(8)]
    assert drawn.texts("text", "tag") == ["east to 5", "west to 4"]


def test_encounters_are_charted_against_an_average_one(campaign):
    chart = page(campaign, "report", "encounters")
    assert chart.texts("span", "label") == ["1. Hall", "2. Tower"]
    assert chart.shares("bar") == [67.5, 67.5]  # 270 XP of the 400 for APL 1
    assert chart.shares("target") == [100, 100]


def test_a_gms_own_report_can_have_a_chart(gm, tmp_path):
    own = tmp_path / "own.sql"
    rows = "SELECT 'a' AS name, 1 AS n UNION ALL SELECT 'b', 4 UNION ALL SELECT 'c', -2"
    own.write_text(f"-- chart: value=n; label={{name}}\n{rows}")
    chart = page(gm, "report", own)
    assert chart.shares("bar") == [25, 100, 0]
    assert chart.texts("span", "figure") == ["1", "4", "-2"] and "b4" in chart.texts("tr")
    for wrong, cause in ("value=n", "needs a value and a label"), ("size=n", 'not "size=n"'):
        own.write_text(f"\n-- chart: {wrong}\n{rows}")
        message = gm.refusal("report", own)
        assert cause in message and "2" in message.split("own.sql")[1]


def test_the_room_key_shows_wounds_beside_the_maximum(sample):
    sample.set("character", "Big Dunnock", hp=21)
    assert "CR 3, hp 21 of 32, AC" in sample.text("booklet", "Crookwood")
