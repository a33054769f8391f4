"""What must hold of a campaign after any fault."""
import hashlib
import marshal

from conftest import Campaign

# They differ between two runs of one command.
UNREPEATABLE_COLUMNS = {"made_at", "password_hash"}


def digest(value):
    return hashlib.sha1(marshal.dumps(value, 2)).hexdigest()


def contents(gm):
    """A digest of each table. The schema, the undo journal and the search index are among them."""
    with gm.connect() as db:
        db.execute("BEGIN")
        schema = sorted(db.execute("SELECT name, sql, type, rootpage > 0 FROM sqlite_schema"))
        found = {"schema": digest(schema)}
        for table in (name for name, _, kind, stored in schema if kind == "table" and stored):
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(f'"{name}"' for name in names if name not in UNREPEATABLE_COLUMNS)
            found[table] = digest(db.execute(f"SELECT {columns} FROM {table}").fetchall())
        return found


def assert_sound(gm, checker=Campaign):
    """gmkit goes first, so that it is the one to recover the log."""
    checker(gm.path).run("check")
    with gm.connect() as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        assert db.execute("PRAGMA journal_mode").fetchall() == [("wal",)]


def differences(state, other):
    return sorted(key for key in state.keys() | other.keys() if state.get(key) != other.get(key))


def judge(state, before, after, is_acknowledged, is_refused):
    """A killed program has neither acknowledged nor refused, and may leave either state."""
    assert state in (before, after), (
        f"half done: it differs from before in {differences(state, before)},"
        f" and from after in {differences(state, after)}"
    )
    assert not is_acknowledged or state == after, "acknowledged, but lost"
    assert not is_refused or state == before, "refused, but done"
    return "done" if state == after and not is_refused else "not done"


class Inspector:
    """Checks campaigns and gives their contents. The same bytes are checked only once."""

    def __init__(self, checker=Campaign):
        self.checker = checker
        self.known = {}

    def inspect(self, path):
        if not path.exists():
            return {}
        log = path.with_name(f"{path.name}-wal")
        key = digest((path.read_bytes(), log.read_bytes() if log.exists() else b""))
        if key not in self.known:
            assert_sound(Campaign(path), self.checker)
            self.known[key] = contents(Campaign(path))
        return self.known[key]
