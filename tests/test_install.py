"""What `meson install` and the Debian package give, from the build that is under test."""
import json
import os
import pty
import re
import select
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from conftest import BUILD, ENVIRONMENT, ROOT

PATIENCE_SECONDS = 60
SHELL_ERROR = re.compile(r"bash: |\w:\d+: |\(line \d+\)")

# How to start each shell with nobody's own settings, and to load the installed completion.
SHELLS = {
    "bash": (
        ["bash", "--norc", "--noprofile", "-i"],
        "export XDG_DATA_DIRS=$SHARE; . /usr/share/bash-completion/bash_completion",
    ),
    "zsh": (
        ["zsh", "-f", "-i"],
        "fpath=($SHARE/zsh/site-functions $fpath); autoload compinit; compinit -u -D",
    ),
    "fish": (
        ["fish", "--no-config", "--private", "-i"],
        "set fish_complete_path $SHARE/fish/vendor_completions.d",
    ),
}

# What is typed before Tab, and what its last word then becomes.
COMPLETIONS = {
    "simul": "simulate",
    "-f list --dry-run simul": "simulate",
    "--dry": "--dry-run",
    "-f west": "westmarch.db",
    "--format js": "json",
    "help simul": "simulate",
    "list mons": "monster",
    "list --limit 5 --reverse mons": "monster",
    "list --format=json mons": "monster",
    "list monster --sea": "--search",
    "list monster --players --dry": "--dry-run",
    "list monster --format=js": "--format=json",
    "list monster environ": "environment=",
    "add zone Fen long": "long_desc=",
    "report whereab": "whereabouts",
    "report encou": "encounters",
    "report west": "westmarch.db",
    "fight grap": "grapple",
    "fight start --style cine": "cinematic",
    "time adv": "advance",
    "condition Aria energy": "energy-drained",
    "generate encounter --difficulty chall": "challenging",
    "import statb": "statblock",
    "import bestiary west": "westmarch.db",
    "restore west": "westmarch.db",
    # These belong elsewhere, and stay as they are.
    "roll --sea": "--sea",
    "roll west": "west",
    "show monster mons": "mons",
    "list --search mons": "mons",
}


def run(*command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, capture_output=True, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def set_aside(path):
    kept = path.rename(path.with_suffix(".kept")) if path.exists() else None
    try:
        yield
    finally:
        path.unlink(missing_ok=True)
        if kept:
            kept.rename(path)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    stage = tmp_path_factory.mktemp("installed")
    # The log of a real install may be root's, and `ninja uninstall` needs it as it is.
    with set_aside(BUILD / "meson-logs/install-log.txt"):
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", stage)
    [program] = stage.rglob("bin/gmkit")
    return program.parent.parent


@pytest.fixture(scope="module")
def commands(prefix):
    return json.loads(run(prefix / "bin/gmkit", "help", "--format", "json"))["commands"]


def read_until(terminal, is_done):
    """Keeps reading, since a shell whose output nobody takes would stall."""
    shown = b""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_done():
        assert time.monotonic() < deadline, shown.decode(errors="replace")
        if select.select([terminal], [], [], 0.02)[0]:
            shown += os.read(terminal, 4096)
    return shown.decode(errors="replace")


@pytest.fixture(scope="module", params=SHELLS)
def enter(request, prefix, tmp_path_factory):
    """Types a line into a real shell, whose gmkit only notes its words, and gives those words."""
    home = tmp_path_factory.mktemp(request.param)
    (home / "westmarch.db").touch()
    (home / "gmkit").write_text('#!/bin/sh\necho "$*" >draft && mv draft heard\n')
    (home / "gmkit").chmod(0o755)
    command, set_up = SHELLS[request.param]
    environment = {"HOME": home, "PATH": f"{home}:{os.environ['PATH']}", "TERM": "vt100"}
    terminal, shell_side = pty.openpty()
    shell = subprocess.Popen(
        ["setsid", "--ctty", *command],
        cwd=home,
        env={**environment, "SHARE": prefix / "share"},
        stdin=shell_side,
        stdout=shell_side,
        stderr=shell_side,
    )

    def enter_line(line):
        heard = home / "heard"
        heard.unlink(missing_ok=True)
        os.write(terminal, f"{line}\n".encode())
        shown = read_until(terminal, heard.exists)
        assert not SHELL_ERROR.search(shown), shown
        return heard.read_text().split()

    try:
        enter_line(f"{set_up}; gmkit")
        yield enter_line
    finally:
        shell.kill()
        shell.wait()
        os.close(terminal)
        os.close(shell_side)


def check_main_job(program, folder):
    """In a folder that holds nothing of the source."""
    folder.mkdir()
    (folder / "monsters.csv").write_text("Name,CR,HP,AC\nMire Newt,2,19,14\n")
    run(program, "init", "--sample", cwd=folder)
    run(program, "import", "bestiary", "monsters.csv", cwd=folder)
    run(program, "spawn", "monster", "Mire Newt", "location=Old Mill", "group=20", cwd=folder)
    page = run(program, "report", "encounters", "--format", "html", cwd=folder)
    assert "Mire Newt" in page and "<style>" in page


def test_the_installed_program_needs_no_other_file(prefix, tmp_path):
    check_main_job(shutil.copy(prefix / "bin/gmkit", tmp_path), tmp_path / "elsewhere")


def test_the_installed_manual_has_all_that_it_links_to(prefix):
    links = [
        page.parent / target
        for page in (prefix / "share/doc/gmkit").rglob("*.md")
        for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text())
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_manual_page_is_sound_and_has_every_command_and_option(prefix, commands):
    source = prefix / "share/man/man1/gmkit.1"
    run("mandoc", "-T", "lint", "-W", "warning", source)
    page = re.sub(".\b", "", run("mandoc", "-T", "utf8", "-O", "width=500", source))
    sections = re.split(r"^   (\w+)\n", page, flags=re.M)
    entries = dict(zip(sections[1::2], sections[2::2]))
    assert list(entries) == [command["name"] for command in commands]
    for command in commands:
        entry = entries[command["name"]]
        assert command["usage"] in entry and command["example"] in entry
        for option in command["options"]:
            assert re.search(rf"^ +--{option['name']}\b", entry, re.M)


def test_the_manual_page_has_every_variable_of_our_own(prefix):
    sources = "".join(path.read_text() for path in (ROOT / "src").rglob("*.c"))
    page = (prefix / "share/man/man1/gmkit.1").read_text()
    described = set(re.findall(r"^\.B (GMKIT_\w+)", page, re.M))
    assert described >= set(re.findall(r'getenv\("(GMKIT_\w+)"', sources)) != set()


@pytest.mark.parametrize("typed, last_word", COMPLETIONS.items())
def test_tab_completes(enter, typed, last_word):
    assert enter(f"gmkit {typed}\t") == [*typed.split()[:-1], last_word]


def test_the_words_offered_are_those_that_are_taken(sample, commands):
    offered = {command["name"]: command["choices"] for command in commands}
    assert offered["report"] == [report["name"] for report in sample.json("report")]
    assert "is energy drained" in sample.text("condition", "Aria", "energy-drained")
    for what in offered["import"]:
        assert "missing.csv" in sample.refusal("import", what, "missing.csv")


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian's dpkg-dev")
def test_the_debian_package_holds_a_working_program_and_names_its_libraries(prefix, tmp_path):
    package = run(ROOT / "packaging/make_deb", prefix, tmp_path).strip()
    version = run("dpkg-deb", "--field", package, "Version")
    assert run(prefix / "bin/gmkit", "--version") == f"gmkit {version}"
    assert "libsqlite3-0 (>= " in run("dpkg-deb", "--field", package, "Depends")

    run("dpkg-deb", "--extract", package, tmp_path)
    check_main_job(tmp_path / "usr/bin/gmkit", tmp_path / "elsewhere")
    for name in [
        "man/man1/gmkit.1.gz",
        "bash-completion/completions/gmkit.bash",
        "zsh/vendor-completions/_gmkit",
        "fish/vendor_completions.d/gmkit.fish",
        "doc/gmkit/copyright",
    ]:
        assert (tmp_path / "usr/share" / name).is_file()
