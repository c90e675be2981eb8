import json
import zipfile

import pytest

from goldspan import GoldspanError
from tests.support import dump, jsonl, load, marked, run, texts

TEXT = "Eva left Lugo."
EVA = {"start": 0, "end": 3, "label": "PER"}
LUGO = {"start": 9, "end": 13, "label": "LOC"}
FOUND = {"entity_type": "PER", "start": 0, "end": 3, "score": 0.5, "analysis_explanation": None}


@pytest.mark.parametrize(
    "item",
    [
        {
            "text": TEXT,
            "ents": [EVA],
            "sents": [{"start": 0, "end": 14}],
            "tokens": [],
            "spans": {},
        },
        {"text": TEXT, "ents": [EVA], "spans": {"sc": [EVA | {"kb_id": ""}]}},
        [TEXT, {"entities": [[0, 3, "PER"]]}],
        {"text": TEXT, "results": [FOUND | {"recognition_metadata": {"recognizer_name": "x"}}]},
        {"Text": TEXT, "Spans": [{key.upper(): value for key, value in FOUND.items()}]},
        {
            "full_text": TEXT,
            "spans": [
                {
                    "entity_type": "PER",
                    "entity_value": "Eva",
                    "start_position": 0,
                    "end_position": 3,
                }
            ],
        },
        {"text": TEXT, "entities": [{"entity_group": "PER", "start": 0, "end": 3, "score": 0.9}]},
        {"text": TEXT, "annotation": [["PER", 0, 3]], "prediction": [LUGO], "status": "Validated"},
        {"fields": {"text": TEXT}, "responses": {"q": [{"value": [EVA], "user_id": "u"}]}},
        {"text": TEXT, "q.responses": [[EVA]], "q.responses.users": ["u"], "r.responses": ["good"]},
        {"text": TEXT, "tokens": ["Eva", "left", "Lugo", "."], "ner_tags": ["B-PER", *"OOO"]},
        {"tokens": ["Eva", "left"], "labels": ["PER", "O"]},
        {
            "tokens": ["Eva", "left"],
            "ner_tags": ["B-PER", "O"],
            "spans": ["PER: Eva"],
            "labels": [],
        },
        {"text": TEXT, "ents": [EVA | {"end": 1, "start_char": 0, "end_char": 3}]},
        {"text": TEXT, "spans": [EVA], "results": [LUGO], "fields": {"text": "a", "id": 9}},
        {"text": TEXT, "spans": [EVA], "responses": {"q": "yes"}, "results": [["Na", 140, "mmol"]]},
    ],
)
@pytest.mark.parametrize("suffix", ["json", "jsonl"])
def test_layouts(item, suffix, files, project):
    load(project, files({f"n.{suffix}": jsonl(item) if suffix == "jsonl" else json.dumps([item])}))
    assert marked(project, "a", "n-1") == [("Eva", "PER")]
    assert not project.spans("a", "n-1")[0].attributes


def test_presidio_s_score_is_the_confidence_and_another_tool_s_is_an_attribute(files, project):
    load(
        project, files({"n.jsonl": jsonl({"text": TEXT, "spans": [FOUND, LUGO | {"score": 0.2}]})})
    )
    eva, lugo = project.spans("a", "n-1")
    assert (eva.confidence, lugo.confidence, lugo.attributes) == (0.5, None, {"score": 0.2})


def test_argilla_s_states_and_predictions(files, project):
    lines = [
        {"id": state, "text": TEXT, "annotation": [EVA], "prediction": [LUGO], "status": state}
        for state in ("Validated", "Discarded", "Edited")
    ]
    folder = files({"n.jsonl": jsonl(*lines, lines[0] | {"id": "new", "annotation": None})})
    load(project, folder)
    states = {"Validated": "done", "Discarded": "skipped", "Edited": "draft"}
    assert project.store.sets.statuses("a") == states
    load(project, folder, set_name="model", predictions=True)
    assert marked(project, "model", "new") == [("Lugo", "LOC")]


def test_the_text_anonymization_benchmark(files, project):
    def mention(span, entity, kind):
        offsets = {"start_offset": span["start"], "end_offset": span["end"]}
        named = {
            "entity_type": span["label"],
            "entity_id": entity,
            "entity_mention_id": entity + "m",
        }
        return (
            offsets
            | named
            | {"span_text": TEXT[span["start"] : span["end"]], "identifier_type": kind}
        )

    work = {"one": [mention(EVA, "e1", "DIRECT")], "two": [mention(LUGO, "e2", "QUASI")]}
    item = {"doc_id": "c1", "text": TEXT, "dataset_type": "dev", "meta": {"year": 2001}}
    item["annotations"] = {name: {"entity_mentions": own} for name, own in work.items()}
    folder = files({"n.json": json.dumps([item])})
    with pytest.raises(GoldspanError, match=r"--set '\{annotator\}'"):
        load(project, folder)
    assert load(project, folder, set_name="{annotator}").documents_added == 1
    [eva], [lugo] = project.spans("one", "c1"), project.spans("two", "c1")
    assert (eva.entity, eva.attributes, lugo.label) == ("e1", {"identifier_type": "DIRECT"}, "LOC")
    assert next(iter(project.documents())).split == "dev"


def test_argilla_s_responses_stay_apart_without_their_users(files, project):
    line = {"text": TEXT, "q.responses": [[EVA], None, [LUGO]]}
    load(project, files({"n.jsonl": jsonl(line)}), set_name="u{annotator}")
    assert [project.store.sets.statuses(f"u{n}")["n-1"] for n in "123"] == [
        "done",
        "skipped",
        "done",
    ]


@pytest.mark.parametrize("key", ["user", "User_ID"])
def test_an_old_doccano_export_keeps_its_users_apart(key, files, project):
    spans = [EVA | {key: 1}, LUGO | {key: 2}]
    lines = {"id": 1, "text": TEXT, "annotations": spans}, {"id": 2, "text": "a", "annotations": []}
    folder, before = files({"n.jsonl": jsonl(*lines)}), dump(project)
    with pytest.raises(GoldspanError, match="more than one person annotates document 1"):
        load(project, folder)
    assert dump(project) == before
    assert dict(load(project, folder, set_name="u{annotator}").annotations_saved) == {
        "u1": 1,
        "u2": 1,
    }
    assert (marked(project, "u1", "1"), marked(project, "u2", "1")) == (
        [("Eva", "PER")],
        [("Lugo", "LOC")],
    )


def test_a_zip_with_a_file_for_each_annotator(project, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for name, span in (("ana", [0, 3, "PER"]), ("ben", [9, 13, "LOC"])):
            archive.writestr(f"{name}.jsonl", jsonl({"id": 1, "text": TEXT, "label": [span]}))
    with pytest.raises(GoldspanError, match="differently"):
        load(project, tmp_path / "all.zip")
    load(project, tmp_path / "all.zip", set_name="{annotator}")
    assert (marked(project, "ana", "1"), marked(project, "ben", "1")) == (
        [("Eva", "PER")],
        [("Lugo", "LOC")],
    )


def test_tags_that_are_numbers_need_their_names(files, project):
    folder = files({"n.jsonl": jsonl({"tokens": ["Eva", "Gil", "left"], "labels": [1, 2, 0]})})
    with pytest.raises(GoldspanError, match=r"n\.jsonl:1: its tags are numbers.*--tag-names"):
        load(project, folder)
    run("import", folder, "--set", "a", "--tag-names", "O,B-PER,I-PER", "-p", project.folder)
    assert texts(project) == {"n-1": "Eva Gil left"}
    assert marked(project, "a", "n-1") == [("Eva Gil", "PER")]


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ({"tokens": ["Eva", "left"], "ner_tags": ["B-PER"]}, "one tag for each"),
        ({"tokens": ["Eva", "left"], "ner_tags": ["B-PER", "LOC"]}, "tag 2 is not"),
        ({"text": TEXT, "tokens": ["left"], "ner_tags": ["B-PER"]}, "not the words of its text"),
    ],
)
def test_tags_that_cannot_be_placed(item, message, files, project):
    with pytest.raises(GoldspanError, match=message):
        load(project, files({"n.jsonl": jsonl(item)}))
