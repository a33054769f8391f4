"""The parts of the manual page that come from the command table, as roff."""
import os
import re
import time

from command_table import Command, CommandTable, Option

ESCAPES = {"\\": r"\e", "-": r"\-", "'": r"\(aq", '"': r"\(dq"}


def literal(text: str) -> str:
    """Text that can be copied from the page to a shell."""
    return "".join(
        ESCAPES.get(letter, letter) if letter.isascii() else rf"\[u{ord(letter):04X}]"
        for letter in text
    )


def prose(text: str) -> str:
    """A sentence to a line, as roff likes it, and `quoted commands` in bold."""
    marked = re.sub(r"`([^`]*)`", r"\\fB\1\\fR", literal(text.strip()))
    return "\n".join(rf"\&{sentence}" for sentence in re.split(r"(?<=\.) +(?=[A-Z\\])", marked))


def synopsis(usage: str) -> str:
    """What is typed as it stands is bold, and what stands for something else is italic."""

    def styled(found: re.Match[str]) -> str:
        font = "I" if found[0][0].isupper() else "B"
        return rf"\f{font}{literal(found[0])}\fR"

    return re.sub(r"[A-Za-z-]+", styled, usage.strip())


def option_entry(option: Option) -> str:
    value = option.value.name if option.value else ""
    heading = synopsis(f"{', '.join(option.spellings)} {value}")
    return f".TP\n{heading}\n{prose(option.help + '.')}"


def command_entry(command: Command) -> str:
    return "\n".join(
        [
            f".SS {command.name}",
            synopsis(f"gmkit {command.name} {command.usage}"),
            ".PP",
            prose(f"{command.summary}. {command.details}"),
            *map(option_entry, command.options),
            ".PP\nFor example:",
            f".RS 4\n.EX\n{literal(command.example)}\n.EE\n.RE",
        ]
    )


def manual_marks(table: CommandTable, doc_folder: str) -> dict[str, str]:
    built = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    return {
        "VERSION": table.version,
        "DATE": time.strftime("%Y-%m-%d", built),
        "DOC_FOLDER": literal(doc_folder),
        "OPTIONS": "\n".join(map(option_entry, table.options)),
        "COMMANDS": "\n".join(map(command_entry, table.commands)),
    }
