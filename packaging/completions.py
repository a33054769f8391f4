"""The parts of each shell's completion that come from the command table."""
import re
from shlex import quote
from typing import Iterable, Iterator

from command_table import Argument, Command, CommandTable, Option


def indented(lines: Iterable[str], depth: int) -> str:
    return "\n".join("    " * depth + line for line in lines)


def option_tables(table: CommandTable) -> dict[str, list[Option]]:
    """By command; those that every command takes are under "gmkit"."""
    return {"gmkit": table.options, **{command.name: command.options for command in table.commands}}


def valued_options(table: CommandTable) -> Iterator[tuple[str, Argument]]:
    """Each that takes a value, by a key such as "fight --style"."""
    for owner, options in option_tables(table).items():
        for option in options:
            if option.value:
                yield from ((f"{owner} {spelling}", option.value) for spelling in option.spellings)


def bash_entries(entries: dict[str, list[str]]) -> str:
    return indented((f"[{quote(key)}]={quote(' '.join(it))}" for key, it in entries.items()), 1)


def bash_marks(table: CommandTable) -> dict[str, str]:
    arguments = dict(valued_options(table))
    for command in table.commands:
        arguments |= {f"{command.name} {place}": word for place, word in enumerate(command.words)}
    takes = {key: it.choices + ["FILE"] * it.is_file for key, it in arguments.items()}
    takes |= {f"{it.name} rest": ["FIELD"] for it in table.commands if it.takes_fields}
    options = {
        owner: [f"--{option.name}" for option in owned]
        for owner, owned in option_tables(table).items()
    }
    return {
        "COMMANDS": quote(" ".join(command.name for command in table.commands)),
        "OPTIONS": bash_entries(options),
        "TAKES": bash_entries(takes),
        "FIELDS": bash_entries(table.fields),
    }


def zsh_escape(text: str) -> str:
    return re.sub(r"[][:\\]", r"\\\g<0>", text)


def zsh_argument(argument: Argument) -> str:
    """MESSAGE:ACTION, as _arguments reads it."""
    choices = " ".join(argument.choices)
    if argument.is_file and choices:
        # The space in front keeps _arguments from passing options, which _alternative refuses.
        action = f' _alternative "names:name:({choices})" files:file:_files'
    elif argument.is_file:
        action = "_files"
    else:
        action = f"({choices})" if choices else " "
    return f"{zsh_escape(argument.name)}:{zsh_escape(action)}"


def zsh_options(options: list[Option]) -> Iterator[str]:
    for option in options:
        for spelling in option.spellings:
            # One with a value may be repeated, and a long one may be joined to it by "=".
            about = f"[{zsh_escape(option.help)}]"
            if option.value:
                joiner = "=" if spelling.startswith("--") else ""
                yield quote(f"*{spelling}{joiner}{about}:{zsh_argument(option.value)}")
            else:
                yield quote(f"{spelling}{about}")


def zsh_case(command: Command) -> Iterator[str]:
    yield f"{command.name}) own=("
    yield from (f"    {spec}" for spec in zsh_options(command.options))
    yield from (f"    {quote(':' + zsh_argument(word))}" for word in command.words)
    yield "    '*:field:_gmkit_fields'" if command.takes_fields else "    '*: : '"
    yield ") ;;"


def zsh_marks(table: CommandTable) -> dict[str, str]:
    return {
        "COMMANDS": indented((quote(f"{it.name}:{it.summary}") for it in table.commands), 2),
        "OPTIONS": indented(zsh_options(table.options), 2),
        "CASES": indented((line for it in table.commands for line in zsh_case(it)), 1),
        "FIELDS": indented((f"{kind} '{' '.join(it)}'" for kind, it in table.fields.items()), 2),
    }


def fish_quote(text: str) -> str:
    return "'" + re.sub(r"['\\]", r"\\\g<0>", text) + "'"


def fish_argument(argument: Argument) -> str:
    choices = f" -a {fish_quote(' '.join(argument.choices))}" if argument.choices else ""
    return (" -F" if argument.is_file else " -f") + choices


def fish_option(option: Option) -> str:
    names = "".join(f" -l {it[2:]}" if it[1] == "-" else f" -s {it[1]}" for it in option.spellings)
    value = f" -r{fish_argument(option.value)}" if option.value else ""
    return f"{names}{value} -d {fish_quote(option.help)}"


def fish_rules(command: Command) -> Iterator[str]:
    name = command.name
    yield f" -n __gmkit_needs_command -a {name} -d {fish_quote(command.summary)}"
    for option in command.options:
        yield f" -n '__gmkit_at {name} -ge 0'{fish_option(option)}"
    for place, word in enumerate(command.words):
        if word.choices or word.is_file:
            yield f" -n '__gmkit_at {name} -eq {place}'{fish_argument(word)}"
    if command.takes_fields:
        yield f" -n '__gmkit_at {name} -ge {len(command.words)}' -a '(__gmkit_fields)'"


def fish_marks(table: CommandTable) -> dict[str, str]:
    rules = [fish_option(option) for option in table.options]
    rules += [rule for command in table.commands for rule in fish_rules(command)]
    fields = (f"case {kind}; set keys {' '.join(keys)}" for kind, keys in table.fields.items())
    return {
        "VALUED": " ".join(fish_quote(key) for key, _ in valued_options(table)),
        "FIELDS": indented(fields, 2),
        "RULES": "\n".join(f"complete -c gmkit{rule}" for rule in rules),
    }
