import csv
import io
import json
import os
import re
import signal
import subprocess
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pyarrow
import pytest
from openpyxl import Workbook, load_workbook
from pyarrow import parquet

from tests.support import GOLDSPAN, jsonl, needs, run, run_json, wait_for

NOTE, MASKED = "Call 617-555-0134 today.", "Call __phone__ today."


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("GOLDSPAN_KEY", "a key that is long enough to pass")


def apply(source, out, *options):
    return run_json("apply", source, "--model", "hipaa", "--out", out, *options)


def table(count):
    return "id,text\n" + "".join(
        f"{n},Seen on 03/{n % 28 + 1}/2020. {NOTE}\n" for n in range(count)
    )


def test_a_folder_comes_back_in_its_shape(files, tmp_path):
    folder = files({"a.txt": f"{NOTE}\r\n", "in/b.txt": "", "scan.png": b"\x89PNG"})
    report = apply(folder, out := tmp_path / "out")
    written = {str(one.relative_to(out)): one.read_bytes() for one in out.rglob("*.*")}
    assert written == {"a.txt": f"{MASKED}\r\n".encode(), "in/b.txt": b""}
    assert ".png" in str(report["notes"])
    record = json.loads((tmp_path / "out.record.json").read_text())
    assert record["encoder"] is None
    assert record["documents_read_by"] == {"two_or_more": 0, "one_person": 0, "nobody": 2}
    assert [one.name for one in tmp_path.iterdir() if one.name.startswith(".")] == []


@pytest.mark.parametrize(
    "content",
    [
        "ward,text\nA,{0}\nB,\n",
        "\ufeffWard;TEXT\r\nA;{0}\r\n\r\n=1+1;\r\n",
        'ward\ttext\nA\t"{0}\n""No pain"""\n',
    ],
)
def test_a_csv_file_changes_only_in_its_text(files, tmp_path, content):
    report = apply(files({"t.csv": content.format(NOTE)}) / "t.csv", out := tmp_path / "out.csv")
    assert out.read_bytes().decode() == content.format(MASKED)
    assert [name.lower() for name in report["untouched_columns"]] == ["ward"]


def test_a_title_is_left_out_and_a_time_of_day_is_kept(files, tmp_path):
    source = files({"t.csv": "Export for John Smith\nseen,text\n5/3/2024 2:22 PM,\n"}) / "t.csv"
    apply(source, out := tmp_path / "out.csv", "--date-column", "seen")
    assert re.fullmatch(r"seen,text\n\d+/\d+/20(19|2[0-3]) 2:22 PM,\n", out.read_text())


def test_a_time_keeps_its_hour_across_summer_time(tmp_path):
    seen = datetime(2024, 5, 3, tzinfo=ZoneInfo("America/Chicago"))
    given = pyarrow.table({"text": list("abcdefghijkl"), "seen": [seen] * 12})
    parquet.write_table(given, tmp_path / "t.parquet")
    apply(tmp_path / "t.parquet", tmp_path / "o.parquet", "--date-column", "seen")
    shifted = parquet.read_table(tmp_path / "o.parquet")["seen"].to_pylist()
    assert {one.hour for one in shifted} == {0} and len({one.utcoffset() for one in shifted}) == 2


def test_json_lines_keep_their_other_values(files, tmp_path):
    rows = [{"n": 1.5, "text": NOTE, "tags": ["é"]}, {"text": None}]
    apply(files({"t.jsonl": jsonl(*rows)}) / "t.jsonl", out := tmp_path / "out.jsonl")
    assert list(map(json.loads, out.read_text().splitlines())) == [
        rows[0] | {"text": MASKED},
        rows[1],
    ]


def test_a_workbook_keeps_its_types_and_its_text_stays_text(tmp_path):
    book = Workbook()
    for row in (["text", "seen", "dose"], [f"={NOTE}", datetime(2020, 3, 4), 2.5], [None, None, 1]):
        book.active.append(row)
    book.active["A2"].data_type = "s"
    book.save(tmp_path / "t.xlsx")
    apply(tmp_path / "t.xlsx", tmp_path / "out.xlsx", "--date-column", "seen")
    sheet = load_workbook(tmp_path / "out.xlsx").active
    _, (text, seen, dose), last = sheet.values
    assert (text, sheet["A2"].data_type, dose, last) == (f"={MASKED}", "s", 2.5, (None, None, 1))
    assert 366 <= (datetime(2020, 3, 4) - seen).days <= 1825


def test_parquet_keeps_its_schema(tmp_path):
    given = pyarrow.table(
        {"mrn": [1234567, 7654321], "text": [NOTE, None], "on": [date(2020, 3, 4), None]}
    )
    parquet.write_table(given, tmp_path / "t.parquet")
    apply(
        tmp_path / "t.parquet", tmp_path / "o.parquet", "--id-column", "mrn", "--date-column", "on"
    )
    written = parquet.read_table(tmp_path / "o.parquet")
    first, second = written.to_pylist()
    assert written.schema == given.schema and first["on"] < date(2019, 3, 5)
    assert (first["text"], second["text"], second["on"]) == (MASKED, None, None)
    assert len({first["mrn"], second["mrn"], 1234567, 7654321}) == 4


def test_ids_and_dates_in_columns_match_the_text(files, tmp_path):
    row = "A48213,2020-03-04,MRN: A48213. Seen on 2020-03-04.\n"
    source = files({"t.csv": f"mrn,seen,text\n{row}{row}"}) / "t.csv"
    columns = "--id-column", "mrn", "--date-column", "seen"
    apply(source, out := tmp_path / "out.csv", "--strategy", "surrogate", *columns)
    _, (mrn, seen, text), again = csv.reader(io.StringIO(out.read_text()))
    assert text == f"MRN: {mrn}. Seen on {seen}." and again == [mrn, seen, text]
    assert mrn != "A48213" and seen < "2019-03-05"


def test_a_roster_marks_known_people(files, tmp_path):
    folder = files({"a.txt": "then zorblat left", "r.csv": "first name,last name\nQuexi,Zorblat\n"})
    apply(folder / "a.txt", out := tmp_path / "out.txt", "--roster", folder / "r.csv")
    assert out.read_text() == "then __name__ left"


def test_standard_input_goes_to_standard_output():
    command = [*GOLDSPAN, "apply", "-", "--model", "hipaa", "--format", "csv"]
    result = subprocess.run(command, input=f"n,text\n1,{NOTE}\n", text=True, capture_output=True)
    assert result.stdout == f"n,text\n1,{MASKED}\n" and "untouched: n" in result.stderr


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("t.csv", "id,text\n1,fine\n2,Seen by,Ann Lee\n", [], "t.csv:3"),
        ("t.csv", "id,text\n1,a\n", ["--date-column", "seen"], "no column seen"),
        ("t.jsonl", '{"text": ["a"]}\n', [], "t.jsonl:1"),
        ("t.jsonl", '{"text": "a", "mrn": 1}\n', ["--id-column", "mnr"], "no column mnr"),
        ("t.parquet", "no", [], "not a Parquet file"),
        ("t.bin", "no", [], "--format"),
        ("t.txt", b"caf\xe9", [], "--encoding"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(files, tmp_path, name, content, options, cause):
    source, out = files({name: content}) / name, tmp_path / "new" / "out"
    assert cause in run("apply", source, "--model", "hipaa", "--out", out, *options, code=1).stderr
    assert not out.exists()


def test_it_never_writes_over_a_file(files):
    folder = files({"a.txt": NOTE, "b.txt": "mine"})
    for out in ("a.txt", "b.txt"):
        run("apply", "a.txt", "--model", "hipaa", "--out", out, cwd=folder, code=1)
    assert [one.read_text() for one in sorted(folder.iterdir())] == [NOTE, "mine"]


@pytest.mark.slow
def test_a_killed_run_goes_on_and_gives_the_same_output(files, tmp_path):
    source, options = files({"t.csv": table(700)}) / "t.csv", ["--strategy", "surrogate"]
    apply(source, whole := tmp_path / "whole.csv", *options, "--workers", "2")
    out = tmp_path / "killed" / "out.csv"
    command = [*GOLDSPAN, "apply", source, "--model", "hipaa", "--out", out, "--workers", "1"]
    with subprocess.Popen([*command, *options]) as process:
        journal = out.with_name(".out.csv.unfinished")
        wait_for(lambda: journal.exists() and journal.stat().st_size > 4000, 0.01)
        process.send_signal(signal.SIGKILL)
    left = [one for one in out.parent.rglob("*") if one.is_file()]
    assert not out.exists() and not any(b"555-0134" in one.read_bytes() for one in left)
    assert 0 < apply(source, out, *options)["resumed"] < 700
    assert out.read_bytes() == whole.read_bytes()
    assert sorted(one.name for one in out.parent.iterdir()) == ["out.csv", "out.csv.record.json"]


@pytest.mark.full
def test_ray_gives_the_same_rows(files, tmp_path):
    needs("ray")
    source, out = files({"t.csv": table(150)}) / "t.csv", tmp_path / "ray.csv"
    apply(source, tmp_path / "plain.csv")
    run("apply", source, "--model", "hipaa", "--out", out, "--ray", "local", env=os.environ)
    assert out.read_bytes() == (tmp_path / "plain.csv").read_bytes()
