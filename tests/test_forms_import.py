"""Importing in the forms: the file, its columns, the preview."""
from contextlib import contextmanager

from conftest import pick
from terminal import terminal

BEASTS = "Name,CR,Girth,Mood\nMire hound,3-Jan,19,grim\nBog imp,1,7,sly,extra\n"


@contextmanager
def importing(gm, what):
    with terminal(gm.command(), HOME=str(gm.path.parent)) as screen:
        screen.press("9")
        screen.choose("import")
        screen.choose(what)
        yield screen


def test_a_mapping_is_corrected_previewed_and_imported_as_one_step(gm, tmp_path):
    (tmp_path / "books").mkdir()
    (tmp_path / "books" / "beasts.csv").write_text(BEASTS)
    (tmp_path / "books" / "bears.txt").touch()
    with importing(gm, "bestiary") as screen:
        screen.type("~/bo\t\t")
        screen.see("~/books/bea ", "bears.txt beasts.csv")
        screen.type("s\t\r")
        screen.see("Import · beasts.csv", "header on line 1", "Mire hound · Bog imp")
        screen.press("Down")
        screen.see("3-Jan → CR 1/3")
        screen.press("Down", "Enter")
        screen.type("max hp\r")
        screen.type("d\rFens\r")
        screen.see("source=Fens")
        screen.press("p")
        screen.see("Would import 1 monster from beasts.csv; 1 rejected.", "line 3", "Mire hound")
        assert gm.listed("monster") == []
        screen.type("r\r")
        screen.see("Wrote 1 row")
        screen.press("Enter")
        screen.see("┌ Setup", "Imported 1 monster from beasts.csv")
        assert pick(gm.show("monster", "Mire hound"), "max_hp source") == [19, "Fens"]
        screen.press("z")
        screen.see("Undid: import 1 monster from beasts.csv")
    assert gm.listed("monster") == []
    assert "Bog imp" in (tmp_path / "books" / "rejected.csv").read_text()


def test_a_file_that_will_not_do_is_asked_for_again(gm, tmp_path):
    (tmp_path / "notes.csv").write_text("Name,Mood\nWren,glad\n")
    with importing(gm, "bestiary") as screen:
        screen.type("~/\r")
        screen.see("folder.")
        screen.type("notes\r")
        screen.see("directory.")
        screen.type("\t\r")
        screen.see("This is not a bestiary")
        screen.press("p")
        screen.see("what a column holds")
        screen.press("Escape")
        screen.see("Paste stat blocks")
    assert gm.json("history") == []


def test_a_list_imports_a_file_without_a_header(gm, tmp_path):
    (tmp_path / "a.csv").write_text("Imp,2,16\nElk,1,15\n")
    with terminal(gm.command()) as screen:
        screen.type(f"4i{tmp_path}/a.csv\r")
        screen.see("no header", "Imp · Elk")
        screen.type("\rname\r")
        screen.press("Down")
        screen.type("\rcr\rp")
        screen.see("Would import 2 monsters")
        screen.press("Enter")
        screen.see("Bestiary", "Elk", "Imported 2 monsters")
    assert gm.show("monster", "Imp")["cr"] == "2"


def test_a_pasted_stat_block_is_previewed_as_one(gm):
    with importing(gm, "paste") as screen:
        screen.type("Fen newt CR 1\rXP 400\rN Small animal\rAC 14, touch 12\rhp 13 (2d8+4)")
        screen.press("Escape")
        screen.see("1 stat block")
        screen.press("p")
        screen.see("Would import 1 monster", "Fen newt")
        screen.press("Enter")
        screen.see("Imported 1 monster")
    assert pick(gm.show("monster", "Fen newt"), "max_hp ac_touch") == [13, 12]


def test_quitting_asks_before_choices_about_columns_are_lost(gm, tmp_path):
    (tmp_path / "beasts.csv").write_text(BEASTS)
    with importing(gm, "bestiary") as screen:
        screen.type("~/beasts.csv\r")
        screen.see("Import · beasts.csv")
        screen.press("Down", "x", "C-c")
        screen.see("Quit, and discard")
        screen.press("n")
