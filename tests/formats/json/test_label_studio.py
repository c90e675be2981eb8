import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldspan import GoldspanError, Project, export, workload
from tests.support import awkward_text, load, marked, put, run, spans_within, texts, triples

EVA = {
    "id": "r1",
    "type": "labels",
    "value": {"start": 0, "end": 3, "text": "Eva", "labels": ["PER"]},
}


def task(number, text, *annotations, **more):
    return {
        "id": number,
        "data": {"text": text, "doc_id": text},
        "annotations": annotations,
        **more,
    }


ANA = {
    "plain": [(0, 10, "PER"), (19, 23, "LOC"), (30, 34, "DATE")],
    "emoji": [(15, 25, "PER"), (40, 45, "LOC")],
    "crlf": [(8, 20, "PER"), (30, 35, "LOC"), (43, 51, "DATE")],
    "bom": [(29, 40, "PER"), (42, 48, "LOC")],
    "empty": [],
}
BEN = {
    "plain": [(0, 10, "PER"), (19, 23, "LOC"), (24, 29, "DATE")],
    "emoji": [(15, 20, "PER"), (39, 45, "LOC")],
    "crlf": [(8, 13, "PER"), (30, 35, "LOC")],
    "bom": [(42, 48, "LOC")],
    "skipped": [(18, 22, "PER")],
}


@pytest.fixture
def real(corpora):
    return corpora / "label-studio"


@pytest.fixture
def configured(real, tmp_path):
    run("init", tmp_path / "p", "--guideline-from", real / "config.xml")
    with Project(tmp_path / "p") as project:
        yield project


def finished(project, name):
    return {doc: triples(project.spans(name, doc)) for doc in project.store.sets.done(name)}


@pytest.mark.parametrize("name", ["export.json", "api-tasks.json", "export-min.json", "export.csv"])
def test_real_exports(name, real, configured):
    load(configured, real / name, set_name="{annotator}")
    assert (finished(configured, "1"), finished(configured, "3")) == (ANA, BEN)
    assert len(texts(configured)) == 8
    assert (
        texts(configured)["crlf"] == "Nombre: Pablo\r\nVidal\r\nCiudad: Soria\r\nAlta: 3/4/2021\r\n"
    )
    assert configured.store.sets.get("1", "plain").seconds == 2.547


@pytest.mark.parametrize("name", ["export.json", "api-tasks.json"])
def test_whole_tasks_also_have_skips_drafts_and_what_was_shown(name, real, configured):
    load(configured, real / name, set_name="{annotator}")
    skip, draft = (configured.store.sets.get("1", doc).annotation for doc in ("skipped", "draft"))
    assert (skip.status, skip.spans, draft.status) == ("skipped", (), "draft")
    assert triples(draft.spans) == [(0, 4, "PER"), (13, 17, "LOC")]
    assert workload(configured, "1").workload.by_document["plain"].actions == 3


def test_its_csv_after_a_spreadsheet(real, files, configured):
    header, rest = (real / "export.csv").read_bytes().split(b"\n", 1)
    retyped = header.upper().replace(b"_", b" ") + b"\n  \n" + rest
    load(configured, files({"e.csv": retyped}), set_name="{annotator}")
    assert finished(configured, "1") == ANA
    with pytest.raises(GoldspanError, match=r"e\.csv:3: this is not JSON"):
        load(configured, files({"e.csv": retyped.replace(b'"[{""start""', b'"oops', 1)}))


def test_predictions_make_a_model_set(real, configured):
    load(configured, real / "api-tasks.json", predictions=True)
    found = finished(configured, "a")
    assert (len(found), found["untouched"]) == (8, [(0, 5, "PER")])
    assert configured.store.sets.kinds() == {"a": "model"}


def test_its_conll_is_one_text_with_no_annotators(real, configured):
    load(configured, real / "export.conll")
    lines = texts(configured)["export"].split("\n")
    assert (len(lines), lines[0]) == (12, "Marta Ruiz vive en Lugo desde mayo .")
    assert marked(configured, "a", "export")[:2] == [("Marta Ruiz", "PER"), ("Lugo", "LOC")]


def test_two_levels_and_a_choice(real, tmp_path):
    run("init", tmp_path / "p", "--guideline-from", path := real / "export-two-level.json")
    with Project(tmp_path / "p") as project:
        load(project, path)
        [spans] = [project.spans("a", name) for name in texts(project)]
    people = [(start, end, "PER") for start, end in ((0, 10), (13, 18), (29, 34), (39, 43))]
    assert sorted(triples(spans)) == sorted([*people, (0, 5, "GIVEN"), (6, 10, "FAMILY")])
    assert [(s.start, dict(s.attributes)) for s in spans if s.attributes] == [
        (13, {"kind": "quasi"})
    ]


@pytest.mark.parametrize("is_min", [False, True])
def test_the_annotated_field_is_found_by_its_quotes(is_min, files, project):
    data = {"text": "A title", "body": "Eva vino", "doc_id": "n"}
    row = data | {"ner": [EVA["value"]], "annotator": 1, "annotation_id": 1}
    item = row if is_min else {"data": data, "annotations": [{"result": [EVA]}]}
    load(project, files({"e.json": json.dumps([item])}))
    assert marked(project, "a", "n") == [("Eva", "PER")]


@pytest.mark.parametrize(
    ("results", "message"),
    [
        ([], "--text-column: one, two"),
        ([EVA | {"to_name": "a"}, EVA | {"to_name": "b"}], "several texts"),
    ],
)
def test_a_text_that_cannot_be_told_is_not_guessed(results, message, files, project):
    item = {"data": {"one": "Eva", "two": "Eva"}, "annotations": [{"result": results}]}
    with pytest.raises(GoldspanError, match=message):
        load(project, files({"e.json": json.dumps([item])}))


@pytest.mark.parametrize("change", [{"labels": ["MISC"]}, {"end": 99}])
def test_a_bad_prediction_does_not_block_the_person_s_work(change, files, project):
    shown = {"result": [EVA | {"value": EVA["value"] | change}]}
    load(
        project,
        files({"e.json": json.dumps([task(1, "Eva", {"result": [EVA], "prediction": shown})])}),
    )
    assert marked(project, "a", "Eva") == [("Eva", "PER")]


def test_an_account_s_latest_submission_counts(files, project):
    work = [
        {"completed_by": 1, "updated_at": at, "result": result, "was_cancelled": at == "3"}
        for at, result in (("2", [EVA]), ("1", []), ("3", []))
    ]
    load(project, files({"e.json": json.dumps([task(1, "Eva", *work)])}))
    assert marked(project, "a", "Eva") == [("Eva", "PER")]


@settings(max_examples=40)
@given(text=awkward_text, data=st.data())
def test_any_text_but_nul_and_any_spans_survive(text, data, new_project):
    spans = data.draw(spans_within(len(text), fragments=False))
    with new_project() as source, new_project() as target:
        put(source, "a", "note", spans, text=text)
        report = export(source, "a", "label-studio", source.folder / "out.json")
        load(target, report.path)
        assert texts(target) == {"note": text.replace("\0", "␀")}
        assert sorted(triples(target.spans("a", "note"))) == sorted(triples(spans))
        assert report.notes.total() == text.count("\0")


def test_predictions_listed_as_numbers_are_unknown_not_empty(files, project):
    tasks = [
        task(1, "Eva vino", {"result": [EVA]}, predictions=[7]),
        task(2, "Eva fue", {"result": [EVA], "prediction": {"result": [EVA]}}, predictions=[8]),
    ]
    load(project, files({"export.json": json.dumps(tasks)}))
    report = workload(project, "a")
    assert (report.documents, report.left_out, report.workload.total.actions) == (1, 1, 0)


@pytest.mark.parametrize(
    ("value", "message"),
    [({}, "result r1: it has no label"), ({"labels": ["X"]}, "span r1 has the label X")],
)
def test_a_span_without_a_known_label_names_the_task_and_result(value, message, files, project):
    result = EVA | {"value": {"start": 0, "end": 3, "text": "Eva"} | value}
    with pytest.raises(GoldspanError, match=rf"\(task 9\): {message}"):
        load(
            project, files({"export.json": json.dumps([task(9, "Eva vino", {"result": [result]})])})
        )


def test_only_a_submitted_task_is_done_and_exported(files, project, tmp_path):
    tasks = [
        task(1, "Eva vino", {"result": [EVA], "was_cancelled": True}),
        task(2, "Gil vino"),
        task(3, "Nadie vino", {"result": []}),
    ]
    load(project, files({"export.json": json.dumps(tasks)}))
    report = export(project, "a", "conll", tmp_path / "out")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["Nadie vino.conll"]
    assert report.notes == {"documents are not finished in this set, and were left out": 2}
