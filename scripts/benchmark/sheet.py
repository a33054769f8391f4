"""Writes a bestiary in the 71 columns of the most widely used spreadsheet, and with its habits."""
import csv
import random
from pathlib import Path

from .campaigns import EPITHETS, read_starters

HEADERS = """Name CR XP Race Class1 Class1_Lvl Class2 Class2_Lvl Alignment Size Type subtype1
subtype2 subtype3 subtype4 subtype5 subtype6 AC AC_Touch AC_Flat-footed HP HD Fort Ref Will Melee
Ranged Space Reach Str Dex Con Int Wis Cha Feats Skills RacialMods Languages SQ Environment
Organization Treasure Group Gear OtherGear CharacterFlag CompanionFlag Speed Base_Speed Fly_Speed
Maneuverability Climb_Speed Swim_Speed Burrow_Speed Speed_Special Speed_Land Fly Climb Burrow Swim
VariantParent ClassArchetypes CompanionFamiliarLink AlternateNameForm id UniqueMonster MR Mythic MT
Source""".split()

COPIED = {
    "Alignment": "alignment",
    "Size": "size",
    "Type": "type",
    "AC": "ac",
    "AC_Touch": "ac_touch",
    "AC_Flat-footed": "ac_flat",
    "HD": "hit_dice",
    "Base_Speed": "speed",
    **{
        header: header.lower()
        for header in "Fort Ref Will Melee Ranged Space Reach Str Dex Con Int Wis Cha"
        " Environment Organization Treasure Gear".split()
    },
}
FLAGS = "CharacterFlag CompanionFlag Fly Climb Burrow Swim UniqueMonster MR Mythic MT".split()
RATINGS = {"0.33": 135, "0.50": 200, "1": 400, "3": 800, "6": 2400, "10": 9600, "15": 51200}
FEATS = (
    "Alertness,Cleave,Combat Reflexes,Dodge,Great Fortitude,Improved Initiative,Iron Will,"
    "Lightning Reflexes,Mobility,Power Attack,Skill Focus (Perception),Toughness,Vital Strike,"
    "Weapon Finesse,Weapon Focus (bite)"
).split(",")
SKILLS = (
    "Acrobatics,Bluff,Climb,Diplomacy,Fly,Intimidate,Knowledge (nature),Knowledge (planes),"
    "Perception,Sense Motive,Spellcraft,Stealth,Survival,Swim"
).split(",")
LANGUAGES = ["Aquan", "Auran", "Common", "Draconic", "Giant", "Sylvan"]


def row_like(starter: dict[str, str], number: int, dice: random.Random) -> dict[str, str]:
    """One name in twenty is used again."""
    rating = dice.choice(list(RATINGS))
    movement = starter["movement"].replace(";", ",")
    skills = sorted(dice.sample(SKILLS, dice.randint(5, 12)))
    return {
        **{header: starter[key] for header, key in COPIED.items()},
        **dict.fromkeys(FLAGS, "0"),
        **{f"subtype{n}": word for n, word in enumerate(starter["subtypes"].split("; "), 1)},
        "Name": f"{dice.choice(EPITHETS)} {starter['name']} {number if number % 20 else ''}",
        "CR": rating,
        "XP": f"{RATINGS[rating]:,}",
        "HP": str(dice.randint(1, 400)),
        "Feats": ", ".join(sorted(dice.sample(FEATS, dice.randint(2, 9)))),
        "Skills": ", ".join(f"{skill} +{dice.randint(1, 30)}" for skill in skills),
        "RacialMods": f"+4 {skills[0]}",
        "Languages": ", ".join(sorted(dice.sample(LANGUAGES, dice.randint(0, 4)))),
        "SQ": starter["senses"].replace(";", ","),
        "Speed": ", ".join(filter(None, [f"{starter['speed']} ft.", movement])),
        "Speed_Land": "1",
        "CompanionFamiliarLink": "NULL",
        "id": str(number),
        "Source": f"Field Guide {dice.randint(1, 40)}",
    }


def write_sheet(path: Path, rows: int) -> None:
    dice = random.Random(71)
    starters = read_starters()
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, HEADERS)
        writer.writeheader()
        writer.writerows(row_like(dice.choice(starters), number, dice) for number in range(rows))
