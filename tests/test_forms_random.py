"""Seeded runs of random keys. None of them quits, so an early end is a crash."""
import random

import pytest

from terminal import form
from test_forms_inventory import at_the_ford

MOVES = ["Up", "Down", "Down", "Left", "Right", "Home", "End", "Enter", "Enter"]
PHRASES = {
    "sheet": [
        *MOVES,
        *"Tab Tab BTab NPage PPage BSpace DC C-u C-u Space F1 C-s".split(),
        *"0127-/?aeé龍",
        "Escape n",
        "Escape y Enter",
    ],
    "inventory": [*MOVES, *"aaddeettppuuk/zZ12yn", "Enter Enter", "Escape n", "C-s y", "C-s y"],
}


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("tab", PHRASES)
def test_random_keys_leave_a_sound_campaign(prepared, tab, seed):
    gm = prepared(at_the_ford)
    before = gm.dump()
    keys = " ".join(random.Random(seed).choices(PHRASES[tab], k=300)).split()
    with form(gm, "Wren", tab) as screen:
        screen.press(*keys)
    assert gm.dump() != before
    assert "sound." in gm.text("check")
