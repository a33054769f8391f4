"""Maneuvers and attitude in the tracker."""
from terminal import terminal


def brawl(table, style):
    table.gm.add("location", "Yard")
    table.gm.add("item", "Stool", type="junk", weight_lb=8, location="Yard")
    hero = {"melee": "unarmed strike +5 (1d1+3)", "location": "Yard", "type": "humanoid"}
    table.duel(hero, {"melee": "longsword +5 (1d1)"}, f"--style {style}")
    return terminal(table.gm.command())


def maneuver(screen, name, *then):
    screen.press("M")
    screen.see("Aria tries to")
    screen.type(name)
    screen.press("Enter", *then)


def test_a_hold_is_taken_used_and_shown(table):
    with brawl(table, "cinematic") as screen:
        screen.press("7")
        screen.see("steady")
        maneuver(screen, "taunt", "Enter", "2", "0", "Enter")
        screen.see("Orc grows aggressive", "aggressive, flat-footed")
        maneuver(screen, "grapple", "Enter", "2", "0", "Enter")
        screen.see("holds Orc", "held by Aria")
        maneuver(screen, "choke", "2", "0", "Enter")
        screen.see("Aria gets Orc in a choke hold")
        maneuver(screen, "release")
        screen.see("Aria lets go of Orc", without=["held by"])
        maneuver(screen, "hurl", "Enter", "Enter", "2", "Enter")
        screen.see("Aria hurls the Stool at Orc: a miss")


def test_the_book_style_offers_only_its_own(table):
    with brawl(table, "book") as screen:
        screen.press("7", "M")
        screen.see("grapple", "trip", "disarm", without=["taunt", "hurl", "steady"])
        screen.press("Escape")
        screen.see(without=["tries to"])
