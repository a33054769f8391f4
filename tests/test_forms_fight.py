"""The Fight section: the encounter groups, and the tracker."""
import signal
from contextlib import contextmanager

import pytest
from conftest import pick
from terminal import RIGHT_BUTTON, terminal


def ambush(gm):
    gm.run("time", "set", "3 March 1488 08:00")
    for name in "Ford", "Cave":
        gm.add("location", name)
    hero = dict(pc="yes", location="Ford", max_hp=20, ac=15)
    blades = "sword +5 (1d8+2) or club +4 (1d6+2)"
    gm.add("character", "Wren", classes="fighter 2", melee=blades, ranged="bow +3 (1d8)", **hero)
    gm.add("character", "Yara", classes="cleric 2", wis=14, melee="mace +2 (1d6)", **hero)
    gm.add("monster", "Imp", cr=1, max_hp=30, ac=12, melee="sting +3 (1d4)", resist="fire 5")
    gm.add("character", "Bear", group=1, location="Cave", cr=4, max_hp=40, melee="claw +7 (1d6+5)")
    gm.spawn("monster", "Imp", 2, group=2, location="Ford")


def under_way(gm):
    ambush(gm)
    gm.run("fight", "start", "--group", 2)
    for initiative, who in zip((20, 15, 10, 5), ("Wren", "Imp 1", "Yara", "Imp 2")):
        gm.run("fight", "initiative", who, initiative)


@pytest.fixture
def gm(prepared):
    return prepared(under_way)


@contextmanager
def section(gm):
    with terminal(gm.command("--seed", 1)) as screen:
        screen.press("7")
        yield screen


@pytest.fixture
def screen(gm):
    with section(gm) as screen:
        screen.see("Round 1 · Wren has the turn")
        yield screen


def order(gm):
    return {row["name"]: row for row in gm.json("fight", "show")["order"]}


def test_the_group_at_hand_comes_first_and_starts_at_a_distance_with_surprise(prepared):
    gm = prepared(ambush)
    with section(gm) as screen:
        screen.see("here 2 Ford 3 hard Imp ×2", "1 Cave 4 epic Bear", "the party stands: Imp ×2")
        screen.see_selected("here 2")
        screen.type("\rfar\r")
        screen.see("Distance: give a number from 0 to 10000")
        screen.type("\x1540\tf\r")
        screen.see("Surprise round", "Ft", "in a fight")
        assert order(gm)["Imp 1"]["position_ft"] - order(gm)["Wren"]["position_ft"] == 40
        assert gm.json("fight", "show")["turn"] in ("Wren", "Yara")
        screen.press("z")
        screen.see("encounter groups", "Undid: A fight starts against group 2")


def test_a_group_is_simulated_and_nothing_changes(prepared):
    gm = prepared(ambush)
    before = gm.dump()
    with section(gm) as screen:
        screen.press("Down", "s")
        screen.see("Simulate group 1")
        screen.type("\t\tf\t250\r")
        screen.see("┌ Simulation", "250", "Wren", "%")
        screen.press("Escape")
        screen.see("encounter groups", without=["Simulate group"])
    assert gm.dump() == before


def test_an_empty_campaign_says_how_to_get_foes(prepared):
    def nothing(gm):
        gm.add("location", "Ford")

    with section(prepared(nothing)) as screen:
        screen.press("Enter", "s", "Down", "Escape")
        screen.see("There is nobody to fight")


def test_the_tracker_at_80_by_24(screen):
    screen.type("n")
    screen.press("Down")
    screen.type("d7\r")
    screen.see_exactly(
        """
         gmkit · New campaign                   3 March 1488 08:00 · in a fight · APL 1
         1 Chars 2 Items 3 Places 4 Beasts 5 Map 6 Reports 7 Fight 8 Time 9 Setup 0 Play
        ┌ Round 1 · Imp 1 has the turn · group 2 ──────────────────────────────────────┐
        │       Name           hp      AC/T/FF CMD    F/R/W                            │
        │  20 • Wren  █████ 20/20     15/10/15  12 +3/+0/+0                            │
        │ ▶15   Imp 1 █████ 30/30     12/10/12  10 +0/+0/+0                            │
        │  10 • Yara  ███░░ 13/20 -7  15/10/15  11 +3/+0/+5 flat-footed                │
        │   5   Imp 2 █████ 30/30     12/10/12  10 +0/+0/+0 flat-footed                │
        │ ─ Yara · Medium cleric 2 ─────────────────────────────────────────────────── │
        │ Melee mace +2 (1d6)                                                          │
        │ Speed 30; CMB +1; Abilities Channel energy 3/3, Channel to harm 3/3, Cause   │
        │   fear 4/4, Bless 4/4, Shield of faith 4/4, Cure light wounds 4/4            │
        │ ─ Log ────────────────────────────────────────────────────────────────────── │
        │ Wren has initiative 20.                                                      │
        │ Imp 1 has initiative 15.                                                     │
        │ Yara has initiative 10.                                                      │
        │ Imp 2 has initiative 5.                                                      │
        │ Imp 1 has the turn.                                                          │
        │ Yara takes 7 damage (13 hp left).                                            │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        └──────────────────────────────────────────────────────────────────────────────┘
         n next  d damage  h heal  a attack  u use  p play  c cond.  z undo  ? help
        """
    )


def test_damage_flashes_beside_its_victim_and_is_undone(gm, screen):
    screen.press("Down")
    screen.type("d12 fire\r")
    screen.see_style("-7", "bold red reverse", after="23/30")
    screen.see_style("-7", "bold red", after="23/30")
    screen.see_selected("Imp 1")
    screen.type("h1d1 + 2\r")
    screen.see("26/30 +3")
    screen.press("z")
    screen.see("23/30", "Undid:", without=["23/30 -7", "23/30 +3"])
    screen.press("Z")
    screen.see("26/30 +3")
    assert gm.show("character", "Imp 1")["hp"] == 26


def test_a_refused_answer_stays_to_be_mended(gm, screen):
    screen.type("dlots\r")
    screen.see('"lots" is neither a number')
    screen.type("\x154 frie\r")
    screen.see('"frie" is no kind of damage', "4 frie")
    screen.type("\x17cold\r")
    screen.see("Wren takes 4 cold damage", without=["Damage Wren"])


def test_temporary_hit_points_death_and_revival(gm, screen):
    screen.type("t5\r")
    screen.see("20+5/20")
    screen.press("End")
    screen.type("d99\r")
    screen.see("dead")
    screen.press("R")
    screen.see("Imp 2", without=["-69/30"])
    assert "dead" not in order(gm)["Imp 2"]["conditions"]


def test_an_attack_takes_the_tables_rolls(gm, screen):
    screen.press("End", "a")
    screen.see("┌ Wren attacks ")
    screen.type("\r7\t9\r")
    screen.see("Wren hits Imp 2 with sword (7+5 against 12).", "21/30 -9")


def test_an_attack_takes_a_weapon_flanking_and_a_bonus(screen):
    screen.type("aimp 1\r5\t3\t\t\tc\t\ty\t1\r")
    screen.see("Wren hits Imp 1 with club (5+7 against 12).", "27/30 -3")
    screen.type("a\r2\t\t\t\tb\r")
    screen.see("Wren misses Imp 1 with bow")


def test_the_selected_one_attacks_out_of_turn(screen):
    screen.press("Down")
    screen.type("Ayara\r19\t2\r")
    screen.see("Imp 1 hits Yara with sting", "18/20 -2", "Wren has the turn")


def test_an_ability_is_picked_with_its_uses_and_then_its_target(gm, screen):
    screen.type("d9\rnnu")
    screen.see("┌ Yara uses", "Cure light wounds cleric 4/4 heals 1d8+2")
    screen.type("cure l\rwren\r6\r")
    screen.see("17/20 +6", "Cure light wounds 3/4")


def test_the_engine_plays_a_turn(gm, screen):
    screen.press("p")
    screen.see("Round 1 · Imp 1 has the turn", "with sword")
    screen.see_style("Imp 1", "bold reverse", after="▶15")


def test_a_timed_condition_runs_out_and_another_is_removed(gm, screen):
    screen.type("cblind\r1\rcprone\r\r")
    screen.see("blinded (1), prone")
    screen.type("nnnn")
    screen.see("Round 2 · Wren", "prone", without=["blinded (1)"])
    screen.type("C\r")
    screen.see("Wren is no longer prone")
    screen.press("C")
    screen.see("Wren has no condition to remove.")


def test_the_whole_tables_initiative_is_one_step(gm, screen):
    screen.type("i3\r25\r\r18\r")
    screen.see("Yara has the turn")
    assert list(order(gm)) == ["Yara", "Imp 2", "Imp 1", "Wren"]
    screen.press("z")
    screen.see("Wren has the turn")
    screen.press("i", "1", "C-s")
    screen.see("Imp 1 has the turn")


def test_delay_ready_and_acting_now(gm, screen):
    screen.press("N")
    screen.see("Nobody is delaying or ready.")
    screen.type("wrif Yara casts\r")
    screen.see("delaying", "ready: if Yara casts", "· Yara has the turn")
    screen.type("Nimp\r")
    screen.see("· Imp 1 has the turn", without=["ready:"])
    screen.press("N")
    screen.see("· Wren has the turn", without=["delaying"])


def test_moving_and_changing_row(gm, screen):
    screen.type("m-20\rb")
    screen.see("Wren is in the back row.", "F/R/W Ft", "20 ft.", without=["ft.."])
    assert pick(order(gm)["Wren"], "position_ft row") == [-20, "back"]


def test_monsters_join_from_the_bestiary_in_one_step(gm, screen):
    screen.type("+\rimp")
    screen.see("Search: imp", "Who joins?")
    screen.type("\r2\r")
    screen.see("Imp 4 joins the foes")
    assert pick(gm.show("character", "Imp 4"), "group location") == [2, "Ford"]
    screen.press("z")
    screen.see("Undid: bring 2 Imp into the fight")
    assert "Imp 3" not in gm.listed("character")


@pytest.mark.parametrize(
    "keys, side", [("+c\rbear\r\tp\r", "party"), ("+g\rcave\r30\r", "foes")], ids=["one", "group"]
)
def test_those_in_the_campaign_join_and_leave(gm, screen, keys, side):
    screen.type(keys)
    screen.see(f"Bear joins the {side}")
    screen.click("Bear  █")
    screen.press("x")
    screen.see("Bear leaves the fight")
    assert "Bear" not in order(gm)


def test_the_pages_beside_the_tracker(screen):
    screen.type("nnnnd2\r")
    for keys, texts in [
        ("\r", ["┌ Stat block", "STATISTICS"]),
        ("l", ["Round 2", "Wren takes 2 damage", "Round 1", "Yara has the turn."]),
        ("o\r", ["┌ Odds", "70.0%"]),
        ("s\r", ["┌ Simulation", "10,000"]),
        ("e", ["[Sheet]"]),
        ("?", ["Keys here", "Let the engine play the turn"]),
    ]:
        screen.type(keys)
        screen.see(*texts)
        screen.press("Escape")
        screen.see("Round 2 · Wren has the turn")


def test_a_right_click_offers_a_fighters_actions(screen):
    screen.click("Imp 2 █", RIGHT_BUTTON)
    screen.type("damage\r")
    screen.see("┌ Damage Imp 2")


def test_ending_asks_and_can_be_undone(gm, screen):
    for who in "Imp 1", "Imp 2":
        gm.run("damage", who, 99)
    screen.see("The party has won: E ends the fight")
    screen.type("En")
    screen.see("The party has won", without=["(y/n)"])
    screen.type("Ey")
    screen.see("The fight ends in round 1.", "encounter groups", without=["in a fight"])
    screen.press("z")
    screen.see("The party has won")


def test_it_follows_other_programs(gm, screen):
    gm.run("damage", "Yara", 4)
    screen.see("16/20 -4")
    gm.run("fight", "next")
    screen.see("· Imp 1 has the turn")
    gm.run("fight", "end")
    screen.see("encounter groups")
    gm.run("fight", "start", "--group", 1)
    screen.see("· group 1", "Bear")


def test_a_fight_that_ends_under_a_dialog_refuses_its_answer(gm, screen):
    screen.type("d5")
    screen.see("Damage Wren")
    gm.run("fight", "end")
    screen.press("Enter")
    screen.see("no fight is going on")
    screen.press("Escape")
    screen.see("encounter groups")
    assert gm.show("character", "Wren")["hp"] == 20


def test_it_resumes_mid_round_after_a_kill(gm, screen):
    screen.type("nnd3\r")
    screen.see("17/20 -3")
    screen.signal(signal.SIGKILL)
    screen.see_end(128 + signal.SIGKILL)
    with terminal(gm.command()) as again:
        again.see("A fight is going on, against group 2, round 1. Press 7", "in a fight")
        again.press("7")
        again.see("Round 1 · Yara has the turn", "17/20", "Yara takes 3 damage")


def test_switching_among_fights(gm, screen):
    gm.add("character", "Scout", pc="yes", classes="rogue 1", location="Cave")
    screen.press("f")
    screen.see("Going on: the fight against group 2", "here 1 Cave", without=["Imp ×2"])
    screen.press("End", "Enter", "Enter")
    screen.see("· group 1", "Scout", "Bear", without=["Wren"])
    screen.press("f", "Enter")
    screen.see("Wren has the turn · group 2")
    screen.press("1", "7")
    screen.see("Wren has the turn · group 2")


def test_a_big_fight_scrolls_and_any_terminal_is_used(gm, screen):
    gm.spawn("monster", "Imp", 26, name="Imp of the ninth circle", group=3)
    gm.run("fight", "join", "--group", 3)
    gm.run("fight", "initiative", "Imp of the ninth circle 26", "-9")
    screen.see("▼", "Melee", "has initiative -9")
    screen.press("End")
    screen.see("▲", "… 26 █", "Melee sting", without=["▼"])
    screen.resize(170, 45)
    screen.see("Imp of the ninth circle 26 ██████████", "Wren", "STATISTICS", without=["▲"])
    screen.resize(50, 14)
    screen.see("… 26 █", "Melee sting")


def test_an_ability_from_two_sources_is_listed_once(gm, screen):
    gm.add("item", "Twig", type="wand", ability="Bless", charges=9, holder="Yara")
    screen.press("Down", "Down")
    screen.see("Bless 4/4 + 9/9,")
