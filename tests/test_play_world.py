"""What the world's fields do to one who walks through it."""
import pytest
from playing import CELLAR, HALL, add_foe, answers, clock, held, play, transcript, where

DARK = "pitch dark"


def link_yard(gm, *fields):
    gm.run("link", "Hall", "south", "Yard", *fields)


def seconds_of(gm, *lines):
    before = clock(gm)
    play(gm, *lines)
    return clock(gm) - before


@pytest.fixture
def unlit(keep):
    keep.set("location", "Cellar", dark="yes")
    keep.spawn("gear", "Dagger", location="Cellar")
    return keep


def test_darkness_hides_the_room_and_what_is_in_it(unlit):
    seen = transcript(unlit, "exits", "down", "look", "exits", "get dagger", "search", "map")
    assert DARK in seen
    assert not any(word in seen for word in ("Cellar", CELLAR, "Dagger"))
    assert HALL in play(unlit, "up")


def test_darkvision_needs_no_light(unlit):
    assert CELLAR in play(unlit, "down", who="Bran")


def test_a_light_shines_unless_it_is_in_a_bag(unlit):
    for name in "Torch", "Sack":
        unlit.spawn("gear", name, holder="Aria")
    lines = "down", "put torch in sack", "get torch from sack", "put torch in sack", "light"
    _, *seen = answers(unlit, *lines)
    assert [CELLAR in answer for answer in seen] == [True, False, True, False, True]
    assert [DARK in answer for answer in seen] == [False, True, False, True, False]


def test_a_follower_takes_orders_in_the_dark(unlit):
    unlit.spawn("gear", "Sack", holder="Bran")
    unlit.spawn("gear", "Torch", container="Sack")
    assert CELLAR in play(unlit, "down", "order bran light", options=["--party"])


def test_hard_ground_and_a_heavy_load_slow_the_way(keep):
    usual = seconds_of(keep, "down")
    keep.set("location", "Hall", difficult="yes")
    assert seconds_of(keep, "up") == 2 * usual > 0
    keep.add("item", "Anvil", weight_lb=200, holder="Aria")
    assert seconds_of(keep, "down") == 3 * usual


def test_unstable_ground_can_hurt(keep):
    keep.set("location", "Cellar", unstable="yes")
    assert "The ground shifts under you!" in transcript(keep, *["down", "up"] * 8)
    aria = keep.show("character", "Aria")
    assert aria["hp"] < aria["max_hp"]


def test_too_much_cannot_be_walked_with_or_lifted(keep):
    keep.add("item", "Anvil", weight_lb=300, location="Hall")
    keep.add("item", "Statue", weight_lb=2000, location="Hall")
    _, _, taken, walked = answers(keep, "get statue", "get anvil", "down")
    assert "too much to walk" in taken and "too much to walk" in walked
    assert "Statue" not in held(keep)
    assert CELLAR in play(keep, "drop anvil", "down")


def test_a_door_blocks_until_it_is_opened_from_either_side(keep):
    link_yard(keep, "door=yes")
    keep.spawn("gear", "Sack", location="Hall")
    _, blocked, _, through, _, back = answers(keep, "s", "open s", "s", "close door", "n")
    assert "closed" in blocked and "closed" in back
    assert through.startswith("Yard")


def test_what_is_done_to_a_chest_is_not_done_to_the_door(keep):
    link_yard(keep, "door=yes", "open=yes")
    keep.add("item", "Chest", type="container", location="Hall")
    assert play(keep, "close chest", "s").startswith("Yard")


def test_a_lock_takes_its_key(keep):
    keep.add("item", "Brass key", location="Hall")
    link_yard(keep, "door=yes", "locked=yes", "key=Brass key")
    assert answers(keep, "open south", "unlock south")[1:] == [
        "The door is locked.",
        "You have no key to it.",
    ]
    play(keep, "get key", "unlock south", "open south", "south", "lock north")
    assert play(keep, "north") == "The door is locked."
    assert where(keep) == "Yard"


@pytest.mark.parametrize(
    "dc, has_tools, yields", [(5, False, True), (15, False, False), (15, True, True)]
)
def test_picking_a_lock(keep, dc, has_tools, yields):
    link_yard(keep, "door=yes", "locked=yes", f"lock_dc={dc}")
    if has_tools:
        keep.add("item", "Thieves' tools", holder="Aria")
    play(keep, "pick lock", "open", "south")
    assert (where(keep) == "Yard") == yields


@pytest.mark.parametrize("dc, is_found", [(20, True), (21, False)])
def test_a_hidden_exit_must_be_found(keep, dc, is_found):
    link_yard(keep, "hidden=yes", f"hidden_dc={dc}")
    assert "south" not in transcript(keep, "exits", "look south", "open south", "map")
    assert play(keep, "south") == play(keep, "north")
    play(keep, "search", "south")
    assert (where(keep) == "Yard") == is_found


def test_a_search_finds_things_at_any_depth_and_on_the_dead(keep):
    keep.add("item", "Chest", type="container", location="Cellar")
    keep.add("item", "Purse", type="container", container="Chest")
    keep.add("item", "Ruby", hidden="yes", container="Purse")
    add_foe(keep, "Thug")
    keep.add("item", "Garnet", hidden="yes", holder="Thug")
    *before, searched = answers(keep, "down", "fight", "x purse", "look", "search")
    for gem in "Ruby", "Garnet":
        assert gem not in "".join(before) and f"You find {gem}!" in searched


def test_a_trap_goes_off_once(keep):
    link_yard(keep, "--one-way", "trap=Magic missile")
    keep.run("link", "Yard", "north", "Hall", "--one-way")
    opening, first, _, second = answers(keep, "s", "n", "s")
    assert "trap" not in opening and "trap" not in second
    assert "You set off a trap! You take" in first


def test_a_trap_can_be_found_and_disarmed(keep):
    link_yard(keep, "trap=Magic missile", "trap_dc=1")
    keep.add("item", "Thieves' tools", holder="Aria")
    _, _, exits, disarmed, walked = answers(keep, "search", "exits", "disarm", "s")
    assert "south (trapped)" in exits
    assert disarmed == "You disarm the trap."
    assert "set off" not in walked


@pytest.mark.parametrize(
    "ward, passers", [("evil", "Aria"), ("CG", "Bran"), ("humanoid", ""), ("undead", "Aria Bran")]
)
def test_a_ward_keeps_out_whom_it_names(keep, ward, passers):
    link_yard(keep, f"ward={ward}")
    for who in "Aria", "Bran":
        play(keep, "south", who=who)
        assert (where(keep, who) == "Yard") == (who in passers)


def test_a_party_follows_but_not_through_a_ward(keep):
    link_yard(keep, "ward=evil")
    assert "With you: Bran." in play(keep, "group bran", "down")
    assert "An unseen ward holds Bran back." in play(keep, "up", "south")
    assert [where(keep, who) for who in ("Aria", "Bran")] == ["Yard", "Hall"]


def test_orders_and_becoming_another(keep):
    keep.spawn("gear", "Dagger", location="Hall")
    play(keep, "order bran get dagger", "become bran", "down", options=["--party"])
    assert held(keep, "Bran") == {"Dagger": 1}
    assert where(keep, "Aria") == "Cellar"


def test_the_world_waits_and_then_npcs_keep_their_schedules(keep):
    keep.add("character", "Cook", location="Cellar")
    keep.run("move", "Cook", "Hall", "--at", "1 January 1000 00:30")
    assert seconds_of(keep, "look", "score", "i") == 0
    assert "Cook arrives from below." in play(keep, "rest")


def test_the_dead_keep_no_appointments(keep):
    add_foe(keep, "Thug")
    keep.run("move", "Thug", "Yard", "--at", "1 January 1000 00:30")
    assert "Dead: Thug." in play(keep, "down", "fight", "rest", "look")


def test_a_nights_sleep_heals(keep):
    keep.run("damage", "Aria", 10)
    before = keep.show("character", "Aria")["hp"]
    assert seconds_of(keep, "sleep") == 8 * 3600
    assert keep.show("character", "Aria")["hp"] == before + 3
