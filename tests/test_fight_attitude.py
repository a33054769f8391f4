"""Attitude, in the cinematic style."""
import pytest


@pytest.fixture
def table(table):
    table.gm.run("set", "campaign", "style=cinematic")
    return table


SWORD = {"melee": "longsword +5 (1d1+3)"}


def attitude(done, name="Orc"):
    return done.of(name)["attitude"], done.of(name)["mood"]


def test_wounds_anger_the_healthy_and_frighten_the_hurt(table):
    assert attitude(table.duel(SWORD, SWORD)) == (0, "steady")
    table("damage Orc 25")
    assert attitude(table("fight show")) == (2, "aggressive")
    table("damage Orc 30")
    assert attitude(table("fight show")) == (-2, "wary")
    assert "wary" in table.gm.text("fight", "show")


def test_many_small_wounds_count_as_one_large_one(table):
    table.duel(SWORD, SWORD)
    for _ in range(5):
        table("damage Orc 5")
    assert attitude(table("fight show")) == (2, "aggressive")


@pytest.mark.parametrize("hp, roll, after", [(100, 20, 2), (30, 20, -4), (100, 1, 0)])
def test_a_taunt_does_the_same(table, hp, roll, after):
    table.duel(SWORD, {**SWORD, "hp": hp})
    assert attitude(table(f"fight taunt Aria Orc --roll {roll}"))[0] == after


def test_a_friends_fall_does_too(table):
    table.foe("Goblin", **SWORD)
    table.duel(SWORD, SWORD)
    table("damage Goblin 500")
    assert attitude(table("fight show"))[0] == 1


def test_an_ability_can_move_it(table):
    table.gm.add("ability", "Goad", kind="aura", range_ft=30, attitude=7)
    table.duel({**SWORD, "abilities": "Goad"}, SWORD)
    assert attitude(table("fight use Aria Goad Orc")) == (7, "furious")


def test_the_engine_uses_one_that_would_rout_a_foe(table):
    table.gm.add("ability", "Glare", kind="aura", range_ft=30, attitude=-7)
    table.duel({**SWORD, "abilities": "Glare"}, SWORD)
    assert not table("fight auto --seed 1 --dry-run").told("Glare")
    table("damage Orc 55")
    assert table("fight auto --seed 1").told("Aria uses Glare")


def test_the_mindless_have_none_and_the_book_style_has_none(table):
    table.foe("Skeleton", type="undead", int="")
    table.duel(SWORD, SWORD)
    assert attitude(table("fight show"), "Skeleton") == (None, None)
    assert "wasted" in table.refusal("fight taunt Aria Skeleton")
    table("fight end")
    assert table.start("--style book")["style"] == "book"
    table("damage Orc 25")
    assert attitude(table("fight show")) == (None, None)
    assert "cinematic" in table.refusal("fight taunt Aria Orc")


def test_anger_trades_guard_for_attack(table):
    table.duel(SWORD, SWORD)
    table.turns(1)
    for _ in range(3):
        table("fight taunt Aria Orc --roll 20")
    assert table("fight attack Orc Aria --roll 2").checks == [(5 + 2, 10)]
    assert table("fight attack Aria Orc --roll 2").checks == [(5, 10 - 2)]


def victims(table, seeds=6):
    """Whom the Orc goes for, when the engine plays its turn."""
    struck = set()
    for seed in range(seeds):
        events = table(f"fight auto --seed {seed} --dry-run")["events"]
        blow = next(
            line for line in events if " a hit" in line or " a miss" in line or "critical" in line
        )
        struck |= {name for name in ("Aria", "Bram") if name in blow}
    return struck


def test_the_angry_go_for_their_grudge_and_the_wary_for_the_weakest(table):
    table.foe(**SWORD)
    table.hero(**SWORD)
    table.hero("Bram", hp=60, **SWORD)
    table.start()
    assert victims(table, 10) == {"Aria", "Bram"}
    table("fight taunt Aria Orc --roll 20")
    assert victims(table) == {"Aria"}
    table.gm.set("character", "Orc", hp=45)
    table("fight taunt Aria Orc --roll 20")
    assert victims(table) == {"Bram"}


def broken_orc(table, **door):
    for room in "Cave", "Tunnel":
        table.gm.add("location", room)
    table.gm.run("link", "Cave", "north", "Tunnel", *(f"{k}={v}" for k, v in door.items()))
    table.foe(location="Cave", speed=120, **SWORD)
    table.foe("Ogre", location="Cave", **SWORD)
    table.hero(location="Cave", **SWORD)
    table.start()
    table("damage Orc 80")
    assert attitude(table("fight show")) == (-10, "broken")


def test_one_whose_attitude_sinks_far_enough_flees_over_the_map(table):
    broken_orc(table)
    done = table("fight auto --seed 1")
    assert done.told("Orc flees north")
    assert (done["turn"], len(done["order"])) == ("Ogre", 2)
    assert table.sheet("Orc")["location"] == "Tunnel"
    table.gm.run("undo")
    assert table.sheet("Orc")["location"] == "Cave"


@pytest.mark.parametrize("door", [{"door": "yes", "locked": "yes"}, {"opening": "4x4"}])
def test_the_cornered_fight_on(table, door):
    broken_orc(table, **door)
    done = table("fight auto --seed 1")
    assert done.told("Aria") and not done.told("flee")


def test_flight_shortens_a_simulated_fight(table):
    table.hero(melee="longsword +20 (1d1+9)")
    table.foe(melee="longsword -20 (1d1)")
    timid = table.simulate(runs=500)
    table.gm.set("character", "Orc", immune="fear")
    assert timid["party_wins"] == 1
    assert timid["rounds_mean"] < table.simulate(runs=500)["rounds_mean"] - 0.2


def test_stances_and_attitude_leave_the_book_style_untouched(table):
    table.hero(melee="unarmed strike +8 (1d8+3)")
    table.foe(melee="longsword +8 (1d8+3)")
    table.gm.run("set", "campaign", "style=book")
    plain = table.simulate(runs=500)
    table.gm.set("character", "Aria", stance="Tiger")
    table.gm.set("character", "Orc", hidden="yes")
    assert table.simulate(runs=500) == plain
    assert table.simulate("--style cinematic", runs=500) != plain
