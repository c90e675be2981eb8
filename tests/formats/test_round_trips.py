import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from goldspan import Span, export
from goldspan.corpus.markup import nestable
from tests.support import awkward_text, load, put, span_on, spans_within, texts, triples


def through(source, format, target, /, **options):
    out = target.folder / "out"
    report = export(source, "a", format, out)
    load(target, out, **options)
    return report


def without_ids(spans):
    return Counter(replace(span, id=None) for span in spans)


def brat_files(folder):
    """Read BRAT without goldspan's help."""
    return {
        text.stem: (text.read_bytes(), sorted(text.with_suffix(".ann").read_bytes().splitlines()))
        for text in folder.glob("*.txt")
    }


@pytest.mark.slow
def test_all_of_meddocan_goes_from_brat_to_xml_and_back(meddocan, new_project, tmp_path):
    first, second = new_project("meddocan"), new_project("meddocan")
    load(first, meddocan / "train/brat", meddocan / "dev/brat")
    assert not through(first, "xml", second).notes
    assert not export(second, "a", "brat", tmp_path / "brat").notes
    original = brat_files(meddocan / "train/brat") | brat_files(meddocan / "dev/brat")
    assert len(original) == 750
    assert brat_files(tmp_path / "brat") == original

    def content(path):
        root = etree.parse(path).getroot()
        return root.tag, root[0].text, {(tag.tag, *sorted(tag.items())) for tag in root[1]}

    for official in meddocan.glob("*/xml/*.xml"):
        assert content(second.folder / "out" / official.name) == content(official)


@pytest.mark.parametrize(
    "ahead", ["👩\u200d⚕️ ", "a\r\nb\r", "Jose\u0301 ", "]]> ", "\ufeff", "\f\0"]
)
def test_hard_texts_go_from_brat_to_xml_and_back(ahead, files, new_project, tmp_path):
    text = f"{ahead}Ana\r\nRuiz ]]> {ahead}Lugo\r\n"
    name, town = span_on(text, "Ana\r\nRuiz", "PER"), span_on(text, "Lugo", "LOC")
    ann = f"T1\tPER {name.start} {name.end}\tAna  Ruiz\nT2\tLOC {town.start} {town.end}\tLugo\n"
    folder, first, second = files({"n.txt": text, "n.ann": ann}), new_project(), new_project()
    load(first, folder)
    through(first, "xml", second)
    export(second, "a", "brat", tmp_path / "brat")
    assert brat_files(tmp_path / "brat") == brat_files(folder)


@pytest.mark.slow
@pytest.mark.parametrize("format", ["brat", "xml", "jsonl", "inline", "prodigy", "doccano"])
@settings(max_examples=40)
@given(text=awkward_text, data=st.data())
def test_any_text_and_spans_survive(format, text, data, new_project):
    plain = format in ("inline", "prodigy", "doccano")
    spans = data.draw(spans_within(len(text), fragments=not plain))
    spans = nestable(spans) if format == "inline" else spans
    with new_project() as source, new_project() as target:
        put(source, "a", "note", spans, text=text)
        through(source, format, target, format=format)
        assert texts(target) == {"note": text}
        assert without_ids(target.spans("a", "note")) == Counter(spans)


RICH_TEXT = "Ana (Dr) Ruiz, Lugo"
RICH = [
    Span.over(
        [(0, 3), (9, 13)], "PER", attributes={"Kind": "direct", "Negated": True}, note="é\t<"
    ),
    Span(15, 19, "LOC"),
    Span(15, 19, "ORG", note="club", attributes={"text": "x"}),
]


@pytest.mark.parametrize("format", ["brat", "xml", "jsonl"])
def test_fragments_attributes_and_a_note_on_one_of_two_stacked_spans_survive(format, new_project):
    source, target = new_project(), new_project()
    put(source, "a", "note", RICH, text=RICH_TEXT)
    assert not through(source, format, target).notes
    assert without_ids(target.spans("a", "note")) == Counter(RICH)


@pytest.mark.parametrize("format", ["inline", "conll", "prodigy", "doccano", "label-studio"])
def test_a_format_that_cannot_hold_them_says_how_many(format, new_project):
    source, target = new_project(), new_project()
    put(source, "a", "note", RICH, text=RICH_TEXT)
    notes = through(source, format, target).notes
    with_attributes = sum(bool(span.attributes) for span in target.spans("a", "note"))
    assert with_attributes == 2 * (format in ("prodigy", "label-studio"))
    assert (
        notes["spans lost their note"]
        == notes["spans lost their attributes"] + with_attributes
        == 2
    )
    assert notes["discontinuous spans were written as one span for each fragment"] == 1
    lost = notes["spans overlap a longer one, and were left out"]
    assert len(target.spans("a", "note")) + lost == 4


@pytest.mark.parametrize("format", ["conll", "conll-bilou"])
@pytest.mark.parametrize("name", ["folder", "single.conll"])
def test_conll_aligns_back_to_the_exact_offsets(format, name, project, tmp_path):
    text = "\ufeff  Dr.\r\nAna\r\nRuizde Lugo Vigo 🙂"
    spans = [
        span_on(text, "Ana\r\nRuiz", "PER"),
        span_on(text, "Lugo", "LOC"),
        span_on(text, "Vigo", "LOC"),
    ]
    put(project, "a", "one (1)", spans, text=text)
    put(project, "a", "two", [], text="Nada")
    export(project, "a", format, tmp_path / name)
    load(project, tmp_path / name, set_name="b", align=True)
    assert triples(project.spans("b", "one (1)")) == triples(spans)
    assert project.spans("b", "two") == ()


def test_jsonl_keeps_what_is_known_of_a_document(files, new_project):
    line = {"id": "n", "text": "a\u2028b", "subject": "p", "split": "dev", "meta": {"ward": [3]}}
    source, target = new_project(), new_project()
    load(source, files({"a.jsonl": json.dumps(line | {"spans": []})}))
    through(source, "jsonl", target)
    assert list(target.documents()) == list(source.documents())
    [written] = (target.folder / "out").read_text("utf-8").splitlines()
    assert json.loads(written) == line | {"spans": []}


@settings(max_examples=40)
@given(text=awkward_text, data=st.data())
def test_conll_keeps_each_span_s_words_or_counts_it(text, data, new_project):
    spans = data.draw(spans_within(len(text), fragments=False))
    with new_project() as source, new_project() as target:
        put(source, "a", "note", spans, text=text)
        notes = through(source, "conll", target).notes
        found = target.spans("a", "note")
        lost = sum(count for note, count in notes.items() if "left out" in note)
        assert len(found) + lost == len(spans)

        def letters(span, text):
            return span.label, [char for char in span.quote(text) if char.isalnum()]

        given = [letters(span, text) for span in spans]
        assert all(letters(span, texts(target)["note"]) in given for span in found)
