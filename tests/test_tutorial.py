"""The tutorial's commands print what it says they do. A line of ... stands for any lines."""
import re
import shlex

from conftest import PROGRAM, ROOT, Campaign

TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


class InThisFolder(Campaign):
    """Without -f, as the tutorial has it."""

    def command(self, *args):
        return [str(PROGRAM), *args]


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", TUTORIAL, re.M | re.S)


def examples():
    for block in blocks("console"):
        for example in re.split(r"^\$ gmkit ", block, flags=re.M)[1:]:
            command, _, shown = example.partition("\n")
            yield shlex.split(command), shown


def test_each_command_prints_what_the_tutorial_shows(tmp_path):
    (tmp_path / "monsters.csv").write_text(blocks("csv")[0], encoding="utf-8")
    gm = InThisFolder(tmp_path / "campaign.db")
    assert len(list(examples())) > 10
    for command, shown in examples():
        printed = gm.text(*command)
        pattern = "(?:.*\n)*".join(re.escape(part) for part in shown.split("...\n"))
        assert re.fullmatch(pattern, printed), f"{command}:\n{printed}"
