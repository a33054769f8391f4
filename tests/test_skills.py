"""Skill ranks as they are typed, stored, totalled, shown and checked."""
import pytest
from conftest import pick

BESTIARY = """\
Name,CR,Type,Size,HD,HP,AC,Dex,Int,Skills,Gear
Lurker,2,fey,Small,3d6,10,14,16,12,"{}",chain shirt
""".format(
    "Knowledge (arcana, planes) +7, Stealth +10 (+14 in fog), Swim –2; Racial Modifiers +4 Stealth"
)


@pytest.fixture
def wren(gm):
    gm.add("character", "Wren", race="elf", classes="rogue 4", dex=16, skill_ranks="Stealth 4")
    return gm


def totals(character, *skills):
    return [character["skill_totals"][skill] for skill in skills]


def test_ranks_are_tidied_and_read_back_in_order(wren):
    typed = "stealth 4, craft [Alchemy] 1; Swim 0; knowledge(arcana) 2; perc 3; Craft 1"
    assert wren.set("character", "Wren", skill_ranks=typed)["skill_ranks"] == (
        "Craft 1; Craft (alchemy) 1; Knowledge (arcana) 2; Perception 3; Stealth 4"
    )
    assert wren.sql("SELECT speciality FROM character_skill WHERE speciality <> ''") == [
        ("alchemy",)
    ]
    assert wren.set("character", "Wren", skill_ranks="")["skill_ranks"] is None


@pytest.mark.parametrize(
    "typed, reason",
    [
        ("Stealth 5", "Stealth 5 is more than its level, which is 4"),
        ("Stelth 1", 'did you mean "Stealth"'),
        ("Stealth", "not a skill and its ranks"),
        ("Stealth +4", "not a skill and its ranks"),
        ("Stealth -1", "not a skill and its ranks"),
        ("Stealth 1; stealth 2", "listed twice"),
        ("Stealth (urban) 1", "takes no speciality"),
        ("Knowledge 1", "Knowledge (arcana)"),
        ("Craft () 1", "there is no skill"),
    ],
)
def test_bad_ranks_are_refused(wren, typed, reason):
    message = wren.refusal_changing_nothing("set", "character", "Wren", f"skill_ranks={typed}")
    assert "skill_ranks: " in message and reason in message


def test_totals_follow_gear_and_are_explained(wren):
    wren.spawn("gear", "Chain shirt", holder="Wren", slot="torso")
    bonuses = "+5 competence Stealth"
    wren.add("item", "Gray cloak", holder="Wren", slots="cloak", slot="cloak", bonuses=bonuses)
    shown = wren.show("character", "Wren")
    assert totals(shown, "Stealth", "Perception", "Spellcraft") == [13, 2, None]
    assert pick(shown, "skill_ranks_spent skill_ranks_available") == [4, 32]
    assert wren.json("explain", "Wren", "stealth", "sense_motive", "skill_ranks") == {
        "Stealth": "Stealth +13 = 4 ranks + 3 Dex + 3 class skill + 5 competence (Gray cloak)"
        " - 2 check penalty",
        "Sense Motive": "Sense Motive +0 = 0",
        "skill_ranks": "Skill ranks: 4 spent of 32 = 32 rogue",
    }
    assert "Skills Stealth +13\n" in wren.text("show", "character", "Wren")
    assert wren.json("explain", "Wren", "skills").keys() == shown["skill_totals"].keys()


def test_a_spawned_monster_has_its_printed_totals(gm):
    gm.import_text(BESTIARY)
    [lurker] = gm.spawn("monster", "Lurker")
    assert totals(lurker, "Knowledge (planes)", "Stealth", "Swim") == [7, 10, -2]
    assert "(+14 in fog)" in gm.text("show", "character", "Lurker")
    assert totals(gm.set("character", "Lurker", skill_ranks="Stealth 1"), "Stealth") == [11]


def test_check_warns_of_overspending(gm):
    gm.add("character", "Holt", classes="fighter 1", skill_ranks="Climb 1; Ride 1")
    assert gm.json("check")["warnings"] == []
    gm.set("character", "Holt", skill_ranks="Climb 1; Ride 1; Swim 1")
    assert gm.json("check")["warnings"] == ["Holt has spent 3 skill ranks, and has only 2"]


def test_ranks_that_a_lost_level_leaves_too_high_can_be_lowered_one_at_a_time(wren):
    wren.set("character", "Wren", skill_ranks="Bluff 4; Stealth 4")
    wren.set("character", "Wren", classes="rogue 2")
    wren.set("character", "Wren", skill_ranks="Bluff 2; Stealth 4")
    assert wren.json("check")["warnings"] == [
        "Wren is level 2, and has more ranks than that in Stealth"
    ]


def test_class_skills_are_checked_when_typed(gm):
    assert 'did you mean "Climb"' in gm.refusal("set", "class", "monk", "class_skills=Climp")
    for listed in gm.json("list", "class"):
        text = listed["class_skills"]
        assert gm.set("class", listed["name"], class_skills=text)["class_skills"] == text


def test_a_gm_can_add_rename_and_remove_a_skill(wren):
    wren.add("skill", "Sailing", ability="dex", trained_only="yes", specialities="yes")
    changed = wren.set("character", "Wren", skill_ranks="Sailing (barge) 2", class_skills="sail")
    assert totals(changed, "Sailing", "Sailing (barge)") == [None, 8]
    assert "Wren has ranks" in wren.refusal("set", "skill", "Sailing", "specialities=no")
    assert "cannot hold" in wren.refusal("set", "skill", "Sailing", "name=Sail; row")
    assert "in use, by 1 character" in wren.refusal("rm", "skill", "Sailing")
    wren.set("skill", "Sailing", name="Boating")
    assert wren.show("character", "Wren")["skill_ranks"] == "Boating (barge) 2"
    assert wren.json("check")["warnings"] == [
        "character Wren has the class skill Sailing, which does not exist"
    ]


def test_removing_a_skill_leaves_the_other_bonuses_of_a_thing(wren):
    bonuses = "+2 Fly; +1 luck ac"
    wren.add("item", "Feather", holder="Wren", slots="head", slot="head", bonuses=bonuses)
    wren.run("rm", "skill", "Fly")
    assert wren.show("character", "Wren")["ac"] == 14
    assert "class druid has the class skill Fly" in wren.json("check")["warnings"][0]


def test_ranks_are_copied_and_undone(wren):
    before = wren.dump()
    assert wren.json("copy", "character", "Wren")["skill_ranks"] == "Stealth 4"
    wren.set("character", "Wren", skill_ranks="Bluff 1")
    wren.run("rm", "character", "Wren")
    for _ in range(3):
        wren.run("undo")
    assert wren.dump() == before


def test_the_samples_pcs_have_spent_all_their_ranks(sample):
    party = sample.json("list", "character", "pc=yes")
    assert [pc["skill_ranks_spent"] for pc in party] == [12, 8, 24, 36]
    assert [pc["skill_ranks_available"] for pc in party] == [12, 8, 24, 36]
