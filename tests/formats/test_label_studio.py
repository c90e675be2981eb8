import json

import pytest

from goldspan import GoldspanError, export, workload
from tests.support import load, texts, triples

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


def test_a_real_export(corpora, files, new_project):
    labels = "name: g\nlabels: [PER, LOC, DATE]"
    project = new_project(files({"g.yaml": labels}) / "g.yaml")
    load(project, corpora / "label-studio/export.json", set_name="user-{annotator}")
    assert texts(project)["crlf"] == "Nombre: Pablo\r\nVidal\r\nCiudad: Soria\r\nAlta: 3/4/2021\r\n"
    assert triples(project.spans("user-1", "crlf")) == [
        (8, 20, "PER"),
        (30, 35, "LOC"),
        (43, 51, "DATE"),
    ]
    assert triples(project.spans("user-1", "bom")) == [(29, 40, "PER"), (42, 48, "LOC")]
    assert triples(project.spans("user-3", "emoji")) == [(15, 20, "PER"), (39, 45, "LOC")]
    unfinished = [project.spans("user-1", name) for name in ("skipped", "draft", "untouched")]
    assert (project.spans("user-1", "empty"), unfinished) == ((), [None] * 3)
    assert workload(project, "user-1").workload.by_document["plain"].actions == 3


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
