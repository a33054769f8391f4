"""Times the simulator against a bare d20 loop of the same fight, and on one thread against two."""
import json

from .bench import Bench, Campaign, Timed
from .table import Table

FIGHTS = 1_000_000
RATIO_MAX = 5
SPEEDUP_MIN = 1.7

# tests/bench/bare_fight.c has the same numbers.
SIDES = {
    "Guard": ["pc=yes", "max_hp=24", "ac=17", "melee=longsword +6 (1d8+3/19-20)"],
    "Raider": ["group=1", "max_hp=22", "ac=15", "melee=greataxe +5 (1d12+4/x3)"],
}


def build(campaign: Campaign) -> None:
    campaign.run("init", "--empty")
    for name, fields in SIDES.items():
        for number in range(4):
            campaign.run("add", "character", f"{name} {number}", *fields)


def check_same_fight(bare: Timed, one: Timed, two: Timed) -> None:
    expected, simulated = json.loads(bare.output), json.loads(one.output)
    for key, tolerance in ("party_wins", 0.005), ("rounds_mean", 0.03):
        if abs(expected[key] - simulated[key]) > tolerance:
            raise SystemExit(f"not the same fight: {key} is {expected[key]} and {simulated[key]}")
    if one.output != two.output:
        raise SystemExit("one seed gave two answers, on one thread and on two")


def figures(timed: Timed) -> list[str]:
    return [f"{timed.ms / 1000:.2f}", f"{1000 * FIGHTS / timed.ms:,.0f}"]


def measure(bench: Bench) -> Table:
    words = f"--format json --seed 1 simulate --group 1 --runs {FIGHTS} --threads".split()
    simulate = bench.campaign("melee", build).command(*words)
    loop = [str(bench.program.with_name("bare_fight")), str(FIGHTS)]
    bare, one, two = bench.time_in_turns([loop, [*simulate, "1"], [*simulate, "2"]])
    check_same_fight(bare, one, two)

    table = Table("Fights", ["Trial", "Seconds", "Fights a second", "Ratio", "Limit", "Verdict"])
    table.add("a bare d20 loop", *figures(bare))
    ratio, speedup = one.ms / bare.ms, one.ms / two.ms
    cells = [*figures(one), f"{ratio:.2f} times the loop's time", f"at most {RATIO_MAX}"]
    table.judge(ratio <= RATIO_MAX, "one thread", *cells)
    cells = [*figures(two), f"{speedup:.2f} times as fast as one", f"at least {SPEEDUP_MIN}"]
    table.judge(speedup >= SPEEDUP_MIN, "two threads", *cells)
    return table
