"""The calendar and the clock."""
import datetime
import random

import pytest
from conftest import pick
from terminal import terminal

FEASTS = (
    "order,name,kind,days,days_in_leap_year\n"
    "1,Frost,month,30,30\n2,Feast of the Dawn,festival,1,1\n"
    "4,Bloom,month,20,20\n3,Leapday,festival,0,1\n"
)


def at(gm, text):
    return gm.json("time", "set", text)["now"]


def use_feasts(gm):
    return gm.text("import", "calendar", "-", "--leap-every", 8, stdin=FEASTS)


def test_the_gregorian_calendar_agrees_with_pythons(gm):
    chance = random.Random(5)
    for year in 1900, 2000, 2023, 2024, *chance.sample(range(1, 9000), 12):
        start = datetime.datetime(year, 2, chance.randint(1, 28), 6)
        days = chance.choice([1, 30, 366, 40000])
        end = start + datetime.timedelta(days)
        at(gm, f"{year}-02-{start.day} 6:00")
        said = pick(gm.json("time", "advance", f"{days}d"), "now weekday")
        assert said == [f"{end.day} {end:%B} {end.year} 06:00", f"{end:%A}"]


TYPED = {
    "march 5, 1488 6:30pm": "5 March 1488 18:30",
    "5th of MAR 1488, 12:05 a.m.": "5 March 1488 00:05",
    "1488 March 5 noon": "5 March 1488 12:00",
    "3rd May": "3 May 2024 00:00",
    "12pm": "28 February 2024 12:00",
    "tomorrow 6am": "29 February 2024 06:00",
    "yesterday": "27 February 2024 09:15",
    "+2h": "28 February 2024 11:15",
    "+2d dawn": "1 March 2024 06:00",
    "in 1 day and 1.5 hours": "29 February 2024 10:45",
    "a week ago": "21 February 2024 09:15",
    "wednesday": "6 March 2024 09:15",
    "last Mon dusk": "26 February 2024 18:00",
    "Friday, 1 March 2024 08:00": "1 March 2024 08:00",
    "tonight": "28 February 2024 21:00",
    "tonight at midnight": "29 February 2024 00:00",
    "last night 2am": "28 February 2024 02:00",
    "last Friday night": "23 February 2024 21:00",
    "tomorrow morning": "29 February 2024 08:00",
    "3 March, 7pm in the evening": "3 March 2024 19:00",
    "the day after tomorrow": "1 March 2024 09:15",
    "next week": "6 March 2024 09:15",
    "3 March 6.10pm": "3 March 2024 18:10",
    "3 March 1488 DR": "3 March 1488 00:00",
    "1488-03-05T06:30": "5 March 1488 06:30",
    "1488/3/5 6:30": "5 March 1488 06:30",
}


def test_times_are_read_as_people_type_them(gm):
    at(gm, "28 February 2024 09:15")
    assert {text: gm.json("--dry-run", "time", "set", text)["now"] for text in TYPED} == TYPED


@pytest.mark.parametrize(
    "text, words",
    [
        ("29 February 1900", "no 29 February: in 1900 it has 28 days"),
        ("31 April", "no 31 April"),
        ("3 Marhc 1488", "March"),
        ("3 March 1488 25:00", "25:00 is no time of day"),
        ("3 March 1488 6", "write an hour as"),
        ("Monday 1 March 2024", "is Friday"),
        ("March", "which day"),
        ("1488-13-01", "no month 13"),
        ("+99999999d", "year 0 to year 99999"),
        ("6", "needs a month"),
        ("3 March at 6", "write an hour as 6:00"),
        ("tonight 9:00", "not in the night"),
        ("3/4/1488", "either the day or the month"),
        ("03.04.12", "either the day or the month"),
        ("in 2 months", "count in days"),
    ],
)
def test_an_impossible_time_is_refused_by_name(gm, text, words):
    assert words in gm.refusal_changing_nothing("time", "set", text)


def test_durations_add_up_and_are_undone(gm):
    at(gm, "1 May 1200 06:00")
    assert gm.json("time", "advance", "10", "rounds")["now"] == "1 May 1200 06:01"
    assert gm.json("time", "advance", "1d6h")["now"] == "2 May 1200 12:01"
    assert "length of time" in gm.refusal("time", "advance", "8")
    gm.run("undo")
    assert gm.json("time")["now"] == "1 May 1200 06:01"


def test_rounds_show_as_seconds_that_can_be_typed_back(sample):
    assert "It is Loomday, 12 Rustleaf 412 08:00:12." in sample.text("time", "advance", "2 rounds")
    said = pick(sample.json("time"), "now exact")
    assert said == ["12 Rustleaf 412 08:00", "12 Rustleaf 412 08:00:12"]
    (stay,) = sample.json("move", "Pip", "Smithy")
    (visit,) = sample.json("report", "whereabouts", "--character", "Pip", "--at", stay["arrived"])
    assert visit["location"] == "Smithy"


def test_festivals_stand_between_the_months(gm):
    use_feasts(gm)
    for year, third in (16, "Leapday"), (17, "1 Bloom"):
        at(gm, f"30 Frost {year}")
        days = [gm.json("time", "advance", "1d")["now"] for _ in range(2)]
        assert days == [f"Feast of the Dawn {year} 00:00", f"{third} {year} 00:00"]
    assert at(gm, "feast of the dawn 20 dawn") == "Feast of the Dawn 20 06:00"
    assert "no Leapday in 17" in gm.refusal("time", "set", "Leapday 17")


def test_a_festivals_only_number_is_its_day_or_its_year(sample):
    typed = {
        "Bellringing 413 06:00": "Bellringing 413 06:00",
        "Bellringing 2": "2 Bellringing 412 00:00",
        "1 Lastcart": "Lastcart 412 00:00",
        "411 Lastcart": "Lastcart 411 00:00",
        "Lastcart 1": "Lastcart 1 00:00",
    }
    assert {text: sample.json("--dry-run", "time", "set", text)["now"] for text in typed} == typed
    assert "which day" in sample.refusal("time", "set", "Bellringing 412")
    assert "no 3 Lastcart" in sample.refusal("time", "set", "3 Lastcart")


def test_a_length_of_time_is_a_plain_word_or_is_refused_with_the_reason(sample):
    for word, every in ("daily", "1d"), ("every tenday", "10d"), ("hour", "1h"):
        assert sample.json("move", "Pip", "Smithy", "--every", word)[0]["every"] == every
    assert "negative" in sample.refusal("time", "advance", "-2h")
    assert "count in days" in sample.refusal("rest", "1 month")


def test_a_new_calendar_keeps_today_and_the_time_between_stays(gm):
    for name in "Ford", "Mill":
        gm.add("location", name)
    gm.add("character", "Wren", location="Ford")
    at(gm, "4 February 1201 09:00")
    gm.set("character", "Wren", location="Mill")
    stays = gm.dump()["character_location"]
    said = " ".join(use_feasts(gm).split())
    assert "It is now 4 Bloom 1201 09:00, which was 4 February 1201 09:00" in said
    assert gm.dump()["character_location"] == stays
    at(gm, "1 minute ago")
    assert gm.show("character", "Wren")["location"] == "Ford"


@pytest.mark.parametrize(
    "text, words",
    [
        (FEASTS, "--leap-every"),
        ("name,days\nFrost,30\nBloom,many\n", "line 3"),
        ("name,days\nFrost,30\nBloom,\n", "line 3"),
        ("name,days\nFrost,30\nFrost,30\n", "already a month"),
        ("name,days\nFrost,0\n", "without days"),
        ("order,name,days\n,Frost,30\n2,Bloom,30\n", "Frost has no order"),
    ],
)
def test_a_calendar_is_taken_whole_or_not_at_all(gm, text, words):
    (gm.path.parent / "a.csv").write_text(text)
    assert words in gm.refusal_changing_nothing("import", "calendar", "a.csv")


@pytest.mark.parametrize(
    "change, words",
    [
        ("set month Rimefall days=20", "now 22 Rustleaf 412 08:00, which was 12 Rustleaf"),
        ("rm month Rustleaf", "now 12 Woodsmoke 412 08:00, which was 12 Rustleaf"),
        ("set month Woodsmoke order=0", "now 13 Gleaning 412 08:00, which was 12 Rustleaf"),
        ("set campaign leap_every=5", "now 13 Rustleaf 412 08:00, which was 12 Rustleaf"),
        ("add month Afterword", "still 12 Rustleaf 412 08:00. Every other time stays"),
    ],
)
def test_a_change_to_the_calendar_says_what_becomes_of_the_dates(sample, change, words):
    assert f"It is {words}" in " ".join(sample.text(*change.split()).split())


def test_a_change_that_moves_no_date_says_nothing_of_them(sample):
    assert "It is" not in sample.text("set", "month", "Rustleaf", "name=Redleaf")
    assert "It is" not in sample.text("set", "campaign", "name=Vale")


def test_the_forms_say_what_a_shorter_month_does_to_the_date(sample):
    with terminal(sample.command("edit", "month", "Rimefall")) as screen:
        screen.see("Days")
        screen.press("Tab", "Tab", "Tab", "C-u")
        screen.type("20")
        screen.press("C-s")
        screen.see("It is now 22 Rustleaf 412 08:00")


def test_the_leap_rule_must_add_up(gm):
    assert "multiple of leap_every" in gm.refusal("set", "campaign", "leap_skip=30")
    assert gm.json("set", "campaign", "leap_every=8")["leap_skip"] is None


def test_the_samples_months_can_be_renamed_in_the_forms(sample):
    assert sample.json("time")["now"] == "12 Rustleaf 412 08:00"
    with terminal(sample.command()) as screen:
        screen.press("9")
        screen.choose("calendar")
        screen.see("Rimefall", "Embernight", "festival")
        screen.type("/rustl\r\r")
        screen.see("Days")
        screen.press("C-u")
        screen.type("Redleaf")
        screen.press("C-s")
        screen.see("Redleaf", without=["Rustleaf"])
    assert sample.json("time")["now"] == "12 Redleaf 412 08:00"
