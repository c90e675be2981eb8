"""The taggers that need an extra, with real weights."""

from itertools import chain

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan import GoldspanError, preannotate, train
from goldspan.preannotators.taggers.tag_layers import all_tokens
from tests.support import NAMES, add_marked, awkward_text, lacking, marked, needs, run

pytestmark = pytest.mark.full

SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
READY_MODEL = "dslim/bert-base-NER"
EXTRAS = {"bilstm": "transformers", "spacy": "spacy", "transformer": "transformers"}
SETTINGS = {
    "bilstm": {"epochs": 60},
    "spacy": {"epochs": 20},
    "transformer": {"model": SMALL_ENCODER, "epochs": 12, "window": 32, "learning_rate": 3e-4},
}


def tokenizer_of(model, folder):
    needs("transformers")
    from goldspan.preannotators.taggers.transformer.torch_network import copy_tokenizer

    try:
        copy_tokenizer(model, folder)
    except GoldspanError as error:
        lacking(str(error))


@pytest.mark.parametrize("kind", EXTRAS)
def test_it_learns_two_levels_and_joins_the_ensemble(kind, files, new_project, tmp_path):
    needs(EXTRAS[kind])
    if kind == "transformer":
        tokenizer_of(SMALL_ENCODER, tmp_path)
    source = "name: g\nlabels: [{name: P}, {name: G, parent: P}, {name: ID}]"
    project = new_project(files({"g.yaml": source}) / "g.yaml")
    for count, name in enumerate(NAMES * 2):
        rest = "Nada más que decir.\n" * (count % 3)
        add_marked(project, "a", f"{rest}Vino <P><G>{name}</G> Ruiz</P> hoy.\n{rest}")
    add_marked(project, "a", "Con el nhc<ID>abc</ID>def.", subject="cut inside a token")
    assert not train(project, kind, "a", settings=SETTINGS[kind]).notes
    text = "Nada más que decir.\nVino Sara Ruiz hoy.\n" * 30
    long, empty = add_marked(project, None, text, "")
    report = train(project, "ensemble", "a")
    assert (report.members, report.notes) == ([kind], {})
    for model in (kind, "ensemble"):
        assert not preannotate(project, model, model).failed
        assert marked(project, model, long) == [("Sara Ruiz", "P"), ("Sara", "G")] * 30
        assert project.spans(model, empty) == ()


@pytest.mark.parametrize(
    "model", [SMALL_ENCODER, "FacebookAI/xlm-roberta-base", "FacebookAI/roberta-base"]
)
def test_every_token_has_a_place_in_exactly_one_window(model, tmp_path):
    tokenizer_of(model, tmp_path)
    from goldspan.preannotators.taggers.transformer.windows import Windower

    small, large = (Windower(tmp_path, size, mark_lines=True) for size in (32, 10**6))

    @given(st.lists(awkward_text, max_size=12).map(" ".join))
    def check(text):
        tokens = all_tokens(text)
        windows = small.cut(text, tokens)
        numbers = range(len(tokens))
        assert list(chain.from_iterable(numbers[one.tokens] for one in windows)) == list(numbers)
        assert all(len(one.ids) <= 32 for one in windows)
        for whole in large.cut(text, tokens):
            firsts = np.concatenate([one.ids[one.places] for one in windows])
            assert firsts.tolist() == whole.ids[whole.places].tolist()

    check()


def test_a_hub_model_tags_with_no_training_under_mapped_labels(project, tmp_path):
    tokenizer_of(READY_MODEL, tmp_path)
    text = "🙂 It rained.\r\n" * 40 + "Then Sarah McDonald left Siemens for New York."
    [name] = add_marked(project, None, text)
    options = ["--model", READY_MODEL, "--map", "org=LOC", "--map", "LOC=", "-p", project.folder]
    run("preannotate", "--with", "transformer", "--set", "int8", *options)
    assert marked(project, "int8", name) == [("Sarah McDonald", "PER"), ("Siemens", "LOC")]
    preannotate(project, "transformer", "float", settings={"model": READY_MODEL, "int8": False})
    assert [label for _, label in marked(project, "float", name)] == ["PER", "ORG", "LOC"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "not trained yet"),
        ({"model": SMALL_ENCODER}, "doesn't tag yet"),
        ({"model": READY_MODEL}, "none of the labels of dslim/bert-base-NER: MISC, PER"),
        ({"model": READY_MODEL, "labels": {"NAME": "PAIS"}}, "has no label NAME"),
        ({"model": READY_MODEL, "labels": {"PER": "NAME"}}, "mapped to NAME"),
        ({"model": "/no/such/folder"}, "can't be loaded"),
    ],
)
def test_a_model_that_can_not_be_used_is_explained(labels_only, settings, message, tmp_path):
    tokenizer_of(READY_MODEL, tmp_path)
    with pytest.raises(GoldspanError, match=message):
        preannotate(labels_only, "transformer", "m", settings=settings)


def test_a_spacy_pipeline_is_used_as_it_is(project, tmp_path):
    needs("spacy")
    import spacy

    pipeline = spacy.blank("en")
    patterns = [{"label": "GPE", "pattern": "New York"}, {"label": "DATE", "pattern": "today"}]
    pipeline.add_pipe("entity_ruler").add_patterns(patterns)
    pipeline.to_disk(tmp_path / "pipeline")
    [name] = add_marked(project, None, "🙂\r\n  In New York today.")
    settings = {"model": str(tmp_path / "pipeline"), "labels": {"GPE": "LOC"}}
    preannotate(project, "spacy", "m", settings=settings)
    assert marked(project, "m", name) == [("New York", "LOC")]
    with pytest.raises(GoldspanError, match="not an installed spaCy pipeline"):
        preannotate(project, "spacy", "m", settings={"model": "en_core_none"})
