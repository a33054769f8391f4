"""Times the simulator against a bare d20 loop of the same fight, and on one thread against two."""
import json
import statistics
import subprocess
import time
from pathlib import Path

FIGHTS = 1_000_000
RATIO_MAX = 5
SPEEDUP_MIN = 1.7

# tests/bench/bare_fight.c has the same numbers.
SIDES = {
    "Guard": ["pc=yes", "max_hp=24", "ac=17", "melee=longsword +6 (1d8+3/19-20)"],
    "Raider": ["group=1", "max_hp=22", "ac=15", "melee=greataxe +5 (1d12+4/x3)"],
}


def build(program: Path, path: Path) -> list[str]:
    gmkit = [str(program), "-f", str(path)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    commands = [["init", "--empty"]]
    for name, fields in SIDES.items():
        commands += [["add", "character", f"{name} {number}", *fields] for number in range(4)]
    for command in commands:
        subprocess.run([*gmkit, *command], check=True, capture_output=True)
    return [*gmkit, "--format", "json", "--seed", "1", "simulate", "--group", "1"]


def timed(command: list[str]) -> tuple[float, dict[str, float]]:
    started = time.perf_counter()
    done = subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started, json.loads(done.stdout)


def check_same_fight(bare: dict[str, float], simulated: dict[str, float]) -> None:
    for key, tolerance in ("party_wins", 0.005), ("rounds_mean", 0.03):
        if abs(bare[key] - simulated[key]) > tolerance:
            raise SystemExit(f"not the same fight: {key} is {bare[key]} and {simulated[key]}")


def report(name: str, seconds: float, verdict: str) -> None:
    print(f"{name:24} {seconds:7.2f} {FIGHTS / seconds:15,.0f}  {verdict}".rstrip(), flush=True)


def measure_fights(program: Path, folder: Path, count: int) -> bool:
    simulate = [*build(program, folder / "melee.db"), "--runs", str(FIGHTS), "--threads"]
    commands = [
        [str(program.with_name("bare_fight")), str(FIGHTS)],
        [*simulate, "1"],
        [*simulate, "2"],
    ]
    turns = [[timed(command) for command in commands] for _ in range(count)]
    check_same_fight(turns[0][0][1], turns[0][1][1])
    bare, one, two = (statistics.median(seconds for seconds, _ in runs) for runs in zip(*turns))
    is_quick, scales = one / bare <= RATIO_MAX, one / two >= SPEEDUP_MIN
    print(f"{'Fights, 4 against 4':24} Seconds Fights a second")
    report("a bare d20 loop", bare, "")
    report(
        "one thread", one, f"{one / bare:.2f} times the loop's time  {'ok' if is_quick else 'MISS'}"
    )
    report(
        "two threads", two, f"{one / two:.2f} times as fast as one   {'ok' if scales else 'MISS'}"
    )
    return bool(is_quick and scales)
