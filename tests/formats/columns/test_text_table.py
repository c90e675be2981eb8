import pytest
from openpyxl import Workbook

from goldspan import Document, GoldspanError
from tests.support import load, texts

COLUMNS = {
    "text_column": "nota",
    "id_column": "Nº",
    "subject_column": "paciente",
    "encounter_column": "visita",
}
NOTE = ' Ana; "Ruiz",\r\nLugo'
QUOTED = '" Ana; ""Ruiz"",\r\nLugo"'
EXPECTED = [Document("12", NOTE, "007", "v1", metadata={"sala": "3"})]


@pytest.mark.parametrize(
    "content",
    [
        f"Nº,nota,paciente,visita,sala\n12,{QUOTED},007,v1,3\n",
        f"\ufeffNº;NOTA ;Paciente;Visita;sala\r\n\r\n12;{QUOTED};007;v1;3\r\n;;;;\r\n",
        f"Nº\tnota\tpaciente\tvisita\tsala\t\n 12 \t{QUOTED}\t007\tv1\t3\t",
        f"sep=;\nNotas, 2024\n\nsala;visita;paciente;nota;Nº\n3;v1;007;{QUOTED};12\n",
        f"Nº, nota, paciente, visita, sala\r12, {QUOTED}, 007, v1, 3\r",
        f"nota\n\nNº,nota,paciente,visita,sala\n12,{QUOTED},007,v1,3\n",
    ],
)
def test_a_table_as_people_save_it(content, files, project):
    load(project, files({"n.csv": content}), set_name=None, **COLUMNS)
    assert list(project.documents()) == EXPECTED


def test_a_spreadsheet_with_a_title_and_a_second_sheet(project, tmp_path):
    workbook = Workbook()
    for row in [[], [None, "Notas"], [], [None, "Nº", "Nota", "paciente", "visita", "sala"]]:
        workbook.active.append(row)
    workbook.active.append([None, 12, "Ana", "007", "v1", 3.0])
    workbook.create_sheet("about").append(["Exported on Monday"])
    workbook.save(tmp_path / "n.xlsx")
    report = load(project, tmp_path / "n.xlsx", set_name=None, **COLUMNS)
    assert list(project.documents()) == [Document("12", "Ana", "007", "v1", metadata={"sala": "3"})]
    assert report.notes["sheets have no text column, and were passed over"] == 1
    workbook.active.append([None, 13, None, "008"])
    workbook.save(tmp_path / "n.xlsx")
    with pytest.raises(GoldspanError, match=r"n\.xlsx\[Sheet\]:6: the row has no text"):
        load(project, tmp_path / "n.xlsx", set_name=None, **COLUMNS)


def test_rows_without_an_id_column_are_numbered_and_may_be_long(files, project):
    load(project, files({"n.csv": f"text\n\nAna\n{'a' * 2_000_000}\n"}), set_name=None)
    assert texts(project) == {"n-1": "Ana", "n-2": "a" * 2_000_000}


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("id,body\n1,Ana\n", {}, ":1: no column is named `text`"),
        ("id,text\n1,Ana\n", {"subject_column": "mrn"}, ":1: there is no `mrn`"),
        ("text,text\na,b\n", {}, ":1: `text` is there twice"),
        ("id,text\n1,Ana, Lugo\n", {}, ":2: the row has 3 cells"),
        ('id,text\n1,"a\nb"\n2,"Ana\n3,Eva\n', {}, ":4: this row's quotation marks"),
        ("id,text\n1,Ana\nTotal,\n", {}, ":3: the row has no text"),
        ("id,text\n1,Ana\n1,Eva\n", {}, ":3: the project has a document 1 with another text"),
        ("id,text\n1,José\n".encode("cp1252"), {}, ":2: this is not utf-8 text"),
    ],
)
def test_a_bad_table_is_named_with_its_line(content, options, message, files, project):
    with pytest.raises(GoldspanError, match=rf"n\.csv{message}"):
        load(project, files({"n.csv": content}), set_name=None, **options)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_can_be_named(encoding, files, project):
    load(
        project,
        files({"n.csv": "id,text\n1,José\n".encode(encoding)}),
        set_name=None,
        encoding=encoding,
    )
    assert texts(project) == {"1": "José"}


@pytest.mark.parametrize(
    "rows", [['"Stop" said Eva', '"Go"'], ['"Stop, said Eva', "and Gil left"], ["a", '"']]
)
def test_an_unquoted_tsv_keeps_its_quotation_marks(rows, files, project):
    load(project, files({"n.tsv": f"id\ttext\r\n1\t{rows[0]}\r\n2\t{rows[1]}\r\n"}), set_name=None)
    assert list(texts(project).values()) == rows


def test_a_quoted_tsv_may_have_tabs_and_lines_in_a_cell(files, project):
    content = 'id\ttext\n1\t"Labs:\nNa\t140\nsaid ""fine"""\n2\t"b"\n'
    notes = load(project, files({"n.tsv": content}), set_name=None).notes
    assert [note.code for note in notes] == ["cell_like_rows"]
    assert texts(project) == {"1": 'Labs:\nNa\t140\nsaid "fine"', "2": "b"}


def test_the_same_texts_under_other_ids_are_warned_of(files, project):
    folder = files({"n.csv": "id,visit,text\n1,v1,Eva left\n2,v2,Gil left\n"})
    assert not load(project, folder, set_name=None).notes
    notes = load(project, folder, set_name=None, id_column="visit").notes
    assert [(note.code, count) for note, count in notes.items()] == [("same_text_stored", 2)]
