"""Stages fights whose every number can be worked out by hand."""
import re
import shlex

# A d20 cannot bridge the gap, so fighters act in the order in which they were added.
INITIATIVE_GAP = 20
CHECK = re.compile(r"\((\d+)([+-]\d+) against (-?\d+)\)")


class Outcome(dict):
    """What a command printed as JSON."""

    def of(self, name):
        return next(fighter for fighter in self["order"] if fighter["name"] == name)

    def hp(self, *names):
        return [self.of(name)["hp"] for name in names]

    def told(self, words):
        return any(words in event for event in self["events"])

    @property
    def checks(self):
        """The bonus of each d20 that was rolled, and the number that it had to reach."""
        found = (CHECK.search(event) for event in self["events"])
        return [(int(check[2]), int(check[3])) for check in found if check]


class Table:
    """A campaign, with commands given as one line. Unless a test says otherwise, everybody has
    100 hp, AC 10, scores of 10, and a sword that always deals 4."""

    def __init__(self, gm):
        self.gm = gm
        self.initiative = 8 * INITIATIVE_GAP

    def add(self, name, **values):
        self.initiative -= INITIATIVE_GAP
        usual = {"max_hp": 100, "melee": "sword +5 (1d1+3)", "initiative": self.initiative}
        given = {key: value for key, value in {**usual, **values}.items() if value is not None}
        return self.gm.add("character", name, **given)

    def hero(self, name="Aria", **values):
        return self.add(name, pc="yes", **values)

    def foe(self, name="Orc", **values):
        return self.add(name, **{"group": 1, **values})

    def __call__(self, line):
        return Outcome(self.gm.json(*shlex.split(line)))

    def refusal(self, line, status=1):
        return self.gm.refusal_changing_nothing(*shlex.split(line), status=status)

    def start(self, options=""):
        return self(f"fight start --group 1 {options}")

    def duel(self, hero=None, foe=None, options=""):
        """Aria against the Orc. She has the turn, so it is still flat-footed."""
        self.hero(**hero or {})
        self.foe(**foe or {})
        return self.start(options)

    def turns(self, count):
        return [self("fight next") for _ in range(count)][-1]

    def sheet(self, name):
        return self.gm.show("character", name)

    def abilities(self, name):
        return {ability["name"]: ability for ability in self.gm.json("abilities", name)}

    def clock(self):
        return self.gm.sql("SELECT clock FROM campaign")[0][0]

    def simulate(self, options="", runs=20000):
        foes = "" if "--route" in options or "--group" in options else "--group 1"
        return self(f"simulate {foes} --runs {runs} --seed 1 {options}")
