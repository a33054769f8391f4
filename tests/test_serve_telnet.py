"""The telnet protocol, and what is negotiated over it."""
import random
import re
import zlib

import pytest
from telnet_client import (
    BINARY,
    CELLAR,
    COMPRESS,
    DO,
    EC,
    ECHO,
    EL,
    END_OF_RECORD,
    EOR,
    GA,
    GMCP,
    HALL,
    IAC,
    MSSP,
    NAWS,
    PASSWORD,
    PROMPT,
    SB,
    SE,
    TTYPE,
    WILL,
    WONT,
    gmcp,
    sub,
)


def window(columns):
    return sub(NAWS, columns.to_bytes(2, "big") + b"\0\x18")


def test_any_line_ending_ends_one_line(server):
    ann = server.player("ann")
    endings = ["\r\n", "\n", "\r\0", "\n\r", "\r", "\r\n"]
    ann.send("".join(f"say word{number}{ending}" for number, ending in enumerate(endings)))
    for number in range(len(endings)):
        assert f"word{number}".encode() in ann.read_to(PROMPT)


def test_negotiation_split_at_any_byte_stays_out_of_commands(server):
    ann, ben = server.player("ann"), server.player("ben")
    ben.do("down", CELLAR)
    data = b"say a" + IAC + WILL + NAWS + window(255) + "é".encode() + sub(TTYPE, b"\0vt52") + b"z"
    for byte in data:
        ann.send(bytes([byte]))
        ben.do("look", CELLAR)  # so the server has read that byte alone
    ann.do("", "aéz")


def test_typing_can_be_erased(server):
    ann = server.player("ann")
    ann.do("\b\bsay catя\b\x7fb", "cab")
    ann.do(b"down" + IAC + EL + b"say dot" + IAC + EC + b"g", "dog")


def test_broken_bytes_and_control_codes_reach_nobody(server):
    ann, ben = server.player("ann"), server.player("ben")
    ann.do(b"say one" + IAC + IAC + GA + b"\xc3\0\x1b[2J\xc2\x9b two", "two")
    heard = ben.hear("two").replace(IAC + GA, b"").decode()
    assert "one" in heard and not re.search("[\0\x1b\x9b]", heard)


def test_text_is_wrapped_to_the_window_as_it_changes(server):
    server.gm.set("location", "Hall", long_desc="stone " * 600 + "End.")
    ann = server.player("ann", IAC + WILL + NAWS)
    for columns, expected in (40, 40), (120, 120), (0, 80), (1, 20), (65535, 250):
        text = ann.do(window(columns) + b"look", "End.")
        assert text.count(b"stone") == 600
        widest = max(len(line) for line in text.split(b"\r\n") if b"stone" in line)
        assert expected - 6 < widest <= expected


@pytest.mark.parametrize(
    "types, has_color",
    [
        ([], False),
        (["DUMB"], False),
        (["XTERM-256COLOR"], True),
        (["NEWCLIENT", "UNKNOWN", "MTTS 137"], True),
        (["TINTIN++", "VT100", "MTTS 2"], False),
    ],
)
def test_color_is_only_for_terminals_that_have_it(server, types, has_color):
    ann = server.connect()
    ann.send(IAC + WILL + TTYPE)
    for name in types:
        ann.read_to(sub(TTYPE, b"\1"))
        ann.send(sub(TTYPE, b"\0" + name.encode()))
    assert (b"\x1b[" in ann.log_in("ann")) == has_color


def test_prompts_end_in_eor_where_that_is_agreed(server):
    ann = server.connect()
    ann.read_to(IAC + GA)
    ann.send(IAC + DO + END_OF_RECORD)
    assert IAC + GA not in ann.log_in("ann", prompt=b"> " + IAC + EOR)


def test_the_client_is_asked_for_all_eight_bits(server):
    assert IAC + DO + BINARY in server.connect().read_to("Account: ")


def test_other_options_are_declined(server):
    guest = server.connect()
    for option in ECHO, COMPRESS, b"\x22":
        guest.send(IAC + DO + option)
        guest.read_to(IAC + WONT + option)


def test_gmcp_tells_vitals_when_they_change_and_each_room(server):
    hall, cellar = (server.gm.show("location", name)["id"] for name in ("Hall", "Cellar"))
    max_hp = server.gm.show("character", "Aria")["max_hp"]
    ann = server.connect()
    ann.send(IAC + DO + GMCP + sub(GMCP, b'Core.Hello {"client": "test"}'))
    seen = ann.log_in("ann")
    assert gmcp(seen, "Char.Vitals") == [{"hp": max_hp, "maxhp": max_hp, "fighting": False}]
    assert gmcp(seen, "Room.Info") == [
        {"num": hall, "name": "Hall", "area": "", "environment": "indoors", "exits": {"d": cellar}}
    ]
    seen = ann.do("down", CELLAR)
    assert gmcp(seen, "Room.Info")[0]["num"] == cellar and gmcp(seen, "Char.Vitals") == []
    server.gm.run("damage", "Aria", "2")
    assert gmcp(ann.do("up", HALL), "Char.Vitals")[-1]["hp"] == max_hp - 2


def test_gmcp_is_not_sent_unasked(server):
    assert IAC + SB not in server.connect().log_in("ann")


def test_mssp_counts_players_and_tells_nothing_of_the_campaign(server):
    server.player("ann")
    guest = server.connect()
    guest.send(IAC + DO + MSSP)
    guest.read_to(IAC + SB + MSSP)
    pairs = dict(re.findall(b"\1([^\2]*)\2([^\1\xff]*)", guest.read_to(IAC + SE)))
    assert sorted(pairs) == [b"CODEBASE", b"NAME", b"PLAYERS", b"UPTIME", b"UTF-8"]
    assert (pairs[b"NAME"], pairs[b"PLAYERS"]) == (b"gmkit", b"1")


@pytest.mark.parametrize(
    "data, words",
    [
        (sub(COMPRESS, b"") + zlib.compress(b"down\r\n"), b"compression"),
        (sub(GMCP, b"x" * 16400 + b"\r\ndown\r\n"), b"16 KiB"),
    ],
    ids=["compression", "long subnegotiation"],
)
def test_what_would_spill_into_commands_is_refused(server, data, words):
    ann = server.player("ann")
    ann.send(data)
    assert words in ann.rest()
    assert server.gm.show("character", "Aria")["location"] == "Hall"


def test_subnegotiations_that_were_never_agreed_are_ignored(server):
    noise = b"".join(sub(bytes([option]), b"\2\3\1") for option in (36, 39, 70, 93, 200))
    server.connect().do(noise + f"ann\n{PASSWORD}".encode(), HALL)


def test_mangled_negotiation_never_harms_the_server(server):
    dice = random.Random(7)
    pieces = [IAC + SB, IAC + SE, IAC + DO, IAC + WILL, IAC, TTYPE, NAWS, MSSP, GMCP, b"\0", b"\1"]
    for _ in range(200):
        guest = server.connect()
        guest.send(b"".join(dice.choices([*pieces, b"\x27", b"\x5d", b"a"], k=40)))
        guest.read_to("Account: ")
        guest.socket.close()
    server.player("ann").do("down", CELLAR)
