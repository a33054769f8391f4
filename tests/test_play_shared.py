"""One world with several players in it, through `gmkit serve`."""
import pytest
from playing import CELLAR, HALL, add_foe, build_keep, clock, where
from telnet_client import add_account, serving


def build_with_accounts(gm):
    build_keep(gm)
    gm.run("set", "campaign", "round_seconds=1")
    gm.add("character", "Warden", location="Yard")
    add_account(gm, "ann", "Aria")
    add_account(gm, "ben", "Bran")
    add_account(gm, "gus", "Warden", "--gm")


@pytest.fixture
def world(prepared):
    with serving(prepared(build_with_accounts)) as server:
        yield server


@pytest.fixture
def ann(world):
    return world.player("ann")


@pytest.fixture
def ben(world):
    return world.player("ben")


@pytest.fixture
def gus(world):
    return world.player("gus")


def test_each_is_told_what_that_one_can_see(world, ann, ben, gus):
    gus.do("set location Hall dark=yes", "Done")
    ben.do("emote winks", "winks")
    ben.do("say boo", "boo")
    assert b"winks" not in ann.hear('Someone says, "boo"')
    ann.do("drop longsword", "You drop")
    ben.hear("Aria drops Longsword.")


def test_a_light_that_is_carried_off_leaves_the_others_in_the_dark(world, ann, ben, gus):
    gus.do("spawn torch holder=Bran", "Done")
    gus.do("set location Hall dark=yes", "Done")
    ben.do("down", CELLAR)
    assert b"Bran leaves down." in ann.hear("pitch dark")
    ben.do("up", HALL)
    ann.hear(HALL)


def test_a_tell_reaches_only_its_hearer_anywhere(ann, ben, gus):
    ben.do("down", CELLAR)
    ann.do("tell br psst", "You tell Bran")
    ben.hear('Aria tells you, "psst"')
    ben.do("reply what", "You tell Aria")
    assert b"psst" not in gus.do("who", "Aria, Bran and Warden (GM)")


def test_a_follower_goes_along_until_it_stops(world, ann, ben):
    ann.do("group bran", "by choice")
    ben.do("follow aria", "You fall in behind Aria.")
    ann.do("order bran drop all", "Nobody like that takes your orders")
    ann.do("down", CELLAR)
    ben.hear(CELLAR)
    ben.do("follow", "You follow nobody.")
    ann.do("up", HALL)
    assert where(world.gm, "Bran") == "Cellar"


def test_a_fight_goes_on_unasked_and_those_in_it_share_the_xp(world, ann, ben):
    add_foe(world.gm, "Thug", location="Hall")
    for player in ann, ben:
        assert b"Thug attacks!" in player.hear("You gain 50 XP.")


def test_a_night_passes_only_when_all_lie_down(world, ann, ben, gus):
    ann.do("sleep", "once every player is lying down")
    ben.do("say hush", "hush")
    assert clock(world.gm) < 3600
    ben.do("sleep", "You wake.")
    assert b"hush" not in ann.hear("You wake.")
    assert 8 * 3600 <= clock(world.gm) < 9 * 3600


def test_a_night_passes_when_the_last_who_is_up_leaves(ann, ben):
    ann.do("sleep", "once every player is lying down")
    ben.do("quit", "Farewell", prompt=b".")
    ann.hear("You wake.")


def test_a_pause_stops_deeds_but_not_talk(world, ann, gus):
    ann.do("pause", "no command")
    gus.do("pause", "pauses")
    ann.do("down", "has paused the game")
    ann.do("say well", "well")
    gus.do("resume", "goes on")
    ann.do("down", CELLAR)


def test_the_gm_speaks_as_an_npc_and_undoes_only_what_no_player_has_touched(world, ann, gus):
    gus.do("goto aria", HALL)
    world.gm.add("character", "Cook", location="Hall")
    ann.hear("Cook arrives")
    gus.do("as cook Supper!", "Supper!")
    ann.hear('Cook says, "Supper!"')
    gus.do("spawn torch", "Done")
    gus.do("undo", "Undid")
    ann.do("get torch", "nothing like that")
    gus.do("spawn dagger", "Done")
    ann.do("get dagger", "You take")
    gus.do("undo", "Cannot undo")


def test_one_can_flee_a_fight_that_goes_on_for_another_who_drops_and_comes_back(world, ann, ben):
    world.gm.set("character", "Aria", speed=200)
    add_foe(world.gm, "Post", location="Hall", max_hp=900)
    ann.hear("Post attacks!")
    ann.do("flee", CELLAR)
    ben.hear("Aria flees!")
    ben.socket.close()
    world.player("ben").hear("Post misses you.")
