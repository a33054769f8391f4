"""The source tree keeps to its architecture."""
import re

import pytest
from conftest import ROOT

# A folder may also include whatever these may.
MAY_INCLUDE = {
    "base": [],
    "rules": ["base"],
    "combat": ["rules"],
    "db": ["base"],
    "model": ["db", "rules"],
    "game": ["model", "combat"],
    "report": ["model"],
    "import": ["game", "report"],
    "mud": ["game", "report"],
    "net": ["mud"],
    "tui": ["game", "report", "import", "mud"],
    "cli": ["tui", "net"],
}


def reach(folder):
    return {folder}.union(*map(reach, MAY_INCLUDE[folder]))


def includes():
    """Each #include under src/, as (folder, file, header)."""
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        folder = path.relative_to(ROOT / "src").parts[0]
        for header in re.findall(r'^\s*#\s*include\s*([<"][^>"]+)', path.read_text(), re.M):
            yield folder, path.name, header


def test_a_folder_includes_only_what_lies_below_it():
    own = [include for include in includes() if include[2].startswith('"')]
    assert own
    assert [
        (folder, file, header)
        for folder, file, header in own
        if header[1:].split("/")[0] not in reach(folder)
    ] == []


@pytest.mark.parametrize(
    "library, home",
    [
        (r"<sqlite3\.h|\"db/connection\.h", "db"),
        (r"<csv\.h", "report"),
        (r"<(uv|libtelnet|sodium)\.h", "net"),
        (r"<(ncursesw/)?(n?curses|form|panel|menu|term)\.h", "tui"),
    ],
)
def test_a_library_is_known_to_one_folder(library, home):
    users = {folder for folder, _, header in includes() if re.match(library, header)}
    assert users - {home} == set()


@pytest.mark.parametrize("folder", ["aliases", "migrations", "reports", "sample_data", "styles"])
def test_every_data_file_is_built_into_the_program(folder):
    listed = re.findall(rf"'{folder}/([^']+)'", (ROOT / "meson.build").read_text())
    present = [path.name for path in (ROOT / folder).iterdir() if path.suffix != ".md"]
    assert sorted(listed) == sorted(present)
