"""The work that is interrupted. It is done in the sample adventure."""
import shlex
import shutil
from typing import NamedTuple

from conftest import Campaign


class Job(NamedTuple):
    line: str
    after: tuple = ()  # the command lines that lead up to it

    def __str__(self):
        return self.line

    @property
    def words(self):
        return shlex.split(self.line)

    def set_up(self, originals, scratch):
        """Gives the folder that each trial starts from."""
        start = scratch / "start"
        start.mkdir()
        gm = Campaign(start / "campaign.db")
        shutil.copy(originals / "sample.db", gm.path)
        for name, text in FILES.items():
            if any(name in line for line in (self.line, *self.after)):
                (start / name).write_text(text)
        for line in self.after:
            gm.run("--seed", 1, *shlex.split(line))
        return start


def bestiary(count, hp):
    rows = (f"Fen beast {n},{n % 9 + 1},{hp + n % 7},bite +{n % 5} (1d6)\n" for n in range(count))
    return "Name,CR,hp,Melee\n" + "".join(rows)


FILES = {
    # Enough for the import to set triggers and indexes aside.
    "many.csv": bestiary(2100, 10),
    "some.csv": bestiary(110, 10),
    "few.csv": bestiary(4, 10) + "Bog imp,1,7,claw,a cell too many\n",
    "first.csv": bestiary(4, 10),
    "revised.csv": bestiary(5, 20),
    "folk.csv": "name,race,classes,location\nWren,elf,rogue 2,Smithy\nHolt,dwarf,cleric 1,Belfry\n",
    "kit.csv": "name,gear,holder,container\nOld sack,Sack,Brannock,\n,Torch,,Old sack\n",
    "visits.csv": "character,location,arrived\nBrannock,Smithy,13 Rustleaf 412 09:00\n",
    "imp.txt": "Bog Imp CR 1/3\nXP 135\nNE Tiny fey\nAC 14\nhp 4 (1d6+1)\n",
}

TO_THE_CAMP = "travel party 'Charcoal Camp'"
FIGHTING = TO_THE_CAMP, "fight start --group 2"
VICTORY = (*FIGHTING, "damage 'Captain Marl' 60", "fight end")

IMPORTS = [
    Job("import bestiary many.csv"),
    Job("import bestiary few.csv --rejects rejects.csv"),
    Job("import bestiary revised.csv", ("import bestiary first.csv",)),
    Job("import statblock imp.txt"),
    Job("import characters folk.csv"),
    Job("import items kit.csv"),
    Job("import stays visits.csv"),
]

COMMITS = [
    Job("inventory Aria --new torch:3 --trade torch:1=Brannock --drop dagger"),
    Job("add character Wren pc=yes race=elf 'classes=wizard 3' location=Smithy"),
    Job("spawn monster wolf --count 2 location=Smithy group=20"),
    Job("generate npc Hob race=half-orc 'classes=ranger 3' location=Smithy"),
    Job("buy Aria torch --count 5"),
    Job("rm character Brannock"),
    Job("undo", ("rm character Brannock",)),
    Job(TO_THE_CAMP),
    Job("award --group 2", VICTORY),
    Job("loot --group 2 --identify-all --sell-rest", VICTORY),
]

FIGHTS = [
    Job("fight start --group 2", (TO_THE_CAMP,)),
    Job("fight attack Brannock 'Captain Marl' --roll 19", FIGHTING),
    Job("fight auto", FIGHTING),
    Job("fight end", (*FIGHTING, "fight auto")),
    Job("use Aria 'mage armor'"),
]

READINGS = [
    Job("check"),
    Job("explain Brannock ac climb"),
    Job("report encounters --zone Crookwood"),
    Job("export items holder=Brannock"),
]

# How the disk fails matters little to what is being done, so those sweeps take one job of a kind.
ONE_OF_EACH = [IMPORTS[1], COMMITS[0], FIGHTS[1]]
