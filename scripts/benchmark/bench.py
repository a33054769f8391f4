"""What every section needs: running the program, timing it, and campaigns that are built once."""
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]

Word = str | Path


class Timed(NamedTuple):
    ms: float
    output: bytes


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def ms_since(start: float) -> float:
    return 1000 * (time.perf_counter() - start)


def run(command: Sequence[Word], stdin: str = "", status: int = 0) -> Timed:
    start = time.perf_counter()
    done = subprocess.run(command, input=stdin.encode(), capture_output=True, check=False)
    ms = ms_since(start)
    if done.returncode != status:
        words = " ".join(map(str, command))
        raise SystemExit(f"{words} exited with {done.returncode}: {done.stderr.decode()}")
    return Timed(ms, done.stdout)


def medians(turns: Sequence[Sequence[Timed]]) -> list[Timed]:
    """Of each command, from turns that each ran them all. The output is the first turn's."""
    return [
        Timed(statistics.median(timed.ms for timed in runs), runs[0].output) for runs in zip(*turns)
    ]


@dataclass
class Campaign:
    program: Path
    path: Path

    def command(self, *words: Word) -> list[Word]:
        return [self.program, "-f", self.path, *words]

    def run(self, *words: Word, stdin: str = "", status: int = 0) -> Timed:
        return run(self.command(*words), stdin, status)

    def import_rows(self, what: str, rows: list[str]) -> None:
        self.run("import", what, "-", stdin="\n".join(rows))

    @contextmanager
    def sql(self) -> Iterator[sqlite3.Connection]:
        """One transaction, for what would take too long to add through the program."""
        with closing(sqlite3.connect(self.path)) as db, db:
            yield db


@dataclass
class Bench:
    program: Path
    folder: Path  # the section's own
    runs: int
    trial: str

    def file(self, name: str, write: Callable[[Path], object]) -> Path:
        """Written unless it was kept. A file gets its name only once it is whole."""
        path = self.folder / name
        if not path.exists():
            progress(f"Writing {self.folder.name}/{name} ...")
            unfinished = path.with_name(f"unfinished-{name}")
            for leftover in self.folder.glob(f"{unfinished.name}*"):
                leftover.unlink()
            write(unfinished)
            unfinished.rename(path)
        return path

    def campaign(self, name: str, build: Callable[[Campaign], object]) -> Campaign:
        path = self.file(f"{name}.db", lambda path: build(Campaign(self.program, path)))
        return Campaign(self.program, path)

    def time_in_turns(self, commands: Sequence[Sequence[Word]]) -> list[Timed]:
        """The commands take turns, so that a busy moment on the machine slows them all."""
        return medians([[run(command) for command in commands] for _ in range(self.runs)])
