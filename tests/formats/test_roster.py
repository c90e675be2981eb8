import datetime

import openpyxl
import pytest

from goldspan import GoldspanError
from goldspan.formats.roster.roster_columns import column_of
from goldspan.projects.documents.roster_changes import read_roster_file

ANA = (None, (("patient", "Ruiz, Ana"), ("record", "4471902")))


@pytest.mark.parametrize(
    "table",
    [
        'name,mrn\n"Ruiz, Ana",4471902\n',
        "\ufeffPatient list\r\n\r\nMRN;LAST NAME;First_Name\r\n;;\r\n4471902.0; Ruiz ;Ana\r\n",
        "Name\tVorname\tPatientennummer\tStation\nRuiz\tAna\t4471902\tNord\n",
        "Nombre|Apellidos|NHC|Teléfono\nAna|Ruiz|4471902|N/A\n",
        'name,mrn\n"Ruiz, Ana",4471902\nTotal: 1 patient,\nTotal,1\n',
        "Nom;Prénom;IPP\nRuiz;Ana;4471902\n",
        "Voornaam,Tussenvoegsel,Achternaam,Patiëntnummer\nAna,,Ruiz,4471902\n",
    ],
)
def test_tables_in_each_layout_and_language_give_the_same_row(files, table):
    assert read_roster_file(files({"r.csv": table}) / "r.csv").rows == [ANA]


def test_a_list_of_one_column_keeps_its_commas(files):
    read = read_roster_file(files({"staff.csv": "Staff\nName\nRuiz, Ana\n"}) / "staff.csv")
    assert read.rows == [(None, (("professional", "Ruiz, Ana"),))]


def test_a_date_that_a_spreadsheet_left_as_a_number_is_reported(files):
    read = read_roster_file(files({"r.csv": "name,dob\nAna Ruiz,19057\n"}) / "r.csv")
    assert ["bare numbers" in note for note in read.notes] == [True]


def test_each_sheet_is_read_with_its_numbers_and_dates(tmp_path):
    book = openpyxl.Workbook()
    sheets = {
        "List": [
            ["Ward 4"],
            ["Subject ID", "Name", "MRN", "Date of birth", "GP", "Ward"],
            [7, "Ana Ruiz", 123456789012, datetime.date(1952, 3, 4), "Gil Paz", "North"],
        ],
        "Staff": [["Name"], ["Eva Sanz"]],
        "About": [["Exported on Monday"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "r.xlsx")
    read = read_roster_file(tmp_path / "r.xlsx")
    assert [(row.subject, dict(row.identifiers)) for row in read.rows] == [
        (
            "7",
            {
                "patient": "Ana Ruiz",
                "record": "123456789012",
                "date": "1952-03-04",
                "professional": "Gil Paz",
            },
        ),
        (None, {"professional": "Eva Sanz"}),
    ]
    assert (read.ignored, read.notes.total()) == (["Ward"], 1)


@pytest.mark.parametrize(
    "header",
    [
        "ward",
        "note type",
        "language",
        "department name",
        "file_name",
        "note_id",
        "bed number",
        "sex",
        "patient status",
        "birth weight",
        "specialty",
        "record type",
        "age",
    ],
)
def test_other_columns_hold_no_identifier(header):
    assert column_of(header) is None


@pytest.mark.parametrize(
    ("name", "table", "message"),
    [
        ("r.csv", "", "r.csv:1: none of the first 30 rows is a header"),
        ("r.csv", "Ana Ruiz,doctor\nEva Ruiz,nurse\n", "r.csv:1: none of the first 30 rows"),
        ("r.csv", "Ana Ruiz,doctor\n", "r.csv: no row under the header"),
        ("r.csv", "name,mrn\n", "r.csv: no row under the header"),
        ("r.csv", "name,mrn\nRuiz, Ana,12\n", "r.csv:2: the row has 3 cells and the header 2"),
        ("r.csv", 'name,mrn\n\n"Ruiz,12\n', "r.csv:3: this row's quotation marks"),
        ("r.csv", "name,mrn\nRuiz,1.23E+11\n", "r.csv:2: the cell under `mrn` is a number that"),
        ("r.csv", "name\nRuiz Núñez\n".encode("cp1252"), "r.csv:2: this is not utf-8"),
        ("r.xlsx", "name\nRuiz\n", "r.xlsx: this can't be read as a spreadsheet"),
        ("r.pdf", "name\nRuiz\n", "r.pdf: a roster is a table"),
    ],
)
def test_a_bad_file_is_refused_by_place_and_never_by_name(files, name, table, message):
    with pytest.raises(GoldspanError, match=message) as refusal:
        read_roster_file(files({name: table}) / name)
    assert "Ruiz" not in str(refusal.value)
