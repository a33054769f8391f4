"""Who may log in."""
import os
import pty
import select
import subprocess
import termios
from contextlib import contextmanager

import pytest
from conftest import ENVIRONMENT, names, pick

ADD_ANN = "account", "add", "ann", "--character", "Aria"


def add(gm, name, *options, password="open sesame", **expected):
    command = "account", "add", name, "--character", "Aria", "--password-stdin", *options
    return gm.run(*command, stdin=f"{password}\n", **expected)


def hashes(gm):
    return [stored for (stored,) in gm.sql("SELECT password_hash FROM account ORDER BY id")]


@contextmanager
def at_a_terminal(gm, *args):
    """Gives the program, a function that answers its next question, and what it has shown."""
    ours, theirs = pty.openpty()
    shown = bytearray()

    def answer(question, keys):
        while question not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown.extend(os.read(ours, 1000))
        os.write(ours, keys)

    streams = dict(stdin=theirs, stdout=theirs, stderr=theirs)
    with subprocess.Popen(gm.command(*args), env=ENVIRONMENT, **streams) as program:
        try:
            yield program, answer, shown
            assert termios.tcgetattr(theirs)[3] & termios.ECHO
        finally:
            program.kill()
            os.close(ours)
            os.close(theirs)


def test_accounts_are_added_listed_and_removed(sample):
    add(sample, "Zoë", "--gm")
    add(sample, "ann")
    listed = sample.json("account", "list")
    assert [pick(account, "name character gm") for account in listed] == [
        ["ann", "Aria Moonwhisper", False],
        ["Zoë", "Aria Moonwhisper", True],
    ]
    assert listed[0]["character_id"] == sample.show("character", "Aria")["id"]
    sample.run("account", "rm", "ZOE")
    assert names(sample.json("account")) == ["ann"]


def test_only_a_salted_hash_is_kept_and_nothing_prints_it(sample):
    printed = add(sample, "ann").stdout + add(sample, "ben", "--format", "json").stdout
    for form in "text", "json", "csv":
        printed += sample.text("account", "list", "--format", form)
    first, second = hashes(sample)
    assert first.startswith("$argon2id$") and first != second
    assert "sesame" not in printed and "argon" not in printed
    assert b"sesame" not in sample.path.read_bytes()


def test_passwd_changes_one_hash(sample):
    add(sample, "ann")
    add(sample, "ben")
    before = hashes(sample)
    sample.run("account", "passwd", "ben", "--password-stdin", stdin="another word")
    assert [old == new for old, new in zip(before, hashes(sample))] == [True, False]


@pytest.mark.parametrize(
    "password, words",
    [
        ("", "8 characters"),
        ("1234567\r", "8 characters"),
        ("пароль7", "8 characters"),
        ("open\bsesame", "control"),
        ("open sesame\0!", "control"),
        ("x" * 513, "512 bytes"),
    ],
    ids=["empty", "short", "short in letters", "backspace", "nul", "long"],
)
def test_a_poor_password_is_refused(sample, password, words):
    assert words in add(sample, "ann", password=password, status=1).stderr
    assert hashes(sample) == []


@pytest.mark.parametrize("name", ["", "two words", "a\x1b[2J", "x" * 33, "ANN"])
def test_a_name_is_one_new_word(sample, name):
    add(sample, "ann")
    assert "account" in add(sample, name, status=1).stderr
    assert len(hashes(sample)) == 1


@pytest.mark.parametrize(
    "command, words",
    [
        ("add ann --password-stdin", "--character"),
        ("add ann --character Aria", "--password-stdin"),
        ("add", "usage"),
        ("list ann", "usage"),
        ("remove ann", "passwd or rm"),
        ("passwd ann --gm", "takes no --gm"),
    ],
)
def test_wrong_usage(sample, command, words):
    assert words in sample.refusal("account", *command.split(), status=2)


def test_a_mistyped_name_gets_a_suggestion(sample):
    add(sample, "annika")
    assert 'did you mean "annika"' in sample.refusal("account", "rm", "anika")


def test_a_dry_run_adds_nobody(sample):
    assert "ann" in add(sample, "ann", "--dry-run").stdout
    assert hashes(sample) == []


def test_undo_leaves_accounts_alone(sample):
    sample.add("zone", "Fen")
    add(sample, "ann")
    assert "Fen" in sample.text("undo")
    assert len(hashes(sample)) == 1


def test_a_character_that_an_account_plays_stays(gm):
    gm.add("character", "Aria")
    add(gm, "ann")
    assert "account" in gm.refusal("rm", "character", "Aria")
    gm.refusal("undo")
    assert gm.listed("character") == ["Aria"]


def test_a_terminal_is_asked_twice_without_echo_or_a_lock(sample):
    with at_a_terminal(sample, *ADD_ANN) as (program, answer, shown):
        answer(b"Password: ", b"open sesame\n")
        sample.add("zone", "Fen")
        answer(b"Once more: ", b"open sesame\n")
        answer(b"Added account ann", b"")
        assert program.wait(60) == 0 and b"sesame" not in shown


@pytest.mark.parametrize("keys, words", [(b"open sesami\n", b"differ"), (b"op\x03", b"cancelled")])
def test_a_slip_or_ctrl_c_adds_nobody_and_restores_the_echo(sample, keys, words):
    with at_a_terminal(sample, *ADD_ANN) as (program, answer, _):
        answer(b"Password: ", b"open sesame\n")
        answer(b"Once more: ", keys)
        answer(words, b"")
        assert program.wait(60) == 1
    assert hashes(sample) == []
