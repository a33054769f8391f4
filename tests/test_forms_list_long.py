"""Lists too long to read whole. A table counts as large by its highest id."""
import pytest

from terminal import terminal

COUNT = 1500


def many_items(gm):
    gm.add("location", "Attic")
    gm.add("location", "Cellar")
    rows = [(f"Bead {n:04}", (n * 7) % COUNT, 1 + n % 2, "Dusty.") for n in range(COUNT)]
    rows += [("Longsword", None, None, None), ("Old sword", None, None, None)]
    rows += [("Scabbard", None, None, "For a sword.")]
    with gm.connect() as db:
        db.execute("BEGIN")
        db.executemany(
            "INSERT INTO item (id, name, name_key, cost_cp, location_id, short_desc)"
            " VALUES (?1, ?2, lower(?2), ?3, ?4, ?5)",
            [(50000 + index, *row) for index, row in enumerate(rows)],
        )
        db.execute("COMMIT")


@pytest.fixture
def hoard(prepared):
    return prepared(many_items)


@pytest.fixture
def screen(hoard):
    with terminal(hoard.command()) as screen:
        screen.press("2")
        screen.see("Items · 1,503")
        yield screen


def beads(*numbers):
    return [f"Bead {number:04}" for number in numbers]


def test_paging_from_either_end_skips_nothing(screen):
    page = 16
    screen.press(*["NPage"] * 50)
    screen.see_selected(*beads(50 * page))
    screen.see_rows(*beads(*range(49 * page + 1, 50 * page + 1)))
    screen.press("End")
    screen.see_selected("Scabbard")
    screen.press(*["PPage"] * 20)
    first = COUNT + 2 - 20 * page
    screen.see_rows(*beads(*range(first, first + page)))


def test_sorting_either_way_leaves_those_without_a_value_last(screen):
    by_cost = sorted(range(COUNT), key=lambda n: (n * 7) % COUNT)
    screen.click("Each")
    screen.see_rows(*beads(*by_cost[:16]))
    screen.press("O")
    screen.see_rows(*beads(*by_cost[:-17:-1]))
    screen.press("End")
    screen.see_rows(*beads(*by_cost[12::-1]), "Longsword", "Old sword", "Scabbard")


def test_sorting_by_place(screen):
    screen.click("Where")
    screen.see_rows(*beads(*range(0, 32, 2)))
    screen.press("O")
    screen.see("Cellar", without=["Attic"])


def test_a_long_filtered_list_is_counted_when_the_gm_pauses(screen):
    screen.type("fcost\r..9.99\r")
    screen.see("Items · 1,000 ")


def test_a_word_inside_a_name_is_found_after_the_rest(screen):
    screen.type("/sword")
    screen.see_rows("Old sword", "Scabbard", "Longsword")


def test_enter_does_not_wait_for_a_pause(screen):
    screen.type("/gsw\rs")
    screen.see("Longsword item @")


def test_the_end_of_a_search_of_descriptions(screen):
    screen.type("/dust")
    screen.press("End")
    screen.see("Items · 1,500 ")
    screen.see_selected("Bead 1499")


def test_the_cursor_keeps_its_record_far_down_the_list(hoard, screen):
    screen.type("/bead 0900")
    screen.see("Items · 1 ")
    screen.press("Escape")
    screen.see("Items · 1,503")
    screen.see_selected("Bead 0900")
    hoard.add("item", "Acorn")
    screen.see("Items · 1,504")
    screen.see_selected("Bead 0900")


def test_the_index_follows_changes_and_their_undoing(hoard, screen):
    screen.type("/quiv")
    screen.see("Nothing matches.")
    hoard.set("item", "Scabbard", short_desc="Not a quiver.")
    screen.see_rows("Scabbard")
    hoard.run("undo")
    screen.see("Nothing matches.")
    for index in "item_search", "item_name_search":
        hoard.sql(f"INSERT INTO {index} ({index}, rank) VALUES ('integrity-check', 1)")
