"""Playing and serving a campaign that somebody else has written."""
import re
import sqlite3

import pytest
from telnet_client import CHEAP_HASH, DO, GMCP, HALL, IAC, PASSWORD, add_account, gmcp, serving
from terminal import terminal

CODES = "\x1b]0;owned\x07\x9b2J"
CONTROL = re.compile("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f]")
TELNET_COMMAND = re.compile(b"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].|\xff\xf9", re.DOTALL)
TEXT_COLUMNS = "name abbreviation short_desc long_desc info_text topic melee_line".split()
LINES = (
    "look; exits; score; inventory; equipment; abilities; who; time; story; stance; group all;"
    " look pell; ask pell; search; drop all; get all; n; map; ask osbert; open up; s; look s;"
    " spawn 2 goblin; consider goblin; kill goblin; taunt; trip; flee; undo; goto nowhere"
).split("; ")


def add_codes(gm):
    """To the end of each text that a player may be shown, unless the schema fixes its words."""
    with gm.connect() as db:
        columns = db.execute(
            "SELECT t.name, c.name FROM pragma_table_list t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name <> 'account'"
        ).fetchall()
        for table, column in columns:
            if column in TEXT_COLUMNS:
                try:
                    db.execute(f"UPDATE {table} SET {column} = {column} || ' ' || ?", [CODES])
                except sqlite3.IntegrityError:
                    pass


@pytest.mark.parametrize("style", ["book", "cinematic"])
def test_play_prints_no_control_codes(sample, style):
    add_codes(sample)
    done = sample.run("--seed", 1, "play", "Aria", "--gm", "--style", style, stdin="\n".join(LINES))
    assert done.stdout.count("]0;owned") > len(LINES) and "attack" in done.stdout
    assert not CONTROL.search(done.stdout + done.stderr)


def test_the_server_sends_no_control_codes(sample):
    add_account(sample, "gwen", "Aria", "--gm")
    add_codes(sample)
    with serving(sample) as server:
        gwen = server.connect()
        gwen.send(IAC + DO + GMCP + "\n".join(["gwen", PASSWORD, *LINES, "quit\n"]).encode())
        sent = gwen.rest()
    text = TELNET_COMMAND.sub(b"", sent).decode()
    assert text.count("]0;owned") > len(LINES) and not CONTROL.search(text)
    room = gmcp(sent, "Room.Info")[0]
    names = " ".join([room["name"], room["area"], *room["exits"]])
    assert "]0;owned" in names and not CONTROL.search(names)


def test_tab_never_types_a_control_code(keep):
    keep.add("item", "Idol", location="Hall")
    keep.sql("UPDATE item SET name = 'Idol zz' || ? WHERE name = 'Idol'", CODES)
    with terminal(keep.command("play", "Aria"), opening="hp>") as screen:
        screen.type("say zz\t id\t")
        screen.press("Enter")
        screen.see('You say, "zz idol"')
        screen.press("C-d")
        screen.see_end()


@pytest.mark.parametrize(
    "cost", ["m=4294967295,t=1,p=1", "m=65537,t=1,p=1", "m=8,t=4294967295,p=1", "m=64,t=1,p=8"]
)
def test_a_hash_that_names_a_higher_cost_is_never_worked_out(castle, capsys, cost):
    costly = CHEAP_HASH.replace("m=8,t=1,p=1", cost)
    castle.sql("UPDATE account SET password_hash = ?", CHEAP_HASH)
    castle.sql("UPDATE account SET password_hash = ?, name = name || ? WHERE id = 1", costly, CODES)
    with serving(castle) as server:
        assert b"Wrong" in server.connect().do(f"ann\n{PASSWORD}\nben\n{PASSWORD}", HALL)
    log = capsys.readouterr().out
    assert re.fullmatch("gmkit: ann.* cannot log in .*account passwd.*\n+", log)
    assert not CONTROL.search(log)
