"""Runs the forms in a tmux server of their own, and reads the screen as a person would."""
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import textwrap
import time
from contextlib import contextmanager
from pathlib import Path

from conftest import ENVIRONMENT

PATIENCE_SECONDS = int(os.environ.get("GMKIT_PATIENCE", 60))
SETTINGS = "set -g status off\nset -g default-terminal tmux-256color\n"

# The inner shell becomes the program, and so knows its process id.
LAUNCHER = """
sh -c 'echo $$ > "$0/pid"; exec "$@" 2> "$0/errors"' {folder} {command}
echo $? > {folder}/ending
mv {folder}/ending {folder}/status
"""

ATTRIBUTES = {1: "bold", 2: "dim", 4: "underline", 7: "reverse"}
COLORS = {31: "red", 32: "green", 33: "yellow", 34: "blue", 35: "magenta", 36: "cyan"}
LEFT_BUTTON, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN = 0, 2, 64, 65


def squeezed(text):
    return re.sub(" +", " ", text)


def restyled(style, codes):
    for code in (int(code or 0) for code in codes.split(";")):
        if code == 0:
            style = set()
        elif code in ATTRIBUTES:
            style = style | {ATTRIBUTES[code]}
        elif 30 <= code <= 39:
            style = style - set(COLORS.values()) | ({COLORS[code]} if code in COLORS else set())
    return style


def mouse_report(button, x, y, extended):
    """A press and its release, in whichever of xterm's two encodings the program asked for."""
    if extended:
        press, release = (f"\x1b[<{button};{x};{y}{end}" for end in "Mm")
    else:
        press, release = (f"\x1b[M{32 + code:c}{32 + x:c}{32 + y:c}" for code in (button, 3))
    return press if button >= WHEEL_UP else press + release


class Terminal:
    """Every look at the screen waits for what it expects, and fails if that never comes."""

    def __init__(self, folder, environment):
        self.folder = folder
        self.environment = environment
        self.ended = False

    def tmux(self, *args, check=True):
        return subprocess.run(
            ["tmux", "-u", "-S", self.folder / "socket", "-f", self.folder / "settings", *args],
            capture_output=True,
            encoding="utf-8",
            env=self.environment,
            cwd=self.folder,
            timeout=PATIENCE_SECONDS,
            check=check,
        ).stdout

    def start(self, command, opening):
        (self.folder / "settings").write_text(SETTINGS)
        (self.folder / "launch").write_text(
            LAUNCHER.format(folder=shlex.quote(str(self.folder)), command=shlex.join(command))
        )
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "launch")
        self.see(opening)

    def press(self, *keys):
        """Keys by their names in tmux, such as Enter, C-s or d."""
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", re.sub(";$", r"\\;", text))

    def paste(self, text):
        """As a terminal does, between marks if the program has asked for them."""
        (self.folder / "pasted").write_text(text)
        self.tmux("load-buffer", "pasted", ";", "paste-buffer", "-p")

    def resize(self, width, height):
        self.tmux("resize-window", "-x", str(width), "-y", str(height))

    def click(self, text, button=LEFT_BUTTON, times=1):
        y, line = self.wait(
            lambda: next(((y, line) for y, line in enumerate(self.lines()) if text in line), None),
            f"{text!r} to click on",
        )
        extended = self.tmux("display-message", "-p", "#{mouse_sgr_flag}").strip() == "1"
        self.type(mouse_report(button, line.index(text) + 1, y + 1, extended) * times)

    def text(self, *options):
        return self.tmux("capture-pane", "-p", *options, check=False)

    def lines(self):
        return self.text().splitlines()

    def wait(self, look, wanted):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            assert self.status() is None, f"ended while waiting for {wanted}\n{self.errors()}"
            assert time.monotonic() < deadline, f"never saw {wanted} in\n{self.text()}"
            time.sleep(0.02)
        return found

    def see(self, *texts, without=()):
        """One screen that holds all the texts. Any run of spaces counts as one."""

        def look():
            screen = squeezed(self.text())
            return all(squeezed(text) in screen for text in texts) and not any(
                squeezed(text) in screen for text in without
            )

        self.wait(look, f"{texts} without {without}")

    def see_exactly(self, picture):
        wanted = textwrap.dedent(picture).strip("\n")
        self.wait(lambda: self.text().strip("\n") == wanted, f"\n{wanted}\n")

    def style_of(self, text, after):
        plain, styles, style = "", [], set()
        for index, piece in enumerate(re.split("\x1b\\[([0-9;]*)m", self.text("-e"))):
            if index % 2:
                style = restyled(style, piece)
            else:
                plain += piece
                styles += [style] * len(piece)
        found = re.search(f"{re.escape(after)} *({re.escape(text)})", plain)
        return styles[found.start(1)] if found else None

    def see_style(self, text, style, after=""):
        """`style` is all of the text's attributes and its colour, such as "bold red"."""
        self.wait(lambda: self.style_of(text, after) == set(style.split()), f"{text!r} in {style}")

    def see_selected(self, text):
        self.wait(lambda: "reverse" in (self.style_of(text, "") or ()), f"{text!r} selected")

    def see_rows(self, *names):
        """The first rows of a list, by their names."""

        def look():
            cells = [re.split("  +", line[2:])[0] for line in self.lines()] + [""]
            first = next((y + 1 for y, cell in enumerate(cells) if cell.startswith("Name")), -1)
            return cells[first:][: len(names)] == list(names)

        self.wait(look, f"the rows {names}")

    def choose(self, label):
        """A row of a menu."""
        self.type(f"/{label}")
        self.press("Enter", "Enter")

    def status(self):
        path = self.folder / "status"
        return int(path.read_text()) if path.exists() else None

    def errors(self):
        return (self.folder / "errors").read_text(errors="replace")

    def signal(self, number):
        os.kill(int((self.folder / "pid").read_text()), number)

    def see_end(self, status=0):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.status() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text()}"
            time.sleep(0.02)
        self.ended = True
        assert self.status() == status, self.errors()

    def quit(self):
        """From any screen, discarding any work. Leaks are found only when the program ends."""
        assert self.status() is None, f"ended by itself\n{self.errors()}"
        self.press("C-c", "y")
        self.see_end()


@contextmanager
def terminal(command, opening="gmkit · ", **variables):
    """Unless the test has ended the program, it must still be running, and must quit cleanly."""
    folder = Path(tempfile.mkdtemp(prefix="gmkit-", dir="/tmp"))  # a socket's path must be short
    inherited = {key: value for key, value in ENVIRONMENT.items() if not key.startswith("TMUX")}
    screen = Terminal(folder, {**inherited, **variables})
    try:
        screen.start(command, opening)
        yield screen
        if not screen.ended:
            screen.quit()
    finally:
        screen.tmux("kill-server", check=False)
        shutil.rmtree(folder, ignore_errors=True)


def form(gm, who, tab="sheet", **variables):
    return terminal(gm.command("edit", "character", who, "--tab", tab), **variables)
