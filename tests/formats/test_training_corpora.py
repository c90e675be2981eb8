"""Exports for training, read back by the libraries that they are for."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldspan import GoldspanError, Span, export
from goldspan.projects.release.export_splits import split_documents
from goldspan.projects.team.sealed_sample import seal
from tests.support import add_marked, awkward_text, load, needs, put, spans_within, texts, triples


@pytest.fixture
def corpus(project):
    add_marked(project, "a", *["<PER>Ana</PER> vino"] * 70, *["en <LOC>Lugo</LOC>"] * 10)
    add_marked(project, "a", *["nada"] * 16)
    add_marked(project, "a", *["<PER>Eva</PER>"] * 4, subject="eva")
    return project


def test_splits_are_seeded_stratified_and_keep_a_subject_together(corpus):
    ids = corpus.store.documents.ids()
    draws = [split_documents(corpus, "a", ids, "80/10/10", seed) for seed in (0, 0, 1, 2, 3)]
    assert draws[0] == draws[1] != draws[2]
    for splits in draws:
        assert abs(Counter(splits.values())["train"] - 80) <= 2
        assert Counter(splits[name] for name in ids[70:80]) == {"train": 8, "dev": 1, "test": 1}
        assert len({splits[name] for name in ids[-4:]}) == 1
    sealed = seal(corpus, sample=5).added
    assert {split_documents(corpus, "a", ids, "80/10/10", 0)[name] for name in sealed} == {"test"}
    with pytest.raises(GoldspanError, match="such as 80/10/10"):
        split_documents(corpus, "a", ids, "most/some", 0)


def test_hugging_face_loads_it_with_named_tags(corpus, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_DATASETS_OFFLINE", "1")
    import datasets

    export(corpus, "a", "huggingface", tmp_path / "out")
    loaded = datasets.load_dataset(str(tmp_path / "out"), cache_dir=str(tmp_path / "cache"))
    assert (sorted(loaded), sum(map(len, loaded.values()))) == (
        ["test", "train", "validation"],
        100,
    )
    names = loaded["test"].features["ner_tags"].feature.names
    [row] = [row for row in loaded["test"] if row["tokens"] == ["en", "Lugo"]]
    assert [names[tag] for tag in row["ner_tags"]] == ["O", "B-LOC"]
    assert row["spans"] == [{"start": 3, "end": 7, "label": "LOC", "text": "Lugo"}]


@pytest.mark.full
def test_documents_keep_their_own_splits(project, tmp_path):
    needs("spacy")
    add_marked(project, "a", "<PER>Ana</PER>", split="2024/a")
    add_marked(project, "a", "<PER>Eva</PER>")
    assert export(project, "a", "spacy", tmp_path / "out").notes
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"2024%2Fa.spacy", "train.spacy"}


@settings(max_examples=40)
@given(text=awkward_text, data=st.data())
@pytest.mark.full
def test_any_text_and_spans_survive(text, data, new_project):
    needs("spacy")
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    spans = data.draw(spans_within(len(text), fragments=False))
    with new_project() as source, new_project() as target:
        put(source, "a", "note", spans, text=text)
        report = export(source, "a", "spacy", source.folder / "all.spacy")
        [doc] = DocBin().from_disk(report.path).get_docs(Vocab())
        found = [Span(one.start_char, one.end_char, one.label_) for one in doc.spans["sc"]]
        assert (doc.text, doc.user_data["id"], Counter(found)) == (text, "note", Counter(spans))
        assert len(doc.ents) + report.notes.total() == len(spans)
        load(target, export(source, "a", "huggingface", source.folder / "out").path)
        assert texts(target) == {"note": text}
        assert sorted(triples(target.spans("a", "note"))) == sorted(triples(spans))


def test_a_dataset_s_span_inside_a_word_is_not_taken_for_another_unit(new_project):
    with new_project() as source, new_project() as target:
        put(source, "a", "note", [Span(3, 6, "PER")], text="🙂 Anna")
        put(source, "a", "other", [Span(3, 6, "PER")], text="🙂 Eva x")
        load(target, export(source, "a", "huggingface", source.folder / "out").path)
        for name in ("note", "other"):
            assert triples(target.spans("a", name)) == [(3, 6, "PER")]
