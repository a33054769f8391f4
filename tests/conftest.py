"""Fixtures that drive the built program. GMKIT_BUILD names the build folder."""
import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from fight_table import Table

pytest_plugins = ["playing", "thirds", "telnet_client"]

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("GMKIT_BUILD", ROOT / "build"))
PROGRAM = BUILD / "gmkit"

# A sanitizer's finding must not pass for a refusal, which exits with 1.
ENVIRONMENT = {
    **{key: value for key, value in os.environ.items() if key not in ("GMKIT_FILE", "NO_COLOR")},
    "LC_ALL": "C.UTF-8",
    "ASAN_OPTIONS": "exitcode=99",
    "UBSAN_OPTIONS": "halt_on_error=1:exitcode=99:print_stacktrace=1",
}


def assignments(values):
    return [f"{key}={value}" for key, value in values.items()]


def pick(record, keys):
    """The values of some keys, which are given as one string."""
    return [record[key] for key in keys.split()]


def names(records):
    return [record["name"] for record in records]


class Campaign:
    """One campaign file, and the command line on it."""

    def __init__(self, path):
        self.path = path

    def command(self, *args):
        return [str(PROGRAM), "-f", str(self.path), *map(str, args)]

    def run(self, *args, status=0, stdin=""):
        done = subprocess.run(
            self.command(*args),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.path.parent,
            env=ENVIRONMENT,
            timeout=120,
        )
        assert done.returncode == status, f"{args}: {done.stderr}"
        return done

    def text(self, *args, **options):
        return self.run(*args, **options).stdout

    def json(self, *args, **options):
        return json.loads(self.text("--format", "json", *args, **options))

    def refusal(self, *args, status=1):
        return self.run(*args, status=status).stderr

    def add(self, kind, name, /, **values):
        return self.json("add", kind, name, *assignments(values))

    def set(self, kind, ref, /, **values):
        return self.json("set", kind, ref, *assignments(values))

    def show(self, kind, ref):
        return self.json("show", kind, ref)

    def spawn(self, kind, ref, /, count=1, **values):
        return self.json("spawn", kind, ref, "--count", count, *assignments(values))

    def listed(self, kind, *args):
        return names(self.json("list", kind, *args))

    def import_text(self, text, *args, status=0):
        return self.json("import", "bestiary", "-", *args, stdin=text, status=status)

    def connect(self):
        """The file as another program would open it."""
        return closing(sqlite3.connect(self.path, isolation_level=None))

    def sql(self, statement, *values):
        with self.connect() as db:
            return db.execute(statement, values).fetchall()

    def dump(self):
        """The rows of every table, without the journal, id counters and search index pages."""
        with self.connect() as db:
            tables = db.execute(
                "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual')"
                " AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'undo_*'"
            ).fetchall()
            return {
                table: db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid").fetchall()
                for (table,) in tables
            }

    def refusal_changing_nothing(self, *args, status=1):
        before = self.path.read_bytes()
        message = self.refusal(*args, status=status)
        assert self.path.read_bytes() == before
        return message


@pytest.fixture(scope="session")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    for content in "empty", "sample":
        Campaign(folder / f"{content}.db").run("init", f"--{content}")
    return folder


@pytest.fixture
def gm(originals, tmp_path):
    """A campaign with only the rules and gear."""
    return Campaign(Path(shutil.copy(originals / "empty.db", tmp_path / "campaign.db")))


@pytest.fixture
def table(gm):
    """The same, for staging fights."""
    return Table(gm)


@pytest.fixture
def sample(originals, tmp_path):
    """The sample adventure."""
    return Campaign(Path(shutil.copy(originals / "sample.db", tmp_path / "sample.db")))


@pytest.fixture
def prepared(originals, tmp_path):
    """Gives a copy of the campaign that a function sets up. The function itself runs only once."""

    def copy_after(set_up):
        original = originals / f"{set_up.__module__}.{set_up.__name__}.db"
        if not original.exists():
            draft = Path(shutil.copy(originals / "empty.db", originals / "draft.db"))
            set_up(Campaign(draft))
            draft.rename(original)
        return Campaign(Path(shutil.copy(original, tmp_path / "prepared.db")))

    return copy_after
