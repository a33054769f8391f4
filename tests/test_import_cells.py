"""Cells reach their records as they were meant. tests/unit/test_import_cells.c has each form."""
import csv

import pytest
from conftest import ROOT, pick

WORDS = ROOT / "aliases" / "words.csv"


def import_gear(gm, text, *args):
    result = gm.json("import", "gear", "-", "source=Shop", *args, stdin=text)
    return result, {thing["name"]: thing for thing in gm.json("list", "gear", "source=Shop")}


def test_composite_cells_fill_several_fields(gm):
    result = gm.import_text(
        "Name;CR;Type;AC;HP;Saves;Ability scores;Speed\n"
        "Bog imp;1/2 (200 XP);Small fey (aquatic);14, touch 13, flat-footed 12;9 (2d6+2);"
        "Fort +1, Ref +5, Will –1;Str 8, Dex 15, Con —, Int 9, Wis 7, Cha 12;"
        "20 ft., swim 30 ft.\n"
    )
    assert result["warnings"] == []
    imp = gm.show("monster", "Bog imp")
    assert pick(imp, "cr xp_award size type subtypes") == ["1/2", 200, "Small", "fey", "aquatic"]
    assert pick(imp, "ac ac_touch ac_flat max_hp hit_dice") == [14, 13, 12, 9, "2d6+2"]
    assert pick(imp, "fort ref will str con cha") == [1, 5, -1, 8, None, 12]
    assert pick(imp, "speed movement") == [20, "swim 30 ft."]


def test_a_fields_own_column_wins_over_a_composite_cell(gm):
    gm.import_text('Name,CR,HP,AC,Touch\nToad,1,9,"14, touch 13, flat-footed 12",11\n')
    assert pick(gm.show("monster", "Toad"), "ac ac_touch ac_flat") == [14, 11, 12]


def test_the_headers_language_settles_the_cells_words(gm):
    gm.import_text("Nom;FP;PV;Alignement;Taille;Vitesse\nLutin;0,5;9;CB;P;4,5 m\n")
    gm.import_text("Name;HG;TP;Gesinnung;Größe;Nahkampf\nWicht;2;9;CB;Groß;Biss +4 (1W6+2)\n")
    lutin, wicht = gm.show("monster", "Lutin"), gm.show("monster", "Wicht")
    assert pick(lutin, "cr alignment size speed") == ["1/2", "CG", "Small", 15]
    assert pick(wicht, "alignment size") == ["CE", "Large"]
    assert wicht["melee_routines"][0][0]["damage"] == "1d6+2"


def test_guesses_and_unreadable_cells_warn_once_each(gm):
    result = gm.import_text("Name,CR,HP,Size\nNewt,4-Jan,3,Tiny\nEft,1,3-5,Tiny\nAsp,1,4,5\n")
    warned = [(warning["line"], warning["value"]) for warning in result["warnings"]]
    assert warned == [(2, "4-Jan"), (3, "3-5"), (4, "5")]
    assert gm.show("monster", "Newt")["cr"] == "1/4"
    assert gm.show("monster", "Eft")["max_hp"] is None
    assert gm.show("monster", "Asp")["size"] is None


def test_the_campaigns_own_names_are_known(gm):
    gm.add("creature_type", "Rêve-eater")
    gm.import_text("Name,CR,HP,Type\nMoth,1,4,reve eater (swarm)\n")
    assert pick(gm.show("monster", "Moth"), "type subtypes") == ["Rêve-eater", "swarm"]


def test_gear_is_priced_weighed_and_sorted(gm):
    result, gear = import_gear(
        gm,
        "Name,Cost,Weight,Damage,Critical,Range,Description\n"
        'Twin hook,"1,250 gp",1/2 lb.,1d6/1d4,x3/x4,0,<p>Sharp &amp; bent.</p>\n'
        "Pebble,3,—,0,0,0,\n",
        *("--cost-unit", "cp"),
    )
    assert result["warnings"] == []
    hook = gear["Twin hook"]
    assert pick(hook, "type cost_cp weight_lb range_ft") == ["weapon", 125000, 0.5, None]
    assert pick(hook, "second_damage second_critical long_desc") == ["1d4", "x4", "Sharp & bent."]
    assert pick(gear["Pebble"], "type cost_cp damage") == [None, 3, None]


def test_columns_of_coins_make_one_price(gm):
    result, gear = import_gear(gm, "Item,GP,SP,CP\nZlamp,1,5,0\nZwick,,,3\n")
    assert [gear[name]["cost_cp"] for name in ("Zlamp", "Zwick")] == [150, 3]
    assert result["warnings"] == []


def import_one(gm, kind, text):
    """The record of a file's only row, and the number of warnings."""
    result = gm.json("import", f"{kind}s", "-", stdin=text)
    [record] = gm.json("list", kind)
    return gm.show(kind, record["name"]), len(result["warnings"])


@pytest.mark.parametrize(
    "text, read, warnings",
    [
        ("Item,Qty,Total Value,Total Weight\nRuby,4,2000 gp,8", ["Ruby", 4, 50000, 2], 0),
        ("Item,Qty,Total Value,Weight\nRuby,3,1 gp,1", ["Ruby", 3, 33, 1], 1),
        ("Item,Qty,Total Value,Weight\nBead,some,9 gp,1", ["Bead", 1, None, 1], 2),
        ("Item,Qty,Unit Price,Price,Weight\nRuby,4,5,20,1", ["Ruby", 4, 500, 1], 0),
        ("Item,Total Value,Total Weight\nRuby x4,20,2", ["Ruby", 4, 500, 0.5], 0),
        ("Item,Notes\nDagger x3,", ["Dagger", 3, 200, 1], 0),
        ("Item,Qty\n3 x Torch,1", ["Torch", 3, 1, 1], 0),
        ("Item,Qty\nTorch (×3),2", ["Torch", 6, 1, 1], 1),
        ("Item,Value,Weight\nRuby x2,5,1", ["Ruby", 2, 500, 1], 1),
        ("Item,Value,Weight\n250 gp,250,5", ["Gold piece", 250, 100, 0.02], 0),
        ("Item,Value,Weight\nTarp 10 x 10,1,5", ["Tarp 10 x 10", 1, 100, 5], 0),
        ("Item,Value,Weight\n50 gp ruby,50,1", ["50 gp ruby", 1, 5000, 1], 0),
    ],
)
def test_an_item_is_counted_and_priced_by_the_piece(gm, text, read, warnings):
    item, warned = import_one(gm, "item", text)
    assert (pick(item, "name quantity cost_cp weight_lb"), warned) == (read, warnings)


def test_gear_takes_no_total_for_its_price(gm):
    result, gear = import_gear(gm, "Item,Qty,Total Cost\nZlamp,4,20\n")
    assert (gear["Zlamp"]["cost_cp"], len(result["warnings"])) == (None, 1)


@pytest.mark.parametrize(
    "cells, classes, level, warnings",
    [
        ("Rogue/Fighter,5", "rogue 3/fighter 2", 5, 1),
        ("Rogue/Fighter,1/4", "rogue 1/fighter 4", 5, 0),
        ("Rogue 2/Fighter,5", "rogue 2/fighter 3", 5, 0),
        ("Rogue/Fighter 5,", "rogue 1/fighter 5", 6, 1),
        ("Fighter 3,3", "fighter 3", 3, 0),
        ("Fighter 3,4", "fighter 3", 4, 1),
        ("Cleric 4 / Paladin 1,5", "cleric 4/paladin 1", 5, 0),
        ("Fighter,3rd", "fighter 3", 3, 0),
        ("Wizard (Evoker),5", "wizard 5", 5, 0),
        ("Juggler,5", None, 5, 1),
    ],
)
def test_class_and_level_are_read_together(gm, cells, classes, level, warnings):
    wren, warned = import_one(gm, "character", f"Name,Class,Level\nWren,{cells}\n")
    assert [*pick(wren, "classes level"), warned] == [classes, level, warnings]


def test_a_character_with_a_player_is_a_pc(gm):
    gm.json("import", "characters", "-", stdin="Name,Player\nAsh,Sam\nBo,\nCy,GM\nDi,-\n")
    pcs = [gm.show("character", name)["pc"] for name in ("Ash", "Bo", "Cy", "Di")]
    assert pcs == [True, False, False, False]


def test_light_is_the_opposite_of_dark(gm):
    text = "Room,Light\nAttic,none\nBarn,yes\nCrypt,no\nDen,dim\nEaves,odd\n"
    result = gm.json("import", "locations", "-", stdin=text)
    dark = [gm.show("location", name)["dark"] for name in ("Attic", "Barn", "Crypt", "Den")]
    assert dark == [True, False, True, False]
    assert [warning["value"] for warning in result["warnings"]] == ["odd"]


def test_each_line_of_words_has_a_known_group_and_every_language():
    header, *lines = csv.reader(WORDS.read_text(encoding="utf-8").splitlines())
    loader = (ROOT / "src/import/cell/words.c").read_text()
    assert [line for line in lines if len(line) != len(header)] == []
    assert [line for line in lines if f'= "{line[0]}",' not in loader] == []
