"""Times `generate encounter` on a large bestiary, against one of a published size."""
import random
from functools import partial

from .bench import Bench, Campaign, medians
from .campaigns import add_monsters, build_sample
from .table import Table

SMALL, LARGE = 3_000, 100_000
RATIO_MAX = 3
SEEDS_A_RUN = 6

# A trial's arguments, and the exit status that it must have.
TRIALS = {
    "no filter": ("--difficulty hard", 0),
    "a type": ("type=undead", 0),
    "an environment and a CR range": ("environment=forest cr=1/2..3", 0),
    "the starter bestiary as the source": ("source=gmkit", 0),
    "three filters": ("type=animal environment=swamp source=horde", 0),
    "around a monster": ("--with Goblin@gmkit --difficulty epic", 0),
    "placed, and rolled back": ("--at Windthrow --dry-run", 0),
    "refused: a type that is too strong": ("type=dragon --difficulty easy", 1),
}


def build(monsters: int, campaign: Campaign) -> None:
    build_sample(campaign)
    add_monsters(campaign, random.Random(1), monsters)


def measure(bench: Bench) -> Table:
    campaigns = [bench.campaign(str(size), partial(build, size)) for size in (SMALL, LARGE)]
    columns = ["Trial", f"{SMALL:,} monsters, ms", f"{LARGE:,}, ms", "Ratio", "Limit", "Verdict"]
    table = Table("Generating", columns)
    for name, (arguments, status) in TRIALS.items():
        turns = []
        for seed in range(bench.runs * SEEDS_A_RUN):
            words = f"--seed {seed} generate encounter {arguments}".split()
            turns.append([campaign.run(*words, status=status) for campaign in campaigns])
        small, large = medians(turns)
        ratio = large.ms / small.ms
        cells = [f"{small.ms:.1f}", f"{large.ms:.1f}", f"{ratio:.1f}", str(RATIO_MAX)]
        table.judge(ratio <= RATIO_MAX, name, *cells)
    return table
