"""The manual's examples work, print what it shows, and its links lead somewhere."""
import re
import shutil
import subprocess

import pytest
from conftest import BUILD, ENVIRONMENT, ROOT, Campaign
from manual_pages import PAGES, Command, File, anchors, examples, links, pattern_of
from terminal import terminal

# In the examples a server only checks its options, and nobody is there to type a password.
UNATTENDED = {"serve": "--dry-run", "account (add|passwd)": "--password-stdin"}
GRAPHVIZ = re.compile(r" \| dot .*")  # which the tests do without


def name_of(page):
    return str(page.relative_to(ROOT))


def run(line, folder):
    for command, option in UNATTENDED.items():
        line = re.sub(rf"gmkit {command}", rf"\g<0> {option}", line)
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", GRAPHVIZ.sub("", line)],
        input="open sesame\n",
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env={**ENVIRONMENT, "PATH": f"{BUILD.resolve()}:{ENVIRONMENT['PATH']}"},
        timeout=120,
    )
    assert done.returncode == 0, f"{line}\n{done.stderr}"
    return done.stdout


def look_at(example, campaign):
    pattern = re.compile(f"^{pattern_of(example.shown)}", re.M)
    with terminal(campaign.command(*example.arguments)) as screen:
        if example.keys:
            screen.press(*example.keys)
        screen.wait(lambda: pattern.search(screen.text()), f"\n{example.shown}")


def starts_a_campaign(example):
    return isinstance(example, Command) and example.line.startswith("gmkit init")


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=name_of)
def test_the_examples_work_and_show_what_gmkit_does(page, originals, tmp_path):
    campaign = Campaign(tmp_path / "campaign.db")
    if not starts_a_campaign(next(examples(page))):
        shutil.copy(originals / "sample.db", campaign.path)
    for example in examples(page):
        if isinstance(example, File):
            (tmp_path / example.name).write_text(example.text, encoding="utf-8")
        elif isinstance(example, Command):
            printed = run(example.line, tmp_path)
            assert re.fullmatch(pattern_of(example.shown), printed), f"{example.line}\n{printed}"
        else:
            look_at(example, campaign)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name_of(target)}#{anchor}"


def test_the_readme_leads_to_every_page():
    linked = {target for target, _ in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) <= linked


def test_the_pages_that_the_code_names_exist():
    sources = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("scripts/*.py")]
    texts = (source.read_text(encoding="utf-8") for source in sources)
    named = {name for text in texts for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named and [name for name in named if not (ROOT / name).exists()] == []
