import json

import goldspan
from goldspan import DeidentifyOptions
from goldspan.corpus.span import Code, Relation
from tests.support import put, span_on

GUIDELINE = """\
name: g
language: en
labels: [{name: NAME, kind: name}, {name: PLACE, kind: organisation}, Drug]
attributes: [{name: Role, values: [patient]}, {name: Why, text: true}, Stopped]
relations: [Takes]
codes: [ATC, Wikidata]
"""


def released(files, new_project, tmp_path, monkeypatch, text, spans):
    monkeypatch.setenv("GOLDSPAN_KEY", "a key that is long enough to pass")
    project = new_project(files({"g.yaml": GUIDELINE}) / "g.yaml")
    put(project, "a", "d", spans, text=text)
    settings = {"strategy": "surrogate", "labels": {"Drug": "keep"}}
    options = DeidentifyOptions(settings=settings, format="jsonl")
    goldspan.deidentify(project, "a", tmp_path / "out.jsonl", options)
    return json.loads((tmp_path / "out.jsonl").read_text("utf-8"))


def test_relations_and_listed_values_stay_and_free_text_goes(
    files, new_project, tmp_path, monkeypatch
):
    text = "Eleanor Quill takes aspirin."
    name = {
        "attributes": {"Role": "patient", "Why": "Quill said so", "Other": "Quill"},
        "codes": [Code("Wikidata", "Q42")],
        "relations": [Relation("Takes", "Quill-drug", id="Quill")],
    }
    drug = {
        "id": "Quill-drug",
        "attributes": {"Stopped": True},
        "codes": [Code("ATC", "N02", "Quill")],
    }
    spans = [
        span_on(text, "Eleanor Quill", "NAME", **name),
        span_on(text, "aspirin", "Drug", **drug),
    ]
    line = released(files, new_project, tmp_path, monkeypatch, text, spans)
    assert "Quill" not in json.dumps(line) and "Q42" not in json.dumps(line)
    who, what = line["spans"]
    assert f"{who['text']} takes {what['text']}." == line["text"]
    assert (who["attributes"], what["attributes"]) == ({"Role": "patient"}, {"Stopped": True})
    assert what["codes"] == [{"system": "ATC", "value": "N02"}]
    assert line["relations"] == [{"head": who["id"], "child": what["id"], "label": "Takes"}]


def test_linked_mentions_get_one_surrogate(files, new_project, tmp_path, monkeypatch):
    text = "Nell, or Eleanor Quill, left Mercy General Hospital. MGH rang QUILL."
    mentions = {"Nell": "NAME", "Eleanor Quill": "NAME", "QUILL": "NAME"}
    mentions |= dict.fromkeys(["Mercy General Hospital", "MGH"], "PLACE")
    spans = [span_on(text, words, label, entity=label) for words, label in mentions.items()]
    line = released(files, new_project, tmp_path, monkeypatch, text, spans)
    short, whole, hospital, initials, surname = (one["text"] for one in line["spans"])
    assert (short, initials, surname) == (whole, hospital, whole.split()[-1].upper())
