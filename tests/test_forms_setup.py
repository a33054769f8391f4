"""The Setup section, the welcome screen, and where `gmkit edit` starts."""
from contextlib import contextmanager

import pytest

from conftest import PROGRAM, Campaign
from terminal import terminal

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n\r"


@contextmanager
def setting_up(gm, row, **variables):
    with terminal(gm.command(), **variables) as screen:
        screen.press("9")
        screen.choose(row)
        yield screen


@pytest.mark.parametrize(
    "row, shown",
    [
        ("campaign", "medium"),
        ("zones", "Crookwood"),
        ("gear", "Acid (flask)"),
        ("classes", "barbarian"),
        ("races", "dwarf"),
        ("feats", "Alertness"),
        ("abilities", "Acid arrow"),
    ],
)
def test_each_table_opens_and_leads_back(sample, row, shown):
    with setting_up(sample, row) as screen:
        screen.see(shown, without=["┌ Setup"])
        screen.press("Escape")
        screen.see("┌ Setup", "Campaign settings")


def test_setup_fits_the_screen_and_leads_to_the_other_tables(sample):
    with terminal(sample.command()) as screen:
        screen.press("9")
        screen.see("Campaign settings", "SQL query", without=["▼"])
        screen.choose("other")
        for row, shown in [
            ("skills", "Acrobatics"),
            ("directions", "northeast"),
            ("cr table", "1/8"),
            ("advancement", "Advancement · 20"),
            ("genders", "female"),
            ("creature", "aberration"),
        ]:
            screen.choose(row)
            screen.see(shown, without=["┌ Other tables"])
            screen.press("Escape")
            screen.see("┌ Other tables")
        screen.press("Escape")
        screen.see("┌ Setup")


def test_a_backup_suggests_a_name_and_overwrites_nothing(sample, tmp_path):
    with setting_up(sample, "back", HOME=str(tmp_path)) as screen:
        screen.press("Enter")
        screen.see("Copied")
        (copy,) = tmp_path.glob("sample-*.db")
        screen.press("Enter", "C-u")
        screen.type(f"~/{copy.name}\r")
        screen.see("overwrites")
    assert Campaign(copy).dump() == sample.dump()


def test_a_query_shows_its_rows_and_cannot_write(sample):
    with setting_up(sample, "sql") as screen:
        screen.type("SELECT name FROM character WHERE pc\r")
        screen.see("┌ 4 rows", "Brannock")
        screen.press("Escape", "C-t")
        screen.type("/undo_step")
        screen.see("label, actor")
        screen.press("Escape", "Escape", "C-u")
        screen.type("DELETE FROM item\r")
        screen.see("queries can only read", "DELETE FROM item")


def test_a_runaway_query_is_cut_short_or_stopped(gm):
    with setting_up(gm, "sql") as screen:
        screen.type(ENDLESS.format("i"))
        screen.see("The first 2000 rows")
        screen.press("Escape", "C-u")
        screen.type(ENDLESS.format("count(*)"))
        screen.see("Esc stops it")
        screen.press("Escape")
        screen.see("The query was stopped.", "┌ SQL query")
        screen.press("C-u")
        screen.type("SELECT zeroblob(900000000)\r")
        screen.see("too big")
        screen.press("C-u")
        screen.type("SELECT " + ",".join(["randomblob(999999)"] * 40) + "\r")
        screen.see("out of memory")


def welcomed(folder):
    return terminal(["env", "-C", str(folder), str(PROGRAM)])


def test_nothing_is_created_until_it_is_chosen(tmp_path):
    with welcomed(tmp_path) as screen:
        screen.see("campaign.db does not exist yet", "in gmkit-demo.db")
        screen.press("Enter")
        screen.see("It will be kept in campaign.db.")
        screen.press("Escape", "z", "?", "Escape", "End", "Enter")
        screen.see_end()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("row, has_monsters", [("new campaign", True), ("empty", False)])
def test_a_new_campaign_is_named_and_opened(tmp_path, row, has_monsters):
    with welcomed(tmp_path) as screen:
        screen.choose(row)
        screen.type("Westmarch\r")
        screen.see("gmkit · Westmarch", "Created campaign.db")
    made = Campaign(tmp_path / "campaign.db")
    assert bool(made.listed("monster")) == has_monsters
    assert made.json("history") == []


def test_the_sample_has_a_file_of_its_own(tmp_path):
    with welcomed(tmp_path) as screen:
        screen.click("Open the sample", times=2)
        screen.see("gmkit · The Hollow Vale", "Brannock")
        screen.quit()
        assert "gmkit -f gmkit-demo.db" in screen.errors()
    assert [path.name for path in tmp_path.iterdir()] == ["gmkit-demo.db"]


def test_other_files_in_the_folder_are_offered(sample, tmp_path):
    (tmp_path / "recipes.db").write_text("soup")
    with welcomed(tmp_path) as screen:
        screen.choose("recipes")
        screen.see("recipes.db is not a gmkit campaign")
        screen.choose("sample.db")
        screen.see("gmkit · The Hollow Vale")


@pytest.mark.parametrize(
    "words, shown",
    [
        ("campaign", "medium"),
        ("zone Crookwood", "Crookwood"),
        ("class fighter", "fighter"),
        ("monster Wolf", "Wolf"),
        ("races", "halfling"),
        ("locations", "Locations ·"),
    ],
)
def test_edit_starts_on_any_record_or_list(sample, words, shown):
    with terminal(sample.command("edit", *words.split())) as screen:
        screen.see(shown, without=["Characters ·"])
