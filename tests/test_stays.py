"""Stays, routines, journeys and rest, and the reports on them."""
import datetime
import itertools
import random

import pytest
from conftest import pick

START = datetime.datetime(1200, 5, 1)
PEOPLE = ["Ash", "Bram", "Cole", "Dara"]
PLACES = ["Ford", "Inn", "Mill"]


def hour(number):
    time = START + datetime.timedelta(hours=number)
    return f"{time.day} {time:%B} {time.year} {time:%H:%M}"


def set_up(gm):
    gm.run("time", "set", hour(0))
    for name in PLACES:
        gm.add("location", name)
    for name in PEOPLE:
        gm.add("character", name, pc="yes" if name in PEOPLE[:2] else "no", classes="fighter 3")


@pytest.fixture
def town(prepared):
    return prepared(set_up)


def where(gm, name):
    return gm.show("character", name)["location"]


class Model:
    """Where everybody is, hour by hour, from a plain list of arrivals."""

    HOURS = 400

    def __init__(self):
        self.entries = {}

    def place(self, who, time):
        arrivals = []
        for key, (name, place, start, every, until) in self.entries.items():
            times = range(start, until, every) if every else [start]
            order = (not every, int(key.lstrip("r")))
            arrivals += [(at, order, place) for at in times if at <= time and name == who]
        return max(arrivals)[2] if arrivals else None

    def meetings(self):
        found = []
        for pair in itertools.combinations(PEOPLE, 2):
            shared = []
            for time in range(self.HOURS):
                first, second = (self.place(who, time) for who in pair)
                shared.append(first if first == second else None)
            for place, run in itertools.groupby(range(self.HOURS), shared.__getitem__):
                times = list(run)
                until = hour(times[-1] + 1) if times[-1] + 1 < self.HOURS else None
                found += [(*pair, place, hour(times[0]), until)] if place else []
        return found


def change_at_random(gm, model, chance):
    place = chance.choice([*PLACES, None])
    # Times that fall together, and stays of very different lengths.
    start = chance.choice([chance.randrange(8), chance.randrange(300)])
    key = chance.choice(sorted(model.entries)) if model.entries else None
    action = chance.choice(["stay"] * 5 + ["routine"] + ["set", "rm"] * bool(key))
    if action == "rm":
        gm.run("stay", "rm", key)
        del model.entries[key]
    elif action == "set":
        who, _, _, every, until = model.entries[key]
        start = min(start, until - 1) if every else start
        gm.run("stay", "set", key, f"location={place or ''}", f"arrived={hour(start)}")
        model.entries[key] = (who, place, start, every, until)
    else:
        who = chance.choice(PEOPLE)
        every = chance.choice([5, 24]) if action == "routine" else 0
        until = start + chance.randint(1, 90)
        rule = ["--every", f"{every}h", "--until", hour(until)] if every else []
        [made] = gm.json("move", who, place or "nowhere", "--at", hour(start), *rule)
        model.entries[made["stay"]] = (who, place, start, every, until)


def covers(visit, time):
    arrived, departed = (
        visit[key] and datetime.datetime.strptime(visit[key], "%d %B %Y %H:%M")
        for key in ("arrived", "departed")
    )
    moment = START + datetime.timedelta(hours=time)
    return arrived <= moment and (not departed or moment < departed)


@pytest.mark.parametrize("seed", range(3))
def test_the_reports_agree_with_a_brute_force_model(town, seed):
    chance = random.Random(seed)
    model = Model()
    for _ in range(45):
        change_at_random(town, model, chance)
    end = ["--until", hour(Model.HOURS)]

    def meetings(*options):
        found = town.json("report", "meetings", *end, *options)
        return sorted((*sorted(m["characters"]), *pick(m, "location from until")) for m in found)

    expected = sorted(model.meetings())
    assert expected and meetings() == expected
    assert meetings("--character", "Cole") == [m for m in expected if "Cole" in m]

    trail = town.json("report", "trail", "--character", "Ash", *end)
    visitors = town.json("report", "visitors", "--location", "Inn", *end)
    for time in [0, 3, 7, *chance.sample(range(Model.HOURS), 6)]:
        places = {who: model.place(who, time) for who in PEOPLE}
        at_inn = [who for who in PEOPLE if places[who] == "Inn"]
        everybody = town.json("report", "whereabouts", "--at", hour(time))
        assert {v["character"]: v["location"] for v in everybody} == {
            who: place for who, place in places.items() if place
        }
        there = town.json("report", "whereabouts", "--at", hour(time), "--location", "Inn")
        assert [v["character"] for v in there] == at_inn
        assert sorted(v["character"] for v in visitors if covers(v, time)) == at_inn
        assert [v["location"] for v in trail if covers(v, time)] in ([places["Ash"]], [])
        town.run("time", "set", hour(time))
        assert {c["name"]: c["location"] for c in town.json("list", "character")} == places
        assert sorted(town.listed("character", "location=Inn")) == at_inn


def test_moves_within_one_instant_keep_their_order(town):
    for place in "Mill", "Ford", "Inn":
        town.run("move", "party", place)
    trail = town.json("report", "trail", "--character", "Bram")
    assert [visit["location"] for visit in trail] == ["Mill", "Ford", "Inn"]
    assert (where(town, "Ash"), where(town, "Cole")) == ("Inn", None)


def test_advancing_tells_of_comings_goings_and_meetings(town):
    town.run("move", "party", "Inn")
    town.run("move", "Cole", "Mill")
    town.run("move", "Cole", "Inn", "--at", "6pm", "--every", "1d", "--note", "supper")
    town.run("move", "Cole", "nowhere", "--at", "9pm")
    events = town.json("--dry-run", "time", "advance", "22h")["happenings"]
    assert [pick(event, "time kind location") for event in events] == [
        [hour(18), "departure", "Mill"],
        [hour(18), "arrival", "Inn"],
        [hour(18), "meeting", "Inn"],
        [hour(21), "departure", "Inn"],
    ]
    said = town.text("time", "advance", "22h")
    assert "Cole leaves Mill for Inn: supper" in said and "Cole meets Ash, Bram at Inn" in said
    assert town.json("time", "advance", "1h")["happenings"] == []


def test_a_routine_is_one_row_however_long_it_runs(town):
    town.run("move", "Cole", "Inn", "--every", "10d")
    town.run("move", "Cole", "Mill", "--every", "10d", "--at", "+1d")
    town.run("time", "advance", "100000d")
    assert where(town, "Cole") == "Inn" and len(town.json("stay", "list")) == 2


def test_the_dead_keep_no_appointments_and_the_revived_take_up_their_round(town):
    town.run("move", "Cole", "Mill", "--every", "1d")
    town.run("move", "Cole", "Inn", "--every", "1d", "--at", "+12h")
    town.run("move", "Cole", "Ford", "--at", "+14h")
    town.set("character", "Cole", hp=-50)
    planned = town.json("report", "whereabouts", "--at", "+15h", "--location", "Mill")
    assert [visit["character"] for visit in planned] == ["Cole"]
    assert town.json("time", "advance", "15h")["events"] == [
        "Cole is dead, and never comes to Ford"
    ]
    assert where(town, "Cole") == "Mill"
    town.set("character", "Cole", hp=5)
    assert where(town, "Cole") == "Mill"
    town.run("time", "set", hour(36))
    assert where(town, "Cole") == "Inn"


def test_going_over_the_past_again_takes_nothing_from_the_dead(town):
    town.run("move", "Cole", "Ford", "--at", "+2h")
    town.run("time", "advance", "5h")
    town.set("character", "Cole", hp=-50)
    for time in 0, 6:
        town.run("time", "set", hour(time))
    assert where(town, "Cole") == "Ford"


def test_a_death_counts_from_its_own_time_wherever_the_clock_has_been(town):
    town.run("move", "Cole", "Ford", "--at", "+2h")
    town.run("move", "Dara", "Mill")
    town.run("move", "Dara", "Inn", "--at", "+3h", "--every", "1d")
    town.run("time", "advance", "50h")
    town.set("character", "Cole", hp=-50)
    town.run("time", "set", hour(1))
    town.set("character", "Dara", hp=-50)
    town.run("time", "advance", "4h")
    assert [where(town, name) for name in ("Cole", "Dara")] == ["Ford", "Mill"]


def test_the_samples_dead_ring_no_bell(sample):
    sample.set("character", "Osbert", hp=-30)
    sample.run("time", "set", "6pm")
    assert where(sample, "Osbert") == "Moon Chapel"


@pytest.fixture
def roads(town):
    town.run("link", "Inn", "north", "Mill", "minutes=60")
    town.run("link", "Inn", "east", "Ford", "minutes=10")
    town.run("link", "Ford", "northwest", "Mill", "minutes=20")
    town.run("move", "party", "Inn")
    town.run("move", "Cole", "Inn")
    return town


def legs(gm, who):
    return [(stay["location"], stay["arrived"][-5:]) for stay in gm.json("travel", who, "Mill")]


def test_a_journey_is_shown_without_the_columns_of_routines(roads):
    heading = roads.text("travel", "Cole", "Mill").splitlines()[0]
    assert heading.split() == ["Stay", "Character", "Location", "Arrives"]


def test_travel_takes_the_quickest_way_at_the_slowest_pace(roads):
    roads.set("character", "Bram", speed=20)
    assert legs(roads, "Cole") == [("Ford", "00:10"), ("Mill", "00:30")]
    assert legs(roads, "party") == [("Ford", "00:15")] * 2 + [("Mill", "00:45")] * 2
    assert "is due at" not in roads.text("check")


def test_a_locked_door_needs_its_key(roads):
    roads.add("item", "Key", holder="Ash")
    roads.run("set", "exit", "Ford", "northwest", "locked=yes", "key=Key")
    assert legs(roads, "Cole") == [("Mill", "01:00")]
    assert legs(roads, "party")[-1] == ("Mill", "00:30")


def test_a_journey_cannot_cross_another_stay(roads):
    roads.run("move", "Cole", "Inn", "--at", "+15m")
    assert "is due at Inn" in roads.refusal_changing_nothing("travel", "Cole", "Mill")


def test_check_warns_of_a_journey_that_is_too_quick(roads):
    roads.run("move", "Cole", "Mill", "--at", "+29m")
    assert "29m after reaching Inn, but the way takes 30m" in " ".join(roads.text("check").split())


def test_a_finished_journey_is_not_blamed_for_a_later_load(roads):
    roads.run("travel", "Cole", "Mill")
    roads.run("time", "advance", "1h")
    roads.set("character", "Cole", speed=20)
    assert "is due at" not in roads.text("check")
    roads.set("character", "Cole", speed=10)
    assert "is due at" in roads.text("check")


@pytest.mark.parametrize(
    "words, healed",
    [(["7h"], 0), ([], 3), (["1d"], 6), (["32h"], 9), (["--care"], 6), (["9d"], 15)],
)
def test_rest_heals_by_level(town, words, healed):
    full = town.show("character", "Ash")["max_hp"]
    for name in "Ash", "Cole":
        town.set("character", name, hp=town.show("character", name)["max_hp"] - 15)
    before = town.show("character", "Cole")["hp"]
    town.run("rest", *words)
    assert town.show("character", "Ash")["hp"] == full - 15 + healed
    assert town.show("character", "Cole")["hp"] == before


def test_a_construct_does_not_mend_by_resting(town):
    town.set("character", "Cole", type="construct", hp=1)
    town.run("rest", "3d", "--character", "Cole")
    assert town.show("character", "Cole")["hp"] == 1


def test_each_change_is_one_undo_step(roads):
    for command in "travel party Mill", "move Cole Ford --every 1d", "stay rm 1 2", "rest":
        before = roads.dump()
        roads.run(*command.split())
        assert roads.dump() != before
        roads.run("undo")
        assert roads.dump() == before


def test_a_slip_in_asking_for_a_report_is_named(town):
    assert 'did you mean "meetings"' in town.refusal("report", "meeting", status=2)
    both = "--at", "now", "--from", "yesterday"
    assert "one moment" in town.refusal("report", "meetings", *both, status=2)


def test_one_does_not_leave_at_the_moment_of_being_first_placed(town):
    town.add("character", "Ysolde", location="Inn")
    town.run("move", "Ysolde", "Mill", "--at", "+2h")
    [trail, _] = town.json("report", "trail", "--character", "Ysolde")
    everybody = town.json("report", "whereabouts", "--at=-1d")
    [early] = [visit for visit in everybody if visit["character"] == "Ysolde"]
    assert (early["location"], early["departed"]) == ("Inn", trail["departed"])
