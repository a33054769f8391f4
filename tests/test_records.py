"""Finding, listing and removing records."""
import pytest
from conftest import pick

BESTIARY = """\
Name,CR,HP,Type,Environment,Notes
Bog Hag,4,40,monstrous humanoid,cold marshes,
Bog Rat,1/4,3,animal,any marshes,Flees from a newt
Fée Noire,1/2,6,fey,forests,
Newt,1/3,4,animal,warm marshes,
Newt King,3,30,animal,warm marshes,
Tarn Wyrm,10,130,dragon,lakes,
"""


def a_bestiary(gm):
    gm.import_text(BESTIARY, "source=Fen Folio")


@pytest.fixture
def folio(prepared):
    return prepared(a_bestiary)


@pytest.mark.parametrize(
    "ref, name",
    [
        ("NEWT", "Newt"),
        ("newt k", "Newt King"),
        ("fee noire", "Fée Noire"),
        ("Fe\u0301e Noire", "Fée Noire"),
        ("6", "Tarn Wyrm"),
        ("@2", "Bog Rat"),
        ("newt@fen folio", "Newt"),
    ],
)
def test_a_ref_finds_its_record(folio, ref, name):
    assert folio.show("monster", ref)["name"] == name


def test_an_ambiguous_ref_lists_the_candidates(folio):
    message = folio.refusal("show", "monster", "bog")
    assert "@1 Bog Hag (CR 4, Fen Folio)" in message and "@2 Bog Rat" in message


def test_a_misspelt_ref_gets_a_suggestion(folio):
    assert "Tarn Wyrm" in folio.refusal("show", "monster", "Tarn Worm")


def test_an_at_sign_picks_the_id_over_a_name_that_is_a_number(gm):
    gm.add("location", "2")
    gm.add("location", "Ford")
    assert gm.show("location", "2")["id"] == 1
    assert gm.show("location", "@2")["name"] == "Ford"


def test_the_gms_own_template_wins_over_a_built_in(gm):
    gm.add("gear", "Torch", cost="5")
    assert gm.show("gear", "torch")["cost_cp"] == 500
    assert gm.show("gear", "torch@gmkit")["cost_cp"] == 1


def test_a_name_that_must_be_unique_is_so_in_any_case(gm):
    gm.add("zone", "Fée")
    assert "already a zone called Fée" in gm.refusal("add", "zone", "FEE")
    assert "already an ability called Rage" in gm.refusal("add", "ability", "rage")
    assert "already a creature type called fey" in gm.refusal("add", "creature_type", "Fey")


@pytest.mark.parametrize(
    "arguments, found",
    [
        (["cr=1/3..3"], ["Fée Noire", "Newt", "Newt King"]),
        (["cr=..1/3"], ["Bog Rat", "Newt"]),
        (["max_hp=40.."], ["Bog Hag", "Tarn Wyrm"]),
        (["type=animal", "environment=WARM"], ["Newt", "Newt King"]),
        (["name=newt"], ["Newt"]),
        (["type=animal", "notes="], ["Newt", "Newt King"]),
        (["--sort", "cr", "--reverse", "--limit", "2"], ["Tarn Wyrm", "Bog Hag"]),
        (["--search", "newt"], ["Newt", "Newt King", "Bog Rat"]),
        (["--search", "cold marsh"], ["Bog Hag"]),
        (["--search", "fee"], ["Fée Noire"]),
        (["--search", "dragon", "cr=10"], ["Tarn Wyrm"]),
        (["--search", 'bog" OR (newt*'], []),
    ],
)
def test_a_listing_filters_searches_and_sorts(folio, arguments, found):
    assert folio.listed("monster", *arguments) == found


@pytest.mark.parametrize(
    "kind, key, low, high",
    [
        ("monster", "cr", "1/2", "1"),
        ("monster", "max_hp", "9", "10"),
        ("gear", "cost", "5 sp", "1 gp"),
        ("gear", "weight_lb", "0.25", "0.5"),
    ],
)
def test_a_range_that_runs_backwards_is_refused(gm, kind, key, low, high):
    assert f"write {low}..{high}" in gm.refusal("list", kind, f"{key}={high}..{low}")
    gm.run("list", kind, f"{key}={low}..{low}")


def test_a_search_ranks_names_above_descriptions(gm):
    gm.add("item", "Scabbard", short_desc="Fits a broadsword.")
    for name in "Longsword", "Sword of dawn", "Sword":
        gm.add("item", name)
    found = gm.listed("item", "--search", "sword")
    assert found == ["Sword", "Sword of dawn", "Longsword", "Scabbard"]
    assert gm.listed("item", "--search", "sword", "--limit", 3) == found[:3]
    assert gm.listed("item", "--search", "sword", "--sort", "name") == sorted(found)


def test_characters_and_items_are_in_the_zone_of_their_room(gm):
    gm.add("zone", "Fen")
    gm.add("location", "Ford", zone="Fen")
    gm.add("location", "Mill")
    gm.add("character", "Wren", location="Ford")
    gm.add("character", "Moss", location="Mill")
    gm.add("item", "Pack", type="container", holder="Wren")
    gm.add("item", "Pouch", type="container", container="Pack")
    gm.add("item", "Pearl", container="Pouch")
    gm.add("item", "Oar", location="Ford")
    gm.add("item", "Sack", holder="Moss")
    gm.add("item", "Idea")
    assert gm.listed("character", "zone=fen") == ["Wren"]
    assert gm.listed("character", "zone=") == ["Moss"]
    assert gm.listed("item", "zone=fen") == ["Oar", "Pack", "Pearl", "Pouch"]
    assert gm.listed("item", "zone=") == ["Idea", "Sack"]
    assert 'no zone "moor"' in gm.refusal("list", "item", "zone=moor")


def test_prices_take_ranges_too(gm):
    assert gm.listed("gear", "type=coins", "cost=1 sp..1 gp") == ["Gold piece", "Silver piece"]
    assert gm.listed("gear", "type=coins", "cost_cp=..10") == ["Copper piece", "Silver piece"]


def test_a_listing_gives_records_as_show_does(folio):
    assert folio.json("list", "monster", "cr=10") == [folio.show("monster", "Tarn Wyrm")]


def test_search_follows_changes_to_the_bestiary(folio):
    folio.set("monster", "Tarn Wyrm", name="Mere Drake")
    folio.run("rm", "monster", "Bog Hag")
    assert folio.listed("monster", "--search", "drake") == ["Mere Drake"]
    assert folio.listed("monster", "--search", "wyrm") == []
    assert folio.listed("monster", "--search", "bog") == ["Bog Rat"]


def test_search_follows_a_renamed_creature_type(folio):
    folio.set("creature_type", "fey", name="sidhe")
    assert folio.listed("monster", "--search", "sidhe") == ["Fée Noire"]


def test_rm_takes_no_mere_start_of_a_name(folio):
    assert "no monster" in folio.refusal_changing_nothing("rm", "monster", "Tarn")


def a_packed_traveller(gm):
    gm.add("zone", "Fen")
    gm.add("location", "Ford", zone="Fen")
    gm.add("character", "Wren", location="Ford")
    gm.add("item", "Pack", type="container", weight_lb=2, holder="Wren", owner="Wren")
    gm.add("item", "Flute", weight_lb=1, container="Pack")
    gm.spawn("gear", "Dagger", holder="Wren", slot="main_hand")


def test_a_removed_characters_things_stay_where_it_stood(prepared):
    gm = prepared(a_packed_traveller)
    gm.run("rm", "character", "Wren")
    assert [
        pick(item, "name location container slot owner") for item in gm.json("list", "item")
    ] == [
        ["Dagger", "Ford", None, None, None],
        ["Flute", None, "Pack", None, None],
        ["Pack", "Ford", None, None, None],
    ]


def test_a_removed_containers_contents_take_its_place(prepared):
    gm = prepared(a_packed_traveller)
    gm.run("rm", "item", "Pack")
    assert gm.show("item", "Flute")["holder"] == "Wren"
    assert gm.sql("SELECT carried_lb FROM character") == [(2,)]


@pytest.mark.parametrize("kind, name", [("zone", "Fen"), ("location", "Ford")])
def test_a_place_in_use_cannot_be_removed(prepared, kind, name):
    assert "still in use" in prepared(a_packed_traveller).refusal_changing_nothing("rm", kind, name)


def test_a_copy_outlives_its_template(prepared):
    gm = prepared(a_packed_traveller)
    gm.run("rm", "gear", "Dagger")
    assert pick(gm.show("item", "Dagger"), "gear damage slot") == [None, "1d4", "main_hand"]


def test_giving_an_item_a_new_place_takes_it_out_of_the_old(prepared):
    dagger = prepared(a_packed_traveller).set("item", "Dagger", location="Ford")
    assert pick(dagger, "location holder slot") == ["Ford", None, None]


@pytest.mark.parametrize(
    "change, words",
    [
        (["Flute", "holder=Wren", "location=Ford"], "cannot have both"),
        (["Pack", "container=Pack"], "inside itself"),
        (["Flute", "container=Dagger"], "not a container"),
        (["Pack", "type=junk"], "must stay a container"),
        (["Dagger", "slot=head"], "does not go in head"),
    ],
)
def test_an_edit_cannot_make_an_impossible_item(prepared, change, words):
    assert words in prepared(a_packed_traveller).refusal_changing_nothing("set", "item", *change)


def test_a_reference_sorts_by_its_name(gm):
    for person, place in ("Ash", "Yard"), ("Birch", "Attic"):
        gm.add("location", place)
        gm.add("character", person, location=place)
    assert gm.listed("character", "--sort", "location") == ["Birch", "Ash"]


@pytest.mark.parametrize("kind", ["character", "item", "location"])
def test_what_a_cue_waits_for_is_still_in_use(gm, kind):
    gm.add(kind, "Thing")
    gm.add("cue", "Omen", **{kind: "Thing"})
    assert 'by the cue "Omen"' in gm.refusal_changing_nothing("rm", kind, "Thing")
    gm.run("rm", "cue", "Omen")
    gm.run("rm", kind, "Thing")


def test_set_tells_of_the_numbers_that_moved_with_the_change(gm):
    gm.add("character", "Kyra", classes="cleric 2", max_hp=17)
    assert "With that: max_hp 17 → 20" in gm.text("set", "character", "Kyra", "pc=yes")
    assert "With that" not in gm.text("set", "character", "Kyra", "max_hp=17")


@pytest.mark.parametrize(
    "kind, is_told", [("location", True), ("character", True), ("item", False)]
)
def test_add_points_out_a_person_or_place_of_the_same_name(gm, kind, is_told):
    assert "that name too" not in gm.text("add", kind, "Rook")
    assert ("@1 has that name too" in gm.text("add", kind, "rook")) == is_told


def test_a_blank_item_with_a_name_from_the_catalogue_points_to_spawn(gm):
    gear = gm.show("gear", "Longsword")["id"]
    assert f"@{gear}`" in gm.text("add", "item", "longsword")
    assert "spawn" not in gm.text("add", "item", "longsword", "cost=20")
    assert "spawn" not in gm.text("add", "item", "Heirloom")


@pytest.mark.parametrize(
    "line", ["link Old Mill up Mill Bridge", "fight attack Brannock Big Dunnock", "split Old Mill"]
)
def test_a_name_without_its_quotes_is_recognised_as_that(sample, line):
    assert "needs quotes" in sample.refusal(*line.split(), status=2)
