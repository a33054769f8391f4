"""Logging in to the server."""
import time

import pytest
from telnet_client import CELLAR, DO, ECHO, HALL, IAC, PASSWORD, WILL, WONT, add_account, serving

WRONG = "Wrong account or password."


def refusal(server, name, password=PASSWORD):
    guest = server.connect()
    guest.send(f"{name}\r\n{password}\r\n")
    return guest.read_to(WRONG)


def test_a_login_and_commands_may_come_before_the_banner(server):
    assert HALL.encode() in server.connect().do(f"\r\nANN \r\n{PASSWORD}\r\ndown", CELLAR)


def test_the_echo_is_off_for_just_the_password(server):
    ann = server.connect()
    assert IAC + WILL + ECHO not in ann.read_to("Account: ")
    ann.send("ann\r\n")
    assert IAC + WILL + ECHO in ann.read_to("Password: ")
    ann.send(IAC + DO + ECHO)
    seen = ann.do(PASSWORD, HALL)
    assert IAC + WONT + ECHO in seen and PASSWORD.encode() not in seen


def test_a_stranger_reads_and_writes_nothing_and_gets_three_tries(server):
    before = server.gm.dump()
    guest = server.connect()
    guest.send(f"ann\nwrong\nget dagger\ndown\nlook\nwho\nann\n{PASSWORD}\n")
    seen = guest.rest().decode(errors="replace")
    assert seen.count(WRONG) == 3 and "Too many" in seen
    assert not any(word in seen for word in ("Hall", "Aria", "agger", "campaign"))
    assert server.gm.dump() == before


def test_an_unknown_name_is_answered_like_a_wrong_password(server):
    assert refusal(server, "nobody") == refusal(server, "ann", "not the password")


def test_a_second_try_may_succeed(server):
    assert WRONG.encode() in server.connect().do(f"ann\nwrong\nben\n{PASSWORD}", HALL)


def test_guesses_are_slowed_even_over_many_connections(server):
    started = time.monotonic()
    guests = [server.connect() for _ in range(4)]
    for guest in guests:
        guest.send("ann\nwrong\n")
    for guest in guests:
        guest.read_to(WRONG)
    assert time.monotonic() - started >= 2


@pytest.mark.parametrize("account", ["ann", "spare"])
def test_a_second_login_takes_the_character_over(server, account):
    add_account(server.gm, "spare", "Aria")
    first = server.player("ann")
    first.do("down", CELLAR)
    second = server.player(account)
    assert b"taken over" in first.rest()
    second.do("up", HALL)


def test_a_dropped_player_comes_back_where_it_was(server):
    ann = server.player("ann")
    ann.do("down", CELLAR)
    ann.socket.close()
    assert CELLAR.encode() in server.connect().log_in("ann")


def test_removing_an_account_ends_its_play(server):
    ann, ben = server.player("ann"), server.player("ben")
    server.gm.run("account", "rm", "ann")
    assert b"removed" in ann.rest()
    refusal(server, "ann")
    ben.do("look", HALL)


def test_only_the_new_password_works(server):
    ann = server.player("ann")
    server.gm.run("account", "passwd", "ann", "--password-stdin", stdin="новый пароль\n")
    assert b"changed" in ann.rest()
    refusal(server, "ann")
    server.connect().do("ann\nновый пароль", HALL)


def test_only_a_gm_account_has_the_gms_commands(server):
    add_account(server.gm, "gwen", "Bran", "--gm")
    assert CELLAR.encode() not in server.player("ann").do("goto Cellar\nlook", HALL)
    server.player("gwen").do("goto Cellar", CELLAR)


def test_the_time_to_log_in_runs_out_but_not_for_players(castle):
    with serving(castle, "--login-seconds", "3") as server:
        ann, guest = server.player("ann"), server.connect()
        assert b"time to log in" in guest.rest()
        ann.do("look", HALL)
