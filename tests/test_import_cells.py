"""Cells reach their records as they were meant. tests/unit/test_import_cells.c has each form."""
import csv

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


def test_each_line_of_words_has_a_known_group_and_every_language():
    header, *lines = csv.reader(WORDS.read_text(encoding="utf-8").splitlines())
    loader = (ROOT / "src/import/cell/words.c").read_text()
    assert [line for line in lines if len(line) != len(header)] == []
    assert [line for line in lines if f'= "{line[0]}",' not in loader] == []
