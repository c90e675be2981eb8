from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from goldspan import Document, Span
from goldspan.corpus.messages.message import Notes
from goldspan.preannotators.folds import fold_numbers, hold_out
from goldspan.preannotators.taggers.span_choice import choose
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.training.early_stop import EarlyStopping
from tests.support import triples


def through_tags(project, text, spans):
    example, notes = (Document("d", text), spans), Notes()
    layers = TagLayers.needed_for([example], project.guideline)
    tokens, tags = layers.encode(example, project.guideline, notes)
    scores = np.zeros((len(tokens), layers.width))
    for row, columns in zip(tags, layers.columns, strict=True):
        scores[range(len(tokens)), columns.start + row] = 20
    found = choose(layers.decode(tokens, scores), project.guideline, nest=layers.nest)
    return triples(found), +notes


def test_spans_inside_a_token_across_a_line_and_nested_are_all_learnt(project):
    spans = [Span(2, 4, "PER"), Span(9, 24, "ORG"), Span(20, 24, "LOC")]
    assert through_tags(project, "sranaria Banco\r\nde  Lugo", spans) == (triples(spans), {})


def test_what_tags_can_not_hold_is_counted(project):
    found, notes = through_tags(project, "Ana  vino", [Span(0, 4, "PER"), Span(4, 5, "LOC")])
    assert found == [(0, 3, "PER")]
    assert sorted(notes.values()) == [1, 1]


@pytest.mark.parametrize(
    ("chances", "miss_cost", "expected"),
    [
        ([0.45, 0], 1, []),
        ([0.55, 0], 1, [(0, 3, "PER")]),
        # Either is probably wrong, but a resize costs no more than the add that it saves.
        ([0.3, 0.4], 1, [(0, 8, "PER")]),
        ([0.2, 0], 5, [(0, 3, "PER")]),
        ([0.1, 0], 5, []),
    ],
)
def test_a_span_is_chosen_if_it_is_expected_to_save_work(project, chances, miss_cost, expected):
    rivals = [Span(0, 3, "PER"), Span(0, 8, "PER")]
    rated = [replace(s, confidence=p) for s, p in zip(rivals, chances, strict=True) if p]
    assert triples(choose(rated, project.guideline, nest=False, miss_cost=miss_cost)) == expected


def test_no_split_parts_a_subject_s_documents():
    documents = [Document(f"d{n}", "", subject=f"s{n % 20}") for n in range(100)]
    folds = fold_numbers(documents, 5)
    assert len({(d.subject, fold) for d, fold in zip(documents, folds, strict=True)}) == 20
    assert Counter(folds) == dict.fromkeys(range(5), 20)
    learning, validation = (
        {d.subject for d, _ in part} for part in hold_out([(d, ()) for d in documents])
    )
    assert (len(learning), len(validation), learning & validation) == (18, 2, set())


def test_training_stops_when_its_patience_is_spent():
    stopping = EarlyStopping(2)
    steps = [(stopping.is_best(edits), stopping.should_stop) for edits in (9, 10, 7, 8, 8)]
    assert steps == [(True, False), (False, False), (True, False), (False, False), (False, True)]
