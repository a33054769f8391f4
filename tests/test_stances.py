"""Stances and their moves as records: what is refused, and the tree that they make."""
import re
import textwrap

import pytest
from conftest import names, pick
from stance_setup import heron

WHOLE_TREE = [
    "Wing flick",
    "└ Wade in",
    "  └ Rake the reeds",
    "    └ Spear the fish",
    "Stilt kick",
    "├ Wade in ↑",
    "└ Spear the fish",
]


@pytest.fixture
def gm(prepared):
    return prepared(heron)


def picture(gm, stance="Heron"):
    text = gm.text("show", "stance", stance)
    return textwrap.dedent(text.split("Combos\n")[1].split("\n\n")[0])


def tree(gm, stance="Heron"):
    lines = picture(gm, stance).splitlines()[1:]
    return [re.split(r" +(?:opener|lead in|extender|finisher)", line)[0] for line in lines]


def after(gm, move):
    return gm.show("move", move)["after"]


def test_the_tree_is_drawn(gm):
    assert tree(gm) == WHOLE_TREE


def test_json_has_the_moves_in_order_with_their_defaults(gm):
    stance = gm.show("stance", "Heron")
    assert pick(stance, "kind attitude dodge stun_resistance") == ["martial", -1, 1, 0]
    assert names(stance["moves"])[:3] == ["Wing flick", "Stilt kick", "Wade in"]
    keys = "after weight edge attack share effect words"
    assert pick(stance["moves"][2], keys) == [None, 1, None, 0, 50, "none", None]


def test_words_are_shown_as_sentences(gm):
    gm.set("move", "Wade in", edge="pierce", words="{dip|dips} the $t and {put|puts} its $u to $N")
    text = gm.text("show", "stance", "Heron")
    assert "You dip the spear and put its point to the bandit." in text
    assert "You strike at the bandit." in text


def test_moves_that_lead_back_to_each_other_are_drawn_once(gm):
    gm.set("move", "Wade in", after="Wing flick; Rake the reeds")
    assert tree(gm)[2:5] == ["  └ Rake the reeds", "    ├ Wade in ↑", "    └ Spear the fish"]


def test_after_is_kept_under_the_moves_own_names(gm):
    gm.set("move", "Wade in", after="WING  FLICK, stilt kick; wing flick")
    assert after(gm, "Wade in") == "Wing flick; Stilt kick"


@pytest.mark.parametrize(
    "move, assignment, message",
    [
        ("Wade in", "after=Wing flik", '"Wing flik"; did you mean "Wing flick"?'),
        ("Wade in", "after=Wade in", "cannot follow itself"),
        ("Wade in", "after=Spear the fish", "is a finisher, which nothing follows"),
        ("Wing flick", "after=Stilt kick", "after: an opener follows nothing"),
        ("Spear the fish", "step=opener", "step: an opener follows nothing"),
        ("Rake the reeds", "step=finisher", "Spear the fish comes after it"),
        ("Stilt kick", "stance=Newt", "Spear the fish comes after it"),
        ("Spear the fish", "stance=Newt", 'Newt has no move called "Stilt kick"'),
        ("Wade in", "stance=", "stance"),
        ("Wade in", "name=One; two", "cannot hold"),
        ("Wade in", "name=One, two", "cannot hold"),
        ("Wade in", "name=One (two", "cannot hold"),
        ("Wade in", "name=wing flick", "there is already a move called Wing flick"),
        ("Wade in", "share=301", "300"),
        ("Wade in", "words=cuts at $N", "both its forms"),
        ("Wade in", "words={cut|cuts at $N", "braces"),
        ("Wade in", "words={cut} at $N", "braces"),
        ("Wade in", "words={cut|} at $N", "braces"),
        ("Wade in", "words={a|b|c} at $N", "braces"),
        ("Wade in", "words={cut $N|cuts $N}", "braces"),
        ("Wade in", "words={cut|cuts}} at $N", "braces"),
        ("Wade in", "words={cut|cuts} at $n", "a $ must be"),
        ("Wade in", "words={cut|cuts} at $", "a $ must be"),
    ],
)
def test_a_bad_move_is_refused(gm, move, assignment, message):
    gm.add("stance", "Newt")
    assert message in gm.refusal_changing_nothing("set", "move", move, assignment)


def test_a_move_needs_a_stance(gm):
    assert "say which stance" in gm.refusal_changing_nothing("add", "move", "Flail about")


def test_a_stance_holds_64_moves(gm):
    stance = gm.show("stance", "Heron")["id"]
    for number in range(58):
        gm.sql("INSERT INTO stance_move (name, stance_id) VALUES (?, ?)", f"Peck {number}", stance)
    gm.add("move", "Last peck", stance="Heron")
    gm.set("move", "Wade in", after="Last peck")
    assert tree(gm)[-4:-2] == ["Last peck", "└ Wade in"]
    assert "has 64 moves" in gm.refusal_changing_nothing("add", "move", "Extra", "stance=Heron")
    assert "has 64 moves" in gm.refusal_changing_nothing("copy", "move", "Wade in")


def test_after_follows_renames_and_removals_and_their_undoing(gm):
    before = gm.dump()
    gm.set("move", "Stilt kick", name="Long leg")
    assert after(gm, "Spear the fish") == "Long leg; Rake the reeds"
    gm.run("rm", "move", "Rake the reeds")
    assert after(gm, "Spear the fish") == "Long leg"
    gm.run("rm", "move", "Long leg")
    assert after(gm, "Spear the fish") is None
    for _ in range(3):
        gm.run("undo")
    assert gm.dump() == before


def test_a_copy_has_a_tree_of_its_own(gm):
    gm.run("copy", "stance", "Heron", "name=Egret")
    assert [line.replace(" (copy)", "") for line in tree(gm, "Egret")] == WHOLE_TREE
    assert after(gm, "Spear the fish (copy)") == "Stilt kick (copy); Rake the reeds (copy)"
    gm.run("copy", "stance", "Egret", "name=Stork")
    assert after(gm, "Spear the fish (copy 2)") == "Stilt kick (copy 2); Rake the reeds (copy 2)"
    assert tree(gm) == WHOLE_TREE


def test_a_stance_in_use_stays_and_an_unused_one_takes_its_moves(gm):
    gm.add("character", "Ines", stance="Heron")
    assert "still in use, by 1 character" in gm.refusal_changing_nothing("rm", "stance", "Heron")
    gm.set("character", "Ines", stance="")
    before = gm.dump()
    gm.run("rm", "stance", "Heron")
    assert "Wade in" not in gm.listed("move")
    gm.run("undo")
    assert gm.dump() == before


def test_check_warns_of_what_no_combo_can_use(gm):
    assert "stance" not in gm.text("check")
    gm.add("stance", "Newt")
    gm.run("rm", "move", "Wade in")
    gm.sql("UPDATE stance_move SET words = '{flick at $N' WHERE name = 'Wing flick'")
    warnings = " ".join(gm.text("check").split())
    assert "stance Newt has no opener" in warnings
    assert "nothing leads to the move Rake the reeds of stance Heron" in warnings
    assert "the words of the move Wing flick are not used" in warnings
    assert tree(gm)[-1] == "✗ Rake the reeds"
    assert "{" not in gm.text("show", "stance", "Heron")


def test_spawning_copying_and_exporting_carry_stance_and_hiding(gm, tmp_path):
    gm.add("monster", "Marsh monk", cr=1, stance="Heron")
    (monk,) = gm.spawn("monster", "Marsh monk", hidden="yes")
    gm.run("copy", "character", monk["name"], "name=Twin")
    assert "Stance Heron" in gm.text("show", "character", "Twin")
    gm.run("export", "characters", "--output", tmp_path / "people.csv")
    gm.run("rm", "character", "Twin")
    gm.run("import", "characters", tmp_path / "people.csv")
    assert pick(gm.show("character", "Twin"), "stance hidden") == ["Heron", True]


def test_players_do_not_read_of_who_lies_in_ambush(gm):
    gm.add("location", "Ford")
    gm.add("character", "Ferryman", location="Ford")
    gm.add("character", "Lurker", location="Ford", hidden="yes")
    text = gm.text("show", "location", "Ford", "--players")
    assert "Ferryman" in text and "Lurker" not in text


def test_an_ability_may_only_move_attitude(gm):
    assert gm.add("ability", "Heron's glare", attitude=-3)["attitude"] == -3
    gm.add("character", "Ines", abilities="Heron's glare")
    assert "attitude -3" in gm.text("abilities", "Ines")
