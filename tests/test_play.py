"""The MUD's commands for looking, talking and handling things."""
import pytest
from playing import CELLAR, HALL, answers, held, play, transcript, where

EXPECTED_VERBS = (
    "look examine exits open close lock unlock pick search get drop put give wear wield remove"
    " inventory equipment quaff use cast kill shoot flee consider loot rest sleep wake say tell"
    " emote who follow group score time map help quit"
).split()


@pytest.fixture
def stocked(keep):
    keep.add("item", "Chest", type="container", carriable="no", location="Hall")
    keep.spawn("gear", "Gold piece", count=20, container="Chest")
    keep.spawn("gear", "Silver piece", count=7, container="Chest")
    for name in "Dagger", "Sack", "Chain shirt":
        keep.spawn("gear", name, location="Hall")
    return keep


def test_help_lists_and_explains_every_expected_command(keep):
    _, listing, *pages = answers(keep, "help", *(f"help {verb}" for verb in EXPECTED_VERBS))
    for verb, page in zip(EXPECTED_VERBS, pages, strict=True):
        assert verb in listing and page.startswith(verb)
    assert "spawn" not in listing


def test_short_forms_mean_what_old_hands_expect(keep):
    short = {"l": "look", "i": "inventory", "eq": "equipment", "sc": "score", "h": "help"}
    assert answers(keep, *short) == answers(keep, *short.values())


def test_a_mistyped_command_gets_a_suggestion(keep):
    assert 'did you mean "look"' in play(keep, "lok")
    assert 'did you mean "north"' in play(keep, "nroth")
    assert "`help`" in play(keep, "xyzzyplugh")


def test_quit_must_be_typed_in_full_and_ends_the_game(keep):
    assert "Farewell" not in play(keep, "qui")
    assert "Farewell" in transcript(keep, "quit", "down")
    assert where(keep) == "Hall"


def test_every_direction_and_its_abbreviation(keep):
    ways = keep.sql("SELECT name, abbreviation FROM direction WHERE name <> 'down'")
    for name, _ in ways:
        keep.run("link", "Hall", name, "Cellar", "--one-way")
    # "i" is the inventory.
    typed = [word for way in ways for word in way if word and word != "i"]
    walked = answers(keep, *(line for word in typed for line in (word, "up")))
    assert all(CELLAR in answer for answer in walked[1::2])
    assert len(ways) == 11


def test_looking_about(stocked):
    lines = "exits", "look d", "look in chest", "x dag", "look at bran", "look banners", "x moon"
    _, exits, down, chest, dagger, bran, banners, moon = answers(stocked, *lines)
    assert exits == down == "down: Cellar."
    assert chest == "Chest It holds: Gold piece ×20; Silver piece ×7."
    assert "1d4" in dagger
    assert bran == "Bran, unhurt"
    assert banners == "A closer look shows nothing more."
    assert moon == "You see nothing like that here."


@pytest.mark.parametrize(
    "line, taken",
    [
        ("get DAG", {"Dagger": 1}),
        ("pick up the dagger", {"Dagger": 1}),
        ("get all", {"Dagger": 1, "Sack": 1, "Chain shirt": 1}),
        ("get 5 gold from chest", {"Gold piece": 5}),
        ("get 2.piece chest", {"Silver piece": 7}),
        ("get all.coin from chest", {"Gold piece": 20, "Silver piece": 7}),
        ("get all chest", {"Gold piece": 20, "Silver piece": 7}),
        ("get 21 gold from chest", {}),
        ("get chest", {}),
    ],
)
def test_getting(stocked, line, taken):
    play(stocked, line)
    assert held(stocked) == {"Longsword": 1, **taken}


def test_putting_giving_and_dropping(stocked):
    lines = "get all", "get gold chest", "give 3 gold to bran", "put dagger in sack", "i"
    assert "In Sack: Dagger." in play(stocked, *lines)
    assert held(stocked, "Bran") == {"Gold piece": 3}
    play(stocked, "down", "drop all")
    assert held(stocked) == {"Longsword": 1}
    assert stocked.show("item", "Sack")["location"] == "Cellar"
    assert stocked.show("item", "Dagger")["container"] == "Sack"


def test_wearing_wielding_and_removing(stocked):
    _, _, worn, again, wielded, listed = answers(
        stocked, "get all", "wear all", "wear all", "wield dagger", "eq"
    )
    assert worn == "You put on Chain shirt."
    assert again == "You have nothing more to put on."
    assert wielded == "You stop using Longsword. You wield Dagger."
    assert "main hand Dagger" in listed
    assert stocked.show("character", "Aria")["ac"] == 14
    play(stocked, "remove shirt")
    assert stocked.show("character", "Aria")["ac"] == 10


def test_a_potion_heals_and_is_gone(keep):
    keep.spawn("gear", "Potion of cure light wounds", holder="Aria")
    keep.run("damage", "Aria", 10)
    before = keep.show("character", "Aria")["hp"]
    assert "You regain" in play(keep, "quaff cure")
    assert keep.show("character", "Aria")["hp"] > before
    assert held(keep) == {"Longsword": 1}


def test_speech_is_never_read_as_a_pattern(keep):
    _, said, acted = answers(keep, "'$n {a|b} 100%s\x1b[2J", "emote bows")
    assert said.startswith('You say, "$n {a|b} 100%s') and "\x1b" not in said
    assert acted == "* Aria bows"


def test_a_line_that_is_too_long_is_refused(keep):
    assert "4096 bytes" in play(keep, "say " + "a" * 5000)


def test_a_rehearsal_changes_nothing(stocked):
    before = stocked.dump()
    assert CELLAR in play(stocked, "get all", "down", options=["--rehearse"])
    assert stocked.dump() == before


def test_a_players_steps_are_in_the_history_but_are_not_undone(keep):
    keep.add("zone", "Moor")
    play(keep, "down")
    assert "Aria: down" in keep.text("history")
    keep.run("undo")
    assert keep.listed("zone") == []
    assert where(keep) == "Cellar"


def test_an_undo_that_would_contradict_a_player_is_refused(keep):
    keep.spawn("gear", "Dagger", location="Hall")
    play(keep, "get dagger")
    assert "cannot undo" in keep.refusal("undo")
    assert "Dagger" in held(keep)


def test_the_gms_commands_are_steps_that_can_be_undone(keep):
    lines = "dig north Old Mill", "goto old mill", "spawn 2 torch", "set here long_desc=Dust lies."
    seen = play(keep, *lines, "look", options=["--gm"])
    assert "Old Mill Dust lies." in seen and "Torch ×2" in seen
    assert HALL in transcript(keep, "undo", "undo", "undo", "undo", options=["--gm"])
    assert "Old Mill" not in keep.listed("location")


def test_a_refused_command_of_the_gms_leaves_the_redo_standing(keep):
    lines = "spawn torch", "undo", "set me str=-4", "goto nowhere at all", "redo", "look"
    assert "Torch" in play(keep, *lines, options=["--gm"])


def test_a_player_has_no_commands_of_the_gms(keep):
    lines = "goto Cellar", "spawn torch", "set me str=30", "dig north Mill", "undo", "revive bran"
    assert all("no command" in answer for answer in answers(keep, *lines)[1:])
