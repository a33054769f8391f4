"""Writes the C table that src/base/asset.h declares.

Usage: embed.py OUTPUT FILE...
Each file is known by its folder and name, such as reports/treasure.sql.
"""
import sys
from pathlib import Path

BYTES_PER_LINE = 24


def array(name: str, content: bytes) -> str:
    """An array, since C compilers need not take a string this long."""
    numbers = [str(byte) for byte in content + b"\0"]
    lines = [
        ",".join(numbers[start : start + BYTES_PER_LINE])
        for start in range(0, len(numbers), BYTES_PER_LINE)
    ]
    body = ",\n".join(lines)
    return f"static const unsigned char {name}[] = {{\n{body}\n}};\n"


def source(files: list[Path]) -> str:
    by_path = {f"{file.parent.name}/{file.name}": file for file in files}
    arrays = []
    entries = []
    for number, path in enumerate(by_path):
        arrays.append(array(f"asset_{number}", by_path[path].read_bytes()))
        entries.append(f'    {{"{path}", (const char *)asset_{number}}},\n')
    return (
        '#include "base/asset.h"\n\n'
        + "".join(arrays)
        + "const Asset embedded_assets[] = {\n"
        + "".join(entries)
        + "    {NULL, NULL},\n};\n"
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(source([Path(name) for name in sys.argv[2:]]))
