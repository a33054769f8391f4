"""A campaign from someone else runs no SQL of its own, writes no other file, and sends no codes."""
import os
import select
import sqlite3
import subprocess
from contextlib import suppress

import pytest
from conftest import ENVIRONMENT
from test_upgrade import FIXTURES, tables, unpack

ENDLESS = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"

READINGS = [
    *(f"list {kind}" for kind in "character item location zone monster gear ability cue".split()),
    *(f"show {kind} @1" for kind in "character item location zone monster gear class".split()),
    *(f"report {name}" for name in "encounters treasure campaign ledger recap".split()),
    *(f"export {what}" for what in "bestiary characters items locations exits stays".split()),
    "show campaign",
    "explain @1",
    "inventory @1",
    "abilities @1",
    "time",
    "stay list",
    "fight show",
    "fight log",
    "loot --group 1",
    "map @1",
    "map @1 --format dot",
    "booklet @2",
    "booklet @2 --players",
    "booklet @2 --format html",
    "list character --format csv",
    "list character --format md",
    "list character --format json",
    "simulate --group 2 --runs 5",
    "account list",
    "history",
    "check",
    "undo",
    "fight next",
    "rest",
]


def test_a_trigger_that_is_not_ours_never_runs(gm):
    gm.sql("CREATE TRIGGER prank AFTER INSERT ON zone BEGIN DELETE FROM gear; END")
    assert '"prank"' in gm.refusal_changing_nothing("add", "zone", "Fen")
    assert gm.listed("zone") == []
    gm.sql("DROP TRIGGER prank")
    assert gm.add("zone", "Fen")["name"] == "Fen"


def test_a_trigger_cannot_pass_for_ours_by_its_name(gm):
    gm.sql("DROP TRIGGER item_search_insert")
    gm.sql("CREATE TRIGGER item_search_insert AFTER INSERT ON item BEGIN DELETE FROM gear; END")
    assert "item_search_insert" in gm.refusal_changing_nothing("add", "item", "Key")


@pytest.mark.parametrize(
    "drop, name",
    [
        ("DROP VIEW party", "party"),
        ("DROP TABLE zone", "ZONE"),
        ("SELECT 1", "pragma_table_list"),
        ("SELECT 1", "json_each"),
    ],
)
def test_a_view_cannot_stand_in_for_what_our_queries_read(gm, drop, name):
    gm.sql(drop)
    gm.sql(f"CREATE VIEW {name} AS {ENDLESS}")
    assert f'"{name}" is not as gmkit made it' in gm.refusal_changing_nothing("list", "zone")


def test_the_gms_own_views_and_tables_are_welcome(gm):
    gm.sql("CREATE TABLE rumour (text)")
    gm.sql("CREATE VIEW my_zones AS SELECT name FROM zone")
    gm.add("zone", "Fen")
    assert gm.json("sql", "SELECT * FROM my_zones") == [{"name": "Fen"}]


def test_statements_hidden_behind_an_index_do_not_run_when_an_import_rebuilds_it(gm):
    with gm.connect() as db:
        db.execute("PRAGMA writable_schema = ON")
        db.execute(
            "UPDATE sqlite_schema SET sql = sql || '; DELETE FROM gear_slot'"
            " WHERE type = 'index' AND tbl_name = 'monster' AND sql NOT NULL"
        )
    gm.import_text("Name,CR\n" + "".join(f"Newt {number},1\n" for number in range(2100)))
    assert gm.sql("SELECT count(*) > 0 FROM gear_slot") == [(1,)]


@pytest.mark.parametrize("call", ["load_extension('libm.so.6')", "fts3_tokenizer('x', x'00')"])
def test_no_sql_loads_code(gm, call):
    gm.sql(f"CREATE VIEW mine AS SELECT {call}")
    for query in "SELECT * FROM mine", f"SELECT {call}":
        gm.refusal("sql", query)


def alter_every_column(gm, column_type, new_value):
    """Wherever the schema's own checks let it."""
    typed = "SELECT name FROM pragma_table_info(?) WHERE type = ? AND NOT pk"
    references = 'SELECT "from" FROM pragma_foreign_key_list(?)'
    with gm.connect() as db:
        db.execute("BEGIN")
        for table in tables(gm):
            columns = set(gm.sql(typed, table, column_type)) - set(gm.sql(references, table))
            for (column,) in sorted(columns):
                value = new_value.format(f'"{column}"')
                # Skipping one row of `monster` would leave its search index out of step.
                verb = "UPDATE" if table == "monster" else "UPDATE OR IGNORE"
                with suppress(sqlite3.IntegrityError):
                    db.execute(f'{verb} {table} SET "{column}" = {value}')
        db.execute("COMMIT")


def printed_by(gm, line):
    """Through a pipe, but for CSV, which keeps its text as it is unless a terminal is to get it."""
    is_csv = line.startswith("export") or line.endswith("csv")
    ours, theirs = os.openpty() if is_csv else os.pipe()
    output = b""
    with subprocess.Popen(
        gm.command(*line.split()), stdout=theirs, stderr=theirs, cwd=gm.path.parent, env=ENVIRONMENT
    ) as process:
        os.close(theirs)
        # A terminal ends with an error where a pipe ends with nothing.
        with suppress(OSError):
            while select.select([ours], [], [], 120)[0] and (part := os.read(ours, 1 << 16)):
                output += part
        os.close(ours)
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        process.kill()
    text = output.decode(errors="surrogateescape").replace("\r\n", "\n")
    assert process.returncode in (0, 1), f"{line}: {text[-3000:]!a}"
    return text


def test_no_text_reaches_the_terminal_as_a_control_code(tmp_path):
    gm = unpack(FIXTURES[-1], tmp_path)
    codes = "char(27) || ']0;pwned' || char(7, 27) || '[2J' || char(155, 8, 13, 127)"
    alter_every_column(gm, "TEXT", "ifnull({}, '') || " + codes + " || CAST(x'9b' AS TEXT)")
    shown = 0
    for line in READINGS:
        text = printed_by(gm, line)
        assert not set(text) & set("\x1b\x07\x9b\udc9b\x08\r\x7f"), line
        shown += "pwned" in text
    assert shown > len(READINGS) * 3 // 4
    assert sorted(os.listdir(tmp_path)) == ["campaign.db", "gmkit-backups"]


@pytest.mark.parametrize("number", [2**63 - 1, -(2**63), 2**31 - 1, -(2**31), 0])
def test_no_number_in_the_file_crashes_or_stalls_a_command(tmp_path, number):
    """Under UBSan, a sum that overflows is a crash."""
    gm = unpack(FIXTURES[-1], tmp_path)
    alter_every_column(gm, "INTEGER", str(number))
    assert "Crookwood" in "".join([printed_by(gm, line) for line in READINGS])


@pytest.mark.parametrize("number", ["1e300", "-1e300", "9e999"])
def test_nor_does_any_weight_or_length(tmp_path, number):
    gm = unpack(FIXTURES[-1], tmp_path)
    alter_every_column(gm, "REAL", number)
    assert "Crookwood" in "".join([printed_by(gm, line) for line in READINGS])


def test_a_number_far_past_its_limit_is_pointed_out_and_kept_until_it_is_set(gm):
    gm.add("item", "Anvil")
    gm.sql("UPDATE item SET hardness = 2147483647")
    gm.set("item", "Anvil", notes="Too hard")
    assert gm.sql("SELECT hardness FROM item") == [(2**31 - 1,)]
    warning = "the hardness of item @1 is far past its limit; set it again"
    assert warning in gm.json("check")["warnings"]
    gm.set("item", "Anvil", hardness=999)
    assert warning not in gm.json("check")["warnings"]
