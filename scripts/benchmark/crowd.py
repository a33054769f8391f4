"""A light crowd of telnet players on loopback, and the bare echo server that they are tried on."""
import heapq
import itertools
import selectors
import socket
import time
from collections.abc import Iterator
from dataclasses import dataclass

PROMPT = b"> \xff\xf9"
PATIENCE_SECONDS = 60

# A line to type, and words that only its answer has.
Exchange = tuple[bytes, bytes]


@dataclass
class Player:
    link: socket.socket
    script: Iterator[Exchange]
    awaited: bytes = b""
    heard: bytes = b""
    asked_at: float = 0

    def ask(self) -> None:
        line, self.awaited = next(self.script)
        self.heard = b""
        self.asked_at = time.perf_counter()
        self.link.sendall(line + b"\r\n")

    def is_answered(self) -> bool:
        """Reads what has come."""
        part = self.link.recv(65536)
        if not part:
            raise SystemExit(f"the server hung up: {self.heard[-200:]!r}")
        if not self.awaited:
            return False
        self.heard += part
        if PROMPT not in self.heard.partition(self.awaited)[2]:
            return False
        self.awaited = b""
        return True

    def ask_and_wait(self) -> None:
        self.link.settimeout(PATIENCE_SECONDS)
        self.ask()
        while not self.is_answered():
            pass
        self.link.setblocking(False)


def join(port: int, script: Iterator[Exchange]) -> Player:
    """The script's first exchange is the login."""
    link = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE_SECONDS)
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    player = Player(link, script)
    player.ask_and_wait()
    return player


def play(players: list[Player], turns: int) -> list[float]:
    """Each types a line a second, evenly staggered. Gives each answer's milliseconds."""
    start = time.perf_counter()
    due = [(start + index / len(players), index, 0) for index in range(len(players))]
    waiting: dict[int, tuple[float, int]] = {}
    waits = []
    with selectors.DefaultSelector() as selector:
        for index, player in enumerate(players):
            selector.register(player.link, selectors.EVENT_READ, index)
        while due or waiting:
            while due and due[0][0] <= time.perf_counter():
                when, index, turn = heapq.heappop(due)
                waiting[index] = when, turn
                players[index].ask()
            ready = selector.select(due[0][0] - time.perf_counter() if due else 1)
            if time.perf_counter() > start + turns + PATIENCE_SECONDS:
                raise SystemExit(f"{len(waiting)} players are still waiting for an answer")
            for index in (key.data for key, _ in ready if players[key.data].is_answered()):
                now, (when, turn) = time.perf_counter(), waiting.pop(index)
                waits.append(1000 * (now - players[index].asked_at))
                if turn + 1 < turns:
                    heapq.heappush(due, (when + 1, index, turn + 1))
    return waits


def echoes() -> Iterator[Exchange]:
    return itertools.repeat((b"look", b"look"))


def serve_echoes() -> None:
    """Answers each line with itself and a prompt, until it is stopped."""
    listener = socket.create_server(("127.0.0.1", 0))
    selector = selectors.DefaultSelector()
    selector.register(listener, selectors.EVENT_READ, listener)
    print(f"listening on 127.0.0.1:{listener.getsockname()[1]}", flush=True)
    while True:
        for link in (key.data for key, _ in selector.select()):
            if link is listener:
                client, _ = listener.accept()
                selector.register(client, selectors.EVENT_READ, client)
            elif line := link.recv(65536):
                link.sendall(line + PROMPT)
            else:
                selector.unregister(link)
                link.close()


if __name__ == "__main__":
    serve_echoes()
