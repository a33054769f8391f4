"""Times the server's answers to a crowd of players, beside those of a bare echo server."""
import itertools
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from . import crowd
from .bench import Bench, Campaign, Word, ms_since
from .campaigns import LOCATIONS, add_locations
from .crowd import Exchange, Player, echoes, join, play
from .machine import cpu_seconds, peak_megabytes
from .table import Table

BUSY_MAX_MS = 100  # one tick of a classic MUD
LOOK_MAX_MS = 102 / 20  # a twentieth of what that tick gives `look` in tbaMUD
OUTSIDE_EDIT_MAX_MS = 1000
MEMORY_MAX_MB = 100
IDLE_MAX_PERCENT = 1
CROWD, MULTITUDE = 100, 1_000
TURNS_A_RUN = 3

# Of "open sesame", at the least cost that Argon2id allows, so that memory is the game's alone.
CHEAP_HASH = (
    "$argon2id$v=19$m=8,t=1,p=1$Qgvocew/UZBU+duXCGX6xA"
    "$mMu77E2DwG4DRyg7oi7gKQPi/u6qKZV8IoysoZtyiBk"
)
WALLS = "Rough stone walls sweat in the cold, and something drips far off. " * 4 + "Nothing stirs."
SEEN = b"stirs."

Script = Callable[[int], Iterator[Exchange]]


class Server(NamedTuple):
    pid: int
    players: list[Player]


def log_in(number: int) -> Exchange:
    return f"player{number}\r\nopen sesame".encode(), SEEN


def look_about(number: int) -> Iterator[Exchange]:
    yield log_in(number)
    yield from itertools.repeat((b"look", SEEN))


def is_fighter(number: int) -> bool:
    return number % 3 == 2


def move_talk_or_fight(number: int) -> Iterator[Exchange]:
    """A third of the players fight, and the others walk and talk by turns."""
    yield log_in(number)
    if is_fighter(number):
        yield from itertools.repeat((b"kill dummy", b"You turn on"))
    talk = b"say Is anybody there?", b"anybody"
    yield from itertools.cycle([(b"east", SEEN), talk, (b"west", SEEN), talk])


def build(count: int, spacing: int, campaign: Campaign) -> None:
    """The players stand so many rooms apart. Where they are apart, fighters have a foe each."""
    campaign.run("init", "--empty")
    campaign.run("add", "location", "Porch")
    with campaign.sql() as db:
        add_locations(db)
        db.execute("UPDATE location SET long_desc = ?", [WALLS])
    rows = ["name,pc,race,classes,max_hp,group,location"]
    for number in range(count):
        room = f"Room {number * spacing}"
        rows.append(f"Player{number},yes,human,fighter 3,9000,,{room}")
        if spacing and is_fighter(number):
            rows.append(f"Dummy {number},no,human,warrior 1,9000,{number},{room}")
    campaign.import_rows("characters", rows)
    with campaign.sql() as db:
        db.execute(
            "INSERT INTO account (name, name_key, character_id, password_hash)"
            " SELECT name_key, name_key, id, ? FROM character WHERE pc",
            [CHEAP_HASH],
        )


def fresh_campaign(bench: Bench, count: int, spacing: int) -> Campaign:
    original = bench.campaign(f"players{count}", partial(build, count, spacing))
    return Campaign(bench.program, shutil.copy(original.path, bench.folder / "played.db"))


@contextmanager
def crowd_at(command: Sequence[Word], script: Script, count: int) -> Iterator[Server]:
    """Starts a server, and gives it once all of its players have logged in."""
    players = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            port = int(process.stdout.readline().rpartition(":")[2])
            players = [join(port, script(number)) for number in range(count)]
            yield Server(process.pid, players)
        finally:
            for player in players:
                player.link.close()
            process.terminate()


def p99(waits: list[float]) -> float:
    return statistics.quantiles(waits, n=100, method="inclusive")[98]


def time_answers(table: Table, name: str, server: Server, turns: int, limit: float) -> None:
    with crowd_at(
        [sys.executable, crowd.__file__], lambda _: echoes(), len(server.players)
    ) as echo:
        bare = play(echo.players, turns)
    before = cpu_seconds(server.pid)
    waits = play(server.players, turns)
    percent = 100 * (cpu_seconds(server.pid) - before) / turns
    megabytes = peak_megabytes(server.pid)
    times = [f"{ms:.2f}" for ms in (p99(bare), statistics.median(waits), p99(waits))]
    is_met = p99(waits) < limit and megabytes < MEMORY_MAX_MB
    table.judge(is_met, name, *times, f"{limit:g} ms", f"{percent:.1f}", f"{megabytes:.0f}")


def time_idling(table: Table, server: Server, seconds: int) -> None:
    before = cpu_seconds(server.pid)
    time.sleep(seconds)
    percent = 100 * (cpu_seconds(server.pid) - before) / seconds
    cells = [f"{IDLE_MAX_PERCENT}% CPU", f"{percent:.1f}", f"{peak_megabytes(server.pid):.0f}"]
    table.judge(percent < IDLE_MAX_PERCENT, "the same, idle", "", "", "", *cells)


def time_outside_edits(table: Table, campaign: Campaign, player: Player, count: int) -> None:
    """From the end of `gmkit set` until the player has looked, and has read the new text."""
    waits = []
    for number in range(count):
        text = f"Tapestry{number}."
        campaign.run("set", "location", "Room 0", f"long_desc={text}")
        start = time.perf_counter()
        player.script = iter([(b"look", text.encode())])
        player.ask_and_wait()
        waits.append(ms_since(start))
    cells = [f"{statistics.median(waits):.2f}", f"{p99(waits):.2f}", f"{OUTSIDE_EDIT_MAX_MS} ms"]
    is_met = max(waits) < OUTSIDE_EDIT_MAX_MS
    table.judge(is_met, "another program's edit shows", "", *cells, "", "")


def measure(bench: Bench) -> Table:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * MULTITUDE), most_files))
    serve = "--seed 1 serve --listen 127.0.0.1:0".split()
    turns = bench.runs * TURNS_A_RUN
    times = ["Echo p99, ms", "Median, ms", "p99, ms"]
    table = Table("Serving", ["Trial", *times, "Limit", "CPU %", "Peak MB", "Verdict"])

    campaign = fresh_campaign(bench, CROWD, 0)
    with crowd_at(campaign.command(*serve), look_about, CROWD) as server:
        time_answers(table, f"{CROWD} look, in one room", server, turns, LOOK_MAX_MS)
        time_idling(table, server, turns)
        time_outside_edits(table, campaign, server.players[0], turns)

    campaign = fresh_campaign(bench, MULTITUDE, LOCATIONS // MULTITUDE)
    with crowd_at(campaign.command(*serve), move_talk_or_fight, MULTITUDE) as server:
        time_answers(table, f"{MULTITUDE:,} move, talk or fight", server, turns, BUSY_MAX_MS)
    return table
