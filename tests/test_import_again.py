"""Importing a file again: nothing twice, the file's changes, and the GM's edits."""
import csv
import io
import random

from conftest import pick

HEADER = "Name,CR,HP,AC\n"
BEASTS = HEADER + "Imp,2,16,17\nElk,1,15,13\n"


def load(gm, text, *args, name="beasts.csv", what="bestiary", status=0):
    (gm.path.parent / name).write_text(text)
    return gm.json("import", what, name, *args, status=status)


def counts(result):
    return pick(result, "imported updated unchanged")


def stats(gm):
    return sorted(pick(monster, "name cr max_hp ac") for monster in gm.json("list", "monster"))


def test_the_same_file_changes_nothing_and_leaves_no_undo_step(gm):
    load(gm, BEASTS)
    before = gm.dump()
    assert counts(load(gm, BEASTS)) == [0, 0, 2]
    assert gm.dump() == before and len(gm.json("history")) == 1


def test_the_files_changes_and_the_gms_edits_are_both_kept(gm):
    load(gm, BEASTS)
    gm.set("monster", "Imp", max_hp=20, name="Pet imp")
    result = load(gm, BEASTS.replace("Imp,2,16,17", "Imp,3,16,18"))
    assert (counts(result), result["warnings"]) == ([0, 1, 1], [])
    assert pick(gm.show("monster", "Pet imp"), "cr xp_award max_hp ac") == ["3", 800, 20, 18]


def test_where_both_changed_the_gm_wins_and_hears_of_it_once(gm):
    load(gm, BEASTS)
    gm.set("monster", "Imp", max_hp=20)
    changed = BEASTS.replace("16", "12")
    [warning] = load(gm, changed)["warnings"]
    assert pick(warning, "line column value") == [2, "HP", "12"] and "20" in warning["reason"]
    assert load(gm, changed)["warnings"] == []
    assert gm.show("monster", "Imp")["max_hp"] == 20


def test_an_emptied_cell_clears_its_field_but_a_missing_column_does_not(gm):
    load(gm, BEASTS)
    load(gm, "Name,CR,HP\nImp,2,\n")
    imp = gm.show("monster", "Imp")
    assert pick(imp, "max_hp ac") == [None, 17] and "max_hp" in imp["unknown"]


def test_a_corrected_mapping_moves_the_values(gm):
    text = "Name,CR,HP\nImp,2,16\n"
    load(gm, text)
    assert counts(load(gm, text, "--map", "HP=ac")) == [0, 1, 0]
    assert stats(gm) == [["Imp", "2", None, 16]]


def test_a_forgotten_mapping_or_default_clears_nothing(gm):
    text = "Name,CR,Girth\nImp,2,16\n"
    load(gm, text, "--map", "Girth=max_hp", "environment=fens", "source=Mine")
    assert counts(load(gm, text)) == [0, 0, 1]
    assert pick(gm.show("monster", "Imp"), "max_hp environment source") == [16, "fens", "Mine"]


def test_namesakes_are_told_apart_when_they_move_and_change(gm):
    load(gm, HEADER + "Eel,2,20,14\nEel,5,55,18\nEel,9,110,23\n")
    middle = gm.json("list", "monster", "cr=5")[0]["id"]
    gm.set("monster", middle, notes="the old one")
    result = load(gm, HEADER + "Eel,1,9,12\nEel,9,110,23\nEel,5,60,18\nEel,2,20,15\n")
    assert counts(result) == [1, 2, 1]
    assert pick(gm.show("monster", middle), "max_hp notes") == [60, "the old one"]


def test_identical_rows_are_each_kept_once(gm):
    text = HEADER + "Imp,2,16,17\n" * 3
    assert [counts(load(gm, text)), counts(load(gm, text))] == [[3, 0, 0], [0, 0, 3]]


def test_a_renamed_file_is_known_by_the_rows_that_it_shares(gm):
    load(gm, BEASTS)
    assert counts(load(gm, BEASTS.replace("16", "18"), name="beasts (1).csv")) == [0, 1, 1]
    assert pick(gm.show("monster", "Imp"), "max_hp source") == [18, "beasts.csv"]


def test_another_books_monster_of_the_same_name_is_another_monster(gm):
    load(gm, BEASTS)
    assert counts(load(gm, HEADER + "Imp,2,19,17\n", name="other.csv")) == [1, 0, 0]


def test_two_sources_that_the_gm_names_stay_apart(gm):
    load(gm, BEASTS, "source=Red")
    assert counts(load(gm, BEASTS, "source=Blue")) == [2, 0, 0]


def test_what_was_missing_is_found_the_second_time(gm):
    text = "Name,Holder\nLamp,Wren\n"
    assert len(load(gm, text, what="items")["warnings"]) == 1
    gm.add("character", "Wren")
    assert counts(load(gm, text, what="items")) == [0, 1, 0]
    assert gm.show("item", "Lamp")["holder"] == "Wren"


def test_an_update_is_one_undo_step(gm):
    load(gm, BEASTS)
    before = gm.dump()
    load(gm, BEASTS.replace("16", "18") + "Asp,1,4,14\n")
    gm.run("undo")
    assert gm.dump() == before


def test_any_edits_to_a_file_leave_the_campaign_equal_to_it(gm):
    chance = random.Random(4)

    def creature():
        name = chance.choice(["Imp", "Eel", "Elk"])
        return [name, str(chance.randint(1, 9)), chance.randint(1, 99), chance.randint(10, 30)]

    rows = [creature() for _ in range(60)]
    for _ in range(4):
        load(gm, HEADER + "".join(",".join(map(str, row)) + "\n" for row in rows))
        assert stats(gm) == sorted(rows)
        for row in chance.sample(rows, 25):
            row[chance.choice([2, 3])] += 1
        rows += [creature() for _ in range(5)]
        chance.shuffle(rows)


def test_a_column_that_goes_and_comes_back_is_still_the_files_to_change(gm):
    for text in "Name,CR,HP\nImp,2,16\n", "Name,CR\nImp,2\n", "Name,CR,HP\nImp,2,12\n":
        result = load(gm, text)
    assert result["warnings"] == [] and gm.show("monster", "Imp")["max_hp"] == 12


def test_a_copy_with_a_column_more_adds_nothing_twice(gm):
    load(gm, BEASTS)
    assert counts(load(gm, BEASTS.replace("AC", "AC,Notes"), name="copy.csv")) == [0, 0, 2]


def exported(gm, what="bestiary"):
    return list(csv.DictReader(io.StringIO(gm.text("export", what))))


def load_rows(gm, rows, what="bestiary", order=list):
    text = io.StringIO()
    writer = csv.DictWriter(text, order(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return load(gm, text.getvalue(), name="export.csv", what=what)


def test_one_export_can_be_edited_and_imported_again_and_again(gm):
    load(gm, BEASTS)
    rows = exported(gm)
    for key, value in ("ac", "20"), ("max_hp", "30"), ("ac", "21"):
        rows[0][key] = value
        result = load_rows(gm, rows, order=sorted)
        assert (counts(result), result["warnings"]) == ([0, 1, 1], [])
    assert counts(load(gm, BEASTS.replace("Imp,2", "Imp,3"))) == [0, 1, 1]
    imp = gm.show("monster", "Imp")
    assert pick(imp, "cr ac max_hp") == ["3", 21, 30] and imp["original"]["HP"] == "16"


def test_a_record_can_be_renamed_in_an_export(sample):
    rows = exported(sample, "characters")
    rows[0]["name"] = "Aria the Bold"
    assert counts(load_rows(sample, rows, "characters")) == [0, 1, len(rows) - 1]
    assert counts(load_rows(sample, rows, "characters")) == [0, 0, len(rows)]


def test_an_export_of_another_kind_is_refused(sample):
    (sample.path.parent / "a.csv").write_text(sample.text("export", "bestiary"))
    assert "export of the bestiary" in sample.refusal("import", "characters", "a.csv")
