"""A campaign from somebody else can neither drive the terminal nor place files, in the forms."""
import shlex

import pytest

from form_keys import draft_files
from terminal import form, terminal

# A new title for the window, a colour by the one-character CSI, and a bell.
CODES = "\x1b]2;taken\x07\x9b31m"
SHOWN = "\ufffd]2;"
TEXTS = "name", "short_desc", "long_desc", "info_text", "notes", "note", "label", "actor"
TABLES = "campaign zone location character item monster month direction undo_step".split()


def plant_codes(gm):
    with gm.connect() as db:
        for table in TABLES:
            columns = db.execute("SELECT name FROM pragma_table_info(?)", [table]).fetchall()
            assert columns, table
            for column in (name for (name,) in columns if name in TEXTS):
                db.execute(f"UPDATE {table} SET {column} = ? || {column}", [CODES])


def record_output(screen):
    path = screen.folder / "output"
    screen.tmux("pipe-pane", f"cat > {shlex.quote(str(path))}")
    return path


@pytest.mark.parametrize(
    "keys, title",
    [
        ("1 Enter", "[Sheet]"),
        ("1 s", "Stat block"),
        ("1 d", "Delete"),
        ("1 h", "History"),
        ("1 p Enter", "Rehearsal"),
        ("2", "Items ·"),
        ("3 Enter NPage", "[Exits]"),
        ("4 Enter", "Stat block"),
        ("5", "Map ·"),
        ("6 Enter", "Group 1,"),
        ("7", "Round 1"),
        ("8", "Timeline ·"),
    ],
)
def test_no_screen_passes_codes_on(sample, keys, title):
    sample.run("fight", "start", "--group", 1)
    plant_codes(sample)
    with terminal(sample.command()) as screen:
        output = record_output(screen)
        screen.press(*keys.split(), "C-l")
        screen.see(title, without=["^["])
        screen.wait(lambda: any(SHOWN in line for line in screen.lines()[2:]), "the planted text")
        screen.wait(
            lambda: output.exists() and SHOWN.encode() in output.read_bytes(), "the recording"
        )
        sent = output.read_bytes()
    assert not any(code in sent for code in (b"\x1b]2;", b"\x07", "\x9b".encode()))


def test_an_outside_editor_is_given_no_codes(gm, tmp_path):
    gm.add("character", "Wren", long_desc=f"one\ttwo\n{CODES}")
    editor = f"cp -t {shlex.quote(str(tmp_path))}"
    with form(gm, "Wren", "description", VISUAL=editor) as screen:
        screen.press("Tab", "C-o", "NPage")
        screen.see("[More]", without=["unsaved"])
    assert (tmp_path / "text.txt").read_text() == "one\ttwo\n\ufffd]2;taken\ufffd\ufffd31m\n"


def test_a_name_does_not_say_where_a_page_or_a_draft_goes(gm, tmp_path):
    wren = gm.add("character", "../~/.Wren/..")
    with terminal(gm.command()) as screen:
        screen.press("P", "n", "Enter")
        screen.see("Wrote ")
        screen.press("Enter", "x")
        screen.see("unsaved")
        (draft,) = draft_files(gm)
    assert draft.name.startswith(f"campaign.db-draft-character-{wren['id']}-")
    assert (tmp_path / "wren.html").exists()


def test_a_link_beside_the_campaign_is_not_followed_unasked(gm, tmp_path):
    gm.add("character", "Wren")
    precious = tmp_path / "precious"
    precious.write_text("mine")
    for name in "wren.html.new", "wren-players.html":
        (tmp_path / name).symlink_to("precious")
    with terminal(gm.command()) as screen:
        screen.press("P", "n", "Enter")
        screen.see("Wrote ")
        screen.press("P", "y", "Enter")
        screen.see("link", "precious", "Replace that file?")
        screen.press("n", "Escape")
    assert precious.read_text() == "mine"
