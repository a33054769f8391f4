"""Times the server's answers to a crowd of players, beside those of a bare echo server."""
import itertools
import os
import re
import resource
import shutil
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import bench_serve_load
from bench_campaign import LOCATIONS, add_locations
from bench_serve_load import Exchange, Player, echoes, join, play

TICK_MS = 100
LOOK_MS_MAX = 102 / 20
MEMORY_MB_MAX = 100
IDLE_PERCENT_MAX = 1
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


def build(program: Path, path: Path, count: int, spacing: int) -> None:
    """The players stand so many rooms apart. Where they are apart, fighters have a foe each."""
    gmkit = [str(program), "-f", str(path)]
    subprocess.run([*gmkit, "init", "--empty"], check=True, capture_output=True)
    subprocess.run([*gmkit, "add", "location", "Porch"], check=True, capture_output=True)
    with closing(sqlite3.connect(path)) as db, db:
        add_locations(db)
        db.execute("UPDATE location SET long_desc = ?", [WALLS])
    rows = ["name,pc,race,classes,max_hp,group,location"]
    for number in range(count):
        room = f"Room {number * spacing}"
        rows.append(f"Player{number},yes,human,fighter 3,9000,,{room}")
        if spacing and is_fighter(number):
            rows.append(f"Dummy {number},no,human,warrior 1,9000,{number},{room}")
    command = [*gmkit, "import", "characters", "-"]
    subprocess.run(command, input="\n".join(rows), text=True, check=True, capture_output=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "INSERT INTO account (name, name_key, character_id, password_hash)"
            " SELECT name_key, name_key, id, ? FROM character WHERE pc",
            [CHEAP_HASH],
        )


def fresh_copy(program: Path, folder: Path, count: int, spacing: int) -> Path:
    original = folder / f"players{count}.db"
    if not original.exists():
        print(f"Placing {count:,} players ...", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        build(program, original, count, spacing)
    return Path(shutil.copy(original, folder / "played.db"))


@contextmanager
def crowd_at(
    command: Sequence[str | Path], script: Script, count: int
) -> Iterator[tuple[int, list[Player]]]:
    """Starts a server, and gives its process id and the players once all have logged in."""
    players = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().rpartition(":")[2])
            players = [join(port, script(number)) for number in range(count)]
            yield server.pid, players
        finally:
            for player in players:
                player.link.close()
            server.terminate()


def peak_mb(pid: int) -> float:
    [kib] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kib) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def judge(name: str, figures: str, passed: bool) -> bool:
    print(f"{name:36} {figures}  {'ok' if passed else 'MISS'}", flush=True)
    return passed


def p99(waits: list[float]) -> float:
    return statistics.quantiles(waits, n=100)[98]


def time_answers(name: str, pid: int, players: list[Player], turns: int, most_ms: float) -> bool:
    echo_server = [sys.executable, bench_serve_load.__file__]
    with crowd_at(echo_server, lambda _: echoes(), len(players)) as (_, echoed):
        bare = p99(play(echoed, turns))
    before = cpu_seconds(pid)
    waits = play(players, turns)
    percent, megabytes = 100 * (cpu_seconds(pid) - before) / turns, peak_mb(pid)
    figures = f"{bare:8.2f} {statistics.median(waits):7.2f} {p99(waits):7.2f}"
    figures += f" {percent:6.1f} {megabytes:8.1f}"
    return judge(name, figures, p99(waits) < most_ms and megabytes < MEMORY_MB_MAX)


def time_idling(name: str, pid: int, seconds: int) -> bool:
    before = cpu_seconds(pid)
    time.sleep(seconds)
    percent = 100 * (cpu_seconds(pid) - before) / seconds
    return judge(name, f"{percent:31.1f} {peak_mb(pid):8.1f}", percent < IDLE_PERCENT_MAX)


def measure_serving(program: Path, folder: Path, runs: int) -> bool:
    def serve(count: int, spacing: int) -> list[str | Path]:
        path = fresh_copy(program, folder, count, spacing)
        return [program, "-f", path, "--seed", "1", "serve", "--listen", "127.0.0.1:0"]

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * MULTITUDE), most_files))
    turns = runs * TURNS_A_RUN
    print(f"{'Serving, in ms':36} Echo p99  Median     p99  CPU %  Peak MB")
    with crowd_at(serve(CROWD, 0), look_about, CROWD) as (pid, players):
        passed = time_answers(f"{CROWD} look, in one room", pid, players, turns, LOOK_MS_MAX)
        passed &= time_idling("the same, idle", pid, turns)
    command = serve(MULTITUDE, LOCATIONS // MULTITUDE)
    with crowd_at(command, move_talk_or_fight, MULTITUDE) as (pid, players):
        passed &= time_answers(f"{MULTITUDE:,} move, talk or fight", pid, players, turns, TICK_MS)
    return passed
