"""Every field that `gmkit fields` lists is in the JSON, and takes what the list says."""
import pytest

# By what a field says it takes: what to type, and what must come back.
BY_FORM = {
    "text": ("Zoë's 剣", "Zoë's 剣"),
    "lines of text": ("one\n\n  two", "one\n\n  two"),
    "one; another": ("one,another", "one; another"),
    "a whole number": ("3", 3),
    "a score; - for none, ? for unknown": ("17", 17),
    "yes or no": ("yes", True),
    "15 gp": ("12.5 gp", 1250),
    "pounds": ("1/2 lb.", 0.5),
    "feet": ("7.5", 7.5),
    "inches": ("7.5", 7.5),
    "a CR: 1/3, 4": ("0.25", "1/4"),
    "dice: 1d8": ("2d6 + 1", "2d6+1"),
    "dice: 4d8+12": ("4d8+12", "4d8+12"),
    "19-20/x2": ("18-20/x3", "18-20/x3"),
    "+4/+4/-1": ("+2/+2", "+2/+2"),
    "+1 resistance saves; +4 enhancement str": ("+1 luck ac", "+1 luck ac"),
    "main_hand; off_hand": ("shoulders; main hand", "cloak; main_hand"),
    "inches: 30x80": ("30 x 80", "30x80"),
    "fighter 2/ranger 2": ("Rogue 3", "rogue 3"),
    "totals: fighter 14/ranger 9": ("rogue 9", "rogue 9"),
    "one of its classes": ("rogue", "rogue"),
    "Stealth 4; Craft (alchemy) 1": ("swim 2, climb 1", "Climb 1; Swim 2"),
    "Climb; Knowledge (arcana); any 2": ("swim, ANY 2", "Swim; any 2"),
    "Rage; Poison (1d2 Con, DC 14)": ("Web,Burn (DC 12)", "Web; Burn (DC 12)"),
    "2 Str; 1 Con": ("1 wisdom", "1 Wis"),
    "from the 1st level: 4/3/1": ("2/0", "2/0"),
    "1d8 plus 1 per level (max 5)": ("2 per level", "2 per level"),
    "mind-affecting; sleep": ("fear,poison", "fear; poison"),
    "a date and a time": ("2 March 1001 6pm", "2 March 1001 18:00"),
    "REF of cue": ("omen", "Omen"),
    "REF of ability": ("burn", "Burn"),
    "REF of alignment": ("chaotic good", "CG"),
    "REF of character": ("holt", "Holt"),
    "REF of creature_type": ("FEY", "fey"),
    "REF of direction": ("n", "north"),
    "REF of gender": ("female", "female"),
    "REF of item": ("coffer", "Coffer"),
    "REF of item_type": ("weapon", "weapon"),
    "REF of location": ("ford", "Ford"),
    "REF of race": ("half orc", "half-orc"),
    "REF of shape": ("SWORD", "sword"),
    "REF of size": ("large", "Large"),
    "REF of slot": ("main hand", "main_hand"),
    "REF of stance": ("newt", "Newt"),
    "REF of zone": ("fen", "Fen"),
}
BY_FIELD = {
    "after": ("tail flick", "Tail flick"),
    "words": ("{nip|nips} $N", "{nip|nips} $N"),
    "open": ("no", False),
    "speed_ft": ("30", 30),
    "size_ft": ("20", 20),
    "check_penalty": ("-3", -3),
    "carriable": ("no", False),
    "identified": ("no", False),
}

# The command that writes each kind. The name of a fixed row cannot be written.
WRITERS = {
    **{
        kind: ["add", kind, "Fresh"]
        for kind in "character item location zone monster gear direction class race feat".split()
    },
    "ability": ["add", "ability", "Fresh"],
    "cue": ["add", "cue", "Fresh"],
    "stance": ["add", "stance", "Fresh"],
    "move": ["add", "move", "Fresh"],
    "skill": ["add", "skill", "Fresh"],
    "campaign": ["set", "campaign"],
    "progression": ["set", "progression", "monk 3"],
    "cr": ["set", "cr", "1/2"],
    "advancement": ["set", "advancement", "level 2"],
}


def things_to_refer_to(gm):
    gm.add("zone", "Fen")
    gm.add("cue", "Omen")
    gm.add("stance", "Newt")
    gm.add("move", "Tail flick", stance="Newt")
    gm.add("location", "Ford")
    gm.add("character", "Holt")
    gm.add("item", "Coffer", type="container")


def json_key(field):
    return field["field"] + ("_cp" if field["takes"] == "15 gp" else "")


def example(field):
    """A field that takes none of the known forms lists its choices."""
    last_choice = field["takes"].split(", ")[-1]
    return BY_FIELD.get(field["field"]) or BY_FORM.get(field["takes"], (last_choice, last_choice))


def writable(fields, without):
    return [f for f in fields if f["note"] != "read-only" and f["field"] not in without]


def typed(fields):
    return [f"{field['field']}={example(field)[0]}" for field in fields]


def assert_round_trip(record, fields, written):
    assert [json_key(field) for field in fields if json_key(field) not in record] == []
    assert {json_key(field): record[json_key(field)] for field in written} == {
        json_key(field): example(field)[1] for field in written
    }


@pytest.mark.parametrize("kind", WRITERS)
def test_every_field_is_shown_and_what_is_written_comes_back(prepared, kind):
    gm = prepared(things_to_refer_to)
    fields = gm.json("fields", kind)
    written = writable(fields, ["name", "container", "location" if kind == "item" else None])
    record = gm.json(*WRITERS[kind], *typed(written))
    assert_round_trip(record, fields, written)


def test_every_field_of_an_exit_comes_back(prepared):
    gm = prepared(things_to_refer_to)
    fields = gm.json("fields", "exit")
    gm.run("link", "Ford", "up", "Ford", "--one-way", *typed(writable(fields, [])))
    assert_round_trip(gm.show("location", "Ford")["exits"][0], fields, writable(fields, []))


@pytest.mark.parametrize(
    "kind, assignment",
    [
        ("character", "str=mighty"),
        ("character", "dex=-3"),
        ("character", "pc=perhaps"),
        ("character", "cr=2/3"),
        ("character", "classes=fighter 21"),
        ("character", "favored_class=wizard"),
        ("character", "load=light"),
        ("character", "xp=99999999999999999999"),
        ("item", "cost=1.5 cp"),
        ("item", "damage=1d"),
        ("item", "bonuses=+1 resistance sandwiches"),
        ("item", "quantity=0"),
        ("item", "name="),
    ],
)
def test_a_refused_value_names_its_field(gm, assignment, kind):
    field = assignment.split("=")[0]
    assert gm.refusal_changing_nothing("add", kind, "Odd", assignment).startswith(f"gmkit: {field}")


def test_a_choice_may_be_typed_with_a_space(gm):
    assert gm.add("ability", "Sap", condition="energy drained")["condition"] == "energy drained"
    assert gm.add("class", "brawler", bab="three quarter")["bab"] == "three_quarter"


def test_an_empty_value_clears_a_field_or_restores_its_default(gm):
    gm.add("item", "Vial", cost="3", notes="Smells", quantity=4)
    vial = gm.set("item", "Vial", cost="", notes="", quantity="")
    assert (vial["cost_cp"], vial["notes"], vial["quantity"]) == (None, None, 1)


def test_the_keys_of_the_json_can_be_typed_too(prepared):
    item = prepared(things_to_refer_to).add("item", "Vial", cost_cp=35, holder_id=1)
    assert (item["cost_cp"], item["holder"], item["holder_id"]) == (35, "Holt", 1)
