"""Reads the manual's pages: their examples, links and headings.

The examples of a page run in order, in one folder:

    ```console            `$ command`, and what it prints. A line of ... stands for any lines
    ```sh                 the commands that run gmkit must succeed
    ```csv NAME           a file, in any language, for the later commands to read
    <!-- setup: gmkit ARGUMENTS -->             a command that the reader need not see
    <!-- screen: ARGUMENTS | KEYS -->           the next block is on the screen after these keys
"""
import re
import shlex
from typing import NamedTuple

from conftest import ROOT

PAGES = sorted(
    [*ROOT.glob("README.md"), *ROOT.glob("[a-z]*/README.md"), *ROOT.glob("docs/**/*.md")]
)
FENCE = r"^```(?P<info>[^\n]*)\n(?P<body>.*?)^```$"
PART = re.compile(rf"^<!-- (?P<hint>setup|screen):(?P<words>[^\n]*)-->$|{FENCE}", re.M | re.S)
SHELL_LINE = re.compile(r"""(?:'[^']*'|"[^"]*"|#.*|.)+""")  # a quotation may go over several
RUNS_GMKIT = re.compile(r"(^|\| )gmkit ")
NEEDS_A_TERMINAL = re.compile(r"gmkit( -f \S+)?( edit| demo| *#|$)")


class Command(NamedTuple):
    line: str
    shown: str = "...\n"


class File(NamedTuple):
    name: str
    text: str


class Screen(NamedTuple):
    arguments: list
    keys: list
    shown: str


def commands_of(language, body):
    body = body.replace("\\\n", "")
    if language == "console":
        examples = re.split(r"^\$ ", body, flags=re.M)[1:]
        return [Command(*example.split("\n", 1)) for example in examples]
    lines = SHELL_LINE.findall(body) if language == "sh" else []
    return [
        Command(line)
        for line in lines
        if RUNS_GMKIT.search(line) and not NEEDS_A_TERMINAL.match(line)
    ]


def examples(page):
    screen = None
    for part in PART.finditer(page.read_text(encoding="utf-8")):
        if part["hint"] == "setup":
            yield Command(part["words"].strip())
        elif part["hint"] == "screen":
            screen = [shlex.split(words) for words in part["words"].split("|")]
        elif screen:
            yield Screen(*screen, part["body"])
            screen = None
        elif " " in part["info"]:
            yield File(part["info"].split()[1], part["body"])
        else:
            yield from commands_of(part["info"], part["body"])


def pattern_of(shown):
    return "(?:.*\n)*?".join(map(re.escape, re.split(r"^\.\.\.\n", shown, flags=re.M)))


def prose(page):
    return re.sub(FENCE, "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    """As a forge makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """Those within the project, as the file and the anchor, which may be empty."""
    for target in re.findall(r"\]\((?!\w+:)([^) ]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor
