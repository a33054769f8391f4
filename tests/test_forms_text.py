"""Typing long text: in a form, over the whole screen, and in the GM's own editor."""
import pytest

from terminal import form

NUMBERED = "\n".join(f"line {number:02}" for number in range(1, 61))


@pytest.fixture
def gm(gm):
    gm.add("character", "Wren")
    return gm


def describing(gm, text="", **variables):
    """Wren's form, on the tab that has her description."""
    gm.set("character", "Wren", long_desc=text)
    return form(gm, "Wren", "description", **{"VISUAL": "", **variables})


def to_description(screen):
    screen.press("Tab")


def saved(gm, screen):
    screen.press("C-s")
    screen.see("Saved")
    return gm.show("character", "Wren")["long_desc"]


@pytest.mark.parametrize(
    "text, keys, result",
    [
        ("one two three", "C-Left C-Left X C-Right Y", "one Xtwo Ythree"),
        ("one two  three ", "C-w C-w X", "one X"),
        ("one two\nthree", "C-Home C-Right C-k C-k", "one three"),
        ("one\ntwo", "C-Home X C-End Y", "Xone\ntwoY"),
        ("a long line\nab\nanother", "Up Up X", "a long Xline\nab\nanother"),
        ("much work", "C-u C-y X", "much workX"),
        ("", "a b Space c d C-y X", "ab X"),
        ("x", "a b Space c d C-y C-y C-g Y", "xab Y"),
        ("x", "a C-y b C-g", "xb"),
    ],
)
def test_editing_keys(gm, text, keys, result):
    with describing(gm, text) as screen:
        to_description(screen)
        screen.press(*keys.split())
        assert saved(gm, screen) == result


def test_a_click_places_the_cursor(gm):
    with describing(gm, "café crème\nsecond line") as screen:
        to_description(screen)
        screen.click("crème")
        screen.type("X")
        assert saved(gm, screen) == "café Xcrème\nsecond line"


def test_a_long_paste_keeps_its_lines_and_stays_in_its_field(gm):
    text = "q\tdé 龍 z\n" * 1500 + "the end"
    with describing(gm) as screen:
        to_description(screen)
        screen.paste(text)
        screen.see("the end")
        assert saved(gm, screen) == text.replace("\t", " ")


def test_a_paste_into_one_line_loses_its_breaks(gm):
    with form(gm, "Wren") as screen:
        screen.press("C-u")
        screen.paste("Wren of\nthe Ford\n")
        screen.press("C-s")
        screen.see("Saved")
    assert gm.listed("character") == ["Wren of the Ford"]


def test_the_full_editor_pages_and_scrolls_steadily(gm):
    with describing(gm, NUMBERED) as screen:
        to_description(screen)
        screen.press("F2")
        screen.see("line 43", "line 60", "120 words", without=["line 42"])
        screen.press("Up", "Up", "X")
        screen.see("line 43", "line 58X", "line 60")
        screen.press("PPage", "Y")
        screen.see("line 25", "line 40Y", "line 42", without=["line 43"])
        screen.press("Escape")
        screen.see("[Description]")
        assert saved(gm, screen) == NUMBERED.replace("58", "58X").replace("40", "40Y")


def test_the_full_editor_wraps_again_on_a_resize_and_saves_the_form(gm):
    with describing(gm) as screen:
        to_description(screen)
        screen.press("F2")
        screen.type("word " * 12 + "end")
        screen.resize(50, 14)
        screen.see("│ word word word end", "13 words")
        screen.resize(80, 24)
        assert saved(gm, screen) == "word " * 12 + "end"


def script(gm, body):
    path = gm.path.parent / "editor"
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def test_an_outside_editor_has_the_terminal_and_a_private_file(gm, tmp_path):
    editor = script(gm, 'stat -c "mode %a" "${2%/*}"; read -r line; echo "$1 $line" >> "$2"')
    (tmp_path / "tmp").mkdir()
    variables = {"VISUAL": f"{editor} --flag", "EDITOR": "false", "TMPDIR": str(tmp_path / "tmp")}
    with describing(gm, "first", **variables) as screen:
        to_description(screen)
        screen.press("F2", "C-o")
        screen.see("mode 700", without=["gmkit ·"])
        screen.type("typed\r")
        screen.see("--flag typed", "3 words")
        assert saved(gm, screen) == "first\n--flag typed"
    assert list((tmp_path / "tmp").iterdir()) == []


@pytest.mark.parametrize(
    "body, message",
    [
        ('echo lost > "$1"; exit 3', "status 3"),
        ("exec no-such-editor", "cannot run the editor"),
        ('printf "caf\\351" > "$1"', "not UTF-8"),
        ('rm "$1"', "No such file"),
    ],
)
def test_a_failing_editor_changes_nothing(gm, body, message):
    with describing(gm, "first", EDITOR=script(gm, body)) as screen:
        to_description(screen)
        screen.press("F2", "F4")
        screen.see("The text is unchanged")
        assert message in " ".join(screen.text().replace("│", " ").split())
        screen.type("!")
        assert saved(gm, screen) == "first!"
