"""What scripts may rely on for good: commands, options, exit statuses and JSON keys.

The files in contract/ only ever grow. A release may add to what they list, and take nothing away.
"""
import json
import re
import shlex

from conftest import ROOT

TYPES = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "text",
    list: "array",
    dict: "object",
}
INPUTS = {"monsters.csv": "Name,CR,HP\nNewt,1,lots\n,2,3\n", "plank.txt": "BBB\n"}


def entries(name):
    """A file's `label: text` pairs. An indented line goes on with the one above."""
    text = (ROOT / "tests" / "contract" / name).read_text(encoding="utf-8")
    lines = re.sub(r"\n +", " ", text).splitlines()
    return [line.split(":", 1) for line in lines if line and not line.startswith("#")]


def words_of(command):
    """Its fixed words; and its options as `--name`, `--name=` or `--name=choice`."""
    words = set(command.get("choices", []))
    for option in command["options"]:
        name = f"--{option['name']}{'=' if option['value'] else ''}"
        words |= {name, *(name + choice for choice in option["choices"])}
    return words


def words_by_command(gm):
    table = gm.json("help")
    return {"gmkit": words_of(table)} | {it["name"]: words_of(it) for it in table["commands"]}


def types_by_path(value, path="", found=None):
    """Such as {"order[].hp": {"number"}}. A null has a path, and no type."""
    found = {} if found is None else found
    found.setdefault(path, set()).update([] if value is None else [TYPES[type(value)]])
    if isinstance(value, dict):
        for key, member in value.items():
            types_by_path(member, f"{path}.{key}" if path else key, found)
    elif isinstance(value, list):
        for element in value:
            types_by_path(element, f"{path}[]", found)
    return found


def broken_keys(promised, value):
    found = types_by_path(value)

    def is_kept(path, _, wanted):
        return path in found and (not wanted or found[path] <= {wanted})

    return [key for key in promised if not is_kept(*key.partition("="))]


def results(gm):
    """Runs the commands, and gives each with its entries of keys.txt and what it printed."""
    for name, text in INPUTS.items():
        (gm.path.parent / name).write_text(text)
    for promise, command in entries("commands.txt"):
        labels, _, status = promise.partition("exit ")
        words = "--format", "json", "--seed", 1, *shlex.split(command)
        printed = gm.text(*words, status=int(status or 0), stdin="open sesame\n")
        yield command, re.findall(r"\w[\w ]*\w", labels), printed


def test_every_command_keeps_its_options(gm):
    words = words_by_command(gm)
    for command, promised in entries("options.txt"):
        assert set(promised.split()) <= words[command], command


def test_every_command_keeps_its_exit_status_and_its_keys(sample):
    keys = {label: text.split() for label, text in entries("keys.txt")}
    checked = set()
    for command, labels, printed in results(sample):
        for label in labels:
            assert broken_keys(keys[label], json.loads(printed)) == [], command
        checked.update(labels)
    assert checked == set(keys)


def test_a_key_may_be_added_or_null_but_not_removed_or_retyped():
    promised = ["rows[].id=number", "rows[].name=text"]
    assert broken_keys(promised, {"rows": [{"id": 1, "name": None, "new": 2}]}) == []
    assert broken_keys(promised, {"rows": [{"id": "1", "title": "A"}]}) == promised
