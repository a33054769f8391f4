"""Runs `gmkit serve` on a free loopback port, and talks to it as a telnet client would."""
import json
import re
import select
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager

import pytest
from conftest import ENVIRONMENT
from terminal import PATIENCE_SECONDS

IAC, DONT, DO, WONT, WILL, SB, GA, EL, EC = (bytes([code]) for code in range(255, 246, -1))
SE, EOR = b"\xf0", b"\xef"
BINARY, ECHO, TTYPE, END_OF_RECORD, NAWS, MSSP, COMPRESS, GMCP = (
    bytes([code]) for code in (0, 1, 24, 25, 31, 70, 86, 201)
)
PROMPT = b"> " + IAC + GA

PASSWORD = "open sesame"
# Of that password, at the least cost that Argon2id allows.
CHEAP_HASH = (
    "$argon2id$v=19$m=8,t=1,p=1$Qgvocew/UZBU+duXCGX6xA"
    "$mMu77E2DwG4DRyg7oi7gKQPi/u6qKZV8IoysoZtyiBk"
)
HALL, CELLAR = "Banners hang here.", "Casks line the wall."


def sub(option, data):
    return IAC + SB + option + data.replace(IAC, IAC + IAC) + IAC + SE


def gmcp(data, package):
    """What the messages of one package said."""
    pattern = re.escape(IAC + SB + GMCP + package.encode()) + b" (.*?)" + IAC + SE
    return [json.loads(body) for body in re.findall(pattern, data)]


def encoded(text):
    return text if isinstance(text, bytes) else text.encode()


def add_account(gm, name, character, *options):
    command = "account", "add", name, "--character", character, "--password-stdin", *options
    gm.run(*command, stdin=PASSWORD)


def two_rooms(gm):
    gm.add("location", "Hall", long_desc=HALL)
    gm.add("location", "Cellar", long_desc=CELLAR)
    gm.run("link", "Hall", "down", "Cellar")
    gm.spawn("gear", "Dagger", location="Hall")
    for account, name in ("ann", "Aria"), ("ben", "Bran"):
        gm.add("character", name, pc="yes", race="human", classes="fighter 1", location="Hall")
        add_account(gm, account, name)


class Client:
    """It agrees to no option by itself. Every read fails if what it waits for never comes."""

    def __init__(self, port, buffer_size=None):
        self.socket = socket.socket()
        self.socket.settimeout(PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if buffer_size:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer_size)
        self.socket.connect(("127.0.0.1", port))
        self.unread = b""

    def send(self, data):
        self.socket.sendall(encoded(data))

    def read_to(self, text):
        """All that has come up to the end of the text."""
        while encoded(text) not in self.unread:
            part = self.socket.recv(65536)
            assert part, f"closed before {text!r}: {self.unread[-300:]!r}"
            self.unread += part
        before, found, self.unread = self.unread.partition(encoded(text))
        return before + found

    def hear(self, text, prompt=PROMPT):
        return self.read_to(text) + self.read_to(prompt)

    def do(self, line, expected, prompt=PROMPT):
        self.send(encoded(line) + b"\r\n")
        return self.hear(expected, prompt)

    def log_in(self, name, prompt=PROMPT):
        return self.do(f"{name}\r\n{PASSWORD}", "Password: ", prompt)

    def rest(self):
        """All that comes until the server hangs up."""
        return self.unread + b"".join(iter(lambda: self.socket.recv(65536), b""))


class Server:
    def __init__(self, gm, process, clients):
        self.gm = gm
        self.process = process
        self.clients = clients
        assert select.select([process.stdout], [], [], PATIENCE_SECONDS)[0]
        ready = re.fullmatch(rb"listening on 127\.0\.0\.1:(\d+)\n", process.stdout.readline())
        self.port = int(ready.group(1))

    def connect(self, **options):
        client = Client(self.port, **options)
        self.clients.enter_context(client.socket)
        return client

    def player(self, name, opening=b"", **options):
        client = self.connect(**options)
        client.send(opening)
        client.log_in(name)
        return client


@contextmanager
def serving(gm, *options, status=0, **popen):
    """At the end the server must shut down cleanly, which is when leaks are found."""
    command = gm.command("serve", "--listen", "127.0.0.1:0", *options)
    with tempfile.TemporaryFile() as errors, subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=errors, env=ENVIRONMENT, **popen
    ) as process:
        try:
            with ExitStack() as clients:
                yield Server(gm, process, clients)
            process.terminate()
            assert process.wait(PATIENCE_SECONDS) == status
        finally:
            process.kill()
            errors.seek(0)
            print(errors.read().decode(errors="replace"))


@pytest.fixture
def castle(prepared):
    """Aria and Bran, whom ann and ben play, in a hall above a cellar."""
    return prepared(two_rooms)


@pytest.fixture
def server(castle):
    with serving(castle) as running:
        yield running
