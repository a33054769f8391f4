"""Times `generate encounter` on a large bestiary, against one of a published size."""
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from bench_campaign import write_bestiary

SMALL, LARGE = 3_000, 100_000
RATIO_MAX = 3
SEEDS_A_RUN = 6

# A trial's arguments, and the exit status that it must have.
TRIALS = {
    "no filter": ("--difficulty hard", 0),
    "a type": ("type=undead", 0),
    "an environment and a CR range": ("environment=forest cr=1/2..3", 0),
    "a source of 71 monsters": ("source=gmkit", 0),
    "three filters": ("type=animal environment=swamp source=horde", 0),
    "around a monster": ("--with Goblin@gmkit --difficulty epic", 0),
    "placed, and rolled back": ("--at Windthrow --dry-run", 0),
    "refused: a type that is too strong": ("type=dragon --difficulty easy", 1),
}


def build(program: Path, path: Path, monsters: int) -> None:
    if path.exists():
        return
    print(f"Importing {monsters:,} monsters ...", file=sys.stderr)
    path.parent.mkdir(parents=True, exist_ok=True)
    bestiary = path.with_name("horde.csv")
    write_bestiary(bestiary, random.Random(1), monsters)
    for words in ["init", "--sample"], ["import", "bestiary", str(bestiary), "source=horde"]:
        subprocess.run([str(program), "-f", str(path), *words], check=True, capture_output=True)


def generate(program: Path, path: Path, trial: tuple[str, int], seed: int) -> float:
    arguments, status = trial
    command = [str(program), "-f", str(path), "--seed", str(seed), "generate", "encounter"]
    started = time.perf_counter()
    done = subprocess.run([*command, *arguments.split()], capture_output=True, check=False)
    if done.returncode != status:
        raise RuntimeError(f"{arguments}: {done.stderr.decode()}")
    return 1000 * (time.perf_counter() - started)


def measure_generating(program: Path, folder: Path, runs: int) -> bool:
    paths = [folder / f"{size}.db" for size in (SMALL, LARGE)]
    for path, size in zip(paths, (SMALL, LARGE)):
        build(program, path, size)
    print(f"\n{'Generating an encounter, ms':36}{SMALL:>9,}{LARGE:>9,}{'ratio':>7}")
    passed = True
    for name, trial in TRIALS.items():
        times = [
            [generate(program, path, trial, seed) for path in paths]
            for seed in range(runs * SEEDS_A_RUN)
        ]
        small, large = (statistics.median(column) for column in zip(*times))
        is_met = large <= RATIO_MAX * small
        passed = passed and is_met
        print(
            f"{name:36}{small:9.1f}{large:9.1f}{large / small:7.1f}{'' if is_met else '  MISSED'}"
        )
    return passed
