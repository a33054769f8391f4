"""Writing HTML from the forms."""
import pytest
from terminal import terminal


def keep(gm):
    gm.add("zone", "Old Keep")
    gm.add("location", "Gate", zone="Old Keep", info_text="Secret")
    gm.add("character", "Wren", pc="yes", classes="fighter 2", location="Gate", notes="Secret")
    gm.add("item", "Secret gem", hidden="yes", cost=5, location="Gate")


@pytest.fixture
def campaign(prepared):
    return prepared(keep)


def write(screen, answer, file_name):
    screen.press("P")
    screen.see("Is it for the players?")
    screen.press(answer)
    screen.see("which HTML file?")
    screen.press("Enter")
    screen.see("Wrote ")
    return file_name.read_text()


@pytest.mark.parametrize(
    "keys, sight, stem, command",
    [
        (["1"], "Wren", "wren", ["show", "character", "Wren"]),
        (["1", "s"], "Stat block", "wren", ["show", "character", "Wren"]),
        (["5"], "┌ Map", "old-keep", ["booklet", "Old Keep"]),
    ],
)
def test_the_forms_write_what_the_command_line_does(campaign, keys, sight, stem, command):
    folder = campaign.path.parent
    with terminal(campaign.command()) as screen:
        screen.press(*keys)
        screen.see(sight)
        whole = write(screen, "n", folder / f"{stem}.html")
        veiled = write(screen, "y", folder / f"{stem}-players.html")
    assert whole == campaign.text(*command, "--format", "html") and "Secret" in whole
    assert veiled == campaign.text(*command, "--format", "html", "--players")


def test_a_report_replaces_a_file_only_after_a_question(campaign):
    path = campaign.path.parent / "treasure-players.html"
    path.write_text("mine")
    with terminal(campaign.command()) as screen:
        screen.press("6")
        screen.choose("Treasure by Zone")
        screen.see("Secret gem")
        screen.press("P", "y", "Enter")
        screen.see("Replace")
        screen.press("n")
        screen.see("which HTML file?")
        assert path.read_text() == "mine"
        screen.press("Enter", "y")
        screen.see("Wrote ")
    assert path.read_text() == campaign.text("report", "treasure", "--format", "html", "--players")


def test_the_recap_has_a_version_for_players(campaign):
    folder = campaign.path.parent
    with terminal(campaign.command()) as screen:
        screen.press("6")
        screen.choose("Recap")
        screen.see("Secret gem")
        whole = write(screen, "n", folder / "recap.html")
        veiled = write(screen, "y", folder / "recap-players.html")
    assert "Secret gem" in whole
    assert veiled == campaign.text("report", "recap", "--format", "html", "--players")
