"""Stat blocks that are pasted as text. The creatures are our own."""
import random
import re
import textwrap

import pytest

from conftest import names, pick

WARDEN = """\
Peat Warden\tCR 4
XP 1,200
Male dwarf fighter 3/expert 2
LN Medium humanoid (dwarf, earth)
Init –1; Senses darkvision 60 ft., scent; Perception +7
Aura damp (10 ft., DC 13)
DEFENSE
AC 17, touch 9, flat-footed 17 (+6 armor, –1 Dex, +2 natural)
hp 41 (5 HD; 3d10+2d8+15); fast healing 1
Fort +6, Ref +0, Will +5; +2 vs. poison
Defensive Abilities bravery +1; DR 5/slashing; Immune fire, sleep; Resist cold 5; SR 14
Weaknesses light sensitivity
OFFENSE
Speed 20 ft., burrow 10 ft.
Melee mwk battleaxe +9 (1d8+3/×3) or 2 slams +7 (1d4+3 plus grab)
Ranged light crossbow +3 (1d8/19–20)
Space 5 ft.; Reach 5 ft.
Special Attacks smother (1d6, AC 11, hp 4)
Spell-Like Abilities (CL 3rd; concentration +2)
At will—peat smoke
1/day—sink (DC 11)
TACTICS
Before Combat The warden floods the path. Speed matters little to him.
Morale He yields below 10 hp.
STATISTICS
Str 16, Dex 8, Con 16, Int 10, Wis 13, Cha 8
Base Atk +4; CMB +7; CMD 16 (20 vs. trip)
Feats Iron Will, Improved Initiative, Power Attack, Weapon Focus (battleaxe)
Skills Climb +6, Perception +7, Survival +9; Racial Modifiers +2 Survival
Languages Common, Dwarven
SQ armor training 1
Combat Gear acid; Other Gear breastplate, spade
ECOLOGY
Environment cold marshes
Organization solitary or watch (2–5)
Treasure NPC Gear (breastplate, spade)
SPECIAL ABILITIES
Damp (Su) Torches gutter near the warden, and bowstrings go slack within a minute of meeting him.
Smother (Ex) A creature that he holds is pressed into the peat, where it must hold its breath.

Wardens are cut from the bog along with the fuel, and they resent it for the rest of their days.
"""

WARDEN_RECORD = {
    "name": "Peat Warden",
    "cr": "4",
    "xp_award": 1200,
    "gender": "male",
    "race": "dwarf",
    "classes": "fighter 3/expert 2",
    "alignment": "LN",
    "size": "Medium",
    "type": "humanoid",
    "subtypes": "dwarf; earth",
    "initiative": -1,
    "ac": 17,
    "ac_touch": 9,
    "ac_flat": 17,
    "max_hp": 41,
    "fort": 6,
    "ref": 0,
    "will": 5,
    "dr": "5/slashing",
    "sr": 14,
    "speed": 20,
    "space": 5,
    "reach": 5,
    "str": 16,
    "cha": 8,
    "bab": 4,
    "cmb": 7,
    "cmd": 16,
    "feats": "Iron Will; Improved Initiative; Power Attack; Weapon Focus (battleaxe)",
    "languages": "Common, Dwarven",
    "environment": "cold marshes",
    "treasure": "NPC Gear (breastplate, spade)",
}

IMP = """\
Bog Imp CR 1/3
XP 135
NE Tiny fey
Init +3; Senses low-light vision
AC 15, touch 15, flat-footed 12
hp 3 (1d6)
Fort +0, Ref +5, Will +2
Speed 20 ft.
Melee bite +5 (1d3-2)
Str 6, Dex 16, Con —, Int 9, Wis 11, Cha 12
Base Atk +0; CMB +1; CMD 9
Languages Sylvan
"""
NEWT = IMP.replace("Bog Imp CR 1/3\nXP 135", "Ash Newt CR 1/2\nXP 200")

HEADING = r"^[A-Z ]+\n"
LABEL = r"(^|; )(XP|Init|Senses|AC|hp|Fort|DR|Speed|Melee|Ranged|Str|Base Atk|CMB|Feats|Skills) "


def wrapped(text, width):
    return "\n".join(
        textwrap.fill(line, width, expand_tabs=False, replace_whitespace=False)
        for line in text.splitlines()
    )


def as_markdown(text):
    text = re.sub(LABEL, r"\1**\2** ", text, flags=re.M)
    text = re.sub(f"({HEADING})", r"---\n### \1", text, flags=re.M)
    text = text.replace("peat smoke", "[*peat smoke*](smoke.html)")
    return "## " + text.replace("\n", "\n\n")


def run_together(text):
    numbers, abilities = text.split("SPECIAL ABILITIES\n")
    return f"{' '.join(numbers.split())}\n{abilities}"


LAYOUTS = {
    "as printed": lambda text: text,
    "no headings": lambda text: re.sub(HEADING, "", text, flags=re.M),
    "small headings": lambda text: re.sub(HEADING, lambda m: m[0].title(), text, flags=re.M),
    "windows": lambda text: text.replace("\n", "\r\n"),
    "ligatures": lambda text: text.replace("fl", "ﬂ").replace("fi", "ﬁ").replace(" ft", "\xa0ft"),
    "parted ligatures": lambda text: text.replace(" fl", " f l"),
    "indented": lambda text: textwrap.indent(text, "    "),
    "markdown": as_markdown,
    "run together": run_together,
    **{f"{n} wide": lambda text, n=n: wrapped(text, n) for n in (36, 41, 47, 53, 60, 72)},
}


def paste(gm, text, *args, status=0):
    return gm.json("import", "statblock", "-", *args, stdin=text, status=status)


def only_monster(gm, text):
    paste(gm, text)
    (monster,) = gm.json("list", "monster")
    return monster


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_block_is_read_however_it_was_laid_out(gm, layout):
    warden = only_monster(gm, LAYOUTS[layout](WARDEN))
    assert {key: warden[key] for key in WARDEN_RECORD} == WARDEN_RECORD
    assert [len(routine) for routine in warden["melee_routines"]] == [1, 1]
    for part in "damp (10 ft.", "bravery", "light sensitivity", "hp 4)", "armor training 1":
        assert part in warden["special"]
    assert warden["gear"].startswith("acid; breastplate")
    assert [text[:7] for text in warden["info_text"].split("\n\n")] == ["Damp (S", "Smother"]
    assert warden["long_desc"] == WARDEN.splitlines()[-1]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_word_is_lost(gm, layout):
    original = only_monster(gm, LAYOUTS[layout](WARDEN))["original"]
    kept = " ".join([*original, *original.values()]).lower()
    words = re.findall(r"\w+", re.sub(HEADING, "", WARDEN, flags=re.M).lower())
    assert [word for word in words if word not in kept] == []
    assert original["Morale"] == "He yields below 10 hp."
    assert original["Racial Modifiers"] == "+2 Survival"
    assert original["Spell-Like Abilities"].endswith("At will—peat smoke 1/day—sink (DC 11)")


@pytest.mark.parametrize(
    "title, cr",
    [
        ("Bog Imp\t\tCR 1/3\nXP 135", "1/3"),
        ("Bog Imp (CR ⅓)\nXP 135", "1/3"),
        ("Bog Imp – CR 1/3 (135 XP)", "1/3"),
        ("Bog Imp\nCR 1/3\nXP 135", "1/3"),
        ("Bog ImpCR 1/3 XP 135", "1/3"),
        ("| **Bog Imp** | **CR 1/3** |\n|---|---|", "1/3"),
        ("Bog Imp CR 2/MR 1", "2"),
        ("Bog Imp\nXP 135", "1/3"),
    ],
)
def test_titles(gm, title, cr):
    imp = only_monster(gm, IMP.replace("Bog Imp CR 1/3\nXP 135", title))
    assert pick(imp, "name cr size con") == ["Bog Imp", cr, "Tiny", None]


@pytest.mark.parametrize(
    "lines, expected",
    [
        ("Any alignment Tiny magical beast", [None, None, "Tiny", "magical beast", None]),
        ("Marsh goblin hexer 2\nCE Small humanoid", ["hexer 2", None, "Small", "humanoid", None]),
        (
            "Elf cleric of the Moon 3\nN Medium fey",
            ["cleric of the Moon 3", "elf", "Medium", "fey", None],
        ),
        ("N Huge ooze (cold,\nwater)", [None, None, "Huge", "ooze", "cold; water"]),
    ],
)
def test_the_lines_under_the_title(gm, lines, expected):
    imp = only_monster(gm, IMP.replace("NE Tiny fey", lines))
    assert pick(imp, "classes race size type subtypes") == expected


def test_several_creatures_keep_their_own_text(gm):
    nameless = IMP.replace("Bog Imp CR 1/3\nXP 135", "Reed Sprite")
    text = f"{IMP}Imps serve any hag with a rating above\nCR 5\n{NEWT}\nNewts sleep.\n\n{nameless}"
    paste(gm, text, "cr=1")
    newt, imp, sprite = gm.json("list", "monster")
    assert names([newt, imp, sprite]) == ["Ash Newt", "Bog Imp", "Reed Sprite"]
    assert pick(imp, "languages long_desc") == [
        "Sylvan",
        "Imps serve any hag with a rating above CR 5",
    ]
    assert pick(newt, "cr long_desc") == ["1/2", "Newts sleep."]
    assert sprite["long_desc"] is None


@pytest.mark.parametrize("above", ["", "{name}\n"])
def test_a_description_above_the_title_goes_with_it(gm, above):
    first = above.format(name="Bog Imp") + f"A wet grin.\n{IMP}\nImps steal boots.\n"
    paste(gm, f"{first}\n" + above.format(name="Ash Newt") + f"A warm smudge.\n{NEWT}")
    newt, imp = gm.json("list", "monster")
    assert pick(imp, "short_desc long_desc") == ["A wet grin.", "Imps steal boots."]
    assert pick(newt, "short_desc long_desc") == ["A warm smudge.", None]


BANDIT = """\
XP 200
Male human warrior 2
Melee rapier +3 (1d6+1)
Str 13, Dex 14, Con 11, Int 9, Wis 10, Cha 8
"""


@pytest.mark.parametrize("title", ["Bandit CR 1/2\n", "\nBandit CR 1/2\n", "\nBandit\n"])
def test_a_block_without_ac_or_hp_is_a_creature_of_its_own(gm, title):
    paste(gm, f"Imp CR 2\nAC 17\nhp 16 (3d10)\n{title}{BANDIT}\nSprite\nN Tiny fey\nAC 12", "cr=1")
    assert [pick(monster, "name ac str") for monster in gm.json("list", "monster")] == [
        ["Bandit", None, 13],
        ["Imp", 17, None],
        ["Sprite", 12, None],
    ]


@pytest.mark.parametrize("award, rating", [("XP 400\n", " CR 1/2"), ("", "")])
def test_a_title_without_statistics_is_rejected_by_its_line(gm, award, rating):
    text = f"{IMP}Pit Trap CR 1\n{award}Type mechanical\n\n" + NEWT.replace(" CR 1/2", rating)
    result = paste(gm, text, status=3)
    assert [row["line"] for row in result["rejected"]] == [13]
    assert [monster["xp_award"] for monster in gm.json("list", "monster")] == [200, 135]


@pytest.mark.parametrize("wrap", [" ", "\n"])
def test_numbers_in_an_ability_start_no_creature(gm, wrap):
    web = f"Web (Ex) A web is sticky.{wrap}Each strand has\nAC 10, hardness 0, and\nhp 5."
    web += " It holds a\nBog Newt (CR 2)\nFor a day."
    imp = only_monster(gm, f"{IMP}SPECIAL ABILITIES\n{web}")
    assert imp["info_text"].split() == web.split()


@pytest.mark.parametrize("title", ["Bog Imp CR 1/3\nXP 135", "Bog Imp"])
def test_a_citation_is_no_class(gm, title):
    lines = f"{title}\nGoblin rogue (thug) 1 (Fen Notes 2 156)"
    paste(gm, IMP.replace("Bog Imp CR 1/3\nXP 135", lines), "cr=1")
    (imp,) = gm.json("list", "monster")
    assert pick(imp, "name classes") == ["Bog Imp", "rogue (thug) 1"]
    assert imp["original"]["Citation"] == "Fen Notes 2 156"


FIFTH = """\
Mire Sneak
Small humanoid (goblinoid), neutral evil
Armor Class 14 (hides)
Hit Points 10 (3d6)
Speed 30 ft.
STR DEX CON INT WIS CHA
9 (−1) 15 (+2) 10 (+0) 11 (+0) 7 (−2) 6 (−2)
Languages Common
Challenge 1/4 (50 XP)
Slippery. The sneak cannot be held while it is wet.
Actions
Gaff. Melee Weapon Attack: +4 to hit, reach 5 ft., one target.
"""


@pytest.mark.parametrize("kind", ["humanoid (goblinoid)", "humanoid"])
def test_a_block_of_the_fifth_edition_is_read_with_a_warning(gm, kind):
    result = paste(gm, FIFTH.replace("humanoid (goblinoid)", kind))
    assert "D&D 5th edition" in result["warnings"][0]["reason"]
    (sneak,) = gm.json("list", "monster")
    assert pick(sneak, "name cr alignment type") == ["Mire Sneak", "1/4", "NE", "humanoid"]
    assert pick(sneak, "ac max_hp speed str cha melee") == [14, 10, 30, 9, 6, None]
    assert "Slippery" in sneak["info_text"] and "Gaff" in sneak["info_text"]


def test_a_block_of_the_second_edition_is_read_with_a_warning(gm):
    text = "Mire Sneak Creature -1\nStr +0, Dex +3, Con +1\nAC 16; Fort +5, Ref +7, Will +3\nHP 6"
    result = paste(gm, f"{IMP}\n{text}", "cr=1")
    assert "line 14 seems to be for Pathfinder 2nd edition" in result["warnings"][0]["reason"]
    assert pick(gm.json("list", "monster")[1], "name ac dex") == ["Mire Sneak", 16, None]


def test_a_source_loses_its_page(gm):
    imp = only_monster(gm, IMP.replace("XP", "Source Fen Notes pg. 12\nXP"))
    assert pick(imp, "source type") == ["Fen Notes", "fey"]
    assert imp["original"]["Page"] == "pg. 12"


def test_a_strange_line_or_a_page_number_spoils_no_field(gm):
    imp = only_monster(gm, IMP.replace("Str 6", "Luck Points 2\nStr 6").replace("Fort", "57\nFort"))
    assert pick(imp, "melee max_hp fort") == ["bite +5 (1d3-2)", 3, 0]
    assert imp["original"]["Other text"] == "57\nLuck Points 2"


def test_labels_in_sentences_are_not_labels(gm):
    base = "Base Statistics When dry, it has\nAC 11, touch 11; hp 1;\nStr 2; Skills Swim +0.\n"
    prose = "\nImps hoard.\nTreasure is all that they think of.\n"
    imp = only_monster(gm, IMP.replace("Str 6", base + "Str 6") + prose)
    assert pick(imp, "ac max_hp str skills treasure") == [15, 3, 6, None, None]
    assert imp["long_desc"].endswith("Treasure is all that they think of.")


def test_a_wrapped_line_that_reads_like_a_sentence_is_still_its_labels(gm):
    wordy = (
        "Skills Swim +9**; Racial Modifiers +8 Swim, +4\nStealth when it lies still in mud\n"
        "SQ breathes as a\nFrog does in all but the driest air\nEnvironment bogs\n"
    )
    imp = only_monster(gm, IMP + wordy)
    assert pick(imp, "skills environment long_desc") == ["Swim +9**", "bogs", None]
    assert imp["special"].endswith("driest air")


def test_ecology_may_follow_the_abilities(gm):
    tail = "Reek (Ex) It smells.\nEnvironment bogs\nTreasure none\n"
    imp = only_monster(gm, IMP + tail)
    assert pick(imp, "info_text environment") == ["Reek (Ex) It smells.", "bogs"]


SHOWN = (
    "name cr xp_award alignment size type subtypes initiative senses ac ac_touch ac_flat max_hp"
    " hit_dice fort ref will dr immune resist sr speed movement melee ranged space reach"
    " str dex con int wis cha bab cmb cmd feats skills languages special environment organization"
    " treasure gear short_desc long_desc info_text notes"
)


def shown_fields(monster):
    """A stat block sets immunities and resistances off by commas."""
    commas = {key: (monster[key] or "").replace(";", ",") for key in ("immune", "resist")}
    return {key: monster[key] for key in SHOWN.split()} | commas


@pytest.mark.parametrize("form", ["text", "md"])
def test_what_gmkit_shows_comes_back(sample, gm, form):
    monsters = sample.json("list", "monster")
    shown = [sample.text("--format", form, "show", "monster", f"@{m['id']}") for m in monsters]
    assert paste(gm, "\n".join(shown))["warnings"] == []
    for before, after in zip(monsters, gm.json("list", "monster"), strict=True):
        assert shown_fields(after) == shown_fields(before)


def test_estimates_and_unknowns_do_not_come_back_as_facts(sample, gm):
    prose = {
        "short_desc": "Dim",
        "long_desc": "One.\n\nTwo.",
        "info_text": "Shy.",
        "notes": "Mine.",
    }
    before = sample.add("monster", "Blur", cr=2, hit_dice="3d8", dex=14, type="fey", **prose)
    shown = sample.text("show", "monster", "Blur")
    assert "Init ~+2" in shown
    after = only_monster(gm, shown)
    assert shown_fields(after) == shown_fields(before)
    assert {"initiative", "bab", "str", "ac", "max_hp"} <= set(after["unknown"])


def test_pasting_again_adds_nothing(gm):
    assert paste(gm, IMP + NEWT)["imported"] == 2
    assert pick(paste(gm, IMP + NEWT), "imported unchanged") == [0, 2]


def test_a_warning_names_the_line_of_the_title(gm):
    result = paste(gm, f"{IMP}\n{NEWT.replace('Tiny fey', 'Tiny contraption')}")
    assert [pick(warning, "line value") for warning in result["warnings"]] == [[14, "contraption"]]


@pytest.mark.parametrize(
    "text", ["Buy rope.\nAsk about the CR 3\n", "Name,CR,AC\nImp,1,12\n", "#\n"]
)
def test_text_without_a_stat_block_is_refused(gm, tmp_path, text):
    (tmp_path / "notes.txt").write_text(text)
    assert "no stat block" in gm.refusal_changing_nothing("import", "statblock", "notes.txt")


def test_mangled_blocks_are_read_with_warnings(gm):
    chance = random.Random(4)
    pieces = re.split(r"(\W)", as_markdown(WARDEN))
    blocks = ["".join(p for p in pieces if chance.random() > loss / 400) for loss in range(120)]
    result = paste(gm, "\n".join([IMP, *blocks]), "--dry-run", status=3)
    assert result["imported"] > 60 and result["warnings"]
