"""An import takes a file however it was saved, and says what it had to guess."""
import gzip
import io
import zipfile

import pytest
from conftest import ENVIRONMENT, names, pick

SHEET = "Name,CR,HP\nGoblin,1/3,6\nOgre Élite,3,30\n"


def write(gm, content):
    path = gm.path.parent / "sheet.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def load(gm, content, *args, kind="bestiary", status=0):
    return gm.json("import", kind, write(gm, content), *args, status=status)


def refusal(gm, content):
    return gm.refusal_changing_nothing("import", "bestiary", write(gm, content))


def reasons(result):
    return " ".join(warning["reason"] for warning in result["warnings"])


def zipped(member):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(member, SHEET)
    return content.getvalue()


SAVED_FORMS = {
    "utf-8 with a mark": SHEET.encode("utf-8-sig"),
    "utf-16 with tabs": SHEET.replace(",", "\t").encode("utf-16"),
    "utf-16 without a mark": SHEET.encode("utf-16-be"),
    "utf-32": SHEET.encode("utf-32"),
    "windows": SHEET.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": SHEET.replace("\n", "\r"),
    "declared separator": "sep=;\n" + SHEET.replace(",", ";"),
    "rare separator": SHEET.replace(",", "~"),
    "title and blanks": "My monsters,,\n\n" + SHEET.replace("6\n", "6\n,,\n\n"),
    "empty columns": SHEET.replace("\n", ",,,\n"),
    "markdown": "| Name | CR | HP |\n|---|---|---|\n|Goblin|1/3|6|\n|Ogre Élite|3|30|\n",
    "french": SHEET.replace("Name,CR,HP", "Nom,FP,Points de vie"),
    "german": SHEET.replace("Name,CR,HP", "Name,HG,TP"),
    "spanish": SHEET.replace("Name,CR,HP", "Nombre,VD,PG"),
    "portuguese": SHEET.replace("Name,CR,HP", "Nome,ND,PV"),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_sheet_is_the_same_however_it_was_saved(gm, form):
    assert load(gm, SAVED_FORMS[form])["warnings"] == []
    assert [pick(monster, "name cr max_hp") for monster in gm.json("list", "monster")] == [
        ["Goblin", "1/3", 6],
        ["Ogre Élite", "3", 30],
    ]


def test_a_long_pipe_is_read_to_its_end(gm):
    rows = "".join(f"Rat {number},1,4\n" for number in range(9000))
    assert gm.import_text("Name,CR,HP\n" + rows)["imported"] == 9000


def test_mixed_encodings_are_read_with_a_warning(gm):
    result = load(gm, SHEET.encode() + "Fée,1,5\n".encode("cp1252"))
    assert "line 4" in reasons(result)
    assert gm.listed("monster") == ["Fée", "Goblin", "Ogre Élite"]


OTHER_FORMATS = {
    "(xlsx), not CSV or plain text; open it": zipped("xl/workbook.xml"),
    "a zip archive": zipped("sheet.csv"),
    "a gzip archive": gzip.compress(SHEET.encode()),
    "a PDF": b"%PDF-1.4\n",
    "a binary file": bytes(range(256)),
    "is JSON": '[{"name": "Orc"}]',
    "is empty": "\n\n",
}


@pytest.mark.parametrize("words", OTHER_FORMATS)
def test_another_format_is_named(gm, words):
    assert words in refusal(gm, OTHER_FORMATS[words])


def test_a_limit_stops_the_whole_import(gm):
    start = "Name,CR,Notes\n" + "".join(f"Rat {number},1,\n" for number in range(300))
    assert "line 302: the cell in column 3" in refusal(gm, start + "Orc,1," + "x" * 2**21)
    assert "1,000 columns" in refusal(gm, start + "Orc,1" + ",x" * 1000)


def test_an_unclosed_quote_costs_one_row(gm):
    text = 'Name,CR,Notes\n"Red" Jack,1,"two\nlines"\nImp,2,"sly\nRat,1,\nOrc,1,6\'2"\n'
    result = load(gm, text, status=3)
    assert [entry["line"] for entry in result["rejected"]] == [4]
    assert sorted(names(gm.json("list", "monster"))) == ['"Red" Jack', "Orc", "Rat"]


def test_a_misspelt_header_is_used_with_a_warning(gm):
    result = load(gm, "Name,CR,Dextrity,id\nOrc,1,11,7\n")
    assert result["columns"] == {"Name": "name", "CR": "cr", "Dextrity": "dex", "id": None}
    assert [warning["column"] for warning in result["warnings"]] == ["Dextrity"]


def test_a_mapped_header_is_found_under_a_title(gm):
    load(gm, "Our foes,2024\nWer,Wie\nOrc,2\n", "--map", "wer=name", "--map", "Wie=cr")
    assert gm.show("monster", "Orc")["cr"] == "2"


def test_units_in_headers_apply_to_bare_numbers(gm):
    load(gm, "Item,Cost (sp),Weight (kg)\nEel trap,15,2\n", kind="gear")
    assert pick(gm.show("gear", "Eel trap"), "cost_cp weight_lb") == [150, 4]


def test_numbered_columns_are_joined(gm):
    load(gm, "Name,CR,Class1,Class1_Lvl,Class2,Class2_Lvl\nAnn,3,bard,2,monk,1\n")
    assert gm.show("monster", "Ann")["classes"] == "bard 2/monk 1"


def test_the_notes_on_a_file_are_kept_in_tmpdir(gm, monkeypatch):
    monkeypatch.setitem(ENVIRONMENT, "TMPDIR", str(gm.path.parent / "missing"))
    assert "missing: No such file" in refusal(gm, SHEET + "Imp,soon,3\n")
