"""Times the forms on a very large campaign, against the sample."""
import statistics
from contextlib import closing
from dataclasses import dataclass, field

from .bench import Bench, Campaign
from .campaigns import build_large, build_sample
from .machine import peak_megabytes
from .table import Table
from .terminal import ESCAPE, REPAINT, Terminal

RATIO_MAX = 3
ALWAYS_QUICK_MS = 16
MEMORY_MAX_MB = 50
OUTSIDE_EDIT_MAX_MS = 1000
OUTSIDE_EDIT = "another program's edit shows"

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


# Each has a key that is known to be over the limit; docs/performance.md says why.
KNOWN_MISSES = [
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


def play(campaign: Campaign, trial: Trial) -> Run:
    with closing(Terminal(campaign.command(*trial.arguments))) as terminal:
        times = [terminal.start_up_ms]
        times += [terminal.press(KEYS.get(key, key)) for key in keys_of(trial)]
        finished = Run(times, peak_megabytes(terminal.process.pid), terminal.shows(trial.shows))
    # Steps that were left staged must not be offered back to the next run.
    for draft in campaign.path.parent.glob("*-draft-*"):
        draft.unlink()
    return finished


def median_times(runs: list[Run]) -> list[float]:
    return [statistics.median(times) for times in zip(*(run.times for run in runs))]


def figures(small: float, large: float, limit: float) -> list[str]:
    return [f"{small:.1f}", f"{large:.1f}", f"{limit:.0f}"]


def judge(table: Table, trial: Trial, small_runs: list[Run], large_runs: list[Run]) -> None:
    """Adds the key that comes nearest to its limit."""
    keys = ["start-up", *keys_of(trial)]
    small, large = median_times(small_runs), median_times(large_runs)
    limits = [max(RATIO_MAX * ms, ALWAYS_QUICK_MS) for ms in small]
    # Only trials that open a form start up in a way of their own.
    first = 0 if trial.arguments or not trial.keys else 1
    worst = max(range(first, len(keys)), key=lambda index: large[index] / limits[index])
    megabytes = max(run.megabytes for run in large_runs)
    cells = [keys[worst], *figures(small[worst], large[worst], limits[worst]), f"{megabytes:.0f}"]
    is_quick, is_small = large[worst] <= limits[worst], megabytes < MEMORY_MAX_MB
    if trial in KNOWN_MISSES and is_small and not is_quick:
        table.add(trial.name, *cells, "known miss")
    else:
        table.judge(is_quick and is_small, trial.name, *cells)


def time_trial(table: Table, bench: Bench, sample: Campaign, large: Campaign, trial: Trial) -> None:
    small_runs, large_runs = [], []
    for _ in range(bench.runs):
        small_runs.append(play(sample, trial))
        large_runs.append(play(large, trial))
    if all(run.did_its_work for run in large_runs):
        judge(table, trial, small_runs, large_runs)
    else:
        table.judge(False, f"{trial.name} never showed {trial.shows!r}", "", "", "", "", "")


def wait_for_outside_edit(campaign: Campaign) -> float:
    with closing(Terminal(campaign.command("edit", "character", "Brannock"))) as terminal:
        campaign.run("set", "character", "Brannock", "deity=Zqzqzq")
        try:
            return terminal.wait_until_drawn("Zqzqzq")
        finally:
            campaign.run("undo")


def measure(bench: Bench) -> Table:
    sample, large = bench.campaign("sample", build_sample), bench.campaign("large", build_large)
    columns = ["Trial", "Key", "Sample, ms", "Large, ms", "Limit, ms", "Peak MB", "Verdict"]
    table = Table("The forms", columns)
    for trial in TRIALS + KNOWN_MISSES:
        if bench.trial in trial.name:
            time_trial(table, bench, sample, large, trial)
    if bench.trial in OUTSIDE_EDIT:
        small_ms, large_ms = (
            max(wait_for_outside_edit(campaign) for _ in range(bench.runs))
            for campaign in (sample, large)
        )
        cells = figures(small_ms, large_ms, OUTSIDE_EDIT_MAX_MS)
        table.judge(large_ms <= OUTSIDE_EDIT_MAX_MS, OUTSIDE_EDIT, "", *cells, "")
    return table
