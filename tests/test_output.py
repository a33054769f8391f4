"""What is printed: it fits the page, and a name is never taken for anything but text."""
import csv
import fcntl
import io
import os
import pty
import struct
import subprocess
import termios
import unicodedata

import pytest
from conftest import ENVIRONMENT

TRICKY = "=1+1 | <script>\x1b[31m*x*"
LONG = "Großherzogin 長い名前の怪物 " * 4


def width(line):
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)


def name_everything(gm, name):
    gm.add("zone", name)
    gm.add("location", name, zone="@1", long_desc=name)
    gm.add("character", name, classes="rogue 2", group=999999, location="@1", notes="x" * 200)
    gm.add("item", name, type="weapon", damage="1d6", cost=9999999, quantity=999, holder="@1")
    gm.run("inventory", "@1", "--equip", "@1")


def tricky_names(gm):
    name_everything(gm, TRICKY)


def long_names(gm):
    name_everything(gm, LONG)


VIEWS = [
    "show character @1",
    "show location @1",
    "list character",
    "list item",
    "inventory @1",
    "explain @1",
    "report encounters",
    "report treasure",
    "history",
]


@pytest.mark.parametrize("view", [*VIEWS, "help", "fields character", "show class monk"])
def test_text_fits_80_columns(prepared, view):
    lines = prepared(long_names).text(*view.split()).splitlines()
    assert lines and [line for line in lines if width(line) > 80 or line.endswith(" ")] == []


def test_a_table_that_cannot_fit_has_a_line_for_each_cell(gm):
    lines = gm.text("sql", "SELECT * FROM gear WHERE name = 'Longsword'").splitlines()
    assert "name: Longsword" in lines and "cost_cp: 1500" in lines
    assert max(map(width, lines)) <= 80


@pytest.mark.parametrize("view", VIEWS)
def test_an_escape_code_in_a_name_is_never_printed(prepared, view):
    text = prepared(tricky_names).text(*view.split())
    assert "<script>" in text and "\x1b" not in text


def test_an_escape_code_is_not_printed_in_a_message_either(prepared):
    message = prepared(tricky_names).refusal("rm", "zone", "@1")
    assert "<script>" in message and "\x1b" not in message


@pytest.mark.parametrize("view", ["report encounters", "report treasure", "show character @1"])
def test_markdown_escapes_a_name(prepared, view):
    text = prepared(tricky_names).text("--format", "md", *view.split())
    assert r"1+1 \| &lt;script&gt;" in text and r"\*x\*" in text
    assert "<script>" not in text and "\x1b" not in text and "1 | &lt;" not in text


def test_csv_guards_against_a_formula_and_json_is_exact(prepared):
    gm = prepared(tricky_names)
    [row] = csv.DictReader(io.StringIO(gm.text("--format", "csv", "list", "zone")))
    assert row["name"] == "'" + TRICKY
    assert gm.listed("zone") == [TRICKY]


def test_csv_quotes_commas_quotes_and_line_breaks(gm):
    notes = 'one, "two"\nthree'
    gm.add("zone", "Fen", notes=notes)
    [row] = csv.DictReader(io.StringIO(gm.text("--format", "csv", "show", "zone", "Fen")))
    assert row["notes"] == notes


def on_a_terminal(gm, *args, **environment):
    """For output that is small enough to wait in the terminal's buffer."""
    ours, theirs = pty.openpty()
    try:
        environment = {**ENVIRONMENT, "TERM": "xterm", **environment}
        subprocess.run(gm.command(*args), stdout=theirs, env=environment, check=True, timeout=60)
        return os.read(ours, 4096).decode()
    finally:
        os.close(ours)
        os.close(theirs)


def test_a_long_error_is_wrapped_between_words_only_on_a_terminal(gm):
    words = ["show", "zone", "the long and winding name of a zone that nobody has ever added"]
    [whole] = gm.refusal(*words).splitlines()
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 40, 0, 0))
    subprocess.run(gm.command(*words), stderr=theirs, env=ENVIRONMENT, timeout=120)
    lines = os.read(ours, 4096).decode().splitlines()
    os.close(ours)
    os.close(theirs)
    assert max(map(len, lines)) <= 40 < len(whole) and " ".join(lines) == whole


def test_color_appears_on_a_terminal_unless_no_color_is_set(sample):
    command = "report", "encounters", "--zone", "The Hollow"
    assert "\x1b[1;35mepic" in on_a_terminal(sample, *command)
    plain = on_a_terminal(sample, *command, NO_COLOR="1")
    assert "epic" in plain and "\x1b" not in plain
