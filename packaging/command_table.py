"""The command table, as the built program describes it."""
import json
import re
import subprocess
from dataclasses import dataclass
from typing import Any

SHORT_OPTIONS = {"file": "-f", "help": "-h"}


@dataclass
class Argument:
    """One of a command's words, or an option's value, and what can be typed there."""

    name: str
    choices: list[str]

    @property
    def is_file(self) -> bool:
        return "FILE" in self.name or self.name == "BACKUP"


@dataclass
class Option:
    name: str
    help: str
    value: Argument | None

    @property
    def spellings(self) -> list[str]:
        short = [SHORT_OPTIONS[self.name]] if self.name in SHORT_OPTIONS else []
        return [*short, f"--{self.name}"]


@dataclass
class Command:
    name: str
    usage: str
    summary: str
    details: str
    example: str
    options: list[Option]
    words: list[Argument]
    takes_fields: bool  # after its words, of the kind that the first of them names


@dataclass
class CommandTable:
    version: str
    options: list[Option]
    commands: list[Command]
    fields: dict[str, list[str]]  # that can be written, by kind


def ask(program: str, *words: str) -> Any:
    return json.loads(subprocess.check_output([program, "--format", "json", *words]))


def read_option(given: Any) -> Option:
    value = Argument(given["value"], given["choices"]) if given["value"] else None
    # The help tells of a short spelling in words; here it stands beside the long one.
    return Option(given["name"], re.sub(r"^Or -\w\. ", "", given["help"]), value)


def read_words(given: Any) -> list[Argument]:
    """Those that stand in the usage before any option or assignment."""
    usage = re.sub(r"[][]|\.\.\.", "", given["usage"])
    usage = re.sub(r" \| (?=[A-Z])", "|", usage)
    names = re.split(r"--|\S+=| \| ", usage)[0].split()
    words = [Argument(name, []) for name in names]
    if given["choices"]:
        words[given["choices_place"]].choices = given["choices"]
    return words


def read_command(given: Any) -> Command:
    return Command(
        name=given["name"],
        usage=given["usage"],
        summary=given["summary"],
        details=given["details"] or "",
        example=given["example"],
        options=[read_option(option) for option in given["options"]],
        words=read_words(given),
        takes_fields=given["usage"].startswith("KIND") and "FIELD=" in given["usage"],
    )


def read_fields(program: str, kind: str) -> list[str]:
    return [row["field"] for row in ask(program, "fields", kind) if row["note"] != "read-only"]


def read_table(program: str) -> CommandTable:
    given = ask(program, "help")
    return CommandTable(
        version=given["version"],
        options=[read_option(option) for option in given["options"]],
        commands=[read_command(command) for command in given["commands"]],
        fields={row["kind"]: read_fields(program, row["kind"]) for row in ask(program, "fields")},
    )
