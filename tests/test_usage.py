"""Help, options and exit statuses."""
import re
import shlex
import subprocess

import pytest
from conftest import ENVIRONMENT, PROGRAM, ROOT

COMMANDS = sorted(
    name
    for path in ROOT.glob("src/cli/cmd_*.c")
    for name in re.findall(r'^\s*\.name = "(\w+)"', path.read_text(), re.M)
)
OPEN_THE_FORMS = {"demo", "edit"}
UNATTENDED = {"account": ["--password-stdin"], "serve": ["--dry-run"]}
NEEDED_FIRST = {
    "revive": ["damage Aria 99"],
    "undo": ["add zone Fen"],
    "redo": ["add zone Fen", "undo"],
}


def gmkit(folder, *args, **environment):
    """Without the -f that a Campaign gives."""
    return subprocess.run(
        [PROGRAM, *args],
        cwd=folder,
        env={**ENVIRONMENT, **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def test_help_lists_every_command(gm):
    section = gm.text("--help").split("Commands\n")[1].split("\n\n")[0]
    assert sorted(re.findall(r"^  (\w+)", section, re.M)) == COMMANDS
    assert "inventory" in COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_help_with_an_example_that_works(sample, command):
    text = sample.text(command, "--help")
    assert text.startswith(f"Usage: gmkit {command}")
    assert max(map(len, text.splitlines())) <= 80
    [line] = text.split("\nExample\n")[1].splitlines()
    program, *example = shlex.split(line)
    assert program == "gmkit" and command in example
    if command not in OPEN_THE_FORMS:
        (sample.path.parent / "monsters.csv").write_text("Name,CR\nMire Newt,1\n")
        for earlier in NEEDED_FIRST.get(command, []):
            sample.run(*earlier.split())
        sample.run(*example, *UNATTENDED.get(command, []), stdin="open sesame\n")


def test_help_and_version_need_no_campaign(tmp_path):
    assert re.fullmatch(r"gmkit \d+\.\d+\.\d+\n", gmkit(tmp_path, "--version").stdout)
    assert gmkit(tmp_path, "help", "rm").stdout.startswith("Usage: gmkit rm")
    assert list(tmp_path.iterdir()) == []


def test_the_file_is_the_option_or_else_the_variable_or_else_campaign_db(gm, sample):
    def name(*args, **environment):
        return gmkit(gm.path.parent, "show", "campaign", *args, **environment).stdout

    assert name().startswith("New campaign")
    assert name(GMKIT_FILE="sample.db").startswith("The Hollow Vale")
    assert name("-f", "campaign.db", GMKIT_FILE="sample.db").startswith("New campaign")


@pytest.mark.parametrize(
    "command, words",
    [
        ("lsit gear", "list"),
        ("list gaer", "gear"),
        ("list gear --serch rope", "--search"),
        ("report tresure", "treasure"),
        ("list gear --format yaml", "json"),
        ("list gear --limit", "--limit takes"),
        ("list gear -limit 1", "two dashes"),
        ("export gear --format json", "`gmkit list`"),
        ("fight nxet", "next"),
        ("stay drop 1", "list, set or rm"),
        ("fight list --fight 1", "`gmkit fight list` takes no --fight"),
        ("shape show", "usage: gmkit shape show REF"),
        ("report --zone Fen", "`gmkit report` takes no --zone"),
        ("generate encounter --runs 5", "--simulate"),
        ("show campaign mine", "takes no name"),
        ("--seed soon list gear", "--seed takes"),
        ("add zone", "usage: gmkit add"),
        ("add zone Black Fen", "needs quotes"),
        ("set gear torch", "FIELD=VALUE"),
        ("init --empty --sample", "not both"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_what_would_do(gm, command, words):
    done = gm.run(*command.split(), status=2)
    assert words in done.stderr and done.stdout == ""


def test_a_refusal_exits_with_1_and_prints_no_result(gm):
    done = gm.run("--format", "json", "add", "character", "Wren", "clases=bard 1", status=1)
    assert "classes" in done.stderr and done.stdout == ""


def test_a_number_out_of_bounds_is_refused(gm):
    assert "--limit must be from 1" in gm.refusal("list", "gear", "--limit", 0)


def test_a_name_can_start_with_dashes_after_a_double_dash(gm):
    assert gm.json("add", "zone", "--", "--help")["name"] == "--help"


def test_the_forms_are_refused_without_a_terminal(sample):
    assert "terminal" in sample.refusal("edit", "character", "Aria")


@pytest.mark.parametrize("word", ["remove", "delete"])
def test_another_word_for_deleting_suggests_rm(gm, word):
    assert 'did you mean "rm"?' in gm.refusal(word, "zone", "Fen", status=2)
