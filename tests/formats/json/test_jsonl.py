import json

import pytest

from goldspan import GoldspanError, export
from tests.support import jsonl, load, triples

TEXT = "🙂 Ana left"
PRODIGY = {"start": 2, "end": 5, "label": "PER", "token_start": 1, "token_end": 1}
DOCCANO = {"id": 4, "label": "PER", "start_offset": 2, "end_offset": 5}


@pytest.mark.parametrize(
    "line",
    [
        {"id": 7, "text": TEXT, "spans": [{"start": 2, "end": 5, "label": "PER", "text": "Ana"}]},
        {"meta": {"id": "7"}, "text": TEXT, "spans": [PRODIGY], "answer": "accept", "tokens": []},
        {"_input_hash": 7, "text": TEXT, "spans": [PRODIGY], "answer": "accept"},
        {"id": 7, "text": TEXT, "label": [[2, 5, "PER"]], "Comments": []},
        {"id": 7, "data": TEXT, "labels": [[2.0, "5", "per"]]},
        {"id": 1, "doc_id": 7.0, "text": TEXT, "entities": [DOCCANO], "relations": []},
        {"ID": " 7 ", "Text": TEXT, "Spans": [{"Start": 2, "End": 5, "Label": "PER"}]},
    ],
)
def test_spellings(line, files, project):
    load(project, files({"n.jsonl": f"\ufeff\r\n{json.dumps(line)}\r\n\r\n"}))
    assert triples(project.spans("a", "7")) == [(2, 5, "PER")]
    assert not project.spans("a", "7")[0].attributes


def test_a_list_or_lines_under_the_other_s_suffix(files, project):
    lines = [{"text": "a"}, {"text": "b"}]
    load(
        project,
        files({"x.jsonl": json.dumps(lines, indent=1), "y.json": jsonl(*lines)}),
        set_name=None,
    )
    assert project.store.documents.ids() == ["x-1", "x-2", "y-1", "y-2"]


def test_only_accepted_work_is_done(files, project):
    lines = [{"id": a, "text": TEXT, "spans": [PRODIGY], "answer": a} for a in ("ignore", "reject")]
    lines += [{"id": "bare", "text": TEXT}, {"id": "empty", "text": TEXT, "answer": "accept"}]
    load(project, files({"n.jsonl": jsonl(*lines)}))
    assert project.store.sets.statuses("a") == {
        "ignore": "skipped",
        "reject": "skipped",
        "empty": "done",
    }


def test_each_prodigy_annotator_can_have_a_set(files, project):
    line = {"id": "n", "text": TEXT, "answer": "accept"}
    lines = line | {"_annotator_id": "x", "spans": [PRODIGY]}, line | {"_annotator_id": "y"}
    folder = files({"n.jsonl": jsonl(*lines)})
    with pytest.raises(GoldspanError, match="annotates document n differently"):
        load(project, folder)
    load(project, folder, set_name="by-{annotator}")
    assert (len(project.spans("by-x", "n")), project.spans("by-y", "n")) == (1, ())


def test_doccano_relations_come_back_out(files, project, tmp_path):
    line = {"text": TEXT, "entities": [DOCCANO], "relations": [{"from_id": 4, "to_id": 4}]}
    load(project, files({"n.jsonl": jsonl(line)}))
    export(project, "a", "doccano", tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_bytes()) == line | {"doc_id": "n-1"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "Ana"', "not JSON"),
        ("[1]", "must be a JSON object"),
        ('{"body": "Ana"}', "no `text` string"),
        ('{"text": "\\ud83d Ana"}', "half of a character"),
        ('{"text": "Ana", "spans": {}}', "must be a list"),
        ('{"text": "Ana", "spans": [{"start": 0, "end": 3}]}', "span 1: it has no label"),
        ('{"text": "Ana", "label": [[0, 4, "PER"]]}', "span 1: offsets 0-4 run past"),
        ('{"text": "Ana", "label": [[0.5, 2, "PER"]]}', "whole numbers"),
        ('{"text": "Ana", "label": [[true, 2, "PER"]]}', "whole numbers"),
        ('{"text": "Ana", "label": [0, 2, "PER"]}', "span 1: expected"),
        (
            json.dumps({"text": TEXT, "spans": [PRODIGY | {"start": 4, "end": 7, "text": "Ana"}]}),
            "span 1: the quoted text is not what stands",
        ),
        ('{"text": "Ana", "x": ' + "[" * 200 + "]" * 200 + "}", "nested more than 100"),
        ("[" * 100_000, "nested more than 100"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_is_named_and_can_be_skipped(line, message, files, project):
    folder = files({"n.jsonl": f'{{"text": "a"}}\n{line}\n{{"text": "b"}}\n'})
    with pytest.raises(GoldspanError, match=rf"n\.jsonl:2: .*{message}"):
        load(project, folder, set_name=None)
    assert load(project, folder, set_name=None, skip_bad=True).documents_added == 2
