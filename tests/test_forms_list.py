"""The character list, and what is reached from it."""
import pytest

from conftest import Campaign
from terminal import RIGHT_BUTTON, WHEEL_DOWN, terminal


def three_characters(gm):
    gm.add("location", "Ford")
    gm.add("location", "Mill")
    gm.add("character", "Wren", pc="yes", race="human", classes="fighter 2", location="Ford")
    gm.add("character", "Éowyn", pc="yes", race="dwarf", classes="cleric 2", location="Ford")
    gm.add("character", "Ogre", cr=3, max_hp=30, ac=17, side="hostile", group=1, location="Mill")


@pytest.fixture
def party(prepared):
    return prepared(three_characters)


@pytest.fixture
def screen(party):
    with terminal(party.command()) as screen:
        yield screen


def test_the_list_has_the_party_first(screen):
    screen.see_exactly(
        """
         gmkit · New campaign                              1 January 1000 00:00 · APL 1
         1 Chars 2 Items 3 Places 4 Beasts 5 Map 6 Reports 7 Fight 8 Time 9 Setup 0 Play
        ┌ Characters · 3 ──────────────────────────────────────────────────────────────┐
        │ Name               Side      Lvl   CR       HP   AC   Grp  Location          │
        │ Éowyn              party       2         12/12   10        Ford              │
        │ Wren               party       2         15/15   10        Ford              │
        │ Ogre               hostile     0    3    30/30   17     1  Mill              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │ Dwarf cleric 2.                                                              │
        │                                                                              │
        └──────────────────────────────────────────────────────────────────────────────┘
         Enter open  p play  / search  n new  f filter  o sort  c copy  d delete  ? help
        """
    )


def test_search_narrows_as_one_types_and_ignores_accents(screen):
    screen.type("/eow")
    screen.see("Characters · 1", "Éowyn party", "Search: eow", without=["Wren", "Ogre"])
    screen.type("q")
    screen.see("Nothing matches. Esc ends the search.")
    screen.press("Escape")
    screen.see("Characters · 3", without=["Search:"])


def test_enter_leaves_the_cursor_on_the_match(screen):
    screen.type("/ogre")
    screen.press("Enter", "Enter")
    screen.see("[Sheet]", "Name Ogre")


def test_a_new_character_opens_in_its_form(party, screen):
    screen.press("n", "Enter")
    screen.see("name: cannot be empty")
    screen.type("nMoss")
    screen.press("Enter")
    screen.see("Is Moss a player character? (y/n)")
    screen.press("n")
    screen.see("[Sheet]", "Name Moss", "Added. To take it back")
    screen.press("Escape")
    screen.see("Characters · 4")
    screen.see_style("Moss", "reverse")
    assert party.listed("character") == ["Éowyn", "Moss", "Ogre", "Wren"]
    assert party.listed("character", "pc=yes") == ["Éowyn", "Wren"]


def test_a_filter_answers_whether_a_new_character_is_a_pc(party, screen):
    screen.press("f", "Enter", "Down", "Enter")
    screen.see("Filter: PCs", "Characters · 2", without=["Ogre"])
    screen.type("nMoss")
    screen.press("Enter")
    screen.see("[Sheet]", "Name Moss")
    assert party.show("character", "Moss")["pc"] is True


def test_a_copy_takes_the_cursor(party, screen):
    screen.press("End", "c")
    screen.see("Copied Ogre.", "Characters · 4")
    screen.press("d", "y")
    screen.see("Deleted Ogre", "Characters · 3")
    assert party.show("character", "Ogre")["id"] == 3


def test_the_history_is_a_key_away(screen):
    screen.press("h")
    screen.see("History", "add character Ogre")


def test_delete_asks_and_undo_and_redo_name_it(party, screen):
    screen.press("End", "DC")
    screen.see("Delete Ogre? (y/n)")
    screen.press("n")
    screen.see("Characters · 3", without=["(y/n)"])
    screen.press("DC", "y")
    screen.see("Deleted Ogre.", "Characters · 2")
    screen.press("z")
    screen.see("Undid: remove character Ogre", "Ogre hostile")
    screen.press("Z")
    screen.see("Redid: remove character Ogre", without=["Ogre hostile"])
    assert party.listed("character") == ["Éowyn", "Wren"]


def test_the_stat_block(screen):
    screen.press("Down", "s")
    screen.see("Stat block", "Human fighter 2", "Fort +3, Ref +0, Will +0")
    screen.press("Escape")
    screen.see("Characters · 3")


def test_help_lists_the_keys_and_f1_closes_it_again(screen):
    screen.press("?")
    screen.see("Keys here", "Z Redo")
    screen.press("Space")
    screen.see("Keys everywhere")
    screen.press("F1")
    screen.see("Characters · 3")


def test_q_quits_at_once(screen):
    screen.press("q")
    screen.see_end()


def test_another_program_s_change_appears_and_the_cursor_stays(party, screen):
    screen.press("End")
    screen.see_style("Ogre", "reverse")
    party.add("character", "Adder")
    party.set("character", "Ogre", hp=12)
    screen.see("Adder", "12/30")
    screen.see_style("Ogre", "reverse")


def test_an_empty_campaign_says_how_to_start(gm):
    with terminal(gm.command()) as screen:
        screen.see("no party", "Nobody yet. Press n to add a character.")
        screen.press("Enter", "s", "DC", "End", "Z")
        screen.see("nothing to redo", "Characters · 0")


def test_demo_makes_the_sample_and_opens_it(tmp_path):
    demo = Campaign(tmp_path / "new.db")
    with terminal(demo.command("demo")) as screen:
        screen.see("gmkit · The Hollow Vale", "Brannock party", "This is the sample adventure", "▼")
        screen.press("End")
        screen.see("▲", without=["Brannock", "▼"])
        screen.press("q")
        screen.see_end()
    assert demo.show("character", "Brannock")["level"] == 4


def test_a_click_selects_and_the_wheel_moves(screen):
    screen.click("Wren")
    screen.see("Human fighter 2.", "Characters · 3")
    screen.click("Wren", WHEEL_DOWN)
    screen.see_style("Ogre", "reverse")


def test_a_double_click_opens_and_a_click_switches_tabs(screen):
    screen.click("Wren", times=2)
    screen.see("[Sheet]", "Name Wren")
    screen.click("Inventory")
    screen.see("[Inventory]", "Nothing yet.")
    screen.click("Esc back")
    screen.see("Characters · 3")


def test_a_right_click_offers_the_row_s_actions(screen):
    screen.click("Ogre", RIGHT_BUTTON)
    screen.see("Do what?", "s Read its stat block", without=["Add one"])
    screen.click("Delete it", times=2)
    screen.see("Delete Ogre? (y/n)")
