"""Attributes, codes, relations and events, through two readers' gold and through each format."""

import json
from random import Random

import pytest

from goldspan import Span, consolidate, export
from goldspan.corpus.details import details_of
from goldspan.corpus.span import Code, Relation
from tests.support import jsonl, load, put

WORDS = ["rash", "aspirin", "🙂", "Muñoz", "5", "mg", "stopped", "and"]
WHOLE = ["brat", "xml", "jsonl"]
# These have no fragments, entities or events, and doccano has only relations.
FLAT = ["prodigy", "doccano", "label-studio", "xmi", "cas-json", "webanno-tsv", "inception"]


def random_document(random, is_flat):
    words, starts = random.choices(WORDS, k=24), [0]
    for word in words:
        starts.append(starts[-1] + len(word) + 1)
    text = "".join(word + random.choice(" " * 6 + "\n") for word in words).strip()
    keys = set()
    for first in random.sample(range(18), 8):
        ranges = [(starts[first], starts[first + random.randint(1, 2)] - 1)]
        ranges += [(starts[first + 3], starts[first + 4] - 1)] * (not is_flat and first % 3 == 0)
        keys |= {
            (tuple(ranges), label)
            for label in random.sample(["Drug", "ADE", "Stop"], 1 + first % 2)
        }
    spans = []
    for number, key in enumerate(sorted(keys), 1):
        values = {"Negated": True, "Severity": "Mild", "Comment": "since_May"}
        codes = [Code("ICD10", "R51", "Tension headache"), Code("ICD10", "T2"), Code("ATC", "E1")]
        labels = ["Causes", "Treats", *["Theme"] * (key[1] == "Stop")]
        ends = {(random.choice(labels), f"T{random.randint(1, len(keys))}") for _ in range(2)}
        details = {
            "attributes": dict(random.sample(sorted(values.items()), random.randint(0, 3))),
            "codes": random.sample(codes, random.randint(0, 2)),
            "relations": [Relation(*one, is_role=one[0] == "Theme") for one in sorted(ends)],
            "event": f"E{number}" if key[1] == "Stop" else None,
            "entity": None if is_flat else random.choice([None, None, "one", "two"]),
        }
        spans.append(Span.over(*key, id=f"T{number}", **details))
    return text, spans


def said(spans, with_events=True):
    found = [(span.key, with_events and bool(span.event)) for span in spans]
    return sorted(map(str, [*found, *details_of(spans), *(c for s in spans for c in s.codes)]))


@pytest.mark.parametrize("format", [*WHOLE, *FLAT])
def test_random_details_survive_two_readers_and_the_format(format, clinical, tmp_path):
    is_whole = format in WHOLE
    documents = {f"d{n}": random_document(Random(n), not is_whole) for n in range(6)}
    for doc, (text, spans) in documents.items():
        put(clinical, "ana", doc, spans, text=text)
        put(clinical, "ben", doc, spans)
    assert consolidate(clinical, ["ana", "ben"], "gold").open_disputes == 0
    (out := tmp_path / "out").mkdir()
    notes = export(clinical, "gold", format, out).notes
    load(clinical, out, set_name="back", align=format == "webanno-tsv")
    for doc, (_, spans) in documents.items():
        found, wanted = (said(one, is_whole) for one in (clinical.spans("back", doc), spans))
        if format == "doccano":
            assert notes["codes were left out"] and notes["spans lost their attributes"]
            wanted = [one for one in wanted if not any(w in one for w in ("=", "Negated"))]
        assert found == wanted


SPANS = [{"start": 0, "end": 7, "label": "Drug"}, {"start": 13, "end": 17, "label": "ADE"}]
TEXT = "aspirin gave rash"


def region(name, span):
    value = {"start": span["start"], "end": span["end"], "labels": [span["label"]]}
    return {"id": name, "type": "labels", "value": value}


@pytest.mark.parametrize(
    "content",
    [
        {
            "n.jsonl": jsonl(
                {
                    "text": TEXT,
                    "id": "n",
                    "spans": SPANS,
                    "relations": [
                        {"head": 0, "child": 2, "label": "CAUSES"}
                        | {"head_span": SPANS[0], "child_span": SPANS[1]}
                    ],
                }
            )
        },
        {
            "n.jsonl": jsonl(
                {
                    "text": TEXT,
                    "id": "n",
                    "entities": [one | {"id": 7 + n} for n, one in enumerate(SPANS)],
                    "relations": [{"id": 1, "from_id": 7, "to_id": 8, "type": "Causes"}],
                }
            )
        },
        {
            "n.json": json.dumps(
                [
                    {
                        "data": {"text": TEXT, "doc_id": "n"},
                        "annotations": [
                            {
                                "result": [
                                    *map(region, "ab", SPANS),
                                    {"from_id": "b", "to_id": "a", "direction": "left"}
                                    | {"type": "relation", "labels": ["Causes"]},
                                ]
                            }
                        ],
                    }
                ]
            )
        },
        {
            "n.xml": f'<R><TEXT>{TEXT}</TEXT><TAGS><Drug id="E0" start="0" end="7"/>'
            '<ADE id="E1" start="13" end="17"/>'
            '<TLINK fromID="E0" toID="E1" type="Causes"/></TAGS></R>'
        },
        {
            "n.tsv": "#FORMAT=WebAnno TSV 3.3\n#T_SP=custom.Mark|value\n"
            f"#T_RL=custom.Link|kind|BT_custom.Mark\n\n#Text={TEXT}\n"
            "1-1\t0-7\taspirin\tDrug[4]\t_\t_\t\n1-2\t8-12\tgave\t_\t_\t_\t\n"
            "1-3\t13-17\trash\tADE\tCauses\t1-1[4_0]\t\n"
        },
    ],
    ids=["prodigy", "doccano", "label-studio", "i2b2", "webanno"],
)
def test_a_relation_as_other_tools_write_it(content, clinical, files):
    load(clinical, files(content))
    assert list(map(str, details_of(clinical.spans("a", "n")))) == ["Drug 0-7 Causes ADE 13-17"]
