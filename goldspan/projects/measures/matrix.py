"""Train each kind of model on each corpus, and test it on every one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import combinations, product
from typing import Unpack

import numpy as np
import pandas as pd

from goldspan.analysis.figures import Figure, paired_test, under
from goldspan.analysis.findings import Findings, figure_table, holm_correction, table
from goldspan.analysis.scores.hits import LazyText
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.tallies import Sums, Tally
from goldspan.corpus.document import Document, listed
from goldspan.corpus.errors import ProjectError
from goldspan.guidelines.labels.mappings import builtin_mappings
from goldspan.guidelines.labels.views import EVERY_OTHER, View, relabelling
from goldspan.preannotators.batch.single_batch import BATCH_DOCUMENTS, do_batch
from goldspan.preannotators.folds import group_of, stable_random
from goldspan.preannotators.protocol import Example, Preannotator, Trainable, find_factory
from goldspan.projects.document_fields import field_value
from goldspan.projects.measures.measurement import Scope, breakdowns
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.suggestions.model_training import ModelTrainer
from goldspan.projects.suggestions.recipe_lookup import model_settings
from goldspan.projects.suggestions.training_data import finished_examples, learnable_documents

TEST_SHARE = 0.2
_CELL = ("test", "train", "model")


@dataclass(slots=True)
class _Corpus:
    name: str
    project: Project
    set_name: str
    # Into the labels of the project that asked.
    view: View
    train: list[Example]
    test: list[Example]


def matrix(
    project: Project,
    corpora: Sequence[str],
    kinds: Sequence[str],
    *,
    progress: Progress | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Train each kind of model on each corpus, and score it on every one.

    A corpus is `[DIR/]SET[:SPLIT]`: a set of this project or of the one in DIR.
    """
    if scope.get("split") or scope.get("sample"):
        raise ProjectError.coded("matrix_with_split")
    kinds, extra, seed = listed(kinds), breakdowns(scope.get("by") or ()), scope.get("seed", 0)
    labels, tally = scope.get("label_map") or {}, Tally(scope.get("resamples", 1000), seed)
    if not (corpora and kinds):
        raise ProjectError.coded("empty_matrix")
    for kind in kinds:
        find_factory(kind)
    with ExitStack() as stack:
        opened = [_open(stack, project, name, labels, seed) for name in listed(corpora)]
        fields = _checked_fields(opened, extra)
        withheld = _keep_tests_unseen(opened)
        for source, kind in tracked(list(product(opened, kinds)), progress):
            with _trained(source, kind) as engine:
                for target in opened:
                    _test(tally, engine, source, kind, target, fields)
    slices = [
        (",".join(names), ", ".join(map(values.__getitem__, names)), sums)
        for names in [_CELL, *((*_CELL, *names) for names in extra)]
        for values, sums in tally.slices(names)
    ]
    figures = figure_table(lambda sums: under("strict", STRICT.figures(sums)), slices)
    findings = Findings(figures=figures, documents=sum(len(one.test) for one in opened))
    with np.errstate(all="ignore"):
        findings.tables = {"matrix": _cells(tally, opened), "tests": _tests(tally)}
    findings.notes.add("shared_with_test", withheld)
    return findings


def _open(
    stack: ExitStack, home: Project, name: str, labels: Mapping[str, str | None], seed: int
) -> _Corpus:
    """Test on what lies outside the split `train` or, failing that, on a share of the subjects."""
    folder, _, last = name.replace("\\", "/").rpartition("/")
    set_name, _, split = last.partition(":")
    project = stack.enter_context(Project(folder)) if folder else home
    learnable = learnable_documents(project, split or None, [set_name])
    examples = finished_examples(project, set_name, set(project.store.documents.ids(split or None)))
    held = {group_of(one) for one, _ in examples if (one.split or "").lower() != "train"}
    subjects = sorted(
        {group_of(one) for one, _ in examples}, key=lambda n: stable_random(n, f"{seed}")
    )
    if len(held) in (0, len(subjects)):
        held = set(subjects[: max(1, round(len(subjects) * TEST_SHARE))])
    parts: tuple[list[Example], list[Example]] = [], []
    for example in examples:
        parts[group_of(example[0]) in held or example[0].id not in learnable].append(example)
    return _Corpus(name, project, set_name, _view(home, project, name, labels), *parts)


def _view(home: Project, other: Project, name: str, given: Mapping[str, str | None]) -> View:
    """A label goes where the user says, or else to its counterpart among the home project's."""
    ours, theirs = home.guideline, other.guideline
    spelt = {old.casefold(): new and (ours.recognise(new) or new) for old, new in given.items()}
    counterparts: dict[str, str | None] = {n: k for n in theirs.by_name if (k := ours.recognise(n))}
    counterparts |= builtin_mappings().get(theirs.name, {}).get(ours.name, {})
    mapped = {}
    for label in theirs.by_name:
        counterpart = counterparts.get(label)
        said = (key.casefold() for key in (label, counterpart, EVERY_OTHER) if key)
        if key := next(filter(spelt.__contains__, said), None):
            mapped[label] = spelt[key]
        elif label in counterparts:
            mapped[label] = counterpart
    if unknown := [label for label in theirs.by_name if label not in mapped]:
        raise ProjectError.coded("corpus_has_other_labels", corpus=name, labels=", ".join(unknown))
    return relabelling(mapped)


def _checked_fields(corpora: Sequence[_Corpus], extra: Sequence[Sequence[str]]) -> set[str]:
    fields = {name for names in extra for name in names} - {"label", "annotator"}
    for name in fields:
        if not any(field_value(one, name) for corpus in corpora for one, _ in corpus.test):
            raise ProjectError.coded("no_field_in_tests", name=name)
    return fields


def _keep_tests_unseen(corpora: Sequence[_Corpus]) -> int:
    def marks(corpus: _Corpus, document: Document) -> set[object]:
        return {(corpus.project.folder.resolve(), group_of(document)), document.text}

    tested = {mark for one in corpora for document, _ in one.test for mark in marks(one, document)}
    withheld = 0
    for one in corpora:
        unseen = [example for example in one.train if tested.isdisjoint(marks(one, example[0]))]
        withheld, one.train = withheld + len(one.train) - len(unseen), unseen
        if not unseen:
            raise ProjectError.coded("too_few_for_matrix", name=one.name)
    return withheld


@contextmanager
def _trained(corpus: _Corpus, kind: str) -> Iterator[Preannotator]:
    """It learns the corpus's own labels, under that project's guideline and settings."""
    project = corpus.project
    plain = find_factory(kind)(project.guideline, model_settings(project, kind, kind, {}))
    if not isinstance(plain, Trainable):
        yield plain
        return
    # An ensemble's usual members may have learnt from the test documents.
    trainer = ModelTrainer(project, kind, kind, None, {"members": []} if kind == "ensemble" else {})
    with trainer.trial(corpus.train, None, read_unlabelled=False) as trial:
        yield trial.recipe.build()


def _test(
    tally: Tally, engine: Preannotator, source: _Corpus, kind: str, target: _Corpus, asked: set[str]
) -> None:
    cell = {"test": [target.name], "train": [source.name], "model": [kind]}
    sets = target.project.store.sets
    for first in range(0, len(target.test), BATCH_DOCUMENTS):
        batch = target.test[first : first + BATCH_DOCUMENTS]
        results = do_batch(engine, source.project.guideline, [document for document, _ in batch])
        for (document, spans), result in zip(batch, results, strict=True):
            if result.failure:
                raise ProjectError.coded(
                    "matrix_model_failed", kind=kind, id=document.id, failure=result.failure
                )
            fields = {name: [field_value(document, name) or "(none)"] for name in asked}
            annotators = sets.behind(sets.get(target.set_name, document.id))
            fields["annotator"] = annotators or [target.set_name]
            fields["contestant"] = [f"{kind} from {source.name}"]
            counts = STRICT.count(LazyText(str), source.view(result.spans), target.view(spans))
            tally.add(group_of(document), fields | cell, counts)


def _f1(sums: Sums) -> list[Figure]:
    return [Figure("f1", STRICT.f1(sums))]


def _cells(tally: Tally, corpora: Sequence[_Corpus]) -> pd.DataFrame:
    rows = [
        (values["model"], values["train"], *(STRICT.f1(tests[one.name])[0] for one in corpora))
        for values, sums in tally.slices(["model", "train"])
        for tests in [sums.split("test")]
    ]
    return table(rows, ["model", "train ↓ test →", *(one.name for one in corpora)])


def _tests(tally: Tally) -> pd.DataFrame:
    """Every two contestants on each test corpus, with Holm's correction for making so many."""
    rows = [
        (values["test"], first, second, *lead.estimate()[:3], p.values[0])
        for values, sums in tally.slices(["test"])
        for (first, one), (second, other) in combinations(sums.split("contestant").items(), 2)
        for lead, p in paired_test(_f1, one, other)
    ]
    tests = table(rows, ["test", "first", "second", "f1_lead", "low", "high", "p"])
    return tests.assign(p_holm=holm_correction(tests["p"].dropna()))
