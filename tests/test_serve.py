"""The server's life, and the file that it shares with other programs."""
import signal
import socket
import struct

import pytest
from telnet_client import CELLAR, DO, GMCP, HALL, IAC, PASSWORD, PROMPT, serving
from terminal import PATIENCE_SECONDS


@pytest.mark.parametrize(
    "options, address, warns",
    [
        ("", "127.0.0.1:4000", False),
        ("--listen localhost:23", "127.0.0.1:23", False),
        ("--listen [::1]:23", "[::1]:23", False),
        ("--listen 0.0.0.0:23", "0.0.0.0:23", True),
        ("--listen [::]:23", "[::]:23", True),
    ],
)
def test_it_warns_of_any_address_but_loopback(castle, options, address, warns):
    done = castle.run("serve", "--dry-run", *options.split())
    assert address in done.stdout
    assert ("SSH tunnel" in done.stderr) == warns


@pytest.mark.parametrize("address", ["4000", "127.0.0.1", "127.0.0.1:65536", "tavern:23", ":23"])
def test_a_malformed_address_is_wrong_usage(castle, address):
    assert "such as" in castle.refusal("serve", "--dry-run", "--listen", address, status=2)


def test_it_says_when_nobody_could_log_in(gm):
    assert "account add" in gm.run("serve", "--dry-run").stderr


def test_a_port_that_is_taken_is_refused(server):
    assert "in use" in server.gm.refusal("serve", "--listen", f"127.0.0.1:{server.port}")


def test_players_see_each_other_unasked_below_their_prompt(server):
    ann, ben = server.player("ann"), server.player("ben")
    ann.do("say first", "first")
    ben.hear("first")
    ann.do("say я вижу 100%s", "я вижу 100%s")
    heard = ben.hear("я вижу 100%s")
    assert heard.startswith(b"\r\n") and b"Aria" in heard


def test_pasted_lines_are_answered_in_order_each_with_a_prompt(server):
    ann = server.player("ann")
    ann.send("".join(f"say number {number} {'ho ' * 50}\n" for number in range(120)))
    for number in range(120):
        assert f"number {number} ".encode() in ann.read_to(PROMPT)


def test_a_client_that_has_sent_its_last_still_gets_its_answers(server):
    script = server.connect()
    script.send(f"ann\n{PASSWORD}\ndown\n")
    script.socket.shutdown(socket.SHUT_WR)
    assert CELLAR.encode() in script.rest()


def test_quit_hangs_up_and_ignores_what_follows(server):
    ann = server.player("ann")
    ann.send("quit\ndown\n")
    assert CELLAR.encode() not in ann.rest()


def test_what_was_answered_survives_a_kill(castle):
    with serving(castle, status=-signal.SIGKILL) as server:
        ann = server.player("ann")
        ann.do("get dagger", "agger")
        ann.do("down", CELLAR)
        ann.do("drop dagger", "agger")
        server.process.kill()
    assert castle.show("item", "Dagger")["location"] == "Cellar"
    assert castle.show("character", "Aria")["location"] == "Cellar"


def test_a_locked_file_holds_up_only_those_who_write(server):
    ann = server.player("ann")
    with server.gm.connect() as db:
        db.execute("BEGIN IMMEDIATE")
        ann.send("down\r\n")
        server.player("ben").do("look", HALL)
        db.execute("ROLLBACK")
    ann.hear(CELLAR)


def test_an_outside_edit_shows(server):
    ann = server.player("ann")
    server.gm.set("location", "Hall", long_desc="The banners are gone.")
    ann.do("look", "The banners are gone.")
    server.gm.set("character", "Aria", location="Cellar")
    ann.hear(CELLAR)


def test_clients_that_vanish_in_mid_answer_harm_nobody(server):
    for _ in range(3):
        ann = server.player("ann")
        ann.send("look\n" * 200)
        ann.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        ann.socket.close()
    server.process.send_signal(signal.SIGPIPE)
    server.player("ann").do("down", CELLAR)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_shuts_down_cleanly_and_tells_everybody(castle, name):
    with serving(castle, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as server:
        ann, guest = server.player("ann"), server.connect()
        guest.do("ben\nwrong", "Password: ", prompt="\n")
        server.process.send_signal(getattr(signal, name))
        assert b"shutting down" in ann.rest() and b"shutting down" in guest.rest()
        assert server.process.wait(PATIENCE_SECONDS) == 0
    assert not castle.path.with_name(f"{castle.path.name}-wal").exists()


def test_under_nohup_it_outlives_its_terminal(castle):
    with serving(castle, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as server:
        server.process.send_signal(signal.SIGHUP)
        server.player("ann").do("down", CELLAR)


def test_a_fight_goes_on_in_rounds_with_nothing_typed(castle):
    castle.add("character", "Rat", max_hp=1, ac=1, location="Hall")
    with serving(castle, "--round-ms", "20", "--seed", "1") as server:
        ann = server.player("ann", IAC + DO + GMCP)
        ann.send("kill rat\n")
        ann.hear('"fighting":true')
        assert b"Rat" in ann.hear('"fighting":false')
