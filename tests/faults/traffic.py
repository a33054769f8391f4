"""Players who keep a server writing, and what the file must then hold.

Ann and Ben drop coins one by one, so each coin on the floor is one line that was played. In the
cellar Cal is in a fight that never ends, and loses hit points in every round.
"""
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from conftest import Campaign
from faults.inspection import assert_sound
from telnet_client import add_account

PURSE = 400  # two of them make fewer lines than the history keeps
COINS = {"Aria": "gold", "Bran": "silver"}
ACCOUNTS = {"Aria": "ann", "Bran": "ben", "Cato": "cal"}
CATO_HP = 9000
ROUNDS = "--round-ms", "5"
ANSWER = re.compile(rb"(You drop)|could not be done|campaign is busy")

# Of the test accounts' password, with Argon2's least effort, so that logging in takes no time.
QUICK_HASH = (
    "$argon2id$v=19$m=8,t=1,p=1$PlfhuMKRsYVu+cgMib7NfQ$rIQz3kdl9KtG0L7koHqjvraniUhKMw375mRgKHjgxs8"
)


def counting_house(gm):
    gm.add("location", "Hall")
    gm.add("location", "Cellar")
    for name, metal in COINS.items():
        gm.add("character", name, pc="yes", classes="fighter 1", str=30, location="Hall")
        gm.spawn("gear", f"{metal} piece", PURSE, holder=name)
    fighter = dict(location="Cellar", max_hp=CATO_HP, ac=1, melee="slap +20 (1)")
    gm.add("character", "Cato", pc="yes", classes="fighter 1", **fighter)
    gm.add("character", "Golem", group=1, cr=1, **fighter)
    for name, account in ACCOUNTS.items():
        add_account(gm, account, name)
    gm.sql("UPDATE account SET password_hash = ?", QUICK_HASH)


class Dropper:
    def __init__(self, server, name):
        self.client = server.player(ACCOUNTS[name])
        self.name = name
        self.acknowledged = 0
        self.refused = 0
        self.unanswered = 0

    def receive(self):
        part = self.client.socket.recv(65536)
        if not part:
            raise ConnectionResetError
        self.client.unread += part

    def drop(self):
        """Whether it was done."""
        self.unanswered = 1
        self.client.send(f"drop 1 {COINS[self.name]}\r\n")
        while not (answer := ANSWER.search(self.client.unread)):
            self.receive()
        self.client.unread = self.client.unread[answer.end() :]
        self.unanswered = 0
        self.acknowledged += bool(answer[1])
        self.refused += not answer[1]
        return bool(answer[1])

    def drop_until(self, is_over):
        with suppress(ConnectionError):
            for _ in range(PURSE - self.acknowledged):
                if is_over():
                    return
                self.drop()


class Traffic:
    def __init__(self, server):
        self.droppers = [Dropper(server, name) for name in COINS]
        self.fighter = server.player("cal")
        self.fighter.hear("fighting", prompt=b"> ")

    @contextmanager
    def flowing(self):
        """Until the block ends, or the server does."""
        ended = []
        with ThreadPoolExecutor() as pool:
            runs = [pool.submit(each.drop_until, lambda: ended) for each in self.droppers]
            try:
                yield
            finally:
                ended.append(True)
        for run in runs:
            run.result()

    def lowest_hp_told(self):
        """Call it once the server has gone."""
        told = self.fighter.unread
        with suppress(ConnectionError):
            while part := self.fighter.socket.recv(65536):
                told += part
        return min(map(int, re.findall(rb"(\d+)/\d+ hp", told)), default=CATO_HP)


def coins_dropped(gm, name):
    """The purse, the floor and the history must all give the same count."""
    [(held, lying, lines)] = gm.sql(
        "SELECT total(quantity) FILTER (WHERE holder_id),"
        " total(quantity) FILTER (WHERE location_id),"
        " (SELECT count(*) FROM undo_step WHERE by_player AND actor = ?)"
        " FROM item WHERE name LIKE ?",
        ACCOUNTS[name],
        f"{COINS[name]} piece",
    )
    assert PURSE - held == lying == lines, f"half done: {held} held, {lying} lying, {lines} lines"
    return lines


def assert_as_told(gm, droppers):
    for dropper in droppers:
        dropped = coins_dropped(gm, dropper.name)
        assert dropped >= dropper.acknowledged, "acknowledged, but lost"
        assert dropped <= dropper.acknowledged + dropper.unanswered, "refused, but done"


def assert_all_is_kept(gm, traffic):
    assert_sound(gm)
    assert_as_told(gm, traffic.droppers)
    assert Campaign(gm.path).show("character", "Cato")["hp"] <= traffic.lowest_hp_told()
