"""Fills in the @MARKS@ of a template from the program's command table.

Usage: generate.py PROGRAM TEMPLATE OUTPUT DOC_FOLDER
"""
import re
import sys
from pathlib import Path

from command_table import read_table
from completions import bash_marks, fish_marks, zsh_marks
from manual_page import manual_marks


def generate(program: str, template: Path, doc_folder: str) -> str:
    table = read_table(program)
    if template.name == "gmkit.1.in":
        marks = manual_marks(table, doc_folder)
    else:
        shells = {"gmkit.bash.in": bash_marks, "_gmkit.in": zsh_marks, "gmkit.fish.in": fish_marks}
        marks = shells[template.name](table)
    return re.sub(r"@([A-Z_]+)@", lambda found: marks[found[1]], template.read_text("utf-8"))


if __name__ == "__main__":
    program, template, output, doc_folder = sys.argv[1:]
    Path(output).write_text(generate(program, Path(template), doc_folder), "utf-8")
