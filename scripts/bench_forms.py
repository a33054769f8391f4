"""Times the forms on a very large campaign and on the sample. docs/performance.md explains it."""
import argparse
import statistics
import sys
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from bench_campaign import build_large, build_sample
from bench_session import ESCAPE, REPAINT, Session

MOST_RATIO = 3
ALWAYS_QUICK_MS = 16
MOST_MEGABYTES = 50

KEYS = {
    "Enter": "\r",
    "Esc": ESCAPE,
    "Down": "\x1bOB",
    "Up": "\x1bOA",
    "End": "\x1b[4~",
    "Home": "\x1b[1~",
    "PgUp": "\x1b[5~",
    "PgDn": "\x1b[6~",
    "Space": " ",
    "Erase": "\x7f",
    "Pause": REPAINT,  # a screen that is drawn with no key to handle takes it that the GM paused
}


@dataclass
class Trial:
    name: str
    keys: str  # names from KEYS, and words that are typed letter by letter
    shows: str  # at the end, on the large campaign: proof that the keys did their work
    arguments: list[str] = field(default_factory=list)


INVENTORY = ["edit", "character", "Brannock", "--tab", "inventory"]
ROOM = ["edit", "location", "Village Green", "--tab"]
HOARD = ["edit", "location", "Old Mill", "--tab", "items"]
SCROLL = "Down Down PgDn PgDn PgDn PgDn PgDn PgDn PgDn PgDn End PgUp PgDn PgDn Up"

TRIALS = [
    Trial("start up", "", "Characters"),
    Trial("switch section", "2 3 4 1 2 3 4", "Bestiary · 100,0"),
    Trial("bestiary: scroll", f"4 {SCROLL}", "Young Zombie"),
    Trial("bestiary: search a name's start", "4 / savage Space goblin Space 1", "Savage Goblin 1"),
    Trial("bestiary: search a later word", "4 / goblin Down PgDn", "Feral Goblin"),
    Trial("bestiary: search descriptions", "4 / temperate", "Bestiary · 5"),
    Trial("bestiary: search for nothing", "4 / zqzqz Erase Erase", "Nothing matches"),
    Trial("bestiary: end a search", "4 / wild Enter Down Esc", "Wild"),
    Trial("bestiary: sort", "4 o cr Enter O o hp Enter o type Enter o env Enter", "Environment↑"),
    Trial("bestiary: scroll when sorted", f"4 o hp Enter {SCROLL}", "400"),
    Trial("bestiary: filter by CR", "4 f cr Enter 2..4 Enter PgDn End", "Filter: CR 2..4"),
    Trial("bestiary: filter by text", "4 f env Enter forest Enter PgDn", "Environment forest"),
    Trial(
        "bestiary: two filters", "4 f type Enter undead Enter f cr Enter 3 Enter", "undead · CR 3"
    ),
    Trial("bestiary: filter and sort", "4 f type Enter undead Enter o hp Enter PgDn", "HP↑"),
    Trial("items: scroll", f"2 {SCROLL}", "Items · 100,"),
    Trial("items: search", "2 / longsword Space 12", "Longsword 12"),
    Trial("items: search descriptions", "2 / dusty", "Dusty, but sound"),
    Trial("items: search for nothing", "2 / zqzqz", "Nothing matches"),
    Trial("items: sort", "2 o each Enter O o qty Enter o where Enter PgDn", "Where↑"),
    Trial("items: filter by zone", "2 f zone Enter End Enter PgDn", "Zone Depth 99"),
    Trial("locations: scroll", f"3 {SCROLL}", "Locations · 10,0"),
    Trial("locations: search, to a hoard", "3 / old Space mill Enter", "Old Mill"),
    Trial("locations: sort and filter", "3 o zone Enter f End Enter", "Locations · 100"),
    Trial("inventory: stage", "a longsword Space 1 Enter Home Down d", "2 steps", INVENTORY),
    Trial("inventory: browse to add", "a PgDn PgDn dusty", "Dusty, but sound", INVENTORY),
    Trial("inventory: search for nothing", "a zqzqz", "make one up: zqzqz", INVENTORY),
    Trial(
        "room: stage items",
        "a longsword Space 1 Enter u a dagger Enter Enter",
        "1 step",
        [*ROOM, "items"],
    ),
    Trial("room: stage monsters", "a savage Enter + + Enter", "1 step", [*ROOM, "characters"]),
    Trial("hoard: stage items", "End a dagger Enter Enter", "1 step", HOARD),
    Trial("room: link an exit", "End Enter room Space 12", "Room 12", [*ROOM, "exits"]),
]


# These must read every name or every match. They are timed too, but not held to the limit.
EXCEPTIONS = [
    Trial("pause in a search for nothing", "4 / zq Pause", "Nothing matches"),
    Trial("pause after a common letter", "4 / t Pause", "Bestiary · 50"),
    Trial("End, in 100,000 search results", "2 / dusty End", "Items · 100,0"),
    Trial("End, in a pick list of all items", "a End", "Add to Brannock", INVENTORY),
    Trial("sort under a broad filter", "4 f cr Enter 1.. Enter o hp Enter End", "HP↑"),
]


def keys_of(trial: Trial) -> list[str]:
    return [key for word in trial.keys.split() for key in ([word] if word in KEYS else word)]


@dataclass
class Run:
    times: list[float]  # of starting up, and then of each key
    megabytes: float
    did_its_work: bool


def run(program: Path, campaign: Path, trial: Trial, size: tuple[int, int]) -> Run:
    command = [str(program), "-f", str(campaign), *trial.arguments]
    with closing(Session(command, *size)) as session:
        times = [session.start_up_ms] + [session.press(KEYS.get(k, k)) for k in keys_of(trial)]
        finished = Run(times, session.peak_megabytes(), session.shows(trial.shows))
    # Steps that were left staged must not be offered back to the next run.
    for draft in campaign.parent.glob("*-draft-*"):
        draft.unlink()
    return finished


def medians(runs: list[Run]) -> list[float]:
    return [statistics.median(times) for times in zip(*(each.times for each in runs))]


def report(trial: Trial, small: list[float], large: list[float], megabytes: float) -> bool:
    """Prints the key that comes nearest to missing. True if none misses."""

    def share_of_limit(index: int) -> float:
        return large[index] / max(MOST_RATIO * small[index], ALWAYS_QUICK_MS)

    keys = ["start-up", *keys_of(trial)]
    # Only trials that open a form start up in a way of their own.
    first = 0 if trial.arguments or not trial.keys else 1
    worst = max(range(first, len(keys)), key=share_of_limit)
    quick = share_of_limit(worst) <= 1
    passed = (quick or trial in EXCEPTIONS) and megabytes < MOST_MEGABYTES
    verdict = "MISS" if not passed else "ok" if quick else "exception"
    print(
        f"{trial.name:32} {keys[worst]:8} {small[worst]:9.1f} {large[worst]:8.1f}"
        f" {large[worst] / small[worst]:6.1f} {megabytes:7.1f}  {verdict}",
        flush=True,
    )
    return passed


def measure(options: argparse.Namespace, sample: Path, large: Path, trial: Trial) -> bool:
    """The campaigns take turns, so that a busy moment on the machine slows both."""
    size = (options.width, options.height)
    small_runs, large_runs = [], []
    for _ in range(options.runs):
        small_runs.append(run(options.program, sample, trial, size))
        large_runs.append(run(options.program, large, trial, size))
    if not all(each.did_its_work for each in large_runs):
        print(f"{trial.name:32} did not end on a screen with {trial.shows!r}")
        return False
    megabytes = max(each.megabytes for each in large_runs)
    return report(trial, medians(small_runs), medians(large_runs), megabytes)


def measure_forms(options: argparse.Namespace, folder: Path) -> list[bool]:
    trials = [trial for trial in TRIALS + EXCEPTIONS if options.only in trial.name]
    sample, large = folder / "sample.db", folder / "large.db"
    if not trials:
        return []
    if not large.exists():
        print("Building the campaigns ...", file=sys.stderr)
        folder.mkdir(parents=True)
        build_sample(options.program, sample)
        build_large(options.program, large)
    print(f"{'Trial':32} {'Slowest':8} Sample ms Large ms  Ratio Peak MB")
    return [measure(options, sample, large, trial) for trial in trials]
