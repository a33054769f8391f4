"""Shape files, the catalogue's shapes, and what fits through, into and onto what."""
import pytest
from playing import play, where

PLANK = "BBBBBBBBBBB\n" * 3
KNIFE = "h = bash 1 hilt\n\nPSSShh"


def draw(gm, name, text, *options):
    return gm.json("import", "shape", "-", f"name={name}", *options, stdin=text)


def fit(gm, thing, how, what):
    return gm.json("shape", "fit", thing, f"--{how}", what)


@pytest.mark.parametrize(
    "text, length, passed, stopped",
    [
        (PLANK, 110, ["10x30", "30x10"], ["9x999", "29x29"]),
        ("......\n.BBBB.\n......\n\n......", 40, ["10x10"], ["9x10"]),
        ("B\nB\nBBB", 30, ["10x30"], ["29x29"]),
        ("BBB", 10, ["4x4"], ["3x99"]),
        ("BB", "2.02", ["2x2"], ["1x2"]),
    ],
)
def test_an_opening_is_judged_exactly(gm, text, length, passed, stopped):
    draw(gm, "thing", text)
    gm.add("item", "Thing", shape="thing", length_in=length)
    for opening in passed + stopped:
        answer = fit(gm, "Thing", "opening", opening)
        assert answer["fits"] == (opening in passed) == (answer["orientation"] is not None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_read_and_names_the_shape(gm, tmp_path, encoding):
    text = "\r\nh = bash 1 hilt \r\n\r\n\r\nPSSShh  \r\n\r\n"
    (tmp_path / "knife.txt").write_bytes(text.encode(encoding))
    gm.run("import", "shape", "knife.txt")
    assert gm.show("shape", "knife")["drawing"] == KNIFE


@pytest.mark.parametrize(
    "text, message",
    [
        ("BBB\nB?B", 'line 2: cell 2 is "?"'),
        ("B\n" + "B" * 12, "line 2: a row has at most 11"),
        ("B\n" * 12, "line 12: a plane has at most 11"),
        ("B\n\n" * 12, "line 23: a shape has at most 11"),
        ("...\n...\n", "line 2: the shape ends with no matter"),
        ("B B", "line 1: cell 2 is a space"),
        ("h = bash 1\nh = chop 2\nh", "line 2: h is declared twice"),
        ("h = tickle 1\nh", "line 1: h must pierce"),
        ("h = bash -1\nh", "line 1: h needs a whole weight"),
        ("hh = bash 1\nh", "line 1: a declaration starts"),
        ("B = slash 1\nB", "line 1: B always means bash"),
        ("B\nh = bash 1", "line 2: letters are declared above"),
    ],
)
def test_a_bad_file_names_its_line(gm, tmp_path, text, message):
    (tmp_path / "bad.txt").write_text(text)
    assert f"bad.txt: {message}" in gm.refusal_changing_nothing("import", "shape", "bad.txt")


def test_importing_again_redraws_and_is_undone(gm):
    draw(gm, "knife", KNIFE, "--dry-run")
    assert "knife" not in gm.listed("shape")
    assert draw(gm, "knife", KNIFE)["imported"] == 1
    assert draw(gm, "knife", KNIFE)["unchanged"] == 1
    assert draw(gm, "knife", "PB")["updated"] == 1
    gm.run("undo")
    assert "P S S S h h" in gm.text("shape", "show", "knife")
    gm.add("item", "Shiv", shape="knife")
    assert "in use, by 1 item" in gm.refusal("rm", "shape", "knife")


def test_the_catalogues_shapes_agree_with_its_damage_types(gm):
    letters = {"pierce": "P", "slash": "S", "chop": "S", "bash": "B"}
    parts = {name: gm.json("shape", "show", name)["parts"] for name in gm.listed("shape")}
    for gear in gm.json("list", "gear"):
        if gear["type"] in ("weapon", "armor", "shield", "clothing", "container"):
            assert gear["shape"] and gear["length_in"], gear["name"]
        if gear["type"] == "weapon" and gear["damage_type"]:
            dealt = {letters[part["edge"]] for part in parts[gear["shape"]] if part["weight"] > 1}
            assert dealt == set(gear["damage_type"]) & set("PSB"), gear["name"]
    assert not {"slash", "chop"} & {part["edge"] for part in parts["spear"] + parts["rapier"]}


def test_a_default_follows_type_size_and_weight(gm):
    def shown(name, **values):
        return gm.json("shape", "show", gm.add("item", name, **values)["name"])

    assert shown("Anvil", weight_lb=200)["length_in"] > shown("Brick", weight_lb=4)["length_in"]
    cleaver = shown("Cleaver", type="weapon", damage_type="S")
    assert [part["name"] for part in cleaver["parts"]] == ["point", "blade", "hilt"]
    assert shown("Big", type="weapon", size="Large")["length_in"] == 2 * cleaver["length_in"]


def test_a_copys_length_follows_its_size_and_survives_an_export(gm):
    assert gm.spawn("gear", "Longsword", size="Small")[0]["length_in"] == 21
    gm.add("item", "Keg", shape="barrel", length_in=17.5)
    exported = gm.text("export", "items")
    gm.run("rm", "item", "Keg")
    gm.run("rm", "item", "Longsword")
    gm.run("import", "items", "-", stdin=exported)
    shapes = {item["shape"]: item["length_in"] for item in gm.json("list", "item")}
    assert shapes == {"barrel": 17.5, "sword": 21}


def test_containers_bind_in_the_cinematic_style_and_throw_nothing_out(gm):
    for name in "Backpack", "Pouch, belt", "Dagger", "Longsword", "Traveler's outfit":
        gm.spawn("gear", name)
    assert not fit(gm, "Longsword", "in", "Pouch")["fits"]
    gm.set("item", "Longsword", container="Pouch")
    gm.run("set", "campaign", "style=cinematic")
    assert gm.set("item", "Longsword", notes="Still there")["container"] == "Pouch, belt"
    assert "does not fit in" in gm.refusal("set", "item", "Longsword", "container=Backpack")
    gm.set("item", "Dagger", container="Backpack")
    gm.set("item", "Traveler", container="Backpack")


def test_a_container_that_the_gm_shaped_binds_by_the_book(keep):
    keep.spawn("gear", "Backpack", holder="Aria", length_in=20)
    assert "does not fit in Backpack" in play(keep, "put longsword in backpack")


@pytest.mark.parametrize(
    "shape, length, body, reason",
    [
        ("shirt", 26, {}, None),
        ("shirt", 26, {"size": "Large"}, "too tight"),
        ("shirt", 26, {"size": "Small"}, "too loose"),
        ("shirt", 52, {"size": "Large"}, None),
        ("shirt", 26, {"quadruped": "yes"}, "wrong form"),
        ("barding", 40, {"quadruped": "yes"}, None),
        ("barding", 40, {}, "too loose"),
        ("cloak", 30, {}, None),
    ],
)
def test_a_garment_fits_one_size_and_form(gm, shape, length, body, reason):
    gm.add("character", "Wearer", **body)
    gm.add("item", "Coat", type="armor", shape=shape, length_in=length, holder="Wearer")
    assert fit(gm, "Coat", "on", "Wearer")["fits"] == (reason is None)
    worn = gm.run("set", "item", "Coat", "slot=torso", status=1 if reason else 0)
    assert (reason or "") in worn.stderr


def test_unsized_garments_of_the_catalogue_fit_anybody_on_two_legs(gm):
    gm.add("character", "Pip", race="halfling")
    garments = gm.json("list", "gear", "type=clothing") + gm.json("list", "gear", "type=armor")
    for gear in {
        (each["shape"], each["slots"], each["length_in"]): each for each in garments
    }.values():
        item = gm.spawn("gear", f"@{gear['id']}")[0]
        assert fit(gm, f"@{item['id']}", "on", "Pip")["fits"], gear["name"]


def test_armor_of_another_size_binds_only_in_the_cinematic_style(keep):
    keep.spawn("gear", "Chain shirt", size="Small", holder="Aria", slot="torso")
    keep.run("set", "campaign", "style=cinematic")
    keep.set("item", "Chain shirt", notes="It pinches")
    assert "too tight" in play(keep, "remove chain shirt", "wear chain shirt")


def test_an_opening_stops_a_body_and_what_it_carries(keep):
    keep.run("set", "exit", "Hall", "down", "opening=10x10")
    assert "too narrow: Aria squeezes down to" in play(keep, "down")
    assert "into Cellar is too narrow" in keep.refusal("travel", "Aria", "Cellar")
    keep.run("set", "exit", "Hall", "down", "opening=12x16")
    keep.spawn("gear", "Barrel", holder="Aria")
    assert "carries Barrel" in fit(keep, "Aria", "opening", "12x16")["reason"]
    play(keep, "drop barrel", "down")
    assert where(keep) == "Cellar"


def test_an_export_is_put_back_as_it_was_whatever_fits(gm):
    gm.add("character", "Pip", size="Small")
    gm.spawn("gear", "Backpack", holder="Pip")
    gm.spawn("gear", "Longsword", container="Backpack")
    gm.spawn("gear", "Chain shirt", holder="Pip", size="Medium", slot="torso")
    exported = gm.text("export", "items")
    for name in "Longsword", "Backpack", "Chain shirt":
        gm.run("rm", "item", name)
    gm.run("set", "campaign", "style=cinematic")
    assert gm.json("import", "items", "-", stdin=exported)["warnings"] == []
    assert gm.show("item", "Longsword")["container"] == "Backpack"
    assert gm.show("item", "Chain shirt")["slot"] == "torso"
