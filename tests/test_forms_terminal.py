"""Odd terminals, odd input, and leaving the terminal as it was found."""
import os
import pty
import resource
import select
import shlex
import signal
import subprocess
import termios
from contextlib import contextmanager

import pytest

from conftest import ENVIRONMENT
from terminal import PATIENCE_SECONDS, WHEEL_DOWN, terminal

MODES = [b"1000", b"1006", b"2004", b"1049"]  # the mouse twice, pasting, the second screen
SANITIZER_STATUS = 99


def read_until(descriptor, wanted):
    seen = b""
    while not all(text in seen for text in wanted):
        assert select.select([descriptor], [], [], PATIENCE_SECONDS)[0], f"only {seen}"
        seen += os.read(descriptor, 1 << 16)
    return seen


@contextmanager
def bare_terminal(gm):
    """Without tmux, to see the bytes and the settings."""
    ours, theirs = pty.openpty()
    settings = termios.tcgetattr(theirs)
    program = subprocess.Popen(
        gm.command(),
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        env={**ENVIRONMENT, "TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)),
    )
    try:
        read_until(ours, [b"\x1b[?%sh" % mode for mode in MODES] + [b"delete"])
        assert termios.tcgetattr(theirs) != settings
        yield program
        read_until(ours, [b"\x1b[?%sl" % mode for mode in MODES])
        assert termios.tcgetattr(theirs) == settings
    finally:
        program.kill()
        program.communicate()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"])
def test_a_request_to_end_restores_the_terminal(gm, name):
    with bare_terminal(gm) as program:
        program.send_signal(signal.Signals[name])
        assert program.wait(PATIENCE_SECONDS) == 0


@pytest.mark.parametrize("name", ["SIGSEGV", "SIGBUS", "SIGFPE", "SIGABRT", "SIGUSR1"])
def test_a_crash_restores_the_terminal_and_is_not_hidden(gm, name):
    with bare_terminal(gm) as program:
        program.send_signal(signal.Signals[name])
        status = program.wait(PATIENCE_SECONDS)
        reported = status == SANITIZER_STATUS and b"Sanitizer" in program.stderr.read()
        assert reported or status == -signal.Signals[name]


def wants_the_mouse(screen):
    return screen.tmux("display-message", "-p", "#{mouse_any_flag}").strip() == "1"


def test_suspending_gives_the_terminal_back_until_resumed(gm):
    shell = f"{shlex.join(gm.command())}; echo at the shell; read -r line; fg"
    with terminal(["sh", "-mc", shell]) as screen:
        screen.press("9", "C-z")
        screen.see("at the shell", without=["gmkit ·"])
        assert not wants_the_mouse(screen)
        screen.resize(60, 20)
        screen.press("Enter")
        screen.see("┌ Setup " + "─" * 51 + "┐")
        screen.press("Down")
        screen.see_selected("Calendar")
        assert wants_the_mouse(screen)


@pytest.mark.parametrize(
    "variable, header",
    [
        ("TERM=vt100", ""),
        ("TERM=linux", "dim"),
        ("TERM=xterm", "dim"),
        ("TERM=screen", "dim"),
        ("NO_COLOR=1", "dim"),
    ],
)
def test_keys_clicks_and_the_selection_work_on_any_terminal(gm, variable, header):
    gm.add("zone", "Ash")
    gm.add("zone", "Birch")
    gm.run("undo")
    with terminal(["env", variable, *gm.command()]) as screen:
        screen.press("6", "End", "Enter")
        screen.see_style("What", header)
        screen.see_style("add zone Ash", "bold reverse")
        screen.click("add zone Birch")
        screen.see_style("add zone Birch", "reverse")
        screen.see_style("add zone Ash", "bold")
        screen.press("F1")
        screen.see("Keys here")


@pytest.fixture
def menu(gm):
    with terminal(gm.command()) as screen:
        screen.press("9")
        screen.see("┌ Setup")
        yield screen


def test_wheel_events_that_arrive_together_all_count(menu):
    menu.click("Zones", WHEEL_DOWN, times=12)
    menu.see_selected("Import")


@pytest.mark.parametrize("after", ["6", "O6", "\x1b6", "\t6", "\x1b[B6"])
def test_a_key_straight_after_escape_is_not_lost(menu, after):
    menu.choose("sql")
    menu.see("┌ SQL query")
    menu.type(f"\x1b{after}")
    menu.see("┌ Reports")


def test_neither_an_unknown_key_nor_a_paste_is_a_command(menu):
    menu.type("\x1b[1;6B\x1b[15~")
    menu.paste("q1\n")
    menu.press("Down")
    menu.see_selected("Calendar")


def test_a_wait_for_another_program_s_lock_is_shown(gm, menu):
    gm.add("zone", "Ash")
    with gm.connect() as other:
        other.execute("BEGIN IMMEDIATE")
        menu.press("z")
        menu.see("Waiting for another program")
    menu.see("Undid: add zone Ash", without=["Waiting"])


def test_a_narrow_footer_keeps_the_help_key(menu):
    menu.resize(50, 14)
    menu.press("6", "Enter")
    menu.see("Enter open / search f one zone P print ? help")
