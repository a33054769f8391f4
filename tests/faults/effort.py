"""How much of the suite runs, and its tally. scripts/faults asks for the long run."""
import os
from collections import Counter

IS_LONG = os.environ.get("GMKIT_FAULTS") == "long"
SEED = os.environ.get("GMKIT_FAULT_SEED", "1")

tallies = Counter()


def effort(short, long):
    return long if IS_LONG else short


def rising(dice, every, few):
    """Every N of the range in the long run, and else one from each of a few equal parts."""
    if IS_LONG or len(every) <= few:
        return list(every)
    edges = [len(every) * part // few for part in range(few + 1)]
    return [every[dice.randrange(start, end)] for start, end in zip(edges, edges[1:])]


def tally(table, row, outcome, count=1):
    tallies[table, str(row), outcome] += count


def tally_lines():
    for table in sorted({table for table, _, _ in tallies}):
        cells = {key[1:]: count for key, count in tallies.items() if key[0] == table}
        yield f"\n{table}: {sum(cells.values())}"
        for row in sorted({row for row, _ in cells}):
            counts = [f"{cells[key]} {key[1]}" for key in sorted(cells) if key[0] == row]
            yield f"  {row:35} {', '.join(counts)}"
