"""Seeded runs of random keys on every form. None of them quits, so an early end is a crash."""
import random

import pytest

from form_keys import edit
from terminal import terminal
from test_forms_fight import under_way
from test_forms_inventory import at_the_ford

MOVES = "Up Down Down Down Left Right Home End Enter Enter".split()
# A bad value blocks every later save, unless Ctrl-R takes it back.
ON_FIELDS = [
    *MOVES,
    *"Tab Tab Tab BTab BSpace DC C-u C-r Space F2 F3 C-s".split(),
    *"012-?aeé龍",
    *[f"{keys} C-s C-r Tab" for keys in ("1", "3", "C-u", "C-u a", "Space", "Enter Down Enter")],
]
ON_ROWS = [*MOVES, *"aaaddeefgkmnnprtuuxzZ12y+-", "k / a Enter", "Enter Enter", "C-s y", "C-s y"]
# Esc leaves whatever dialog the keys before it are stuck in. No q is among them.
IN_A_FIGHT = [
    *MOVES,
    *"nnnpppwNbxRCzzZlevos",
    *[f"{key} Enter Enter Escape" for key in "aAuUcrf+"],
    *[f"{key} 9 Enter" for key in "dddhtm"],
    *["i 3 Enter 2 0 C-s", "u Down Down Enter Down Enter Enter Escape", "+ Enter Enter Enter"],
    *["Tab Space", "Escape", "Escape", "Escape", "Escape 7", "E y Enter Enter"],
]
# Esc may leave the game or only a dialog; from a main screen, what follows starts another.
IN_A_GAME = [
    *MOVES,
    *"Tab Tab PPage NPage BSpace DC C-u C-w C-k C-y C-g Space".split(),
    *"lgekiw2.é龍",
    *[f"C-u {' '.join(verb)} Enter" for verb in "n s i l map help score rest search".split()],
    *[f"C-u {' '.join(verb)} Space a l l Enter" for verb in ("get", "drop", "wear")],
    *["C-u k Space Tab Tab w Tab Enter", "Escape 0 Enter Enter Enter"],
]
# Esc may leave the editor or only a dialog; Ctrl-D leads back from the form.
ON_A_SHAPE = [
    *MOVES,
    *"Space Space Space Tab BTab PPage NPage DC C-s".split(),
    *"xyzXYZ0k159fcCmMbHJKL<>duuU",
    *[f"{key} C-u {letter} Enter Escape C-d" for key in "ae" for letter in "gP=é"],
]
WANDERING = ["NPage", "PPage", "F1", "Escape", "Escape n", "Escape y Enter"]

# The record to open, and its tabs of fields and of rows.
FORMS = {
    "character": (
        "Wren",
        "sheet description more",
        "classes inventory abilities skills whereabouts",
    ),
    "item": ("Backpack", "details combat description", "contents"),
    "location": ("Ford", "details description", "exits characters items"),
    "monster": ("Wolf", "sheet description more", ""),
    "gear": ("Dagger", "details combat description", ""),
    "zone": ("Fen", "details", "locations"),
    "class": ("fighter", "details description", "progression"),
    "race": ("human", "details description", ""),
    "campaign": (None, "details description", ""),
    "progression": ("fighter 2", "details", ""),
    "direction": ("north", "details", ""),
    "month": ("March", "details", ""),
    "feat": ("Dodge", "details", ""),
    "ability": ("Fireball", "details effect description", ""),
    "cue": ("Omen", "details notes", ""),
    "skill": ("Climb", "details", ""),
    "cr": ("3", "details", ""),
    "advancement": ("level 3", "details", ""),
}


def a_small_world(gm):
    at_the_ford(gm)
    gm.add("zone", "Fen")
    gm.add("cue", "Omen")
    gm.add("monster", "Wolf", cr=1, gear="dagger")
    gm.set("location", "Ford", zone="Fen")
    gm.set("character", "Holt", pc="yes")
    gm.run("link", "Ford", "north", "Mill", "locked=yes", "key=Locket")


def random_keys(chance, phrases, count):
    """It keeps to one tab at first, and then wanders off."""
    chosen = chance.choices(phrases, k=count) + chance.choices(phrases + WANDERING, k=count // 2)
    return " ".join(chosen).split()


def form_words(kind, tab):
    ref = FORMS[kind][0]
    return [kind, *([ref] if ref else []), "--tab", tab, "--seed", 1]


@pytest.mark.parametrize("kind", FORMS)
def test_random_keys_leave_a_sound_campaign(prepared, kind):
    before = prepared(a_small_world).dump()
    after = []
    _, of_fields, of_rows = FORMS[kind]
    for tabs, phrases in (of_rows, ON_ROWS), (of_fields, ON_FIELDS):
        for tab in tabs.split():
            gm = prepared(a_small_world)
            with edit(gm, *form_words(kind, tab)) as screen:
                screen.press(*random_keys(random.Random(f"{kind} {tab}"), phrases, 80))
            assert "sound." in gm.text("check"), tab
            after.append(gm.dump())
    assert any(dump != before for dump in after)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_in_the_shape_editor_leave_a_sound_campaign(gm, seed):
    before = gm.dump()
    with edit(gm, "shape", "barrel") as screen:
        screen.press("C-d", *" ".join(random.Random(seed).choices(ON_A_SHAPE, k=150)).split())
    assert "sound." in gm.text("check")
    assert gm.dump() != before


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_in_a_fight_leave_a_sound_campaign(prepared, seed):
    gm = prepared(under_way)
    before = gm.dump()
    with terminal(gm.command("--seed", seed)) as screen:
        screen.press("7", *random_keys(random.Random(seed), IN_A_FIGHT, 120))
    assert "sound." in gm.text("check")
    assert gm.dump() != before


@pytest.mark.parametrize("seed", range(3))
def test_random_keys_in_a_game_leave_a_sound_campaign(prepared, seed):
    gm = prepared(a_small_world)
    gm.spawn("monster", "Wolf", location="Ford", group=1, side="neutral")
    gm.set("character", "Holt", location="Ford")
    before = gm.dump()
    with terminal(gm.command("--seed", seed)) as screen:
        screen.press("p", "Space", "Enter")
        screen.see("For real")
        screen.type("rest\r")
        screen.press(*random_keys(random.Random(seed), IN_A_GAME, 120))
    assert "sound." in gm.text("check")
    assert gm.dump() != before
